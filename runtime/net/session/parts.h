// What the files of a session share.
#ifndef TR_NET_SESSION_PARTS_H
#define TR_NET_SESSION_PARTS_H

#include "net/session/inputs.h"
#include "net/session/stream.h"
#include "systems/net/net.h"

enum {
    TR_SESSION_MOST_DELAY = 8,
    TR_SESSION_FRAMES_AT_ONCE = 16, // new ones in an update, so that a window stays alive while it catches up
    TR_SESSION_QUEUED_PRESSES = 128,
    TR_SESSION_CLOCK_PARTS = 8, // of a frame, in which a host's datagram starts with its clock
};

typedef enum TrGuestStage {
    TR_GUEST_NONE,
    TR_GUEST_GREETING,
    TR_GUEST_UNSEATED,
    TR_GUEST_SEATED, // and waits for the state to be sent
    TR_GUEST_LOADING,
    TR_GUEST_PLAYING,
} TrGuestStage;

// A joiner, as its host sees it. Times are the session's `awake`.
typedef struct TrGuest {
    TrGuestStage stage;
    int seat; // -1 until it is seated
    uint64_t identity;
    double since, heard_at;
    double missed_until; // when its link was last out for a while
    double held_up;      // for how long it has kept the others waiting, less some for each input
    char address[sizeof((TrLinkEvent){0}.address)];
    TrStream stream;
} TrGuest;

typedef struct TrHost {
    TrGuest guests[TR_LINK_MOST_PEERS]; // by the transport's numbers
    uint64_t identities[TR_MAX_PEERS];  // of whoever sat there last
    uint64_t relayed[TR_MAX_PEERS];     // the last frame of each seat that has been
    uint64_t restated_at;               // the frame whose state took the place of each joiner's own, or 0
    double welcomed_at, ended_at;
    bool is_starting; // the clock waits for the first players to load
    bool has_ended;   // and has said so
    TrBytes message;  // for all guests
} TrHost;

typedef struct TrJoiner {
    TrStream stream;
    TrBytes bulk; // the transport's messages, end to end
    size_t bulk_spent;
    double since, heard_at, confirmed_at; // in the session's `awake`
    double host_clock, drift;
    bool has_host_clock; // since the last update
    bool has_followed;   // any
    bool is_admitted, is_ready, is_returning;
    int confirms_left; // in this update
    bool awaits_bulk;
} TrJoiner;

// What this peer's devices did while it had to wait, oldest first.
typedef struct TrPresses {
    TrSeatInput *items[TR_SESSION_QUEUED_PRESSES];
    size_t first, count;
    double waited; // seconds since a frame last took input
} TrPresses;

struct TrSession {
    TrSessionOptions options; // a joiner's come to hold the host's step, speed and players
    TrTransport *transport;
    TrFrames *frames;
    TrInputs inputs;
    TrPresses presses;
    TrHost *host; // it has one of these two
    TrJoiner *joiner;

    TrSessionStage stage;
    TrSessionOutcome outcome;
    TrString cause;
    int seat, present;
    uint64_t frames_before;
    uint64_t parted_in, frame_to_save;
    int parted_seat;
    bool is_window_closed;

    bool has_time;
    double now, passed; // the caller's time, and how much of it this update stands for
    double awake;       // the sum of those, so that a peer that was stopped does not blame the others
    double next_send;
    double clock;       // in frames
    uint64_t shown;     // the frame that the engine is kept at
    double stalled_for; // seconds for which that has been as far ahead as it may be
    TrBytes datagram;
};

// Each does an update's work for its end, short of closing.
void tr_host_update(TrSession *session);
void tr_joiner_update(TrSession *session);

// Starts to close, unless it has an outcome already.
void tr_session_close(TrSession *session, TrSessionOutcome outcome, const char *format, ...) TR_PRINTF_(3, 4);

void tr_session_tell(const TrSession *session, TrSessionNewsKind kind, int seat, const char *address,
                     const char *cause);

// Whether datagrams are due in this update, and sends one end's.
bool tr_session_is_time_to_send(TrSession *session);
void tr_session_send(TrSession *session, int peer, TrStream *stream);

// pace.c: the clock, this peer's own input, and running frames.

bool tr_pace_is_valid(double step, double speed);
int tr_pace_delay(const TrSession *session);

// The real seconds that a frame takes.
static inline double tr_pace_interval(const TrSession *session) {
    return session->options.step / session->options.speed;
}

// The frame that the engine should show at the end of this update.
uint64_t tr_pace_target(const TrSession *session);

// Polls this peer's input for the frames up to `target` and the delay.
void tr_pace_give_input(TrSession *session, uint64_t target);

// Confirms the next frame, which may prove to be the last. Gives the part of its hash that peers compare.
uint32_t tr_pace_confirm(TrSession *session, TrSpan answers);

void tr_pace_predict(TrSession *session, uint64_t target);

#endif
