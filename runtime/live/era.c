#include "live/era.h"

#include "live/merge/placements.h"
#include "state/names.h"
#include "state/restore.h"
#include "systems/collision/collision.h"
#include "systems/input/system.h"

TrEra *tr_era_first(TrEngine *engine, TrLiveModule *module) {
    TrEra *era = tr_alloc(sizeof *era);
    *era = (TrEra){.engine = engine, .module = module, .users = 1};
    module->users++;
    return era;
}

static void share_meshes(TrEra *era, const TrEra *earlier) {
    const TrMeshCache *old = &tr_collision_of(&earlier->engine->world)->meshes;
    for (size_t bucket = 0; bucket < TR_MESH_BUCKETS; bucket++) {
        for (TrSharedMesh *mesh = old->buckets[bucket]; mesh; mesh = mesh->next) {
            TR_PUSH(era->meshes, tr_meshes_share(&tr_collision_of(&era->engine->world)->meshes, mesh));
        }
    }
}

TrEra *tr_era_after(const TrEra *earlier, TrLiveModule *module, TrLibrary *library) {
    const TrGame *game = module->game;
    TrEngineOptions options = earlier->engine->options;
    TrLevel level =
        tr_name_find(game, &tr_type_TrLevel, tr_name_of(earlier->engine->game, &tr_type_TrLevel, options.level));
    options.level = level > 0 ? level : 0;
    options.tr_debug = game->debug;
    options.tr_system = &tr_placements_system;
    TrEra *era = tr_era_first(tr_engine_create_(game, &options), module);
    era->number = earlier->number + 1;
    tr_library_serve(library, era->engine, earlier->engine);
    share_meshes(era, earlier);
    return era;
}

void tr_era_drop_meshes(TrEra *era) {
    while (era->meshes.count) {
        tr_meshes_release(&tr_collision_of(&era->engine->world)->meshes, era->meshes.items[--era->meshes.count]);
    }
}

void tr_era_release(TrEra *era) {
    if (!era || --era->users) {
        return;
    }
    tr_snapshot_destroy(era->spare);
    if (era->engine) {
        tr_era_drop_meshes(era);
        tr_restore_clear(era->engine);
        tr_engine_free(era->engine);
    }
    tr_module_release(era->module);
    free((void *)era->meshes.items);
    free(era->played.items);
    free(era);
}

// The objects may be half changed, so their strings and lists are lost rather than freed.
void tr_era_mend(TrEra *era) {
    TrEngine *engine = era->engine;
    era->has_crashed = true;
    era->has_transients = false;
    engine->call = (TrCall){0};
    engine->nesting = engine->deliveries = 0;
    engine->runaway = engine->busy = engine->starting = engine->in_frame = false;
    for (size_t i = 0; i < engine->events.count; i++) {
        engine->events.audiences[i].deliveries = 0;
    }
    tr_input_of(engine)->given = NULL;
    engine->created.count = engine->departed.count = 0;
    TrWorld *world = &engine->world;
    tr_reach_free(&world->reach);
    world->reach = (TrReach){0};
    world->pawn_being_placed = NULL;
    world->refuses_births = false;
    tr_world_empty(world);
}
