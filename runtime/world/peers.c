#include "world/peers.h"

#include "world/call.h"
#include "world/seats.h"

// A player who waits for a seat is on no machine.
enum { SEAT_OF_NOBODY = TR_MAX_SEATS };

bool tr_engine_networked(const TrEngine *engine) {
    return engine && engine->peers.connected;
}

bool tr_engine_seat_connected(const TrEngine *engine, int seat) {
    return engine && tr_peers_has(engine->peers.connected, seat);
}

int tr_engine_local_seat(TrEngine *engine) {
    if (engine && (engine->in_frame || engine->starting)) {
        tr_fail(engine, "%s is for drawing: a frame that asked would differ from peer to peer", __func__);
        return 0;
    }
    return tr_engine_networked(engine) ? tr_peers_shown_seat(engine) : 0;
}

int tr_peers_seat_of(const TrObject *object) {
    const TrComponent *component = tr_cast(TrComponent, object);
    const TrPawn *pawn = component ? tr_cast(TrPawn, component->actor) : tr_cast(TrPawn, object);
    const TrPlayerController *player =
        pawn ? tr_cast(TrPlayerController, pawn->controller) : tr_cast(TrPlayerController, object);
    if (!player || !player->input) {
        return TR_NO_SEAT;
    }
    return player->input->last_seat >= 0 ? player->input->last_seat : SEAT_OF_NOBODY;
}

int tr_peers_pressing_seat(const TrEngine *engine) {
    const TrPeers *peers = &engine->peers;
    if (!peers->sharing || peers->served != TR_NO_SEAT || peers->press.seat == TR_NO_SEAT) {
        return peers->served;
    }
    if (engine->call.object == peers->press.reader) {
        return peers->press.seat;
    }
    // Such as the listener of an event that the press led to, unless that is another player's.
    int owner = tr_peers_seat_of(engine->call.object);
    bool follows = engine->nesting > peers->press.nesting && (owner == TR_NO_SEAT || owner == peers->press.seat);
    return follows ? peers->press.seat : TR_NO_SEAT;
}

int tr_peers_acting_seat(const TrEngine *engine) {
    int seat = tr_peers_pressing_seat(engine);
    return seat == TR_NO_SEAT && engine->peers.sharing ? tr_peers_seat_of(engine->call.object) : seat;
}

void tr_peers_note_press(TrEngine *engine, int seat) {
    engine->peers.press.seat = seat;
    engine->peers.press.reader = engine->call.object;
    engine->peers.press.nesting = engine->nesting;
}

bool tr_peers_acts_here(const TrEngine *engine) {
    int seat = tr_peers_acting_seat(engine);
    return !engine->peers.sharing || seat == TR_NO_SEAT || seat == engine->peers.local;
}

int tr_peers_shown_seat(const TrEngine *engine) {
    const TrPeers *peers = &engine->peers;
    if (!peers->connected) {
        return TR_NO_SEAT;
    }
    return peers->local != TR_NO_SEAT ? peers->local : (int)tr_lowest_bit(peers->connected);
}

bool tr_peers_shows(const TrEngine *engine, int seat) {
    return seat < 0 || !engine->peers.connected || seat == tr_peers_shown_seat(engine);
}

bool tr_peers_step_aside(TrEngine *engine) {
    bool sharing = engine->peers.sharing;
    tr_peers_step_back(engine, false);
    return sharing;
}

void tr_peers_step_back(TrEngine *engine, bool sharing) {
    engine->peers.sharing = sharing;
}

void tr_game_mode_player_joined_impl(TrGameMode *self, int32_t seat) {
    tr_game_mode_add_player(self, .seat = seat);
}

void tr_peers_seat_players(TrWorld *world) {
    TrEngine *engine = world->engine;
    for (int seat = 0; engine->peers.connected >> seat && tr_world_is_open(world); seat++) {
        if (tr_peers_has(engine->peers.connected, seat) && !world->state.seats[seat]) {
            engine->peers.newcomers |= 1U << seat;
            TR_CALL(engine, TrGameModeVTable, world->mode, player_joined, world->mode, seat);
        }
    }
}

void tr_peers_see_off(TrWorld *world, uint32_t seats) {
    for (int seat = 0; seats >> seat && tr_world_is_open(world); seat++) {
        if (tr_peers_has(seats, seat)) {
            TR_CALL(world->engine, TrGameModeVTable, world->mode, player_left, world->mode, seat);
        }
    }
}
