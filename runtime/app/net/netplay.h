// Netplay in a game's main: the session that the flags or the game ask for, and what it does to a run.
#ifndef TR_APP_NET_NETPLAY_H
#define TR_APP_NET_NETPLAY_H

#include "net/link/link.h"
#include "net/session/session.h"

typedef struct TrApp TrApp;

// All zeros is a local game.
typedef struct TrNetplay {
    TrSession *session;
    TrString address, password;
    TrLevel level; // to open for all, or 0
    int port;
    char code[TR_LINK_CODE_SIZE];
    bool by_flags;  // so the run ends with the session
    bool has_begun; // the engine runs the shared game
    bool is_leaving, is_window_closed, has_failed;
    bool is_over; // the session is, and with it the run
    double now, next_local_frame;
    uint64_t frame_offset; // what a shared game has added to the count of the frames that the engine has run
} TrNetplay;

// False, after saying why, if the step does not suit --host.
bool tr_netplay_check_run(const TrApp *app);

// Hosts or joins if the flags say so, and runs no game code. False, with the run's status set, if it cannot.
bool tr_netplay_open(TrApp *app);

// Serves the game's requests and the session. False if the turn should go on to run a local frame.
bool tr_netplay_turn(TrApp *app, double now);

// Whether the session decides when the run ends, and not the local game.
static inline bool tr_netplay_is_in_charge(const TrNetplay *net) {
    return net->session && (net->by_flags || net->has_begun);
}

// Says goodbye if the session still runs, which may take a moment. The engine then shows the last confirmed frame.
void tr_netplay_stop(TrApp *app);

// Comes after the dump, and before the engine is destroyed.
void tr_netplay_free(TrNetplay *net);

#endif
