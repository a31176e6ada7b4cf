// A host's joiners, from their greeting to their seat, and out again.
#include "net/session/host.h"

#include <string.h>

// A state is costly to make, so those who come together share one.
static const double WELCOME_INTERVAL = 0.5;
static const double LATELY = 0.5;

void tr_guest_move_on(const TrSession *session, TrGuest *guest, TrGuestStage stage) {
    guest->stage = stage;
    guest->since = session->awake;
}

void tr_guest_drop(TrSession *session, TrGuest *guest, TrLinkCause cause, const char *why) {
    session->transport->close_peer(session->transport, tr_guest_peer(session, guest), cause);
    if (guest->seat > 0 && session->inputs.seats[guest->seat].is_open) {
        tr_host_relay(session);
        session->inputs.seats[guest->seat].is_open = false;
        tr_message_put(&session->host->message, TR_MESSAGE_EXIT, guest->seat, 0, 0, 0);
        tr_host_announce(session, guest->seat);
    }
    if (!session->host->has_ended) {
        TrSessionNewsKind kind = cause == TR_LINK_LEFT ? TR_NEWS_LEFT : TR_NEWS_DROPPED;
        tr_session_tell(session, guest->seat > 0 ? kind : TR_NEWS_REFUSED, guest->seat, guest->address, why);
    }
    tr_stream_free(&guest->stream);
    *guest = (TrGuest){0};
}

static void enter(TrSession *session, int seat, uint64_t first) {
    tr_inputs_enter(&session->inputs, seat, first);
    session->host->relayed[seat] = first - 1;
    tr_message_put(&session->host->message, TR_MESSAGE_ENTER, seat, 1, first, 0);
    tr_host_announce(session, 0);
}

void tr_guest_enter(TrSession *session, TrGuest *guest) {
    tr_guest_move_on(session, guest, TR_GUEST_PLAYING);
    if (!session->inputs.seats[guest->seat].is_open && !session->host->has_ended) {
        enter(session, guest->seat, session->inputs.seats[0].last + 1);
    }
}

static const char *overdue(const TrSession *session, const TrGuest *guest, TrLinkCause *cause) {
    double spent = session->awake - guest->since;
    *cause = TR_LINK_SILENT;
    // One that is loading may be too busy to answer, and the transport has a limit of its own.
    if (guest->stage != TR_GUEST_LOADING && session->awake - guest->heard_at > TR_SESSION_SILENCE) {
        return "it went silent";
    }
    if (guest->stage == TR_GUEST_LOADING && session->host->is_starting) {
        return spent > TR_SESSION_START ? "it was too slow to load the game" : NULL;
    }
    // One whose link has been coming and going may come back.
    bool is_unlucky = guest->missed_until > 0 && session->awake - guest->missed_until < TR_SESSION_HOLD_UP;
    *cause = is_unlucky ? TR_LINK_SILENT : TR_LINK_MISBEHAVED;
    if (guest->stage == TR_GUEST_LOADING && spent > TR_SESSION_LATE_JOIN) {
        return "it was too slow to catch up";
    }
    if (guest->held_up > TR_SESSION_HOLD_UP || (guest->stage == TR_GUEST_GREETING && spent > TR_SESSION_HOLD_UP)) {
        return "it kept the others waiting";
    }
    return guest->stream.out.count > TR_STREAM_MOST_WAITING ? "it fell too far behind" : NULL;
}

static TrGuest *sitter(const TrSession *session, int seat) {
    TR_EACH_GUEST(guest, session) {
        if (guest->stage >= TR_GUEST_SEATED && guest->seat == seat) {
            return guest;
        }
    }
    return NULL;
}

// A newcomer may be a peer whose process has started again, while its old link still holds its seat.
static bool all_have_answered(const TrSession *session, const TrGuest *newcomer) {
    TR_EACH_GUEST(guest, session) {
        if (guest->stage >= TR_GUEST_SEATED && guest->heard_at <= newcomer->since) {
            return false;
        }
    }
    return true;
}

