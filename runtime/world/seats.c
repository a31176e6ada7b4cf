#include "world/seats.h"

#include "base/check.h"
#include "world/world.h"

_Static_assert(TR_COUNT_OF((TrWorldState){0}.seats) == TR_MAX_SEATS, "the schema has a place for each seat");

int tr_input_seat(const TrInput *input) {
    return input ? input->seat : -1;
}

static TrPlayerController *player_at(const TrWorld *world, size_t position) {
    return (TrPlayerController *)world->players.items[position];
}

static uint32_t as_holder(const TrPlayerController *player) {
    return (uint32_t)player->player_state->index + 1;
}

// The holder's seat, or -1. A holder is a player's index plus 1, so a holder of 0 finds the lowest free seat.
static int seat_held_by(const uint32_t *seats, uint32_t holder) {
    for (int seat = 0; seat < TR_MAX_SEATS; seat++) {
        if (seats[seat] == holder) {
            return seat;
        }
    }
    return -1;
}

static void sit(TrWorld *world, TrPlayerController *player, int seat) {
    player->input->seat = player->input->last_seat = seat;
    if (seat >= 0) {
        TR_CHECK(seat < TR_MAX_SEATS && !world->state.seats[seat]);
        world->state.seats[seat] = as_holder(player);
    }
}

// Seats waiting players, lowest index first. If a seat is free, one of the first TR_MAX_SEATS players is the next in
// line.
static void fill_free_seats(TrWorld *world) {
    for (size_t i = 0; i < world->players.count && i < TR_MAX_SEATS; i++) {
        if (tr_input_seat(player_at(world, i)->input) < 0) {
            sit(world, player_at(world, i), seat_held_by(world->state.seats, 0));
        }
    }
}

void tr_seats_give(TrWorld *world, TrPlayerController *player, int seat) {
    sit(world, player, seat == TR_ANY_INDEX ? seat_held_by(world->state.seats, 0) : seat);
}

void tr_seats_take_back(TrWorld *world, TrPlayerController *player) {
    int seat = tr_input_seat(player->input);
    if (seat >= 0) {
        world->state.seats[seat] = 0;
        player->input->seat = -1;
        fill_free_seats(world);
    }
}

void tr_seats_rebuild(TrWorld *world) {
    uint32_t saved[TR_MAX_SEATS];
    memcpy(saved, world->state.seats, sizeof saved);
    memset(world->state.seats, 0, sizeof saved);
    for (size_t i = 0; i < world->players.count; i++) {
        sit(world, player_at(world, i), seat_held_by(saved, as_holder(player_at(world, i))));
    }
    fill_free_seats(world);
}
