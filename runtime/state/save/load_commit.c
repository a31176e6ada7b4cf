// Gives the engine what a load has built. Nothing here can fail.
#include "state/save/load.h"

#include "state/instance.h"
#include "state/names.h"
#include "state/restore.h"
#include "world/object.h"

#include <troupe/assets.h>

static void number_new_paths(TrLoader *loader) {
    for (size_t i = 0; i < loader->new_paths.count; i++) {
        tr_assets_number(loader->engine, loader->new_paths.items[i].kind, loader->new_paths.items[i].path);
    }
}

// The loader leaves with the old ones.
static void install_parts(TrLoader *loader) {
    TrEngine *engine = loader->engine;
    engine->world.earlier_ids += engine->world.state.last_id;
    for (uint32_t number = 0; number < tr_state_part_count(engine); number++) {
        TrStatePart part = tr_state_part(engine, number);
        if (part.type) {
            tr_swap_bytes(part.value, loader->parts[number], part.type->size);
        }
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
    store->slots_edition = store->slots.count = store->spare_slots.count = 0;
    for (uint32_t slot = 0; slot < loader->slots.count; slot++) {
        TR_PUSH(store->slots, loader->slots.items[slot]);
        if (slot && !loader->slots.items[slot]) {
            TR_PUSH(store->spare_slots, slot);
        }
    }
    uint64_t after_newest = loader->objects.items[loader->objects.count - 1].serial + 1;
    engine->state.next_serial = after_newest > engine->state.next_serial ? after_newest : engine->state.next_serial;
}

static void install_world(TrLoader *loader) {
    TrWorld *world = &loader->engine->world;
    world->status = TR_WORLD_OPEN;
    world->state.announced = true;
    world->mode = (TrGameMode *)loader->mode;
    world->game_state = (TrGameState *)loader->state;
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
        TR_PUSH(timers->queue, (TrQueuedTimer){timers->entries.items[slot].times.deadline, slot});
    }
    // A sorted array is a heap.
    TR_SORT(timers->queue, compare_deadlines);
    for (uint32_t place = 0; place < timers->queue.count; place++) {
        timers->entries.items[timers->queue.items[place].slot].place = place;
    }
    loader->timers.count = 0;
}

static void install_tables(TrLoader *loader) {
    TrEngine *engine = loader->engine;
    TrWorld *world = &engine->world;
    install_timers(loader, &world->timers);
    for (size_t i = 0; i < loader->subscribers.count; i++) {
        TrLoadedSubscriber next = loader->subscribers.items[i];
        TR_PUSH(engine->events.audiences[next.event].objects, next.subscriber);
    }
}

// A restore emits no AssetFailed, so nothing else would tell.
static void note_missing_assets(TrLoader *loader) {
    const char *path;
    for (size_t n = 0; (path = tr_assets_missing(loader->engine, n)) != NULL; n++) {
        tr_load_note(loader, TR_AT(NULL, "assets"), "%.200s could not be loaded", path);
    }
}

void tr_load_commit(TrLoader *loader, bool has_instance_file) {
    TrEngine *engine = loader->engine;
    TrLoaded loaded = {loader->options.by_game, engine->world.state.level};
    // Before any game code runs, which might take the numbers that were promised.
    number_new_paths(loader);
    tr_assets_leave_to_save(engine, loader->instance);
    tr_restore_begin(engine);
    tr_restore_clear(engine);
    if (engine->instance && loader->options.scope == TR_SAVE_GAME) {
        tr_instance_merge(engine, loader->instance, tr_as(TrObject, engine->instance), has_instance_file);
    }
    install_parts(loader);
    install_objects(loader);
    install_world(loader);
    install_tables(loader);
    tr_restore_rebuild(engine, loaded);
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
        bool taken = tr_instance_file_keeps(type, field) || (!loader->options.only_local && file_has(loader, field));
        if (taken && !tr_type_needs_world(field->type)) {
            tr_swap_field(field, instance, loader->instance);
        }
    }
    for (size_t i = 0; i < loader->instance_assets.count; i++) {
        load_by_path(loader->engine, tr_assets_state(loader->engine, loader->instance_assets.items[i]));
    }
}
