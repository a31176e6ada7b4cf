// A host's update: it hears its joiners, relays their input, and confirms the frames for which it has all.
#include "net/session/host.h"

#include "net/locals.h"

#include <math.h>
#include <string.h>

// In seconds. A stall longer than the first is not made up for. A peer that gives an input in less than the second is
// slow, but is not holding the game up.
static const double LONGEST_BACKLOG = 0.25, SLOWEST_INPUT = 0.1;

void tr_host_announce(TrSession *session, int seat) {
    TrBytes *message = &session->host->message;
    TR_EACH_GUEST(guest, session) {
        if (guest->stage >= TR_GUEST_LOADING && guest->seat != seat) {
            tr_bytes_add(&guest->stream.out, message->items, message->count);
        }
    }
    message->count = 0;
}

void tr_host_relay(TrSession *session) {
    TrHost *host = session->host;
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        tr_inputs_write(&session->inputs, seat, host->relayed[seat] + 1, false, &host->message);
        host->relayed[seat] = session->inputs.seats[seat].last;
        tr_host_announce(session, seat);
    }
}

typedef struct Reader {
    TrSession *session;
    TrGuest *guest;
} Reader;

// No joiner has confirmed more than the host has, which bounds how far ahead its input can be.
static bool read_input(TrSession *session, TrGuest *guest, TrMessage message) {
    const TrSeatTrack *track = &session->inputs.seats[guest->seat];
    uint64_t before = track->last;
    uint64_t furthest = tr_frames_confirmed(session->frames) + TR_FRAMES_AHEAD + (uint64_t)tr_pace_delay(session);
    bool sound = tr_inputs_read(&session->inputs, message, furthest);
    double earned = (double)(track->last - before) * fmax(SLOWEST_INPUT, 2 * tr_pace_interval(session));
    guest->held_up = fmax(guest->held_up - earned, 0);
    return sound;
}

// A joiner that was still catching up may name a frame that is no longer kept.
static bool read_parted(TrSession *session, const TrGuest *guest, TrMessage message) {
    uint64_t frame = tr_wire_take_count(&message.body);
    uint64_t packed = tr_wire_take_count(&message.body);
    TrLocalsTrial trial = {(uint32_t)(packed >> 1), packed & 1};
    uint64_t confirmed = tr_frames_confirmed(session->frames);
    if (!tr_message_is_spent(&message) || frame == 0 || frame > confirmed) {
        return false;
    }
    if (session->parted_in || frame <= session->host->restated_at) {
        return true;
    }
    if (tr_frames_parted_by_locals(session->frames, frame, trial) && tr_frames_share_locals(session->frames)) {
        tr_guests_restate(session);
        tr_session_tell(session, TR_NEWS_LOCALS_SHARED, 0, "", "");
    } else {
        session->parted_in = frame;
        session->frame_to_save = frame >= tr_frames_oldest(session->frames) ? frame : confirmed;
        session->parted_seat = guest->seat;
        tr_session_end_here(session);
        tr_message_put(&session->host->message, TR_MESSAGE_PARTED, guest->seat, 2, frame, session->frame_to_save);
        tr_host_announce(session, 0);
    }
    return true;
}

static TrReading read_message(void *user, TrMessage message) {
    TrSession *session = ((Reader *)user)->session;
    TrGuest *guest = ((Reader *)user)->guest;
    bool sound = false;
    if (message.kind == TR_MESSAGE_HELLO && guest->stage == TR_GUEST_GREETING) {
        guest->identity = tr_wire_take_fixed(&message.body, sizeof guest->identity);
        tr_guest_move_on(session, guest, TR_GUEST_UNSEATED);
        sound = tr_message_is_spent(&message);
    } else if (message.seat != guest->seat || guest->stage < TR_GUEST_LOADING) {
        sound = false;
    } else if (message.kind == TR_MESSAGE_READY && guest->stage == TR_GUEST_LOADING) {
        tr_guest_enter(session, guest);
        sound = tr_message_is_spent(&message);
    } else if (message.kind == TR_MESSAGE_INPUT) {
        sound = read_input(session, guest, message);
    } else if (message.kind == TR_MESSAGE_PARTED) {
        sound = read_parted(session, guest, message);
    }
    return sound ? TR_READ_DONE : TR_READ_WRONG;
}

static bool read_datagram(TrSession *session, TrGuest *guest, const TrLinkEvent *event) {
    guest->heard_at = session->awake;
    TrWire datagram = {.at = event->data, .left = event->size};
    return tr_stream_receive(&guest->stream, session->now, datagram) != TR_ARRIVAL_WRONG &&
           tr_messages_read(&guest->stream.in, read_message, &(Reader){session, guest}) != TR_READ_WRONG;
}

