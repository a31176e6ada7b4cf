// Netplay: hosting, joining and leaving from a game's own code, and asking who is there.
// The game's executable serves the requests between frames, and NetChanged says how they went.
#ifndef TR_NET_H
#define TR_NET_H

#include <troupe/object.h>

/// How many machines can play one game. Each has one seat, from 0, which is the host's.
#define TR_MAX_PEERS 8

/// The port of an address that names none.
#define TR_DEFAULT_PORT 7777

/// The named options of tr_engine_request_host.
typedef struct TrHostOptions {
    const char *address;  ///< "PORT" or "ADDRESS:PORT" to listen on. By default every address, at TR_DEFAULT_PORT.
    int players;          ///< How many to wait for, the host included; 2 by default.
    const char *password; ///< Without one, the host makes and shows a code.
    TrLevel level;        ///< Opens for all once they are there. By default they start in the level that is open.
} TrHostOptions;

/// `tr_engine_request_host(engine, options...)`: waits for players, while the game goes on.
#define tr_engine_request_host(...) TR_REQUEST_HOST_(__VA_ARGS__, )

/// Joins the game at "ADDRESS[:PORT]", with its password or code. Like hosting, it does nothing in a networked game.
void tr_engine_request_join(TrEngine *engine, const char *address, const char *password);

/// Stops waiting or leaves the game, and goes on alone: in `level`, unless that is 0. In a networked game, only the
/// player for whom the code runs leaves; called for no player, it ends the game for all.
void tr_engine_request_leave(TrEngine *engine, TrLevel level);

/// How hosting or joining stands. Its texts are good until the next call or frame.
typedef struct TrNetStatus {
    TrNetPhase phase;
    int players, wanted; ///< How many are there, and how many the host waits for.
    int port;            ///< That the host listens on.
    const char *cause;   ///< Why it was refused or has ended; otherwise "".
    const char *code;    ///< What the host has made for others to join with. Within a frame it is always "".
} TrNetStatus;

/// Within a frame of a networked game, it gives only the phase and the players, which are the same for every peer.
TrNetStatus tr_engine_net_status(const TrEngine *engine);

/// Whether a line at the top of the picture shows the waiting, the code and any refusal. It does at first.
void tr_engine_show_net_status(TrEngine *engine, bool shown);

/// Whether this is a networked game, and whether a peer is at a seat of it. Every peer gets the same answers.
bool tr_engine_networked(const TrEngine *engine);
bool tr_engine_seat_connected(const TrEngine *engine, int seat);

/// This machine's seat; 0 in a local game. It is for drawing: within a frame it is an error, since peers would differ.
int tr_engine_local_seat(TrEngine *engine);

#define TR_REQUEST_HOST_(engine, ...) \
    TR_NAMED_CALL_(tr_engine_request_host_(engine, &(const TrHostOptions){.players = 2, __VA_ARGS__}))

void tr_engine_request_host_(TrEngine *engine, const TrHostOptions *options);

#endif
