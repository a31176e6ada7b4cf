// An object in a save is its class's record in `defaults`, with its own members in place of those.
#include "state/save/load.h"

#include "object/value.h"
#include "state/names.h"
#include "state/save/identical.h"

#include <string.h>

// Whether reading it would leave a new object as it is, and have nothing to report.
static bool changes_nothing(TrLoader *loader, const TrPlace *place, json_t *json, const TrField *field,
                            const char *defaults) {
    // A field that has had other names may be in the save twice, and then it matters which are there.
    if (!field || field->name.was || tr_load_holds_handle(json)) {
        return false;
    }
    const TrType *type = field->type;
    void *value = memcpy(tr_alloc(type->size), defaults + field->offset, type->size);
    tr_value_unshare_lists(type, value);
    size_t unsaid = loader->notes_unsaid;
    size_t memory = loader->memory;
    loader->quiet = true;
    tr_load_value(loader, place, json, type, value);
    loader->quiet = false;
    loader->memory = memory;
    // The lists that it holds must still be counted for each object.
    bool same = unsaid == loader->notes_unsaid && tr_values_are_identical(type, value, defaults + field->offset) &&
                !tr_save_list_memory(type, value);
    tr_value_free(type, value);
    free(value);
    return same;
}

static void prune_fields(TrLoader *loader, json_t *record, const TrClass *type, const char *defaults, bool builtin) {
    json_t *fields = json_object_get(record, builtin ? "builtin" : "fields");
    for (void *member = json_object_iter(fields), *next; member; member = next) {
        next = json_object_iter_next(fields, member);
        const char *key = json_object_iter_key(member);
        if (changes_nothing(loader, TR_AT(TR_AT(NULL, type->name.text), key), json_object_iter_value(member),
                            tr_name_find_class_field(type, builtin, key), defaults)) {
            json_object_del(fields, key);
        }
    }
}

// Takes out the values that the schema still has as its defaults, which is usually all of them.
static void prune(TrLoader *loader, json_t *record, const TrClass *type, const char *defaults) {
    prune_fields(loader, record, type, defaults, true);
    prune_fields(loader, record, type, defaults, false);
    json_t *components = json_object_get(record, "components");
    for (void *member = json_object_iter(components); member; member = json_object_iter_next(components, member)) {
        const TrComponentSlot *slot = tr_name_find_component(type, json_object_iter_key(member));
        if (slot) {
            prune(loader, json_object_iter_value(member), slot->type, defaults + slot->offset);
        }
    }
}

void tr_load_defaults(TrLoader *loader) {
    if (!json_object_get(loader->root, "defaults")) {
        return;
    }
    loader->defaults = tr_load_member(loader, loader->root, TR_AT(NULL, "defaults"), JSON_OBJECT);
    for (void *member = json_object_iter(loader->defaults); member;
         member = json_object_iter_next(loader->defaults, member)) {
        const char *name = json_object_iter_key(member);
        json_t *record = tr_load_member(loader, loader->defaults, TR_AT(TR_AT(NULL, "defaults"), name), JSON_OBJECT);
        const TrClass *type = tr_name_find_class(loader->game, name);
        if (json_object_get(record, "attached") || json_object_get(record, "player_state")) {
            tr_load_refuse(loader, TR_AT(TR_AT(NULL, "defaults"), name), "it cannot hold another object");
        }
        // Another class may stand in for a player's state, and would have other defaults.
        if (type && type->defaults && !(type->flags & TR_CLASS_ABSTRACT) &&
            (type->root == TR_ROOT_ACTOR || type->root == TR_ROOT_COMPONENT || type->root == TR_ROOT_CONTROLLER)) {
            prune(loader, record, type, type->defaults);
        }
    }
}

// The records that are completed member by member. Any other value stands whole.
typedef enum Level { WHOLE, OBJECT, BUILTIN, COMPONENTS, VALUES } Level;

static Level level_of(Level outer, const char *key) {
    if (outer == OBJECT) {
        return strcmp(key, "builtin") == 0      ? BUILTIN
               : strcmp(key, "fields") == 0     ? VALUES
               : strcmp(key, "components") == 0 ? COMPONENTS
                                                : WHOLE;
    }
    if (outer == BUILTIN) {
        return strcmp(key, "transform") == 0 ? VALUES : WHOLE;
    }
    return outer == COMPONENTS ? OBJECT : WHOLE;
}

static void complete(TrLoader *loader, json_t *json, json_t *defaults, Level level) {
    if (level == WHOLE || !json_is_object(json)) {
        return;
    }
    for (void *member = json_object_iter(defaults); member; member = json_object_iter_next(defaults, member)) {
        const char *key = json_object_iter_key(member);
        json_t *own = json_object_get(json, key);
        if (own) {
            complete(loader, own, json_object_iter_value(member), level_of(level, key));
        } else if (json_object_set_nocheck(json, key, json_object_iter_value(member))) {
            tr_load_refuse(loader, NULL, "there is not enough memory");
        }
    }
}

void tr_load_complete(TrLoader *loader, json_t *json) {
    const char *name = json_string_value(json_object_get(json, "class"));
    complete(loader, json, name ? json_object_get(loader->defaults, name) : NULL, OBJECT);
}
