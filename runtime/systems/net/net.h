// The engine's side of netplay: the game's requests, the status that it is told, and this machine's seat. It touches
// no network: the host serves it between frames.
#ifndef TR_SYSTEMS_NET_NET_H
#define TR_SYSTEMS_NET_NET_H

#include "systems/input/seat.h"

typedef enum TrNetRequestKind { TR_REQUEST_NONE, TR_REQUEST_HOST, TR_REQUEST_JOIN, TR_REQUEST_LEAVE } TrNetRequestKind;

typedef struct TrNetRequest {
    TrNetRequestKind kind;
    TrString address;  // "[ADDRESS:]PORT" to host, or "ADDRESS:PORT" to join; it has a port, and is otherwise unchecked
    TrString password; // empty for none
    int players;       // from 2 to TR_MAX_PEERS
    TrLevel level;     // to ask for just before the host's state is sent, or 0
} TrNetRequest;

// What a menu's fields hold. It is no state, so no dump or save has the password.
typedef struct TrNetForm {
    TrString host_address, join_address, password;
    int32_t players;
} TrNetForm;

typedef struct TrNet {
    TrNetRequest request;
    TrNetForm form;
    TrNetStatus status; // but for its texts
    TrString cause, code;
    TrString told_cause; // as game code was last given it
    double changed_at;   // in the host's time
    TrLevel level_after; // to open once this machine has left
    bool hidden;
    bool shares_locals; // see net/locals.h
} TrNet;

extern const TrSystem tr_net_system;

static inline TrNet *tr_net_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_net_system);
}

// The last request since this was called, if there is one. Its texts are good until the next request.
TrNetRequest tr_net_take_request(TrEngine *engine);

// Copies the status, whose texts may be NULL. If it has changed, the next frame that is not shared emits NetChanged.
void tr_net_report(TrEngine *engine, TrNetStatus status);

// Gives this machine a seat, or with TR_NO_SEAT takes it away. While it has one, all its devices drive that seat, no
// load or restore changes them, and no save holds them. So it comes before the host's state is saved or loaded.
void tr_net_set_local_seat(TrEngine *engine, int seat);

// Takes what the devices have done since the last poll. True if the player has asked to close the window.
bool tr_net_poll(TrEngine *engine, TrSeatInput *input);

// Comes once the frame has its input: tells the mode who has come and gone, or the game how the status has changed.
// True if someone has come.
bool tr_net_open_frame(TrEngine *engine);

#endif
