// What the kernel knows of a networked game: who is connected, which seat is this machine's, and for whom code runs.
// A frame whose input has connected seats is *shared*: every peer runs it, so nothing in it may depend on the machine.
#ifndef TR_WORLD_PEERS_H
#define TR_WORLD_PEERS_H

#include <troupe/net.h>

enum { TR_NO_SEAT = -1, TR_ALL_PEERS = (1 << TR_MAX_PEERS) - 1 };

typedef struct TrPeers {
    uint32_t connected; // bit n is seat n, as in the last frame's input; 0 in a local game
    int local;          // this machine's seat, or TR_NO_SEAT; a setting

    // Of use only within a frame.
    bool sharing;       // a shared frame is under way
    int served;         // the seat whose input a menu is taking, or TR_NO_SEAT
    uint32_t newcomers; // the seats for which player_joined has been called
    uint32_t gone;      // those that were connected until this frame
    struct {
        int seat; // whose press game code last saw, or TR_NO_SEAT
        const TrObject *reader;
        uint32_t nesting;
    } press;
} TrPeers;

static inline bool tr_peers_has(uint32_t seats, int seat) {
    return seat >= 0 && seat < TR_MAX_PEERS && (seats >> seat & 1);
}

// The seat that a player's controller, its pawn or one of the pawn's components belongs to; or TR_NO_SEAT.
int tr_peers_seat_of(const TrObject *object);

// In a shared frame, the seat for which code is running: the one that works a menu, whose press the callback has just
// seen, or whose object it is a method of. TR_NO_SEAT if it runs for the whole game.
int tr_peers_acting_seat(const TrEngine *engine);

// The same, but only for the first two reasons.
int tr_peers_pressing_seat(const TrEngine *engine);
void tr_peers_note_press(TrEngine *engine, int seat);

// Whether what the running code does to a machine, such as changing a setting, is meant for this one.
bool tr_peers_acts_here(const TrEngine *engine);

// The seat whose view this machine shows: its own, or in a replay the lowest. TR_NO_SEAT in a local game.
int tr_peers_shown_seat(const TrEngine *engine);

// Whether this machine shows what belongs to a seat, or with a negative one to all.
bool tr_peers_shows(const TrEngine *engine, int seat);

// Between these, the engine's own code sees and changes this machine's settings, even within a shared frame.
bool tr_peers_step_aside(TrEngine *engine);
void tr_peers_step_back(TrEngine *engine, bool sharing);

// Each calls the mode: player_joined for every connected seat that has no player, and player_left for those given.
void tr_peers_seat_players(TrWorld *world);
void tr_peers_see_off(TrWorld *world, uint32_t seats);

#endif