static void take_event(TrSession *session, const TrLinkEvent *event) {
    if (event->kind == TR_LINK_REFUSED) {
        tr_session_tell(session, TR_NEWS_REFUSED, -1, event->address, tr_link_cause_text(event->cause));
        return;
    }
    TrGuest *guest = &session->host->guests[event->peer];
    if (event->kind == TR_LINK_ADMITTED) {
        *guest = (TrGuest){.seat = -1, .heard_at = session->awake};
        memcpy(guest->address, event->address, sizeof guest->address);
        tr_guest_move_on(session, guest, TR_GUEST_GREETING);
    } else if (event->kind == TR_LINK_GONE) {
        tr_guest_drop(session, guest, event->cause, tr_link_cause_text(event->cause));
    } else if (event->kind == TR_LINK_MESSAGE || !read_datagram(session, guest, event)) {
        tr_guest_drop(session, guest, TR_LINK_MISBEHAVED, tr_link_cause_text(TR_LINK_MISBEHAVED));
    }
}

static void confirm(TrSession *session) {
    uint32_t hash = tr_pace_confirm(session, (TrSpan){0});
    TrSpan answers = tr_frames_answers(session->frames);
    bool is_bulk = answers.size > TR_MESSAGE_MOST_ANSWERS;
    TrBytes *out = &session->host->message;
    size_t begun = tr_message_begin(out, is_bulk ? TR_MESSAGE_CONFIRM_BULK : TR_MESSAGE_CONFIRM, 0);
    tr_bytes_add_fixed(out, hash, TR_MESSAGE_HASH_SIZE);
    if (is_bulk) {
        tr_bytes_add_count(out, answers.size);
    } else {
        tr_bytes_add(out, answers.start, answers.size);
    }
    tr_message_end(out, begun);
    tr_host_announce(session, 0);
    TrTransport *transport = session->transport;
    TR_EACH_GUEST(guest, session) {
        if (is_bulk && guest->stage >= TR_GUEST_LOADING &&
            !transport->send_message(transport, tr_guest_peer(session, guest), answers.start, answers.size)) {
            tr_guest_drop(session, guest, TR_LINK_SILENT, "it fell too far behind");
        }
    }
}

// One that is being sent a file gets as long as one that is sent the first state.
static void blame(TrSession *session, uint32_t seats) {
    TR_EACH_GUEST(guest, session) {
        if (guest->stage == TR_GUEST_PLAYING && seats >> guest->seat & 1) {
            TrLinkStats link = session->transport->stats(session->transport, tr_guest_peer(session, guest));
            guest->held_up +=
                session->passed * (link.bytes_waiting ? (double)TR_SESSION_HOLD_UP / TR_SESSION_START : 1);
        }
    }
}

static void play(TrSession *session) {
    double interval = tr_pace_interval(session);
    double backlog = session->stalled_for > 0 ? 1 : fmax(LONGEST_BACKLOG / interval, 2);
    session->clock = fmin(session->clock + session->passed / interval, (double)session->shown + backlog);
    uint64_t target = tr_pace_target(session);
    tr_pace_give_input(session, target);
    tr_host_relay(session);
    for (uint64_t frame = tr_frames_confirmed(session->frames) + 1;
         frame <= target && frame <= session->options.last_frame && !tr_inputs_missing(&session->inputs, frame);
         frame++) {
        confirm(session);
    }
    tr_pace_predict(session, target);
    uint64_t confirmed = tr_frames_confirmed(session->frames);
    if (session->shown > confirmed && (session->stalled_for > 0 || session->shown == session->options.last_frame)) {
        blame(session, tr_inputs_missing(&session->inputs, confirmed + 1));
    }
}

// Each joiner leaves when it has the last frame, and has found it the same as the host's.
static void end(TrSession *session) {
    TrHost *host = session->host;
    if (!host->has_ended) {
        host->has_ended = true;
        host->is_starting = false;
        tr_frames_settle(session->frames);
        tr_message_put(&host->message, TR_MESSAGE_END, 0, 0, 0, 0);
        tr_host_announce(session, 0);
        host->ended_at = session->awake;
    }
    bool is_awaited = false;
    TR_EACH_GUEST(guest, session) {
        is_awaited = is_awaited || guest->stage >= (session->parted_in ? TR_GUEST_LOADING : TR_GUEST_GREETING);
    }
    if (!is_awaited || session->awake - host->ended_at > TR_SESSION_START) {
        tr_session_close(session, TR_SESSION_ENDED, "%s", "");
    }
}

void tr_host_update(TrSession *session) {
    for (TrLinkEvent event; session->transport->poll(session->transport, session->now, &event);) {
        take_event(session, &event);
    }
    tr_guests_attend(session);
    if (session->stage == TR_SESSION_PLAYING && !session->host->is_starting && !session->host->has_ended) {
        play(session);
    }
    if (session->stage == TR_SESSION_PLAYING && tr_frames_confirmed(session->frames) >= session->options.last_frame) {
        end(session);
    }
    if (tr_session_is_time_to_send(session)) {
        TR_EACH_GUEST(guest, session) {
            if (guest->stage != TR_GUEST_NONE) {
                tr_session_send(session, tr_guest_peer(session, guest), &guest->stream);
            }
        }
    }
}
