// Gives the engine what a load has built. Nothing here can fail.
#include "state/save/load.h"

#include "state/instance.h"
#include "state/names.h"
#include "state/restore.h"
#include "world/object.h"

#include <troupe/assets.h>
#include <troupe/snapshot.h>

static void number_new_paths(TrLoader *loader) {
    for (size_t i = 0; i < loader->new_paths.count; i++) {
        tr_assets_number(loader->engine, loader->new_paths.items[i].kind, loader->new_paths.items[i].path);
    }
}

// The instance keeps its address, and the block built aside leaves with the old contents.
static void install_objects(TrLoader *loader) {
    TrEngine *engine = loader->engine;
    TrStore *store = &engine->store;
    loader->built.count = 0;
    if (engine->instance) {
        tr_swap_bytes(engine->instance, loader->instance, loader->instance->tr_class->size);
        TR_PUSH(loader->built, loader->instance);
    } else {
        engine->instance = (TrGameInstance *)loader->instance;
    }
    loader->slots.items[tr_handle_slot(engine->instance->tr_handle)] = tr_as(TrObject, engine->instance);
    store->slots.count = store->spare_slots.count = 0;
    for (uint32_t slot = 0; slot < loader->slots.count; slot++) {
        TR_PUSH(store->slots, loader->slots.items[slot]);
        if (slot && !loader->slots.items[slot]) {
            TR_PUSH(store->spare_slots, slot);
        }
    }
    uint64_t after_newest = loader->objects.items[loader->objects.count - 1].serial + 1;
    store->next_serial = after_newest > loader->counts.next_serial ? after_newest : loader->counts.next_serial;
}

static void install_world(TrLoader *loader) {
    TrWorld *world = &loader->engine->world;
    world->status = TR_WORLD_OPEN;
    world->announced = true;
    world->level = loader->world.level;
    world->paused = loader->world.paused;
    world->time = loader->world.time;
    world->random = loader->world.random;
    world->earlier_ids += world->last_id;
    world->last_id = loader->world.last_id;
    world->camera = loader->camera;
    world->seats = loader->seats;
    world->mode = (TrGameMode *)loader->mode;
    world->state = (TrGameState *)loader->state;
    world->request = loader->request;
    loader->request = (TrLevelRequest){0};
    for (size_t row = 0; row < loader->actors.count; row++) {
        TrActor *actor = loader->actors.items[row];
        tr_actor_index_add(&world->actors, actor);
        if (!actor->alive) {
            tr_actor_index_doom(&world->actors, actor);
        }
    }
    for (size_t i = 0; i < loader->controllers.count; i++) {
        TR_PUSH(world->controllers, loader->controllers.items[i]);
    }
}

static int compare_deadlines(const void *a, const void *b) {
    const TrQueuedTimer *first = a;
    const TrQueuedTimer *second = b;
    int order = (first->deadline > second->deadline) - (first->deadline < second->deadline);
    return order ? order : tr_compare_numbers(first->slot, second->slot);
}

static void install_timers(TrLoader *loader, TrTimers *timers) {
    for (uint32_t slot = 0; slot < loader->timers.count; slot++) {
        TR_PUSH(timers->entries, loader->timers.items[slot].entry);
        TR_PUSH(timers->queue, (TrQueuedTimer){timers->entries.items[slot].deadline, slot});
    }
    // A sorted array is a heap.
    TR_SORT(timers->queue, compare_deadlines);
    for (uint32_t place = 0; place < timers->queue.count; place++) {
        timers->entries.items[timers->queue.items[place].slot].place = place;
    }
    timers->last_serial = loader->counts.last_timer;
    loader->timers.count = 0;
}

static void install_tables(TrLoader *loader) {
    TrEngine *engine = loader->engine;
    TrWorld *world = &engine->world;
    install_timers(loader, &world->timers);
    for (size_t i = 0; i < loader->overlaps.count; i++) {
        TR_PUSH(world->collision.overlaps, loader->overlaps.items[i]);
    }
    for (size_t i = 0; i < loader->subscribers.count; i++) {
        TrLoadedSubscriber next = loader->subscribers.items[i];
        TR_PUSH(engine->events.audiences[next.event].objects, next.subscriber);
    }
    for (size_t i = 0; i < loader->assets.count; i++) {
        tr_assets_keep(engine, loader->assets.items[i].asset, loader->assets.items[i].lasting);
    }
    engine->options.seed = loader->counts.seed;
    engine->spoiled = false;
    engine->frame = loader->counts.frame;
    engine->time = loader->counts.time;
    engine->levels_opened = loader->counts.levels_opened;
    engine->sounds->table = loader->voices;
    if (!loader->options.keep_input) {
        tr_input_set_held(engine->input, loader->input);
    }
    // A game asks for its history in `initialize`, which a load does not run.
    if (loader->history) {
        tr_engine_keep_history(engine, loader->history);
    }
}

// A restore emits no AssetFailed, so nothing else would tell.
static void note_missing_assets(TrLoader *loader) {
    for (size_t i = 0; i < loader->assets.count; i++) {
        TrAssetState file = tr_assets_state(loader->engine, loader->assets.items[i].asset);
        if (!file.loaded) {
            tr_load_note(loader, TR_AT(NULL, "assets"), "%.200s could not be loaded", file.path);
        }
    }
}

void tr_load_commit(TrLoader *loader, bool has_instance_file) {
    TrEngine *engine = loader->engine;
    TrLevel earlier_level = engine->world.level;
    // Before any game code runs, which might take the numbers that were promised.
    number_new_paths(loader);
    tr_assets_leave_to_save(engine, loader->instance);
    tr_restore_begin(engine);
    tr_restore_clear(engine);
    if (engine->instance && loader->options.scope == TR_SAVE_GAME) {
        tr_instance_merge(engine, loader->instance, tr_as(TrObject, engine->instance), has_instance_file);
    }
    install_objects(loader);
    install_world(loader);
    install_tables(loader);
    tr_restore_rebuild(engine, earlier_level);
    note_missing_assets(loader);
}

static void load_by_path(TrEngine *engine, TrAssetState file) {
    static TrAsset (*const LOAD[])(TrEngine *, const char *) = {[TR_FILE_TEXTURE] = tr_engine_load_texture,
                                                                [TR_FILE_MODEL] = tr_engine_load_model,
                                                                [TR_FILE_FONT] = tr_engine_load_font};
    if (!file.loaded) {
        LOAD[file.kind](engine, file.path);
    }
}

static bool file_has(const TrLoader *loader, const TrField *field) {
    for (size_t i = 0; i < loader->instance_fields.count; i++) {
        if (loader->instance_fields.items[i] == field) {
            return true;
        }
    }
    return false;
}

void tr_load_commit_instance(TrLoader *loader) {
    TrObject *instance = tr_as(TrObject, loader->engine->instance);
    const TrClass *type = instance->tr_class;
    number_new_paths(loader);
    if (loader->options.after_game) {
        tr_instance_merge(loader->engine, instance, loader->instance, true);
    }
    for (const TrField *field = tr_instance_next_field(type, NULL); field && !loader->options.after_game;
         field = tr_instance_next_field(type, field)) {
        // A file from before any field was local has them all.
        if (!tr_type_needs_world(field->type) && (tr_instance_file_keeps(type, field) || file_has(loader, field))) {
            tr_swap_field(field, instance, loader->instance);
        }
    }
    for (size_t i = 0; i < loader->assets.count; i++) {
        load_by_path(loader->engine, tr_assets_state(loader->engine, loader->assets.items[i].asset));
    }
}
