// The order of a load, and its heading.
#include "state/save/load.h"

#include "object/value.h"
#include "state/instance.h"
#include "state/names.h"
#include "state/restore.h"
#include "state/save/text.h"
#include "world/component.h"

#include <troupe/game.h>

static void check_heading(TrLoader *loader) {
    const char *game = json_string_value(tr_load_member(loader, loader->root, TR_AT(NULL, "game"), JSON_STRING));
    const char *holds = json_string_value(tr_load_member(loader, loader->root, TR_AT(NULL, "holds"), JSON_STRING));
    bool whole = loader->options.scope != TR_SAVE_INSTANCE;
    if (loader->failed) {
        return;
    }
    if (strcmp(game, loader->game->name) != 0) {
        tr_load_refuse(loader, NULL, "it is from another game, %.80s, and this is %s", game, loader->game->name);
    } else if (strcmp(holds, whole ? "game" : "instance") != 0) {
        tr_load_refuse(loader, NULL, "it does not hold %s", whole ? "a whole game" : "the instance alone");
    }
}

static void mark_known(TrLoader *loader, const char *key, const TrType *type, int32_t first, uint64_t *words) {
    const json_t *names = tr_load_member(loader, loader->root, TR_AT(NULL, key), JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(names); i++) {
        int32_t bit = tr_name_find(loader->game, type, json_string_value(json_array_get(names, i))) - first;
        if (bit >= 0) {
            words[bit / 64] |= tr_bit((uint32_t)bit);
        }
    }
}

static void load_known_names(TrLoader *loader) {
    loader->known_tags = tr_alloc_zeroed(loader->game->tag_count / 64 + 1, sizeof *loader->known_tags);
    mark_known(loader, "tags", &tr_type_TrTag, 1, loader->known_tags);
    mark_known(loader, "channels", &tr_type_TrChannel, 0, &loader->known_channels);
}

static void load_part(TrLoader *loader, uint32_t number) {
    TrStatePart part = tr_state_part(loader->engine, number);
    json_t *json = json_object_get(loader->root, part.name);
    if (!part.type || !tr_load_spend(loader, 1, part.type->size)) {
        return;
    }
    void *value = loader->parts[number] = memcpy(tr_alloc(part.type->size), part.type->defaults, part.type->size);
    tr_value_unshare_lists(part.type, value);
    if (json) {
        loader->quiet = part.system && part.system->of_host;
        tr_load_record(loader, TR_AT(NULL, part.name), json, part.type, value);
        loader->quiet = false;
    }
    TrString fault = {0};
    if (!loader->failed && part.system && part.system->check && !part.system->check(value, &fault)) {
        tr_load_refuse(loader, NULL, "it is damaged at %s.%s", part.name, tr_str(fault));
    }
    tr_string_free(&fault);
}

static void load_kernel_parts(TrLoader *loader) {
    load_part(loader, TR_ENGINE_PART);
    load_part(loader, TR_WORLD_PART);
    if (loader->failed) {
        return;
    }
    loader->counts = loader->parts[TR_ENGINE_PART];
    loader->world = loader->parts[TR_WORLD_PART];
    tr_load_hold(loader, TR_AT(NULL, "engine"), tr_rule_counts(loader->counts));
    tr_load_hold(loader, TR_AT(NULL, "world"), tr_rule_world(loader->world));
    if (!*tr_game_level_name(loader->game, loader->world->level)) {
        const json_t *level = json_object_get(json_object_get(loader->root, "world"), "level");
        tr_load_refuse(loader, NULL, "it was saved in the level \"%.80s\", which the game does not have",
                       tr_text_or_empty_(json_string_value(level)));
    }
}

static void load_system_parts(TrLoader *loader) {
    for (uint32_t number = TR_KERNEL_PARTS; number < tr_state_part_count(loader->engine); number++) {
        load_part(loader, number);
    }
}

static const TrClass *requested_mode(const TrLoader *loader) {
    return loader->game->levels[loader->request.level - 1].mode;
}

static void load_request(TrLoader *loader) {
    const TrPlace *place = TR_AT(NULL, "next_level");
    const json_t *json = json_object_get(loader->root, place->name);
    if (!json) {
        return;
    }
    tr_load_value(loader, place, tr_load_member(loader, json, TR_AT(place, "level"), JSON_STRING), &tr_type_TrLevel,
                  &loader->request.level);
    json_t *options = json_object_get(json, "options");
    if (!loader->request.level || !options) {
        return;
    }
    const TrClass *mode = requested_mode(loader);
    if (mode->options) {
        loader->request.options =
            tr_load_pooled(loader, mode->options, (const char *)mode->defaults + mode->options_offset);
        tr_load_value(loader, TR_AT(place, "options"), options, mode->options, loader->request.options);
    } else {
        tr_load_note(loader, place, "%s has no options any more; they are dropped", mode->name.text);
    }
}

static void free_pooled(TrLoader *loader, const TrType *type, void *value) {
    tr_value_free(type, value);
    tr_pool_give(&loader->engine->store.pool, value, type->size);
}

// Their slots are not the store's to take back.
static void free_built(TrLoader *loader, TrObject *object) {
    object->tr_handle = 0;
    TrActor *actor = tr_cast(TrActor, object);
    if (actor) {
        TR_EACH_STORED_COMPONENT(component, actor) {
            component->tr_handle = 0;
        }
        tr_components_release_attached(loader->engine, actor);
    }
    tr_store_delete(&loader->engine->store, object);
}

