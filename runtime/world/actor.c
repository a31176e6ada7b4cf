#include "world/actor.h"

#include "world/component.h"
#include "world/fixed.h"

static bool is_tag(const TrActor *actor, TrTag tag) {
    return tag > 0 && (uint32_t)tag <= actor->engine->game->tag_count;
}

bool tr_actor_has_tag_(const TrActor *actor, TrTag tag) {
    uint32_t bit = (uint32_t)tag - 1;
    return actor && is_tag(actor, tag) && (*tr_actor_tag_word(actor, bit / 64) & tr_bit(bit));
}

void tr_actor_set_tag_(TrActor *actor, TrTag tag, bool present) {
    if (!actor || !tag) {
        return;
    }
    if (!is_tag(actor, tag)) {
        tr_fail(actor, "%d is not a tag of this game", (int)tag);
        return;
    }
    if (tr_actor_has_tag_(actor, tag) == present) {
        return;
    }
    tr_actor_thaw(actor);
    if (!actor->alive) {
        tr_actor_index_settle(&actor->engine->world.actors);
    }
    uint32_t bit = (uint32_t)tag - 1;
    *tr_actor_tag_word(actor, bit / 64) ^= tr_bit(bit);
    if (actor->alive && actor->tr_flags & TR_FLAG_JOINED) {
        TrActorIndex *index = &actor->world->actors;
        if (actor->world->reach.sets.count || actor->world->reach.told.count) {
            tr_reach_pin(actor->world, actor); // a loop over the tag may have given it out
        }
        (present ? tr_bitset_add : tr_bitset_remove)(&index->by_tag[tag], actor->tr_order);
        index->version++;
    }
}

void tr_actor_join(TrWorld *world, TrActor *actor) {
    actor->id = ++world->state.last_id;
    actor->tr_flags |= TR_FLAG_JOINED;
    tr_actor_index_add(&world->actors, actor);
    if (tr_actor_concerns_systems(world, actor)) {
        TR_EACH_STORED_COMPONENT(component, actor) {
            TR_TELL_SOME_SYSTEMS(world->engine, tr_systems_holding(world, component), component_joined, world,
                                 component);
        }
    }
}

// Whether the actor has just its class's components and no trace is on, so that steps with no callbacks can be skipped.
static bool follows_plan(const TrEngine *engine, const TrActor *actor) {
    return !(actor->tr_flags & TR_FLAG_RECOMPOSED_) && !tr_tracing(engine);
}

void tr_actor_begin(TrEngine *engine, TrActor *actor) {
    if (actor->alive && follows_plan(engine, actor) && !tr_actor_index_plan(&engine->world.actors, actor)->begins) {
        actor->tr_stage = TR_STAGE_BEGUN;
        actor->tr_flags |= TR_FLAG_PLAYING;
        for (uint32_t i = 0, count = actor->tr_class->component_count; i < count; i++) {
            tr_schema_component(actor, i)->tr_stage = TR_STAGE_BEGUN;
        }
        return;
    }
    tr_object_begin(engine, tr_as(TrObject, actor));
    actor->tr_flags |= TR_FLAG_PLAYING;
    TrComponentWalk walk = {0};
    for (TrComponent *component; actor->alive && (component = tr_next_component(actor, &walk)) != NULL;) {
        tr_object_begin(engine, tr_as(TrObject, component));
    }
}

void tr_actor_end(TrWorld *world, TrActor *actor, TrEndPlayReason reason) {
    tr_actor_thaw(actor);
    // Components that are dead already, and have nothing to call, are not worth fetching.
    if (actor->alive || !follows_plan(world->engine, actor) || tr_actor_index_plan(&world->actors, actor)->ends) {
        TrComponentWalk walk = {0};
        for (TrComponent *component; (component = tr_next_component(actor, &walk)) != NULL;) {
            tr_object_end(world->engine, tr_as(TrObject, component), reason);
        }
    }
    if (actor->alive) {
        tr_actor_index_hide(&world->actors, actor);
    }
    tr_object_end(world->engine, tr_as(TrObject, actor), reason);
    tr_actor_index_vacate(&world->actors, actor);
    tr_object_depart(world->engine, tr_as(TrObject, actor));
}

TrActor *tr_world_create_class(TrWorld *world, const TrClass *type) {
    if (!world) {
        return NULL;
    }
    TrEngine *engine = world->engine;
    if (!tr_class_is_buildable(engine, type, tr_class(TrActor), "spawn") || !tr_world_admits(world, "spawning", type)) {
        return (TrActor *)tr_object_stillborn(engine, type, tr_class(TrActor));
    }
    TrObject *object = tr_object_new(engine, type);
    TR_PUSH(engine->created, object);
    tr_object_construct(engine, object, world);
    return (TrActor *)object;
}

