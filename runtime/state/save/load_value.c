// The walk in reverse. The file leads, so that whatever it has and the schema lacks is noticed.
#include "state/save/load.h"

#include "object/value.h"
#include "state/names.h"

// The type of a field that holds an asset is named after its kind.
static bool suits_field(TrLoader *loader, const TrPlace *place, const TrType *type, const char *kind) {
    bool suits = strcmp(type->name.text, kind) == 0;
    if (!suits) {
        tr_load_note(loader, place, "the save has a %s, which is no %s; it takes its default", kind, type->name.text);
    }
    return suits;
}

static void load_named(TrLoader *loader, const TrPlace *place, const json_t *json, const TrType *type, int32_t *value) {
    int32_t number = 0;
    if (json_is_string(json)) {
        number = tr_name_find(loader->game, type, json_string_value(json));
        if (number < 0) {
            tr_load_note(loader, place, "the game has no %s %.80s; it takes its default", type->name.text,
                         json_string_value(json));
            return;
        }
        if (type->kind == TR_KIND_ASSET && number > 0 &&
            !suits_field(loader, place, type, tr_type_asset_kind.names[loader->game->assets[number - 1].kind].text)) {
            return;
        }
    } else if (type->kind == TR_KIND_ASSET && json_object_get(json, "path")) {
        if (!tr_load_asset_file(loader, place, json, &number) ||
            !suits_field(loader, place, type, json_string_value(json_object_get(json, "kind")))) {
            return;
        }
        // The instance alone comes with no list of what was loaded.
        if (loader->options.scope == TR_SAVE_INSTANCE) {
            TR_PUSH(loader->instance_assets, number);
        }
    } else {
        // A number that had no name must not gain one by accident.
        const json_t *unnamed = json_object_get(json, "unnamed");
        if (!(json_is_null(json) || tr_load_number(loader, place, unnamed, &tr_type_int32_t, &number)) ||
            *tr_name_of(loader->game, type, number)) {
            tr_load_misfit(loader, place, json, type);
            return;
        }
    }
    *value = number;
}

static void load_channels(TrLoader *loader, const TrPlace *place, const json_t *names, uint64_t *bits) {
    *bits &= ~loader->known_channels;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        TrChannel channel = tr_name_find(loader->game, &tr_type_TrChannel, name);
        if (channel < 0) {
            tr_load_note(loader, place, "the game has no channel %.80s", tr_str(name));
        } else {
            *bits |= (uint64_t)1 << channel;
        }
    }
}

static bool load_responses(TrLoader *loader, const TrPlace *place, const json_t *json, TrResponses *responses) {
    const json_t *overlap = json_object_get(json, "overlap");
    const json_t *block = json_object_get(json, "block");
    if (!json_is_array(overlap) || !json_is_array(block)) {
        return false;
    }
    load_channels(loader, place, overlap, &responses->overlap);
    load_channels(loader, place, block, &responses->block);
    return true;
}

static bool load_handle(TrLoader *loader, const TrPlace *place, const json_t *json, const TrType *type,
                        uint64_t *handle) {
    if (json_is_null(json)) {
        *handle = 0;
        return true;
    }
    bool is_timer = type->kind == TR_KIND_TIMER;
    uint64_t serial = (uint64_t)json_integer_value(json_object_get(json, tr_handle_key(type)));
    if (serial == 0 || !loader->counts ||
        serial >= (is_timer ? loader->counts->last_timer + 1 : loader->counts->next_serial)) {
        return false;
    }
    const TrLoadedObject *target = is_timer ? NULL : tr_load_find_object(loader, serial);
    if (!target) {
        *handle = is_timer ? tr_load_timer_handle(loader, serial) : tr_handle(serial, 0);
    } else if (tr_class_is(target->object->tr_class, type->target)) {
        *handle = target->object->tr_handle;
    } else {
        tr_load_note(loader, place, "it refers to a %s, which is no %s; it is cleared",
                     target->object->tr_class->name.text, type->target->name.text);
        *handle = 0;
    }
    return true;
}

static void load_pointer(TrLoader *loader, const TrPlace *place, const json_t *json, const TrType *type, void *value) {
    const TrLoadedObject *target = json_is_null(json) ? NULL : tr_load_read_object(loader, place, json);
    const void *object = target && tr_class_is(target->object->tr_class, type->target) ? target->object : NULL;
    if (!object && !json_is_null(json)) {
        tr_load_note(loader, place, "its %s has gone, so it is dropped", type->target->name.text);
    }
    memcpy(value, (const void *)&object, sizeof object);
}

static bool load_class(TrLoader *loader, const TrPlace *place, const json_t *json, const TrType *type,
                       const TrClass **value) {
    const char *name = json_string_value(json);
    const TrClass *held = tr_name_find_class(loader->game, name);
    if (name && !tr_class_is(held, type->target)) {
        tr_load_note(loader, place, "the game has no %s called %.80s; it takes its default", type->target->name.text,
                     name);
    } else if (name || json_is_null(json)) {
        *value = held;
    }
    return name || json_is_null(json);
}

