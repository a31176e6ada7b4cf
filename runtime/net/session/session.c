// What a host and a joiner do alike.
#include "net/session/parts.h"

#include <troupe/engine.h>

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

// A link's bytes a second, headers included. With the transport's own pings they come to less than 10,000.
enum { FROM_HOST = 6200, FROM_JOINER = 2900, DATAGRAMS_A_SECOND = 30, MOST_DATAGRAMS_AT_ONCE = 3 };

static const double LONGEST_UPDATE = 0.5, SHORTEST_SEND_INTERVAL = 0.002, NOTICEABLE_WAIT = 0.3;

static TrSession *create(const TrSessionOptions *options) {
    TrSession *session = tr_alloc_zeroed(1, sizeof *session);
    session->options = *options;
    session->transport = options->transport;
    tr_inputs_create(&session->inputs, tr_engine_game(options->engine));
    return session;
}

TrSession *tr_session_host(const TrSessionOptions *options) {
    TrSession *session = create(options);
    session->host = tr_alloc_zeroed(1, sizeof *session->host);
    session->stage = TR_SESSION_GATHERING;
    session->present = 1;
    if (!tr_pace_is_valid(options->step, options->speed)) {
        tr_session_close(session, TR_SESSION_FAILED, "a networked game's step must be from 1/1000 s to 1 s");
    }
    return session;
}

TrSession *tr_session_join(const TrSessionOptions *options) {
    TrSession *session = create(options);
    session->joiner = tr_alloc_zeroed(1, sizeof *session->joiner);
    session->options.step = 1.0 / 60;
    session->options.speed = 1;
    session->seat = -1;
    return session;
}

void tr_session_destroy(TrSession *session) {
    if (!session) {
        return;
    }
    if (session->transport) {
        session->transport->destroy(session->transport);
    }
    if (session->frames) {
        tr_frames_end(session->frames);
    }
    tr_net_set_local_seat(session->options.engine, TR_NO_SEAT);
    if (session->host) {
        for (int peer = 0; peer < TR_LINK_MOST_PEERS; peer++) {
            tr_stream_free(&session->host->guests[peer].stream);
        }
        free(session->host->message.items);
    } else {
        tr_stream_free(&session->joiner->stream);
        free(session->joiner->bulk.items);
    }
    for (size_t i = 0; i < TR_SESSION_QUEUED_PRESSES; i++) {
        free(session->presses.items[i]);
    }
    tr_inputs_destroy(&session->inputs);
    tr_string_free(&session->cause);
    free(session->datagram.items);
    free(session->host);
    free(session->joiner);
    free(session);
}

void tr_session_close(TrSession *session, TrSessionOutcome outcome, const char *format, ...) {
    if (session->stage >= TR_SESSION_CLOSING) {
        return;
    }
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    session->stage = TR_SESSION_CLOSING;
    session->outcome = session->parted_in ? TR_SESSION_PARTED : outcome;
    tr_string_set(&session->cause, cause);
    if (session->frames) {
        tr_frames_settle(session->frames);
    }
}

void tr_session_leave(TrSession *session) {
    tr_session_close(session, TR_SESSION_LEFT, "%s", "");
}

void tr_session_end_here(TrSession *session) {
    session->options.last_frame = session->frames ? tr_frames_confirmed(session->frames) : 0;
}

void tr_session_tell(const TrSession *session, TrSessionNewsKind kind, int seat, const char *address,
                     const char *cause) {
    const TrSessionHooks *hooks = &session->options.hooks;
    if (hooks->hear) {
        hooks->hear(hooks->user, (TrSessionNews){kind, seat, address, cause});
    }
}

static double send_interval(const TrSession *session) {
    double speed = session->stage == TR_SESSION_PLAYING ? fmax(session->options.speed, 1) : 1;
    return fmax(1 / (DATAGRAMS_A_SECOND * speed), SHORTEST_SEND_INTERVAL);
}

// One that is nearly due goes now, or a screen of twice the rate would send after one picture and three by turns.
bool tr_session_is_time_to_send(TrSession *session) {
    double interval = send_interval(session);
    if (session->now < session->next_send - interval / 4) {
        return false;
    }
    session->next_send = fmax(session->next_send, session->now - interval / 2) + interval;
    return true;
}

