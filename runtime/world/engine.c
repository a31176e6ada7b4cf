#include "world/engine.h"

#include "object/value.h"
#include "world/object.h"

TrEngine *tr_engine_new(const TrGame *game, const TrEngineOptions *options, const TrSystem *const *systems) {
    TrEngine *engine = tr_alloc_zeroed(1, sizeof *engine);
    size_t class_count = (size_t)tr_framework_.class_count + game->module.class_count;
    engine->game = game;
    engine->options = *options;
    engine->options.step = options->step == TR_GAME_STEP_ ? tr_game_step(game) : options->step;
    engine->state = *(const TrEngineState *)tr_type_TrEngineState.defaults;
    engine->peers = (TrPeers){.local = TR_NO_SEAT, .served = TR_NO_SEAT, .press.seat = TR_NO_SEAT};
    engine->state.seed = options->seed;
    for (; *systems; systems++) {
        tr_systems_add(&engine->systems, *systems);
    }
    tr_store_init(&engine->store, class_count, &engine->state.next_serial, options->tr_debug);
    tr_events_init(&engine->events, game);
    tr_world_init(&engine->world, engine, class_count);
    TR_TELL_SYSTEMS(engine, create, engine);
    return engine;
}

void tr_engine_free(TrEngine *engine) {
    if (engine->instance) {
        tr_object_depart(engine, tr_as(TrObject, engine->instance));
    }
    tr_objects_release(engine);
    tr_systems_destroy(engine);
    tr_world_free(&engine->world);
    tr_value_free(&tr_type_TrEngineState, &engine->state);
    tr_events_free(&engine->events);
    tr_store_free(&engine->store);
    tr_string_free(&engine->failure.message);
    tr_string_free(&engine->trace_line);
    free(engine->created.items);
    free(engine->departed.items);
    free(engine);
}

bool tr_engine_is_idle(TrEngine *engine, const char *function) {
    if (engine->busy || engine->nesting) {
        tr_fail(engine, "%s cannot be called from a callback", function);
        return false;
    }
    return true;
}

const TrError *tr_engine_error(const TrEngine *engine) {
    return engine && engine->failure.shown ? &engine->failure.error : NULL;
}

TrWorld *tr_engine_world(const TrEngine *engine) {
    return engine && engine->world.status != TR_WORLD_ABSENT ? (TrWorld *)&engine->world : NULL;
}

TrGameInstance *tr_engine_instance(const TrEngine *engine) {
    return engine ? engine->instance : NULL;
}

const TrGame *tr_engine_game(const TrEngine *engine) {
    return engine ? engine->game : NULL;
}

void *tr_engine_user(const TrEngine *engine) {
    return engine ? engine->options.user : NULL;
}

uint64_t tr_engine_frame(const TrEngine *engine) {
    return engine ? engine->state.frame : 0;
}

double tr_engine_time(const TrEngine *engine) {
    return engine ? engine->state.time : 0;
}
