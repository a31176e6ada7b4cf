// A joiner's update: it keeps its link to the host, follows the host's clock, and gives its own seat's input.
#include "net/session/joiner.h"

#include <inttypes.h>
#include <math.h>

// The longest that a host has cause to confirm nothing, and some more.
enum { HOST_PATIENCE = TR_SESSION_START + 15 };

static void lose_link(TrSession *session, const char *why) {
    TrJoiner *joiner = session->joiner;
    const TrSessionHooks *hooks = &session->options.hooks;
    session->transport->destroy(session->transport);
    session->transport = hooks->dial && !session->parted_in ? hooks->dial(hooks->user) : NULL;
    if (!session->transport) {
        tr_session_close(session, TR_SESSION_HOST_GONE, "the host is gone: %s", why);
        return;
    }
    tr_stream_free(&joiner->stream);
    free(joiner->bulk.items);
    *joiner = (TrJoiner){.since = session->awake, .is_returning = true};
    session->stage = TR_SESSION_CONNECTING;
    tr_session_tell(session, TR_NEWS_LINK_LOST, session->seat, "", why);
}

static void blame_host(TrSession *session) {
    tr_session_close(session, TR_SESSION_HOST_GONE, "the host broke the protocol");
}

static void take_datagram(TrSession *session, const TrLinkEvent *event) {
    TrJoiner *joiner = session->joiner;
    TrWire datagram = {.at = event->data, .left = event->size};
    double clock = (double)tr_wire_take_count(&datagram) / TR_SESSION_CLOCK_PARTS;
    TrArrival arrival = tr_stream_receive(&joiner->stream, session->now, datagram);
    joiner->heard_at = session->awake;
    if (arrival == TR_ARRIVAL_WRONG) {
        blame_host(session);
    } else if (arrival == TR_ARRIVAL_NEWEST) {
        joiner->host_clock = clock;
        joiner->has_host_clock = true;
    }
}

static void take_parting(TrSession *session, TrLinkCause cause) {
    const char *why = tr_link_cause_text(cause);
    if (cause == TR_LINK_LEFT) {
        tr_session_close(session, TR_SESSION_HOST_GONE, "the host has left");
    } else if (cause == TR_LINK_SILENT && session->joiner->is_admitted) {
        lose_link(session, "the link went silent");
    } else if (cause == TR_LINK_MISBEHAVED && session->joiner->is_admitted) {
        tr_session_close(session, TR_SESSION_HOST_GONE, "dropped by the host, for being too slow or breaking a limit");
    } else if (cause == TR_LINK_NO_ANSWER || cause == TR_LINK_NO_ADDRESS || cause == TR_LINK_SILENT) {
        tr_session_close(session, TR_SESSION_HOST_GONE, "cannot reach the host: %s", why);
    } else {
        tr_session_close(session, TR_SESSION_REFUSED, "refused: %s", why);
    }
}

static void take_event(TrSession *session, const TrLinkEvent *event) {
    TrJoiner *joiner = session->joiner;
    if (event->kind == TR_LINK_ADMITTED) {
        joiner->is_admitted = true;
        joiner->since = joiner->heard_at = session->awake;
        size_t begun = tr_message_begin(&joiner->stream.out, TR_MESSAGE_HELLO, 0);
        tr_bytes_add_fixed(&joiner->stream.out, session->options.identity, sizeof session->options.identity);
        tr_message_end(&joiner->stream.out, begun);
    } else if (event->kind == TR_LINK_DATAGRAM) {
        take_datagram(session, event);
    } else if (event->kind != TR_LINK_MESSAGE) {
        take_parting(session, event->cause);
    } else if (joiner->bulk.count + event->size > TR_LINK_MOST_WAITING) {
        blame_host(session);
    } else {
        tr_bytes_add(&joiner->bulk, event->data, event->size);
    }
}

