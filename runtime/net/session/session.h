// One peer's part in a shared game. Each joiner sends its own seat's input to the host, which relays it, and alone says
// which frames stand and who sits in them. No call waits, and `now` is the caller's clock in seconds.
#ifndef TR_NET_SESSION_SESSION_H
#define TR_NET_SESSION_SESSION_H

#include "net/frames.h"
#include "net/transport.h"

#include <troupe/net.h>

enum {
    // Times, in seconds.
    TR_SESSION_SILENCE = 5,     // after which a peer is dropped
    TR_SESSION_HOLD_UP = 6,     // for which one that answers may keep the others waiting
    TR_SESSION_RETURN = 10,     // for which a joiner then tries to reach the host again
    TR_SESSION_START = 30,      // for a joiner to load the state that all start from
    TR_SESSION_LATE_JOIN = 120, // and for a late one to load it and catch up
};

#define TR_SESSION_NO_END UINT64_MAX
#define TR_SESSION_SHORTEST_STEP 0.001
#define TR_SESSION_LONGEST_STEP 1.0
#define TR_SESSION_MOST_SPEED 100

typedef enum TrSessionStage {
    TR_SESSION_CONNECTING,
    TR_SESSION_GATHERING, // the host waits for its players
    TR_SESSION_LOADING,   // a joiner waits for the state
    TR_SESSION_PLAYING,
    TR_SESSION_CLOSING,
    TR_SESSION_OVER,
} TrSessionStage;

typedef enum TrSessionOutcome {
    TR_SESSION_UNDECIDED,
    TR_SESSION_ENDED, // at its last frame, or the host's
    TR_SESSION_LEFT,
    TR_SESSION_REFUSED,
    TR_SESSION_HOST_GONE,
    TR_SESSION_PARTED,
    TR_SESSION_FAILED,
} TrSessionOutcome;

typedef enum TrSessionNewsKind {
    TR_NEWS_BEGAN,         // the engine now runs the shared game, or does so again
    TR_NEWS_FRAME_FAILED,  // a confirmed one, as tr_engine_error says
    TR_NEWS_LINK_LOST,     // a joiner is trying to come back
    TR_NEWS_LOCALS_SHARED, // see net/locals.h
    TR_NEWS_JOINED,        // this and the rest are for a host
    TR_NEWS_LEFT,
    TR_NEWS_DROPPED,
    TR_NEWS_REFUSED,
} TrSessionNewsKind;

typedef struct TrSessionNews {
    TrSessionNewsKind kind;
    int seat;
    const char *address, *cause; // never NULL
} TrSessionNews;

// Any of these may be NULL.
typedef struct TrSessionHooks {
    // A host's players have come: puts the engine in the state that all start from. Gives the frames that a loaded
    // game had run before it, which a script counts too.
    uint64_t (*prepare)(void *user);
    // A joiner's way back to its host, or NULL.
    TrTransport *(*dial)(void *user);
    // Gives the devices whatever a script holds up to `frame`, which counts those from before too, and whose input is
    // about to be polled. With this hook they are polled at no other time.
    void (*feed)(void *user, uint64_t frame);
    void (*hear)(void *user, TrSessionNews news);
    void *user;
} TrSessionHooks;

typedef struct TrSessionOptions {
    TrEngine *engine;       // initialized; its owner may run it until TR_NEWS_BEGAN
    TrTransport *transport; // the session destroys it
    TrSessionHooks hooks;
    uint64_t last_frame; // or TR_SESSION_NO_END
    uint64_t identity;   // a joiner's secret, which gets it its own seat again
    // The host's alone.
    int players; // to wait for, itself included
    double step, speed;
} TrSessionOptions;

typedef struct TrSessionStatus {
    TrSessionStage stage;
    TrSessionOutcome outcome;
    const char *cause; // of an outcome that is a failure; else ""
    bool is_host, is_returning;
    bool is_window_closed; // as a poll of the devices found, which made that frame the last
    int seat;              // -1 until it has one
    int present, players;  // how many have come, and how many the host waits for
    uint32_t seats;        // a bit for each that is connected
    uint32_t awaited;      // and for each that has held the game up for a noticeable time
    double step;
    int delay;               // in frames
    double round_trip, loss; // of the worst link
    uint64_t frames_before, confirmed, run_again;
    double fraction; // how far the clock is past the frame that the engine shows, from 0 to 1
    double rest;     // the seconds until the next update is due
    // When peers have parted: the first frame that differs, the one that all can still save, and the joiner who saw it.
    uint64_t parted_in, frame_to_save;
    int parted_seat;
} TrSessionStatus;

typedef struct TrSession TrSession;

TrSession *tr_session_host(const TrSessionOptions *options);
TrSession *tr_session_join(const TrSessionOptions *options);

// Takes what has come, runs the frames that are due, and sends. Call it until the stage is TR_SESSION_OVER.
void tr_session_update(TrSession *session, double now);

TrSessionStatus tr_session_status(const TrSession *session);

// NULL until the shared game has begun.
TrFrames *tr_session_frames(const TrSession *session);

// Makes the last confirmed frame the game's last, as if `last_frame` had said so. A hook may call it.
void tr_session_end_here(TrSession *session);

// Tells the others, and runs no more frames.
void tr_session_leave(TrSession *session);

// The engine then goes on alone from the last confirmed frame, as after tr_frames_end. Takes NULL too.
void tr_session_destroy(TrSession *session);

#endif