static void copy_defaults(const TrType *type, void *value, const void *defaults) {
    if (defaults) {
        tr_value_unshare_lists(type, memcpy(value, defaults, type->size));
    } else if (type->kind == TR_KIND_ARRAY) {
        for (uint32_t i = 0; i < type->count; i++) {
            copy_defaults(type->element, (char *)value + i * type->element->size, type->element->defaults);
        }
    } else {
        memset(value, 0, type->size);
    }
}

void *tr_load_pooled(TrLoader *loader, const TrType *type, const void *defaults) {
    if (!tr_load_spend(loader, 1, type->size)) {
        return NULL;
    }
    void *value = tr_pool_take(&loader->engine->store.pool, type->size);
    copy_defaults(type, value, defaults);
    return value;
}

// A field that held one value and now holds several gets it as its first.
static bool is_lone_item(const json_t *json, const TrType *element) {
    bool of_vectors = element->kind == TR_KIND_VECTOR || element->kind == TR_KIND_COLOR;
    return !json_is_array(json) || (of_vectors && json_is_number(json_array_get(json, 0)));
}

static void load_items(TrLoader *loader, const TrPlace *place, json_t *json, const TrType *element, TrAnyList items) {
    bool lone = is_lone_item(json, element);
    size_t saved = lone ? 1 : json_array_size(json);
    if (saved > items.count) {
        tr_load_note(loader, place, "it now holds %zu items, and the rest are dropped", items.count);
    }
    for (size_t i = 0; i < saved && i < items.count; i++) {
        tr_load_value(loader, TR_AT_ITEM(place, i), lone ? json : json_array_get(json, i), element,
                      items.items + i * element->size);
    }
}

static bool load_vector(TrLoader *loader, const TrPlace *place, json_t *json, const TrType *type, void *value) {
    size_t count = type->size / sizeof(float);
    // Part of a rotation, or three angles, is no rotation.
    if (!json_is_array(json) || (type == &tr_type_versors && json_array_size(json) != count)) {
        return false;
    }
    load_items(loader, place, json, &tr_type_float, (TrAnyList){.items = value, .count = count});
    return true;
}

static bool load_list(TrLoader *loader, const TrPlace *place, json_t *json, const TrType *type, void *value) {
    const TrType *element = type->element;
    size_t count = json_array_size(json);
    if (is_lone_item(json, element) || !tr_load_spend(loader, count, element->size)) {
        return false;
    }
    TrAnyList list = {count ? tr_realloc(NULL, count, element->size) : NULL, count, count, NULL};
    for (size_t i = 0; i < count; i++) {
        copy_defaults(element, list.items + i * element->size, element->defaults);
    }
    tr_value_free(type, value);
    tr_list_write(value, list);
    load_items(loader, place, json, element, list);
    return true;
}

bool tr_load_is_superseded(const json_t *json, const char *key, const TrName *name) {
    const char *const *was = name->was;
    for (const char *text = name->text; strcmp(text, key) != 0; text = *was++) {
        if (json_object_get(json, text)) {
            return true;
        }
    }
    return false;
}

// Whether the field takes the member's value; if not, it says why.
static bool takes_member(TrLoader *loader, const TrPlace *at, const json_t *json, const TrField *field) {
    if (!field) {
        tr_load_note(loader, at, "there is no such field any more; its value is dropped");
        return false;
    }
    if (tr_load_is_superseded(json, at->name, &field->name)) {
        tr_load_note(loader, at, "the save has another value for %s; this one is dropped", field->name.text);
        return false;
    }
    return true;
}

static void load_field(TrLoader *loader, const TrPlace *place, const json_t *json, void *member, const TrField *field,
                       void *record) {
    const TrPlace *at = TR_AT(place, json_object_iter_key(member));
    if (takes_member(loader, at, json, field)) {
        tr_load_value(loader, at, json_object_iter_value(member), field->type, (char *)record + field->offset);
    }
}

// The schema's copy of a key that is one of these names.
static const char *lasting_key(const TrName *name, const char *key) {
    const char *text = name->text;
    for (const char *const *was = name->was; strcmp(text, key) != 0; was++) {
        text = *was;
    }
    return text;
}

static void load_struct(TrLoader *loader, const TrPlace *place, json_t *json, const TrType *type, void *value) {
    for (void *member = json_object_iter(json); member; member = json_object_iter_next(json, member)) {
        load_field(loader, place, json, member, tr_name_find_field(type, json_object_iter_key(member)), value);
    }
}

