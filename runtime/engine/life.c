// An engine's life: created, initialized, destroyed.
#include "world/engine.h"

#include "engine/clock.h"
#include "systems/assets/assets.h"
#include "systems/diagnostics/diagnostics.h"
#include "systems/sound/sound.h"
#include "systems/storage/storage.h"
#include "world/level.h"
#include "world/object.h"
#include "world/ownership.h"
#include "world/state_hooks.h"

TrEngine *tr_engine_create_(const TrGame *game, const TrEngineOptions *options) {
    if (!game) {
        return NULL;
    }
    TrEngine *engine = tr_alloc_zeroed(1, sizeof *engine);
    size_t class_count = (size_t)tr_framework_.class_count + game->module.class_count;
    engine->game = game;
    engine->options = *options;
    engine->clock = tr_clock_constant(options->step);
    engine->input = tr_input_system_create(game);
    tr_store_init(&engine->store, class_count, options->tr_debug);
    tr_events_init(&engine->events, game);
    tr_world_init(&engine->world, engine, class_count);
    engine->assets = tr_assets_create(engine);
    engine->sounds = tr_sounds_create(engine);
    engine->diagnostics = tr_diagnostics_create(engine);
    engine->storage = tr_storage_create();
    if (options->user_folder) {
        tr_storage_set_user_folder(engine->storage, options->user_folder);
    }
    return engine;
}

bool tr_engine_is_idle(TrEngine *engine, const char *function) {
    if (engine->busy || engine->nesting) {
        tr_fail(engine, "%s cannot be called from a callback", function);
        return false;
    }
    return true;
}

static void start(TrEngine *engine) {
    const TrGame *game = engine->game;
    TrLevel level = engine->options.level ? engine->options.level : game->start_level;
    const char *clock_fault = tr_clock_fault(&engine->clock);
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
    tr_assets_load_global(engine);
    TR_CALL(engine, TrGameInstanceVTable, engine->instance, initialize, engine->instance);
    if (engine->call.failed) {
        return;
    }
    engine->world.request.level = level;
    tr_level_travel(&engine->world);
    if (engine->call.failed) {
        tr_level_close(&engine->world);
    } else {
        tr_state_after_start(engine);
    }
}

bool tr_engine_initialize(TrEngine *engine) {
    if (!engine || !tr_engine_is_idle(engine, "tr_engine_initialize")) {
        return false;
    }
    engine->busy = true;
    start(engine);
    engine->busy = false;
    engine->has_error = engine->call.failed;
    engine->call.failed = false;
    return !engine->has_error;
}

void tr_engine_destroy(TrEngine *engine) {
    if (!engine || !tr_engine_is_idle(engine, "tr_engine_destroy")) {
        return;
    }
    engine->busy = true;
    engine->call.failed = false;
    TrGameInstance *instance = engine->instance;
    if (tr_engine_world(engine)) {
        tr_level_begin_closing(&engine->world);
        engine->world.status = TR_WORLD_OPEN;
        tr_state_before_last_close(engine);
        tr_level_finish_closing(&engine->world);
    }
    if (instance && instance->tr_stage == TR_STAGE_BEGUN) {
        TR_CALL(engine, TrGameInstanceVTable, instance, shutdown, instance);
    }
    tr_ownership_check(engine);
    if (engine->call.failed) {
        tr_engine_report_error(engine);
    }
    tr_state_destroy(engine);
    if (instance) {
        tr_object_depart(engine, tr_as(TrObject, instance));
    }
    tr_objects_release(engine);

    tr_world_free(&engine->world);
    tr_assets_destroy(engine->assets);
    tr_sounds_destroy(engine->sounds);
    tr_diagnostics_destroy(engine->diagnostics);
    tr_storage_destroy(engine->storage);
    tr_events_free(&engine->events);
    tr_store_free(&engine->store);
    tr_input_system_destroy(engine->input);
    tr_string_free(&engine->error_message);
    tr_string_free(&engine->error_log.last_message);
    tr_string_free(&engine->trace_line);
    free(engine->created.items);
    free(engine->departed.items);
    free(engine);
}

void tr_engine_set_clock(TrEngine *engine, TrClock clock) {
    const char *fault = tr_clock_fault(&clock);
    if (fault) {
        tr_fail(engine, "%s", fault);
    } else if (engine) {
        engine->clock = clock;
    }
}

void tr_engine_quit(TrEngine *engine) {
    if (engine) {
        engine->quit = true;
        engine->quit_honoured = false;
    }
}

bool tr_engine_quit_requested(const TrEngine *engine) {
    return engine && engine->quit;
}

const TrError *tr_engine_error(const TrEngine *engine) {
    return engine && engine->has_error ? &engine->error : NULL;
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
    return engine ? engine->frame : 0;
}

double tr_engine_time(const TrEngine *engine) {
    return engine ? engine->time : 0;
}