// 0 if it must wait, and -1 if there is none.
static int choose_seat(TrSession *session, const TrGuest *newcomer) {
    for (int seat = 1; seat < TR_MAX_PEERS; seat++) {
        if (newcomer->identity && session->host->identities[seat] == newcomer->identity) {
            if (sitter(session, seat)) {
                tr_guest_drop(session, sitter(session, seat), TR_LINK_MISBEHAVED, "it lost its link");
            }
            return seat;
        }
    }
    if (!all_have_answered(session, newcomer)) {
        return 0;
    }
    for (int seat = 1; seat < TR_MAX_PEERS; seat++) {
        if (!sitter(session, seat)) {
            return seat;
        }
    }
    return -1;
}

// In the order that they came, but for any that may have died while it waited.
static void seat_newcomers(TrSession *session) {
    for (int seat = 1; seat != 0;) {
        TrGuest *first = NULL;
        TR_EACH_GUEST(guest, session) {
            bool waits = guest->stage == TR_GUEST_UNSEATED && session->awake - guest->heard_at < LATELY;
            first = waits && (!first || guest->since < first->since) ? guest : first;
        }
        seat = first ? choose_seat(session, first) : 0;
        if (seat < 0) {
            tr_guest_drop(session, first, TR_LINK_FULL, tr_link_cause_text(TR_LINK_FULL));
        } else if (seat > 0) {
            first->seat = seat;
            session->host->identities[seat] = first->identity;
            tr_guest_move_on(session, first, TR_GUEST_SEATED);
            tr_session_tell(session, TR_NEWS_JOINED, seat, first->address, "");
        }
    }
}

static void put_double(TrBytes *out, double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    tr_bytes_add_fixed(out, bits, sizeof bits);
}

// The inputs start with those of the state's own frame, since the next are guessed from them and coded against them.
static void welcome(TrSession *session, TrGuest *guest, TrSpan state) {
    if (!session->transport->send_message(session->transport, tr_guest_peer(session, guest), state.start, state.size)) {
        tr_guest_drop(session, guest, TR_LINK_MISBEHAVED, "the game is too large to send");
        return;
    }
    TrBytes *out = &guest->stream.out;
    size_t begun = tr_message_begin(out, TR_MESSAGE_WELCOME, guest->seat);
    put_double(out, session->options.step);
    put_double(out, session->options.speed);
    tr_bytes_add_count(out, session->frames_before);
    tr_bytes_add_count(out, state.size);
    tr_message_end(out, begun);
    uint64_t confirmed = tr_frames_confirmed(session->frames);
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        const TrSeatTrack *track = &session->inputs.seats[seat];
        if (seat != guest->seat && !tr_inputs_is_vacant(&session->inputs, seat, confirmed)) {
            uint64_t first = track->first > confirmed ? track->first : confirmed;
            tr_message_put(out, TR_MESSAGE_ENTER, seat, 1, first, 0);
            tr_inputs_write(&session->inputs, seat, first, true, out);
            if (!track->is_open) {
                tr_message_put(out, TR_MESSAGE_EXIT, seat, 0, 0, 0);
            }
        }
    }
    if (session->host->has_ended) {
        tr_message_put(out, TR_MESSAGE_END, 0, 0, 0, 0);
    }
    tr_guest_move_on(session, guest, TR_GUEST_LOADING);
}

// One whose seat was another's waits until that one's last frame stands.
static bool can_welcome(const TrSession *session, const TrGuest *guest) {
    return guest->stage == TR_GUEST_SEATED &&
           (session->host->has_ended ||
            tr_inputs_is_vacant(&session->inputs, guest->seat, tr_frames_confirmed(session->frames)));
}

// Later on, a frame that has failed cannot be saved, but another may be.
static void fail_to_share(TrSession *session, const char *why) {
    if (session->host->is_starting) {
        tr_session_close(session, TR_SESSION_FAILED, "%s", why);
    }
    TR_EACH_GUEST(guest, session) {
        if (can_welcome(session, guest) && session->awake - guest->since > TR_SESSION_START) {
            tr_guest_drop(session, guest, TR_LINK_MISBEHAVED, why);
        }
    }
}