void tr_load_class_fields(TrLoader *loader, const TrPlace *place, json_t *json, TrObject *object, bool builtin) {
    for (void *member = json_object_iter(json); member; member = json_object_iter_next(json, member)) {
        const TrField *field = tr_name_find_class_field(object->tr_class, builtin, json_object_iter_key(member));
        if (field && field->flags & TR_FIELD_LOCAL && loader->options.scope == TR_SAVE_GAME) {
            tr_load_note(loader, TR_AT(place, field->name.text), "it is local now; the save's value is dropped");
            continue;
        }
        if (field && loader->options.scope == TR_SAVE_INSTANCE) {
            TR_PUSH(loader->instance_fields, field);
        }
        const char *key = json_object_iter_key(member);
        if (takes_member(loader, TR_AT(place, key), json, field)) {
            tr_load_object_value(loader, object, lasting_key(&field->name, key), json_object_iter_value(member),
                                 field->type, (char *)object + field->offset);
        }
    }
}

static const json_t *saved_variant(json_t *json, const TrType *type, const TrField *variant) {
    for (void *member = json_object_iter(json); member; member = json_object_iter_next(json, member)) {
        if (tr_name_find_field(type, json_object_iter_key(member)) == variant) {
            return json_object_iter_value(member);
        }
    }
    return NULL;
}

static void load_union(TrLoader *loader, const TrPlace *place, json_t *json, const TrType *type, void *value) {
    int32_t *kind = value;
    int32_t usual = *kind;
    json_t *saved_kind = json_object_get(json, "kind");
    load_named(loader, place, saved_kind, type, kind);
    // The variant that the class chose keeps the class's defaults. One that the save leaves out had its own.
    for (uint32_t i = 0; i < type->count; i++) {
        const TrField *variant = &type->fields[i];
        if (variant->type && (i != (uint32_t)usual || (*kind != usual && !saved_variant(json, type, variant)))) {
            tr_value_free(variant->type, (char *)value + variant->offset);
            copy_defaults(variant->type, (char *)value + variant->offset, variant->type->defaults);
        }
    }
    for (void *member = json_object_iter(json); member; member = json_object_iter_next(json, member)) {
        const char *key = json_object_iter_key(member);
        const TrField *variant = tr_name_find_field(type, key);
        if (variant && variant->type) {
            load_field(loader, place, json, member, variant, value);
        } else if (strcmp(key, "kind") != 0) {
            tr_load_note(loader, TR_AT(place, key), "there is no such variant, or it has no fields; they are dropped");
        }
    }
}

static bool load_if_it_fits(TrLoader *loader, const TrPlace *place, json_t *json, const TrType *type, void *value) {
    switch (type->kind) {
    case TR_KIND_BOOL:
        *(bool *)value = json_is_boolean(json) ? json_is_true(json) : *(bool *)value;
        return json_is_boolean(json);
    case TR_KIND_INT:
    case TR_KIND_UINT:
    case TR_KIND_FLOAT:
        return tr_load_number(loader, place, json, type, value);
    case TR_KIND_STRING:
        return tr_load_string(json, value);
    case TR_KIND_VECTOR:
    case TR_KIND_COLOR:
        return load_vector(loader, place, json, type, value);
    case TR_KIND_TAG:
    case TR_KIND_CHANNEL:
    case TR_KIND_ACTION:
    case TR_KIND_CUE:
    case TR_KIND_ASSET:
    case TR_KIND_LEVEL:
    case TR_KIND_ENUM:
        load_named(loader, place, json, type, value);
        return true;
    case TR_KIND_RESPONSES:
        return load_responses(loader, place, json, value);
    case TR_KIND_TIMER:
    case TR_KIND_REF:
        return load_handle(loader, place, json, type, value);
    case TR_KIND_OBJECT:
        load_pointer(loader, place, json, type, value);
        return true;
    case TR_KIND_CLASS:
        return load_class(loader, place, json, type, value);
    case TR_KIND_STRUCT:
        if (!json_is_object(json) || tr_load_is_handle(json)) {
            return false;
        }
        if (type != &tr_type_TrVoice || loader->options.scope != TR_SAVE_INSTANCE) {
            load_struct(loader, place, json, type, value);
        }
        return true;
    case TR_KIND_UNION:
        if (!json_object_get(json, "kind")) {
            return false;
        }
        load_union(loader, place, json, type, value);
        return true;
    case TR_KIND_LIST:
        return load_list(loader, place, json, type, value);
    case TR_KIND_ARRAY:
        load_items(loader, place, json, type->element, (TrAnyList){.items = value, .count = type->count});
        return true;
    default:
        return false;
    }
}

void tr_load_value(TrLoader *loader, const TrPlace *place, json_t *json, const TrType *type, void *value) {
    if (!loader->failed && !load_if_it_fits(loader, place, json, type, value)) {
        tr_load_misfit(loader, place, json, type);
    }
}

void tr_load_record(TrLoader *loader, const TrPlace *place, json_t *json, const TrType *type, void *value) {
    loader->strict = true;
    tr_load_value(loader, place, json, type, value);
    loader->strict = false;
}
