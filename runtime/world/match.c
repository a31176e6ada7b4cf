// Players and bots, their pawns, and the phase.
#include "world/match.h"

#include "world/actor.h"
#include "world/seats.h"

#include <string.h>

static int32_t index_at(const TrControllerArray *list, size_t position) {
    return list->items[position]->player_state->index;
}

// The position of the first controller whose index is `index` or more.
static size_t position_of(const TrControllerArray *list, int32_t index) {
    size_t low = 0;
    for (size_t high = list->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (index_at(list, middle) < index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Up to the first gap, each index equals its position.
static int32_t lowest_free_index(const TrControllerArray *list) {
    size_t low = 0;
    for (size_t high = list->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if ((size_t)index_at(list, middle) == middle) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return (int32_t)low;
}

static void insert_by_index(TrControllerArray *list, TrController *controller) {
    size_t at = position_of(list, controller->player_state->index);
    TR_RESERVE(*list, list->count + 1);
    memmove(&list->items[at + 1], &list->items[at], (list->count++ - at) * sizeof(TrController *));
    list->items[at] = controller;
}

static void remove_by_index(TrControllerArray *list, const TrController *controller) {
    size_t at = position_of(list, controller->player_state->index);
    memmove(&list->items[at], &list->items[at + 1], (--list->count - at) * sizeof(TrController *));
}

void tr_match_rebuild(TrWorld *world) {
    world->participants.count = world->players.count = world->removed_controllers = 0;
    for (size_t i = 0; i < world->controllers.count; i++) {
        TrController *controller = world->controllers.items[i];
        if (!controller->alive) {
            world->removed_controllers++;
            continue;
        }
        insert_by_index(&world->participants, controller);
        if (tr_cast(TrPlayerController, controller)) {
            insert_by_index(&world->players, controller);
        }
    }
    tr_seats_rebuild(world);
}

TrTransform tr_game_mode_spawn_point_impl(TrGameMode *self, TrController *controller) {
    (void)controller;
    const TrClass *placed = self->engine->world.pawn_being_placed;
    const TrClass *type = placed ? placed : self->pawn_class;
    return tr_class_is(type, tr_class(TrActor)) ? ((const TrActor *)type->defaults)->transform : TR_TRANSFORM_IDENTITY;
}

static TrPawn *give_pawn(TrGameMode *mode, TrController *controller, const TrClass *type) {
    TrEngine *engine = mode->engine;
    TrWorld *world = &engine->world;
    if (!controller->alive || !tr_world_admits(world, "spawning", type)) {
        return (TrPawn *)tr_object_stillborn(engine, type, tr_class(TrPawn));
    }
    const TrClass *outer = world->pawn_being_placed;
    world->pawn_being_placed = type;
    TrCaller caller = tr_call_enter(engine, tr_as(TrObject, mode), "spawn_point");
    tr_call_give(engine, tr_as(TrObject, controller));
    TrSpawnOptions options = {.transform = tr_game_mode_spawn_point(mode, controller)};
    tr_call_leave(engine, caller);
    world->pawn_being_placed = outer;
    TrPawn *pawn = (TrPawn *)tr_world_spawn_(world, type, &options);
    tr_controller_possess(controller, pawn);
    return pawn;
}

static bool is_pawn_class(TrEngine *engine, const TrClass *type) {
    return tr_class_is_buildable(engine, type, tr_class(TrPawn), "spawn a pawn");
}

static bool is_index_free(TrGameMode *mode, int32_t index) {
    const TrControllerArray *list = &mode->engine->world.participants;
    size_t at = position_of(list, index);
    if (index < 0) {
        tr_fail(mode, "a player's index cannot be %d", (int)index);
    } else if (at < list->count && index_at(list, at) == index) {
        tr_fail(mode, "player index %d is taken", (int)index);
    } else {
        return true;
    }
    return false;
}

static bool is_seat_free(TrGameMode *mode, int32_t seat) {
    if (seat < TR_ANY_INDEX || seat >= TR_MAX_SEATS) {
        tr_fail(mode, "a player's seat must be from 0 to %d, not %d", TR_MAX_SEATS - 1, (int)seat);
    } else if (seat != TR_ANY_INDEX && mode->engine->world.state.seats[seat]) {
        tr_fail(mode, "seat %d is taken", (int)seat);
    } else {
        return true;
    }
    return false;
}

static TrController *refused_controller(TrGameMode *mode, const TrClass *type, const TrClass *base) {
    TrController *dead = (TrController *)tr_object_stillborn(mode->engine, type, base);
    dead->player_state =
        (TrPlayerState *)tr_object_stillborn(mode->engine, mode->player_state_class, tr_class(TrPlayerState));
    return dead;
}

static void name_player(TrPlayerState *state, const char *name, bool is_player) {
    if (name) {
        tr_string_set(&state->name, name);
    } else if (!tr_string_length(state->name)) {
        tr_string_format(&state->name, "%s %lld", is_player ? "Player" : "Bot", (long long)state->index + 1);
    }
}

// `base` is what the caller takes the result for, and so what a controller named in the options must extend.
static TrController *add(TrGameMode *mode, const TrClass *usual, const TrClass *base, const TrPlayerOptions *options) {
    TrEngine *engine = mode->engine;
    TrWorld *world = &engine->world;
    const TrClass *type = options->controller_class ? options->controller_class : usual;
    const TrClass *pawn_class = options->pawn_class ? options->pawn_class : mode->pawn_class;
    pawn_class = options->no_pawn ? NULL : pawn_class;
    int32_t index = options->index == TR_ANY_INDEX ? lowest_free_index(&world->participants) : options->index;
    bool is_player = base == tr_class(TrPlayerController);
    int32_t seat = is_player ? options->seat : TR_ANY_INDEX;
    bool constructing = engine->call.method && strcmp(engine->call.method, "construct") == 0;
    if (constructing) {
        tr_fail(engine, "cannot add a player in construct: do it in begin_play");
    }
    if (constructing || !mode->alive || !tr_class_is_buildable(engine, type, base, "add a controller") ||
        !tr_world_admits(world, "adding", type) || (pawn_class && !is_pawn_class(engine, pawn_class)) ||
        !tr_class_is_buildable(engine, mode->player_state_class, tr_class(TrPlayerState), "add a player state") ||
        !is_index_free(mode, index) || !is_seat_free(mode, seat)) {
        return refused_controller(mode, type, base);
    }
    TrPlayerState *state = (TrPlayerState *)tr_object_new(engine, mode->player_state_class);
    state->index = index;
    tr_object_construct(engine, tr_as(TrObject, state), world);
    name_player(state, options->name, is_player);
    TrController *controller = (TrController *)tr_object_new(engine, type);
    controller->player_state = state;
    tr_object_construct(engine, tr_as(TrObject, controller), world);
    // Something that those constructors set off may have taken the index or the seat.
    if (!is_index_free(mode, index) || !is_seat_free(mode, seat)) {
        controller->alive = state->alive = false;
        tr_object_depart(engine, tr_as(TrObject, controller));
        tr_object_depart(engine, tr_as(TrObject, state));
        return controller;
    }

    controller->tr_flags |= TR_FLAG_JOINED;
    TR_PUSH(world->controllers, controller);
    insert_by_index(&world->participants, controller);
    if (is_player) {
        insert_by_index(&world->players, controller);
        tr_seats_give(world, (TrPlayerController *)controller, seat);
    }
    tr_object_begin(engine, tr_as(TrObject, state));
    tr_object_begin(engine, tr_as(TrObject, controller));
    if (pawn_class) {
        give_pawn(mode, controller, pawn_class);
    }
    return controller;
}

TrPlayerController *tr_game_mode_add_player_(TrGameMode *mode, const TrPlayerOptions *options) {
    return mode ? (TrPlayerController *)add(mode, mode->player_controller_class, tr_class(TrPlayerController), options)
                : NULL;
}

TrController *tr_game_mode_add_bot_(TrGameMode *mode, const TrClass *type, const TrPlayerOptions *options) {
    return mode ? add(mode, type, type, options) : NULL;
}

void tr_game_mode_remove_controller_(TrGameMode *mode, TrController *controller) {
    if (!mode || !controller || !controller->alive || !(controller->tr_flags & TR_FLAG_JOINED) ||
        !tr_world_is_open(controller->world)) {
        return;
    }
    TrWorld *world = controller->world;
    controller->alive = controller->player_state->alive = false;
    controller->tr_flags |= TR_FLAG_DESTROYED;
    world->removed_controllers++;
    remove_by_index(&world->participants, controller);
    TrPlayerController *player = tr_cast(TrPlayerController, controller);
    if (player) {
        remove_by_index(&world->players, controller);
        tr_seats_take_back(world, player);
    }
    tr_controller_unpossess(controller);
}

TrPawn *tr_game_mode_restart_(TrGameMode *mode, TrController *controller) {
    if (!mode || !controller || !mode->pawn_class) {
        return NULL;
    }
    const TrClass *type = mode->pawn_class;
    if (!is_pawn_class(mode->engine, type) || !tr_world_admits(&mode->engine->world, "restarting", type)) {
        return (TrPawn *)tr_object_stillborn(mode->engine, type, tr_class(TrPawn));
    }
    TrPawn *old = controller->pawn;
    tr_controller_unpossess(controller);
    tr_actor_destroy(old);
    return give_pawn(mode, controller, type);
}

void tr_game_mode_set_phase_(TrGameMode *mode, TrPhase phase) {
    if (!mode || mode->phase == phase) {
        return;
    }
    if ((unsigned)phase > TR_PHASE_OVER) {
        tr_fail(mode, "%d is not a phase", (int)phase);
        return;
    }
    TrPhase previous = mode->phase;
    mode->phase = phase;
    if (mode->state) {
        mode->state->phase = phase;
    }
    TR_ANNOUNCE(mode->engine, TrMatchPhaseEvent, .phase = phase, .previous = previous);
}

TrPlayerStateLookup tr_game_state_player_states_(const TrGameState *state) {
    return (TrPlayerStateLookup){{state ? state->world : NULL, NULL, 0, TR_QUERY_PLAYER_STATES}};
}