static void welcome_all(TrSession *session) {
    TrSpan state = {0};
    char *text = NULL;
    TrString cause = {0};
    TR_EACH_GUEST(guest, session) {
        if (can_welcome(session, guest) && !text && !*tr_str(cause)) {
            tr_host_relay(session);
            state.start = text = tr_frames_state(session->frames, &state.size, &cause);
            session->host->welcomed_at = session->awake;
        }
        if (text && can_welcome(session, guest)) {
            welcome(session, guest, state);
        }
    }
    if (*tr_str(cause)) {
        tr_string_format(&cause, "cannot share the game: %s", tr_str(cause));
        fail_to_share(session, tr_str(cause));
    }
    tr_string_free(&cause);
    free(text);
}

void tr_guests_restate(TrSession *session) {
    TrString cause = {0};
    size_t size = 0;
    char *state = tr_frames_state(session->frames, &size, &cause);
    session->host->restated_at = tr_frames_confirmed(session->frames);
    tr_message_put(&session->host->message, TR_MESSAGE_RESTATE, 0, 2, session->host->restated_at, size);
    tr_host_announce(session, 0);
    TrTransport *transport = session->transport;
    TR_EACH_GUEST(guest, session) {
        if (guest->stage >= TR_GUEST_LOADING &&
            !(state && transport->send_message(transport, tr_guest_peer(session, guest), state, size))) {
            tr_guest_drop(session, guest, TR_LINK_MISBEHAVED, state ? "the game is too large to send" : tr_str(cause));
        }
    }
    tr_string_free(&cause);
    free(state);
}

static void start(TrSession *session) {
    const TrSessionHooks *hooks = &session->options.hooks;
    session->frames_before = hooks->prepare ? hooks->prepare(hooks->user) : 0;
    tr_net_set_local_seat(session->options.engine, 0);
    session->frames = tr_frames_host(session->options.engine);
    session->stage = TR_SESSION_PLAYING;
    session->host->is_starting = true;
    tr_session_tell(session, TR_NEWS_BEGAN, 0, "", "");
    welcome_all(session);
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        if (seat == 0 || sitter(session, seat)) {
            enter(session, seat, 1);
        }
    }
}

static int count_guests(const TrSession *session, TrGuestStage stage) {
    int count = 0;
    TR_EACH_GUEST(guest, session) {
        count += guest->stage == stage;
    }
    return count;
}

static void gather(TrSession *session) {
    int present = 1 + count_guests(session, TR_GUEST_SEATED);
    TR_EACH_GUEST(guest, session) {
        if (guest->stage == TR_GUEST_SEATED && (present != session->present || guest->since == session->awake)) {
            tr_message_put(&guest->stream.out, TR_MESSAGE_GATHERING, guest->seat, 2, (uint64_t)present,
                           (uint64_t)session->options.players);
        }
    }
    session->present = present;
    if (present >= session->options.players) {
        start(session);
    }
}

void tr_guests_attend(TrSession *session) {
    TrHost *host = session->host;
    TR_EACH_GUEST(guest, session) {
        if (guest->stage != TR_GUEST_NONE && session->awake - guest->heard_at > LATELY) {
            guest->missed_until = session->awake;
        }
        TrLinkCause cause = TR_LINK_SILENT;
        const char *why = guest->stage == TR_GUEST_NONE ? NULL : overdue(session, guest, &cause);
        if (why) {
            tr_guest_drop(session, guest, cause, why);
        }
    }
    seat_newcomers(session);
    if (!session->frames) {
        gather(session);
    } else if (!session->parted_in && session->awake - host->welcomed_at >= WELCOME_INTERVAL / session->options.speed) {
        welcome_all(session);
    }
    host->is_starting = host->is_starting && count_guests(session, TR_GUEST_LOADING) > 0;
}