void tr_session_send(TrSession *session, int peer, TrStream *stream) {
    double allowance = (double)(session->host ? FROM_HOST : FROM_JOINER) / DATAGRAMS_A_SECOND;
    bool has_more = true;
    for (int i = 0; has_more && i < MOST_DATAGRAMS_AT_ONCE; i++) {
        session->datagram.count = 0;
        if (session->host) {
            tr_bytes_add_count(&session->datagram, (uint64_t)(session->clock * TR_SESSION_CLOCK_PARTS));
        }
        has_more = tr_stream_send(stream, session->now, allowance, &session->datagram);
        session->transport->send_datagram(session->transport, peer, session->datagram.items, session->datagram.count);
    }
}

void tr_session_update(TrSession *session, double now) {
    session->passed = session->has_time ? fmin(now - session->now, LONGEST_UPDATE) : 0;
    session->has_time = true;
    session->now = now;
    session->awake += session->passed;
    if (session->stage < TR_SESSION_CLOSING) {
        (session->host ? tr_host_update : tr_joiner_update)(session);
    }
    TrTransport *transport = session->transport;
    if (session->stage < TR_SESSION_CLOSING) {
        transport->flush(transport, now);
    } else if (session->stage == TR_SESSION_CLOSING && (!transport || transport->close(transport, now))) {
        session->stage = TR_SESSION_OVER;
    }
}

TrFrames *tr_session_frames(const TrSession *session) {
    return session->frames;
}

static void note_link(TrSessionStatus *status, const TrStream *stream) {
    status->round_trip = fmax(status->round_trip, stream->round_trip);
    status->loss = fmax(status->loss, stream->loss);
}

static void note_play(TrSessionStatus *status, const TrSession *session) {
    bool is_starting = session->host && session->host->is_starting;
    double lead = session->clock - (double)session->shown;
    status->fraction = fmin(fmax(lead, 0), 1);
    if (session->stalled_for > NOTICEABLE_WAIT || is_starting) {
        uint32_t missing = tr_inputs_missing(&session->inputs, status->confirmed + 1) & ~(1U << session->seat);
        status->awaited = missing || session->host ? missing : 1;
    }
    // A peer that may go no further, or whose clock stands, has nothing to hurry for.
    bool waits = session->stalled_for > 0 || session->clock == 0 || session->shown >= session->options.last_frame ||
                 session->parted_in ||
                 (session->joiner && !session->joiner->is_ready && session->joiner->confirms_left);
    status->rest = fmin(status->rest, tr_pace_interval(session) * (waits ? 1 : fmax(1 - lead, 0)));
}

// The transport moves only so much of a large message in each update.
static bool is_moving_bulk(const TrSession *session) {
    bool is_moving = session->joiner && session->joiner->awaits_bulk;
    for (int peer = 0; session->host && peer < TR_LINK_MOST_PEERS; peer++) {
        is_moving = is_moving || (session->host->guests[peer].stage >= TR_GUEST_LOADING &&
                                  session->transport->stats(session->transport, peer).bytes_waiting > 0);
    }
    return is_moving;
}

TrSessionStatus tr_session_status(const TrSession *session) {
    TrSessionStatus status = {
        .stage = session->stage,
        .outcome = session->outcome,
        .cause = tr_str(session->cause),
        .is_host = session->host != NULL,
        .is_returning = session->joiner && session->joiner->is_returning,
        .is_window_closed = session->is_window_closed,
        .frames_before = session->frames_before,
        .seat = session->seat,
        .present = session->present,
        .players = session->options.players,
        .step = session->options.step,
        .delay = tr_pace_delay(session),
        .fraction = 1,
        .rest = session->next_send > session->now ? session->next_send - session->now : 0.005,
        .parted_in = session->parted_in,
        .frame_to_save = session->frame_to_save,
        .parted_seat = session->parted_seat,
    };
    for (int peer = 0; peer < (session->host ? TR_LINK_MOST_PEERS : 1); peer++) {
        note_link(&status, session->host ? &session->host->guests[peer].stream : &session->joiner->stream);
    }
    if (session->frames) {
        status.confirmed = tr_frames_confirmed(session->frames);
        status.run_again = tr_frames_run_again(session->frames);
        bool goes_on = status.confirmed < session->options.last_frame;
        status.seats = tr_inputs_connected(&session->inputs, status.confirmed + goes_on);
    }
    if (session->stage == TR_SESSION_PLAYING) {
        note_play(&status, session);
    }
    if (session->stage < TR_SESSION_CLOSING && is_moving_bulk(session)) {
        status.rest = SHORTEST_SEND_INTERVAL;
    }
    return status;
}
