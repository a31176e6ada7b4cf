// Which player has which seat. No player waits for a seat while one is free.
#ifndef TR_WORLD_SEATS_H
#define TR_WORLD_SEATS_H

#include <troupe/input.h>
#include <troupe/match.h>

// All zeros is every seat free.
typedef struct TrSeats {
    uint32_t holders[TR_MAX_SEATS]; // one more than the player's index
} TrSeats;

// For a player who has joined the world's players. The seat is a free one, or TR_ANY_INDEX for the lowest.
void tr_seats_give(TrWorld *world, TrPlayerController *player, int seat);

// For a player who has left them. The seat goes to the first who is waiting for one.
void tr_seats_take_back(TrWorld *world, TrPlayerController *player);

// Seats the players as the world's table says, and in order of index those whom it leaves out.
void tr_seats_rebuild(TrWorld *world);

// Whether an empty table would rebuild to the same seats. Saves and hashes then leave it out.
bool tr_seats_are_in_order(const TrWorld *world);

#endif
