// What a joiner makes of its host's messages.
#include "net/session/joiner.h"

#include "net/locals.h"

#include <string.h>

static TrReading done_if(bool sound) {
    return sound ? TR_READ_DONE : TR_READ_WRONG;
}

static double take_double(TrWire *wire) {
    uint64_t bits = tr_wire_take_fixed(wire, sizeof bits);
    double number = 0;
    memcpy(&number, &bits, sizeof number);
    return number;
}

// The next `size` bytes of bulk; NULL until all have come.
static const uint8_t *peek_bulk(TrJoiner *joiner, uint64_t size) {
    joiner->awaits_bulk = size == 0 || joiner->bulk.count - joiner->bulk_spent < size;
    return joiner->awaits_bulk ? NULL : joiner->bulk.items + joiner->bulk_spent;
}

static void spend_bulk(TrJoiner *joiner, uint64_t size) {
    joiner->bulk_spent += (size_t)size;
    if (joiner->bulk_spent >= joiner->bulk.count / 2) {
        tr_wire_drop(&joiner->bulk, joiner->bulk_spent);
        joiner->bulk_spent = 0;
    }
}

static TrReading read_gathering(TrSession *session, TrMessage message) {
    uint64_t present = tr_wire_take_count(&message.body);
    uint64_t players = tr_wire_take_count(&message.body);
    if (!tr_message_is_spent(&message) || present > TR_MAX_PEERS || players > TR_MAX_PEERS) {
        return TR_READ_WRONG;
    }
    session->stage = TR_SESSION_GATHERING;
    session->present = (int)present;
    session->options.players = (int)players;
    return TR_READ_DONE;
}

static bool load(TrSession *session, int seat, TrSpan state) {
    tr_net_set_local_seat(session->options.engine, seat);
    TrString cause = {0};
    bool loaded = false;
    if (session->frames) {
        loaded = tr_frames_rejoin(session->frames, state, &cause);
    } else {
        session->frames = tr_frames_join(session->options.engine, state, &cause);
        loaded = session->frames != NULL;
    }
    if (!loaded) {
        tr_session_close(session, TR_SESSION_FAILED, "cannot load the host's game: %s", tr_str(cause));
    }
    tr_string_free(&cause);
    return loaded;
}

static TrReading read_welcome(TrSession *session, TrMessage message) {
    TrJoiner *joiner = session->joiner;
    double step = take_double(&message.body);
    double speed = take_double(&message.body);
    uint64_t frames_before = tr_wire_take_count(&message.body);
    uint64_t size = tr_wire_take_count(&message.body);
    if (!tr_message_is_spent(&message) || !tr_pace_is_valid(step, speed) || message.seat == 0 || size == 0) {
        return TR_READ_WRONG;
    }
    if (session->stage != TR_SESSION_LOADING) {
        session->stage = TR_SESSION_LOADING;
        joiner->since = session->awake;
    }
    TrSpan state = {(const char *)peek_bulk(joiner, size), (size_t)size};
    if (!state.start || !load(session, message.seat, state)) {
        return TR_READ_LATER;
    }
    spend_bulk(joiner, size);
    tr_inputs_clear(&session->inputs);
    session->options.step = step;
    session->options.speed = speed;
    session->frames_before = frames_before;
    session->seat = message.seat;
    session->stage = TR_SESSION_PLAYING;
    session->shown = tr_frames_confirmed(session->frames);
    session->clock = (double)session->shown;
    session->stalled_for = 0;
    joiner->confirmed_at = session->awake;
    joiner->is_returning = false;
    tr_session_tell(session, TR_NEWS_BEGAN, session->seat, "", "");
    if (tr_net_of(session->options.engine)->shares_locals) {
        tr_session_tell(session, TR_NEWS_LOCALS_SHARED, session->seat, "", "");
    }
    return TR_READ_DONE;
}

static TrReading read_enter(TrSession *session, TrMessage message) {
    uint64_t first = tr_wire_take_count(&message.body);
    uint64_t confirmed = tr_frames_confirmed(session->frames);
    uint64_t earliest = confirmed + (message.seat == session->seat || confirmed == 0);
    // A frame with no seat would be taken for one of this machine's own, so the host's is in all.
    uint64_t latest = message.seat == 0 ? earliest : confirmed + TR_INPUTS_KEPT - 1;
    if (!tr_message_is_spent(&message) || !tr_inputs_is_vacant(&session->inputs, message.seat, confirmed) ||
        first < earliest || first > latest) {
        return TR_READ_WRONG;
    }
    tr_inputs_enter(&session->inputs, message.seat, first);
    return TR_READ_DONE;
}

static void compare(TrSession *session, uint32_t own, uint32_t hosts) {
    if (own != hosts && !session->parted_in) {
        session->parted_in = session->frame_to_save = tr_frames_confirmed(session->frames);
        session->parted_seat = session->seat;
        TrLocalsTrial trial = tr_frames_try_default_locals(session->frames, session->parted_in);
        tr_message_put(&session->joiner->stream.out, TR_MESSAGE_PARTED, session->seat, 2, session->parted_in,
                       (uint64_t)trial.hash << 1 | trial.differs);
    }
}

