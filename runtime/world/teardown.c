#include "world/teardown.h"

#include "world/actor.h"
#include "world/component.h"

// Only objects born during a teardown can keep it going for ever, so only those are counted.
typedef struct Budget {
    uint64_t first_new_serial;
    size_t births_left;
} Budget;

static void spend(TrWorld *world, Budget *budget, const TrObject *object) {
    if (tr_handle_serial(object->tr_handle) < budget->first_new_serial || world->refuses_births) {
        return;
    }
    if (--budget->births_left == 0) {
        world->refuses_births = true;
        tr_fail(object, "teardown keeps making and destroying %s: it has passed the limit of %d in one frame",
                object->tr_class->name.text, TR_MAX_TEARDOWN_BIRTHS);
    }
}

static void tear_down_actor(TrWorld *world, TrActor *actor) {
    if (tr_actor_concerns_systems(world, actor)) {
        uint32_t systems = 0;
        TR_EACH_STORED_COMPONENT(component, actor) {
            systems |= tr_systems_of(world, component);
        }
        TR_TELL_SOME_SYSTEMS(world->engine, systems, component_ending, world, actor, NULL);
    }
    tr_actor_end(world, actor, TR_END_DESTROYED);
    TR_ANNOUNCE(world->engine, TrActorDestroyedEvent, .actor = actor);
    TrPawn *pawn = tr_cast(TrPawn, actor);
    if (pawn && pawn->tr_last_holder) {
        TR_CALL_WITH(world->engine, pawn->tr_last_holder, TrGameModeVTable, world->mode, pawn_died, world->mode,
                     pawn->tr_last_holder, pawn);
    }
}

static void tear_down_actor_batch(TrWorld *world, Budget *budget) {
    enum { AHEAD = 16 };
    TrActorIndex *index = &world->actors;
    TR_RESERVE(world->teardown_rows, index->doomed->count);
    uint32_t *rows = world->teardown_rows.items;
    for (uint32_t i = tr_bitset_gather(index->doomed, 0, rows, index->doomed->count); i-- > 0;) {
        if (i >= 2 * AHEAD) {
            TR_PREFETCH(&index->rows.items[rows[i - 2 * AHEAD]]);
            TR_PREFETCH(&index->row_plans.items[rows[i - 2 * AHEAD]]);
        }
        if (i >= AHEAD) {
            const TrActor *coming = index->rows.items[rows[i - AHEAD]];
            const TrActorPlan *plan = &index->plans[index->row_plans.items[rows[i - AHEAD]]];
            tr_prefetch_bytes(coming, plan->ends ? 6 * TR_CACHE_LINE : TR_CACHE_LINE);
        }
        TrActor *actor = index->rows.items[rows[i]];
        spend(world, budget, tr_as(TrObject, actor));
        tear_down_actor(world, actor);
    }
}

static void end_and_depart(TrWorld *world, TrObject *object, TrEndPlayReason reason) {
    if (object) {
        tr_object_end(world->engine, object, reason);
        tr_object_depart(world->engine, object);
    }
}

static void tear_down_controller_batch(TrWorld *world, Budget *budget) {
    TrControllerArray *list = &world->controllers;
    for (size_t i = list->count; i-- > 0;) {
        TrController *controller = list->items[i];
        if (!controller->alive) {
            spend(world, budget, tr_as(TrObject, controller));
            end_and_depart(world, tr_as(TrObject, controller), TR_END_DESTROYED);
            end_and_depart(world, tr_as(TrObject, controller->player_state), TR_END_DESTROYED);
            world->removed_controllers--;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i]->tr_stage != TR_STAGE_ENDED) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

void tr_teardown_destroyed(TrWorld *world) {
    tr_actor_index_settle(&world->actors);
    size_t population = world->actors.by_class[tr_class(TrActor)->index].count + world->actors.doomed->count;
    Budget budget = {world->engine->state.next_serial, TR_MAX_TEARDOWN_BIRTHS + population};
    while (world->actors.doomed->count || world->removed_controllers) {
        if (world->actors.doomed->count) {
            tear_down_actor_batch(world, &budget);
        } else {
            tear_down_controller_batch(world, &budget);
        }
        tr_actor_index_settle(&world->actors);
    }
    world->refuses_births = false;
}

static TrEndPlayReason closing_reason(const TrObject *object) {
    return object->tr_flags & TR_FLAG_DESTROYED ? TR_END_DESTROYED : TR_END_LEVEL_CLOSED;
}

// Marks as dead whatever was created for this world but never spawned or attached.
static void abandon_created(TrEngine *engine) {
    for (size_t i = 0; i < engine->created.count; i++) {
        TrObject *object = engine->created.items[i];
        object->alive = false;
        if (object->tr_class->root == TR_ROOT_ACTOR) {
            tr_actor_mark_dead((TrActor *)object);
        }
    }
}

void tr_teardown_all(TrWorld *world) {
    TrControllerArray *controllers = &world->controllers;
    tr_actor_index_settle(&world->actors);
    for (size_t i = controllers->count; i-- > 0;) {
        TrObject *controller = tr_as(TrObject, controllers->items[i]);
        end_and_depart(world, controller, closing_reason(controller));
    }
    for (size_t row = world->actors.rows.count; row-- > 0;) {
        TrActor *actor = world->actors.rows.items[row];
        if (actor) {
            tr_actor_end(world, actor, closing_reason(tr_as(TrObject, actor)));
        }
    }
    // The states end after the mode, which may still read the scores.
    end_and_depart(world, tr_as(TrObject, world->mode), TR_END_LEVEL_CLOSED);
    for (size_t i = controllers->count; i-- > 0;) {
        TrController *controller = controllers->items[i];
        end_and_depart(world, tr_as(TrObject, controller->player_state), closing_reason(tr_as(TrObject, controller)));
    }
    end_and_depart(world, tr_as(TrObject, world->game_state), TR_END_LEVEL_CLOSED);
    abandon_created(world->engine);
    tr_world_empty(world);
}
