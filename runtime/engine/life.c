// An engine's life: initialized, and destroyed.
#include "engine/clock.h"
#include "engine/runner.h"
#include "world/level.h"
#include "world/object.h"
#include "world/ownership.h"

static void start(TrEngine *engine) {
    const TrGame *game = engine->game;
    TrLevel level = engine->options.level ? engine->options.level : game->start_level;
    const char *clock_fault = tr_clock_fault(&tr_runner_of(engine)->clock);
    if (engine->instance) {
        tr_fail(engine, "the engine has been initialized already");
    } else if (clock_fault) {
        tr_fail(engine, "%s", clock_fault);
    } else if (level < 1 || (uint32_t)level > game->level_count) {
        tr_fail(engine, "cannot start in level %d: the game has no such level", (int)level);
    }
    if (engine->call.failed) {
        return;
    }
    TrObject *object = tr_object_new(engine, game->instance ? game->instance : tr_class(TrGameInstance));
    engine->instance = (TrGameInstance *)object;
    tr_object_construct(engine, object, NULL);
    if (engine->call.failed) {
        return;
    }
    object->tr_stage = TR_STAGE_BEGUN;
    tr_events_listen(engine, object);
    TR_TELL_SYSTEMS(engine, starting, engine);
    TR_CALL(engine, TrGameInstanceVTable, engine->instance, initialize, engine->instance);
    if (engine->call.failed) {
        return;
    }
    engine->world.request.level = level;
    tr_level_travel(&engine->world);
    if (engine->call.failed) {
        tr_level_close(&engine->world);
    } else {
        TR_TELL_SYSTEMS(engine, started, engine);
        tr_reach_end_watch(&engine->world);
        tr_engine_validate(engine);
    }
}

bool tr_engine_initialize(TrEngine *engine) {
    if (!engine || !tr_engine_is_idle(engine, "tr_engine_initialize")) {
        return false;
    }
    engine->busy = engine->starting = true;
    start(engine);
    tr_reach_end_watch(&engine->world);
    engine->busy = engine->starting = false;
    engine->failure.shown = engine->call.failed;
    engine->call.failed = false;
    return !engine->failure.shown;
}

void tr_engine_destroy(TrEngine *engine) {
    if (!engine || !tr_engine_is_idle(engine, "tr_engine_destroy")) {
        return;
    }
    engine->busy = engine->in_frame = true;
    engine->call.failed = false;
    TrGameInstance *instance = engine->instance;
    if (tr_engine_world(engine)) {
        tr_level_begin_closing(&engine->world);
        engine->world.status = TR_WORLD_OPEN;
        TR_TELL_SYSTEMS(engine, stopping, engine);
        tr_level_finish_closing(&engine->world);
    }
    if (instance && instance->tr_stage == TR_STAGE_BEGUN) {
        TR_CALL(engine, TrGameInstanceVTable, instance, shutdown, instance);
    }
    tr_ownership_check(engine);
    if (engine->call.failed) {
        tr_engine_report_error(engine);
    }
    TR_TELL_SYSTEMS(engine, stopped, engine);
    tr_engine_free(engine);
}
