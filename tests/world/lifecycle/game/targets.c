// Chooses what a deed is done to. Faults hide where a callback touches the objects whose change caused it.
#include "turn.h"

enum { NEARBY_PERCENT = 50, KEEPSAKE_PERCENT = 20 };

#define RETURN_ANY(T, lookup)                         \
    do {                                              \
        int32_t count = (int32_t)tr_count(lookup);    \
        int32_t skip = count ? roll(turn, count) : 0; \
        TR_EACH(T, each, lookup) {                    \
            if (skip-- == 0) {                        \
                return each;                          \
            }                                         \
        }                                             \
        return NULL;                                  \
    } while (0)

// Sometimes, the actor that the callback is about.
static TrActor *nearby_actor(const Turn *turn) {
    if (!chance(turn, NEARBY_PERCENT)) {
        return NULL;
    }
    if (turn->call->parts[0]) {
        const TrComponent *part = tr_cast(TrComponent, turn->call->parts[roll(turn, 2)]);
        return part->actor;
    }
    TrObject *object = turn->call->other ? turn->call->other : turn->call->self;
    TrComponent *component = tr_cast(TrComponent, object);
    TrController *controller = tr_cast(TrController, object);
    if (component) {
        return component->actor;
    }
    return controller ? tr_as(TrActor, controller->pawn) : tr_cast(TrActor, object);
}

static TrActor *any_actor(const Turn *turn) {
    if (chance(turn, KEEPSAKE_PERCENT)) {
        TrActorRef keepsake = turn->instance->keepsakes[roll(turn, COUNT_OF(turn->instance->keepsakes))];
        return tr_get(TrActor, turn->world, keepsake);
    }
    RETURN_ANY(TrActor, tr_world_actors(turn->world));
}

TrActor *pick_actor(const Turn *turn) {
    TrActor *actor = nearby_actor(turn);
    return actor ? actor : any_actor(turn);
}

TrActor *pick_spawned_actor(const Turn *turn) {
    TrActor *actor = nearby_actor(turn);
    return actor && actor->id ? actor : any_actor(turn);
}

TrPawn *pick_pawn(const Turn *turn) {
    TrActor *actor = nearby_actor(turn);
    TrPawn *pawn = tr_cast(TrPawn, actor);
    if (pawn && pawn->id) {
        return pawn;
    }
    RETURN_ANY(TrPawn, tr_world_of_type(turn->world, TrPawn));
}

TrComponent *pick_component(const Turn *turn) {
    if (turn->call->parts[0] && chance(turn, NEARBY_PERCENT)) {
        return tr_cast(TrComponent, turn->call->parts[roll(turn, 2)]);
    }
    TrComponent *near = tr_cast(TrComponent, turn->call->other ? turn->call->other : turn->call->self);
    if (near && chance(turn, NEARBY_PERCENT)) {
        return near;
    }
    TrActor *actor = pick_actor(turn);
    if (!actor) {
        return NULL;
    }
    RETURN_ANY(TrComponent, tr_actor_components_of(actor, TrComponent));
}

TrController *pick_controller(const Turn *turn) {
    TrController *near = tr_cast(TrController, turn->call->controller ? turn->call->controller : turn->call->self);
    if (near && chance(turn, NEARBY_PERCENT)) {
        return near;
    }
    RETURN_ANY(TrController, tr_world_controllers(turn->world));
}

TrObject *pick_ticker(const Turn *turn) {
    int32_t family = roll(turn, 8);
    if (family < 3) {
        return OBJECT(pick_spawned_actor(turn));
    }
    if (family < 6) {
        TrComponent *component = pick_component(turn);
        return component && component->actor && component->actor->id ? OBJECT(component) : NULL;
    }
    return family == 6 ? OBJECT(pick_controller(turn)) : OBJECT(turn_mode(turn));
}
