#include "world/level_actors.h"

#include "world/actor.h"

// Turns each reference inside a level's value from a row of the level into a handle.
static void link_references(const TrType *type, void *value, void *level_actors) {
    if (type->kind != TR_KIND_REF) {
        tr_value_visit_parts(type, value, TR_TYPE_HAS_REFS, link_references, level_actors);
        return;
    }
    uint64_t handle;
    memcpy(&handle, value, sizeof handle);
    if (handle) {
        TrActor *actor = ((TrActor **)level_actors)[(uint32_t)handle - 1];
        uint32_t order = (uint32_t)(handle >> 32);
        handle =
            tr_ref_handle_(order ? tr_as(TrObject, tr_schema_component(actor, order - 1)) : tr_as(TrObject, actor));
        memcpy(value, &handle, sizeof handle);
    }
}

static void write_value(TrEngine *engine, const TrLevelValue *value, void *owner, TrActor *const *actors) {
    void *target = (char *)owner + value->offset;
    tr_value_free(value->type, target);
    memcpy(target, value->value, value->type->size);
    tr_value_unshare_lists(value->type, target);
    tr_value_entrust(value->type, target, engine->store.keeper);
    link_references(value->type, target, (void *)actors);
}

static bool holds_references(const TrLevelValue *value) {
    return value->type->kind == TR_KIND_REF || value->type->flags & TR_TYPE_HAS_REFS;
}

void tr_level_write_values(TrEngine *engine, const TrLevelInfo *level, TrLevelSpan span, void *owner,
                           TrActor *const *actors) {
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        if (actors || !holds_references(&level->values[i])) {
            write_value(engine, &level->values[i], owner, actors);
        }
    }
}

// The mode is built before the actors, so its references to them are filled in later than its other values.
static void link_mode(TrWorld *world, const TrLevelInfo *level, TrActor *const *actors) {
    for (uint32_t i = 0; i < level->mode_values.count; i++) {
        const TrLevelValue *value = &level->values[level->mode_values.first + i];
        if (holds_references(value)) {
            write_value(world->engine, value, world->mode, actors);
        }
    }
}

static void configure(TrActor **actors, const TrLevelInfo *level, uint32_t row) {
    const TrLevelActor *written = &level->actors[row];
    tr_level_write_values(actors[row]->engine, level, (TrLevelSpan){written->first_value, written->value_count},
                          actors[row], actors);
    for (uint32_t i = 0; i < written->tag_count; i++) {
        tr_actor_add_tag(actors[row], level->tags[written->first_tag + i]);
    }
}

void tr_level_actors_play(TrWorld *world, const TrLevelInfo *level) {
    TrEngine *engine = world->engine;
    const uint64_t failures = engine->failure.count;
    TrActor **actors = tr_realloc(NULL, level->actor_count, sizeof(TrActor *));
    for (uint32_t row = 0; row < level->actor_count; row++) {
        actors[row] = tr_world_create_class(world, level->actors[row].type);
    }
    for (uint32_t row = 0; row < level->actor_count && engine->failure.count == failures; row++) {
        configure(actors, level, row);
        if (actors[row]->alive) {
            tr_actor_join(world, actors[row]);
        }
    }
    if (engine->failure.count == failures) {
        link_mode(world, level, actors);
        TR_TELL_SYSTEMS(engine, level_placed, engine, level, actors);
    }
    for (uint32_t row = 0; row < level->actor_count && engine->failure.count == failures; row++) {
        if (actors[row]->id) {
            TR_ANNOUNCE(engine, TrActorSpawnedEvent, .actor = actors[row]);
        }
    }
    if (engine->failure.count == failures) {
        tr_object_begin(engine, tr_as(TrObject, world->game_state));
    }
    for (uint32_t row = 0; row < level->actor_count && engine->failure.count == failures; row++) {
        tr_actor_begin(engine, actors[row]);
    }
    free(actors);
}
