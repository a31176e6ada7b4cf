// Which player has which seat. No player waits for a seat while one is free.
#ifndef TR_WORLD_SEATS_H
#define TR_WORLD_SEATS_H

#include <troupe/input.h>
#include <troupe/match.h>

// It lies in memory just after its player controller.
struct TrInput {
    const TrEngine *engine;
    int seat;               // -1 for none
    int last_seat;          // the same, but it stays when the player is removed
    uint64_t consumed_in[]; // for each action, which frame last consumed it
};

static inline size_t tr_input_size(const TrGame *game) {
    return sizeof(TrInput) + game->action_count * sizeof(uint64_t);
}

// For a player who has joined the world's players. The seat is a free one, or TR_ANY_INDEX for the lowest.
void tr_seats_give(TrWorld *world, TrPlayerController *player, int seat);

// For a player who has been removed from the world's players. The seat goes to the first who is waiting for one.
void tr_seats_take_back(TrWorld *world, TrPlayerController *player);

// Seats the players as the world's state says, and in order of index those whom it leaves out.
void tr_seats_rebuild(TrWorld *world);

#endif