// After parting it goes on as far as it can, since the host may no longer have the frame that differed.
static TrReading read_confirm(TrSession *session, TrMessage message) {
    TrJoiner *joiner = session->joiner;
    uint64_t frame = tr_frames_confirmed(session->frames) + 1;
    uint32_t hash = (uint32_t)tr_wire_take_fixed(&message.body, TR_MESSAGE_HASH_SIZE);
    bool is_bulk = message.kind == TR_MESSAGE_CONFIRM_BULK;
    uint64_t size = is_bulk ? tr_wire_take_count(&message.body) : message.body.left;
    const uint8_t *answers = is_bulk ? peek_bulk(joiner, size) : tr_wire_take(&message.body, size);
    if (frame > session->options.last_frame) {
        return TR_READ_LATER;
    }
    if (!tr_message_is_spent(&message) || size > TR_FRAMES_MAX_ANSWERS || !session->inputs.seats[0].is_open ||
        tr_inputs_missing(&session->inputs, frame)) {
        return TR_READ_WRONG;
    }
    if (joiner->confirms_left == 0 || (is_bulk && !answers)) {
        return TR_READ_LATER;
    }
    joiner->confirms_left--;
    joiner->confirmed_at = session->awake;
    compare(session, tr_pace_confirm(session, (TrSpan){(const char *)answers, (size_t)size}), hash);
    spend_bulk(joiner, is_bulk ? size : 0);
    return TR_READ_DONE;
}

static TrReading read_parted(TrSession *session, TrMessage message) {
    uint64_t frame = tr_wire_take_count(&message.body);
    uint64_t to_save = tr_wire_take_count(&message.body);
    if (!tr_message_is_spent(&message) || frame == 0 || message.seat == 0) {
        return TR_READ_WRONG;
    }
    session->parted_in = frame;
    session->frame_to_save = to_save;
    session->parted_seat = message.seat;
    tr_session_close(session, TR_SESSION_PARTED, "%s", "");
    return TR_READ_DONE;
}

// It keeps its seat and all the input. One whose own game has ended sooner stays parted.
static TrReading read_restate(TrSession *session, TrMessage message) {
    uint64_t frame = tr_wire_take_count(&message.body);
    uint64_t size = tr_wire_take_count(&message.body);
    if (!tr_message_is_spent(&message) || size == 0 || frame != tr_frames_confirmed(session->frames)) {
        return TR_READ_WRONG;
    }
    TrSpan state = {(const char *)peek_bulk(session->joiner, size), (size_t)size};
    if (!state.start || !load(session, session->seat, state)) {
        return TR_READ_LATER;
    }
    spend_bulk(session->joiner, size);
    session->parted_in = 0;
    tr_session_tell(session, TR_NEWS_LOCALS_SHARED, session->seat, "", "");
    return done_if(frame == tr_frames_confirmed(session->frames));
}

static TrReading read_in_play(TrSession *session, TrMessage message) {
    TrSeatTrack *track = &session->inputs.seats[message.seat];
    uint64_t confirmed = tr_frames_confirmed(session->frames);
    bool is_another = message.seat != session->seat;
    // A game that has parted, and can go no further, only waits to hear what is to be done.
    bool is_verdict = message.kind == TR_MESSAGE_PARTED || message.kind == TR_MESSAGE_RESTATE;
    if (session->parted_in && confirmed >= session->options.last_frame && !is_verdict) {
        return TR_READ_DONE;
    }
    switch (message.kind) {
    case TR_MESSAGE_INPUT:
        return done_if(is_another && tr_inputs_read(&session->inputs, message, confirmed + TR_INPUTS_KEPT - 1));
    case TR_MESSAGE_ENTER:
        return read_enter(session, message);
    case TR_MESSAGE_EXIT:
        track->is_open = false;
        return done_if(is_another && message.seat != 0 && tr_message_is_spent(&message));
    case TR_MESSAGE_CONFIRM:
    case TR_MESSAGE_CONFIRM_BULK:
        return read_confirm(session, message);
    case TR_MESSAGE_PARTED:
        return read_parted(session, message);
    case TR_MESSAGE_RESTATE:
        return read_restate(session, message);
    case TR_MESSAGE_END:
        tr_session_end_here(session);
        return done_if(tr_message_is_spent(&message));
    default:
        return TR_READ_WRONG;
    }
}

static TrReading read_message(void *user, TrMessage message) {
    TrSession *session = user;
    if (session->stage >= TR_SESSION_PLAYING) {
        return session->stage == TR_SESSION_PLAYING ? read_in_play(session, message) : TR_READ_LATER;
    }
    if (message.kind == TR_MESSAGE_GATHERING) {
        return read_gathering(session, message);
    }
    return message.kind == TR_MESSAGE_WELCOME ? read_welcome(session, message) : TR_READ_WRONG;
}

TrReading tr_joiner_read(TrSession *session) {
    session->joiner->confirms_left = TR_FRAMES_AHEAD;
    return tr_messages_read(&session->joiner->stream.in, read_message, session);
}