// `handed_over` if it may have been created by a callback further out.
static inline void spawn(TrActor *actor, bool handed_over) {
    if (!actor || !actor->alive) {
        return;
    }
    TrEngine *engine = actor->engine;
    if (actor->tr_flags & TR_FLAG_JOINED) {
        tr_fail(actor, "this %s has been spawned already", actor->tr_class->name.text);
    } else if (!actor->world) {
        tr_fail(actor, "an actor cannot spawn itself in construct");
    } else if (!tr_world_admits(actor->world, "spawning", actor->tr_class)) {
        tr_actor_mark_dead(actor);
    } else {
        // Most actors join as soon as they are made, and need not be looked at again when the frame ends.
        TrObjectArray *created = &engine->created;
        created->count -= created->count && created->items[created->count - 1] == tr_as(TrObject, actor);
        tr_actor_join(actor->world, actor);
        if (actor->world->reach.wanted) {
            if (handed_over) {
                tr_reach_pin(actor->world, actor);
            } else {
                tr_reach_hold(actor->world, tr_as(TrObject, actor));
            }
        }
        TR_ANNOUNCE(engine, TrActorSpawnedEvent, .actor = actor);
        tr_actor_begin(engine, actor);
    }
}

void tr_actor_spawn_(TrActor *actor) {
    spawn(actor, true);
}

static void take_given(float *target, const float *given, size_t count) {
    for (size_t i = 0; i < count; i++) {
        target[i] = given[i] == TR_UNSET_ ? target[i] : given[i];
    }
}

// Takes the parts of a transform that the caller gave. `.transform = {.position = p}` zeroes the rest, so a zero
// rotation or scale counts as not given. `.transform.scale = s` leaves the rest TR_UNSET_, and then a zero scale is
// meant.
static void apply_transform(TrTransform *target, const TrTransform *given) {
    const versors *q = &given->rotation;
    bool by_parts = given->position.x == TR_UNSET_ || q->w == TR_UNSET_;
    take_given(target->position.raw, given->position.raw, 3);
    if (q->x != 0 || q->y != 0 || q->z != 0 || q->w != 0) {
        take_given(target->rotation.raw, q->raw, 4);
    }
    if (by_parts || given->scale.x != 0 || given->scale.y != 0 || given->scale.z != 0) {
        take_given(target->scale.raw, given->scale.raw, 3);
    }
}

TrActor *tr_world_spawn_(TrWorld *world, const TrClass *type, const TrSpawnOptions *options) {
    TrActor *actor = tr_world_create_class(world, type);
    if (!actor || !actor->alive) {
        return actor;
    }
    apply_transform(&actor->transform, &options->transform);
    for (size_t i = 0; i < options->tags.count; i++) {
        tr_actor_add_tag(actor, options->tags.items[i]);
    }
    if (options->configure) {
        TrCaller caller = tr_call_enter(world->engine, tr_as(TrObject, actor), "configure");
        options->configure(actor, options->user);
        tr_call_leave(world->engine, caller);
    }
    spawn(actor, false);
    return actor;
}

TR_OUT_OF_LINE static void destroy_with_ties(TrWorld *world, TrActor *actor) {
    tr_actor_thaw(actor);
    if (actor->tr_flags & TR_FLAG_JOINED && tr_actor_concerns_systems(world, actor)) {
        TR_EACH_STORED_COMPONENT(component, actor) {
            TR_TELL_SOME_SYSTEMS(world->engine, tr_systems_holding(world, component), component_left, world, component);
        }
    }
    tr_actor_mark_dead(actor);
    actor->tr_flags |= TR_FLAG_DESTROYED;
    if (!(actor->tr_flags & TR_FLAG_JOINED)) {
        return;
    }
    tr_actor_index_doom(&world->actors, actor);
    TrPawn *pawn = tr_cast(TrPawn, actor);
    if (pawn && pawn->controller) {
        pawn->tr_last_holder = pawn->controller;
        tr_controller_unpossess(pawn->controller);
    }
}

// The usual path is kept short, so that the processor can overlap the cache misses of several calls.
void tr_actor_destroy_(TrActor *actor) {
    if (!actor) {
        return;
    }
    tr_prefetch_actor(actor);
    TrWorld *world = &actor->engine->world;
    if (!actor->alive || !tr_world_is_open(world)) {
        return;
    }
    if (actor->tr_attached || !(actor->tr_flags & TR_FLAG_JOINED) || tr_actor_index_plan(&world->actors, actor)->tied) {
        destroy_with_ties(world, actor);
        return;
    }
    tr_actor_mark_dead(actor);
    actor->tr_flags |= TR_FLAG_DESTROYED;
    tr_actor_index_doom_later(&world->actors, actor);
}