// A small error is worked off by running a little fast or slow. After a large one it waits, or catches up.
static void follow_clock(TrSession *session) {
    const double smoothing = 0.1, gain = 1.2, most_haste = 0.1, large_error = 0.1;
    TrJoiner *joiner = session->joiner;
    double interval = tr_pace_interval(session);
    if (joiner->host_clock == 0) {
        return;
    }
    double haste = fmin(fmax(joiner->drift * session->options.step * gain, -most_haste), most_haste);
    session->clock += session->passed / interval * (1 + haste);
    if (joiner->has_host_clock) {
        joiner->has_host_clock = false;
        double error = joiner->host_clock + joiner->stream.round_trip / 2 / interval - session->clock;
        bool is_large = fabs(error) > fmax(large_error / session->options.step, 2) || !joiner->has_followed;
        session->clock += is_large ? error : 0;
        joiner->drift = is_large ? 0 : joiner->drift + (error - joiner->drift) * smoothing;
        joiner->has_followed = true;
    }
}

static void play(TrSession *session, bool has_read_all) {
    TrJoiner *joiner = session->joiner;
    uint64_t confirmed = tr_frames_confirmed(session->frames);
    if (session->parted_in) {
        return;
    }
    if (confirmed > session->options.last_frame) {
        tr_session_close(session, TR_SESSION_FAILED, "the game is already past frame %" PRIu64,
                         session->options.last_frame);
        return;
    }
    if (confirmed == session->options.last_frame) {
        tr_session_close(session, TR_SESSION_ENDED, "%s", "");
        return;
    }
    if (!joiner->is_ready && has_read_all && session->inputs.seats[0].is_open &&
        joiner->host_clock <= (double)confirmed + TR_FRAMES_AHEAD + 2) {
        joiner->is_ready = true;
        tr_message_put(&joiner->stream.out, TR_MESSAGE_READY, session->seat, 0, 0, 0);
    }
    follow_clock(session);
    // While it is busy catching up, a guess would only be run again.
    uint64_t target = joiner->is_ready ? tr_pace_target(session) : confirmed;
    uint64_t sent = session->inputs.seats[session->seat].last;
    tr_pace_give_input(session, target);
    tr_inputs_write(&session->inputs, session->seat, sent + 1, false, &joiner->stream.out);
    tr_pace_predict(session, target);
}

static void check_times(TrSession *session) {
    const TrJoiner *joiner = session->joiner;
    double spent = session->awake - joiner->since;
    if (!joiner->is_admitted) {
        if (joiner->is_returning && spent > TR_SESSION_RETURN) {
            tr_session_close(session, TR_SESSION_HOST_GONE, "the host is gone: it has not answered for %d s",
                             TR_SESSION_SILENCE + TR_SESSION_RETURN);
        }
    } else if (session->awake - joiner->heard_at > TR_SESSION_SILENCE) {
        lose_link(session, "the host went silent");
    } else if (session->stage == TR_SESSION_PLAYING
                   ? session->awake - joiner->confirmed_at > HOST_PATIENCE
                   : session->stage != TR_SESSION_GATHERING && spent > TR_SESSION_LATE_JOIN) {
        tr_session_close(session, TR_SESSION_HOST_GONE, "the host answers, but its game does not go on");
    } else if (joiner->stream.out.count > TR_STREAM_MOST_WAITING) {
        blame_host(session);
    }
}

void tr_joiner_update(TrSession *session) {
    TrJoiner *joiner = session->joiner;
    for (TrLinkEvent event;
         session->stage < TR_SESSION_CLOSING && session->transport->poll(session->transport, session->now, &event);) {
        take_event(session, &event);
    }
    TrReading reading = tr_joiner_read(session);
    if (reading == TR_READ_WRONG) {
        blame_host(session);
    }
    if (session->stage == TR_SESSION_PLAYING) {
        play(session, reading == TR_READ_DONE);
    }
    if (session->stage < TR_SESSION_CLOSING) {
        check_times(session);
    }
    if (session->stage < TR_SESSION_CLOSING && joiner->is_admitted && tr_session_is_time_to_send(session)) {
        tr_session_send(session, 0, &joiner->stream);
    }
}