void tr_loader_destroy(TrLoader *loader) {
    for (size_t i = 0; i < loader->built.count; i++) {
        free_built(loader, loader->built.items[i]);
    }
    for (size_t i = 0; i < loader->timers.count; i++) {
        const TrTimerEntry *entry = &loader->timers.items[i].entry;
        json_decref(loader->timers.items[i].arguments);
        if (entry->arguments) {
            free_pooled(loader, entry->method->arguments, entry->arguments);
        }
    }
    for (size_t i = 0; i < loader->links.count; i++) {
        json_decref(loader->links.items[i].json);
    }
    if (loader->request.options) {
        free_pooled(loader, requested_mode(loader)->options, loader->request.options);
    }
    for (size_t i = 0; i < loader->new_paths.count; i++) {
        free(loader->new_paths.items[i].path);
    }
    for (uint32_t number = 0; number < TR_MAX_STATE_PARTS; number++) {
        if (loader->parts[number]) {
            tr_value_free(tr_state_part(loader->engine, number).type, loader->parts[number]);
            free(loader->parts[number]);
        }
    }
    void *blocks[] = {loader->known_tags,        loader->built.items,           loader->objects.items,
                      loader->links.items,       loader->slots.items,           loader->actors.items,
                      loader->controllers.items, loader->timers.items,          loader->subscribers.items,
                      loader->new_paths.items,   loader->instance_assets.items, (void *)loader->instance_fields.items};
    for (size_t i = 0; i < TR_COUNT_OF(blocks); i++) {
        free(blocks[i]);
    }
    json_decref(loader->asset_numbers);
    json_decref(loader->notes);
    json_decref(loader->root);
    free(loader);
}

void tr_load_each(TrLoader *loader, TrLongList list, void (*load_one)(TrLoader *, const TrPlace *, json_t *)) {
    const TrPlace *place = TR_AT(NULL, tr_long_list_key(list));
    // The tree has the items only if the list's key is spelt with escapes, and so was not found in the text.
    const json_t *parsed = tr_load_member(loader, loader->root, place, JSON_ARRAY);
    for (size_t i = 0; !loader->failed; i++) {
        json_t *item = json_incref(json_array_get(parsed, i));
        loader->failed = !item && !tr_pieces_next(&loader->pieces, list, &item, loader->cause);
        if (!item) {
            return;
        }
        load_one(loader, TR_AT_ITEM(place, i), item);
        json_decref(item);
    }
}

typedef void (*Step)(TrLoader *loader);

static const Step GAME_STEPS[] = {
    check_heading,         load_known_names,
    tr_load_migrate,       load_kernel_parts,
    tr_load_defaults,      tr_load_build_objects,
    tr_load_build_timers,  tr_load_links,
    tr_load_fill_timers,   load_request,
    tr_load_subscriptions, load_system_parts,
    tr_load_check,         NULL,
};

static const Step INSTANCE_STEPS[] = {
    check_heading, load_known_names, tr_load_build_objects, tr_load_links, NULL,
};

TrLoader *tr_loader_create(TrEngine *engine, const char *text, size_t size, TrLoadOptions options, TrString *cause) {
    if (options.scope == TR_SAVE_INSTANCE && !engine->instance) {
        tr_string_set(cause, "the engine has not been initialized");
        return NULL;
    }
    TrSaveText checked;
    TrSavePieces pieces;
    json_t *root = tr_save_text_open(&checked, text, size, options.ignore_checksum, cause)
                       ? tr_pieces_open(&pieces, checked, cause)
                       : NULL;
    if (!root) {
        return NULL;
    }
    TrLoader *loader = tr_alloc(sizeof *loader);
    *loader = (TrLoader){
        .engine = engine, .game = engine->game, .options = options, .pieces = pieces, .root = root, .cause = cause};
    loader->notes = json_object();
    for (const Step *step = options.scope == TR_SAVE_INSTANCE ? INSTANCE_STEPS : GAME_STEPS;
         *step && !loader->failed;) {
        (*step++)(loader);
    }
    if (loader->failed) {
        tr_loader_destroy(loader);
        return NULL;
    }
    return loader;
}

bool tr_loader_is_lossless(const TrLoader *loader) {
    bool lossless = json_object_size(loader->notes) == 0;
    for (size_t i = 0; i < loader->instance_fields.count; i++) {
        lossless &= tr_instance_file_keeps(loader->instance->tr_class, loader->instance_fields.items[i]);
    }
    return lossless;
}

void tr_loader_commit(TrLoader *loader, bool has_instance_file, TrString *notes) {
    if (loader->options.scope == TR_SAVE_INSTANCE) {
        tr_load_commit_instance(loader);
    } else {
        tr_load_commit(loader, has_instance_file);
    }
    tr_load_print_notes(loader, notes);
    tr_loader_destroy(loader);
}

bool tr_save_read(TrEngine *engine, const char *text, size_t size, TrLoadOptions options, TrString *cause,
                  TrString *notes) {
    TrLoader *loader = tr_loader_create(engine, text, size, options, cause);
    if (!loader) {
        return false;
    }
    tr_loader_commit(loader, false, notes);
    if (options.scope != TR_SAVE_INSTANCE) {
        tr_restore_end(engine);
    }
    return true;
}
