#include "state/restore.h"

#include "world/census.h"
#include "world/component.h"
#include "world/fixed.h"
#include "world/level.h"
#include "world/match.h"
#include "world/object.h"
#include "world/ownership.h"

// One that has ended play has let go of its transients already, and one that died unborn never will.
static bool holds_transients(const TrObject *object) {
    return object->tr_stage == TR_STAGE_BEGUN || (object->tr_stage == TR_STAGE_NEW && object->alive);
}

static void call_release(TrEngine *engine, TrObject *object) {
    if (object->tr_class->vtable->release_transients && holds_transients(object)) {
        TR_CALL(engine, TrObjectVTable, object, release_transients, object);
    }
}

static void call_restored(TrEngine *engine, TrObject *object) {
    if (object->tr_class->vtable->restored && holds_transients(object)) {
        TR_CALL(engine, TrObjectVTable, object, restored, object);
    }
}

static void release_tree(void *engine, TrObject *object) {
    call_release(engine, object);
    for (uint32_t i = 0; i < object->tr_class->component_count; i++) {
        call_release(engine, tr_as(TrObject, tr_schema_component((TrActor *)object, i)));
    }
}

static void restore_tree(void *engine, TrObject *object) {
    call_restored(engine, object);
    for (uint32_t i = 0; i < object->tr_class->component_count; i++) {
        call_restored(engine, tr_as(TrObject, tr_schema_component((TrActor *)object, i)));
    }
}

void tr_restore_begin(TrEngine *engine) {
    tr_census(engine, TR_TRAIT_RELEASES, release_tree, engine);
    tr_reach_end_watch(&engine->world);
    tr_ownership_check(engine);
}

void tr_restore_end(TrEngine *engine) {
    tr_engine_validate(engine);
    tr_ownership_check(engine); // gives the keeper what has just been built
    tr_census(engine, TR_TRAIT_RESTORES, restore_tree, engine);
}

static void depart(TrEngine *engine, void *object) {
    if (object) {
        tr_object_depart(engine, object);
    }
}

void tr_restore_clear(TrEngine *engine) {
    TrWorld *world = &engine->world;
    tr_level_drop_request(world);
    tr_timers_drop_all(world);
    for (size_t i = 0; i < world->controllers.count; i++) {
        depart(engine, world->controllers.items[i]);
        depart(engine, world->controllers.items[i]->player_state);
    }
    for (size_t row = 0; row < world->actors.rows.count; row++) {
        if (world->actors.rows.items[row]) {
            tr_actor_thaw(world->actors.rows.items[row]);
        }
        depart(engine, world->actors.rows.items[row]);
    }
    depart(engine, world->mode);
    depart(engine, world->game_state);
    tr_objects_release(engine);
    tr_world_empty(world);
    world->status = TR_WORLD_ABSENT;
    for (size_t i = 0; i < engine->events.count; i++) {
        engine->events.audiences[i].objects.count = 0;
    }
    if (engine->instance) {
        engine->instance->world = NULL;
        tr_store_free_transients(&engine->store, tr_as(TrObject, engine->instance));
        tr_store_default_transients(&engine->store, tr_as(TrObject, engine->instance));
    }
}

static void adopt(void *context, TrObject *object) {
    TrEngine *engine = context;
    object->world = tr_engine_world(engine);
    for (uint32_t i = 0; i < object->tr_class->component_count; i++) {
        adopt(engine, tr_as(TrObject, tr_schema_component((TrActor *)object, i)));
    }
}

void tr_restore_rebuild(TrEngine *engine, TrLoaded loaded) {
    tr_census(engine, TR_TRAIT_ANY, adopt, engine);
    tr_match_rebuild(&engine->world);
    TR_TELL_SYSTEMS(engine, rebuild, engine, loaded);
}
