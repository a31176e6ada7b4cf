#include "state/save/value.h"

#include "object/value.h"
#include "state/hash.h"
#include "state/json_value.h"
#include "state/names.h"
#include "systems/assets/assets.h"
#include "world/engine.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

const TrType tr_type_bare_serial = {.kind = TR_KIND_REF, .size = sizeof(uint64_t)};

static const TrName ASSET_KINDS[] = {{"texture", NULL}, {"model", NULL}, {"font", NULL}};

const TrType tr_type_asset_kind = {
    .kind = TR_KIND_ENUM, .size = sizeof(int32_t), .count = TR_COUNT_OF(ASSET_KINDS), .names = ASSET_KINDS};

const char *tr_handle_key(const TrType *type) {
    return type->kind == TR_KIND_TIMER ? "@timer" : "@object";
}

static void save_real(TrJsonWriter *json, const char *key, const void *value, size_t size) {
    bool single = size == sizeof(float);
    double real = single ? *(const float *)value : *(const double *)value;
    uint32_t narrow = 0;
    uint64_t wide = 0;
    memcpy(single ? (void *)&narrow : (void *)&wide, value, size);
    if (isnan(real) && narrow != 0x7fc00000 && wide != UINT64_C(0x7ff8000000000000)) {
        char text[sizeof "NaN:" + 16];
        (void)snprintf(text, sizeof text, "NaN:%" PRIx64, wide | narrow);
        tr_json_text(json, key, text);
    } else if (single) {
        tr_json_float(json, key, (float)real);
    } else {
        tr_json_double(json, key, real);
    }
}

static void save_integer(TrJsonWriter *json, const char *key, const TrType *type, const void *value) {
    bool negative = type->kind == TR_KIND_INT && tr_walk_signed(type, value) < 0;
    uint64_t magnitude = negative ? 0 - (uint64_t)tr_walk_signed(type, value) : tr_walk_unsigned(type, value);
    if (magnitude <= TR_SAVE_MAX_BARE_INTEGER) {
        tr_json_plain_leaf(json, key, type, value);
        return;
    }
    char text[sizeof "-18446744073709551615"];
    (void)snprintf(text, sizeof text, "%s%" PRIu64, negative ? "-" : "", magnitude);
    tr_json_text(json, key, text);
}

static void save_floats(TrJsonWriter *json, const char *key, const char *floats, size_t size) {
    tr_json_begin_array(json, key, TR_JSON_FLAT);
    for (size_t at = 0; at < size; at += sizeof(float)) {
        save_real(json, NULL, floats + at, sizeof(float));
    }
    tr_json_end_array(json);
}

static void save_bytes(TrJsonWriter *json, const char *key, const char *bytes, size_t length) {
    if (!memchr(bytes, 0, length) && tr_json_is_utf8(bytes, length)) {
        tr_json_bytes(json, key, bytes, length);
        return;
    }
    static const char DIGITS[] = "0123456789abcdef";
    char *hex = tr_realloc(NULL, length, 2);
    for (size_t i = 0; i < length; i++) {
        hex[2 * i] = DIGITS[(unsigned char)bytes[i] / 16];
        hex[2 * i + 1] = DIGITS[(unsigned char)bytes[i] % 16];
    }
    tr_json_begin_object(json, key, TR_JSON_FLAT);
    tr_json_bytes(json, "bytes", hex, 2 * length);
    tr_json_end_object(json);
    free(hex);
}

static void save_asset_file(TrSaver *saver, TrAsset asset) {
    TrAssetState file = tr_assets_state(saver->engine, asset);
    tr_bitset_add(&saver->paths, (uint32_t)asset);
    tr_json_text(&saver->json, "kind", tr_type_asset_kind.names[file.kind].text);
    save_bytes(&saver->json, "path", file.path, strlen(file.path));
}

static void save_named(TrSaver *saver, const char *key, const TrType *type, int32_t number) {
    const char *name = tr_name_of(saver->engine->game, type, number);
    if (*name || number == 0) {
        tr_json_text(&saver->json, key, *name ? name : NULL);
        return;
    }
    tr_json_begin_object(&saver->json, key, TR_JSON_FLAT);
    if (type->kind == TR_KIND_ASSET && tr_assets_path(saver->engine, number)) {
        save_asset_file(saver, number);
    } else {
        tr_json_signed(&saver->json, "unnamed", number);
    }
    tr_json_end_object(&saver->json);
}

static void save_channels(TrSaver *saver, const char *key, uint64_t bits) {
    const TrGame *game = saver->engine->game;
    tr_json_begin_array(&saver->json, key, TR_JSON_FLAT);
    for (uint32_t channel = 0; channel < game->channel_count; channel++) {
        if (bits >> channel & 1) {
            tr_json_text(&saver->json, NULL, game->channels[channel].text);
        }
    }
    tr_json_end_array(&saver->json);
}

static void save_handle(TrSaver *saver, const char *key, const TrType *type, uint64_t handle) {
    if (!handle || saver->scope == TR_SAVE_INSTANCE) {
        tr_json_null(&saver->json, key);
    } else if (type == &tr_type_bare_serial) {
        tr_json_unsigned(&saver->json, key, tr_handle_serial(handle));
    } else {
        tr_json_begin_object(&saver->json, key, TR_JSON_FLAT);
        tr_json_unsigned(&saver->json, tr_handle_key(type), tr_handle_serial(handle));
        tr_json_end_object(&saver->json);
    }
}

static void save_leaf(void *user, const TrField *member, const TrType *type, const void *value) {
    TrSaver *saver = user;
    TrJsonWriter *json = &saver->json;
    const char *key = tr_json_key(member);
    switch (type->kind) {
    case TR_KIND_INT:
    case TR_KIND_UINT:
        save_integer(json, key, type, value);
        break;
    case TR_KIND_BOOL:
    case TR_KIND_TEXT:
        tr_json_plain_leaf(json, key, type, value);
        break;
    case TR_KIND_FLOAT:
        save_real(json, key, value, type->size);
        break;
    case TR_KIND_STRING:
        save_bytes(json, key, tr_str(*(const TrString *)value), tr_string_length(*(const TrString *)value));
        break;
    case TR_KIND_VECTOR:
    case TR_KIND_COLOR:
        save_floats(json, key, value, type->size);
        break;
    case TR_KIND_TAG:
    case TR_KIND_CHANNEL:
    case TR_KIND_ACTION:
    case TR_KIND_CUE:
    case TR_KIND_ASSET:
    case TR_KIND_LEVEL:
    case TR_KIND_ENUM:
    case TR_KIND_UNION:
        save_named(saver, key, type, *(const int32_t *)value);
        break;
    case TR_KIND_RESPONSES:
        tr_json_begin_object(json, key, TR_JSON_FLAT);
        save_channels(saver, "overlap", ((const TrResponses *)value)->overlap);
        save_channels(saver, "block", ((const TrResponses *)value)->block);
        tr_json_end_object(json);
        break;
    case TR_KIND_TIMER:
    case TR_KIND_REF:
        save_handle(saver, key, type, *(const uint64_t *)value);
        break;
    case TR_KIND_CLASS: {
        const TrClass *held = tr_walk_pointer(value);
        TrBuiltinName room;
        tr_json_text(json, key, held ? tr_name_of_class(held, &room) : NULL);
        break;
    }
    case TR_KIND_OBJECT: {
        const TrObject *object = tr_walk_pointer(value);
        save_handle(saver, key, &tr_type_bare_serial, object ? object->tr_handle : 0);
        break;
    }
    case TR_KIND_OPAQUE:
    case TR_KIND_STRUCT: // the walk opens these
    case TR_KIND_LIST:
    case TR_KIND_ARRAY:
        break;
    }
}

static void begin_record(void *user, const TrField *member) {
    bool small = member && (member->type == &tr_type_TrTransform || (member->type && member->type->count == 1));
    tr_json_begin_object(&((TrSaver *)user)->json, tr_json_key(member), small ? TR_JSON_FLAT : TR_JSON_LINES);
}

static void begin_items(void *user, const TrField *member, const TrType *element, size_t count) {
    if (!member || (member->type && member->type->kind == TR_KIND_LIST)) {
        ((TrSaver *)user)->memory += count * element->size;
    }
    TrKind kind = element->kind;
    bool large = kind == TR_KIND_STRUCT || kind == TR_KIND_UNION || kind == TR_KIND_LIST || kind == TR_KIND_STRING;
    tr_json_begin_array(&((TrSaver *)user)->json, tr_json_key(member), large ? TR_JSON_LINES : TR_JSON_FLAT);
}

// One that is not in use is state too, and its defaults may have changed by the time it is loaded.
static bool keeps_variant(void *user, const TrType *variant, const void *value) {
    (void)user, (void)variant, (void)value;
    return true;
}

static void add_list_memory(const TrType *type, void *value, void *memory) {
    *(size_t *)memory += type->kind == TR_KIND_LIST ? tr_list_read(value).count * type->element->size : 0;
    tr_value_visit_parts(type, value, TR_TYPE_OWNS, add_list_memory, memory);
}

size_t tr_save_list_memory(const TrType *type, const void *value) {
    size_t memory = 0;
    add_list_memory(type, (void *)value, &memory);
    return memory;
}

size_t tr_save_array_length(void *saver, const TrType *array, const void *value) {
    const TrType *element = array->element;
    size_t length = array->count;
    while (length &&
           !tr_hash_value(((TrSaver *)saver)->engine, element, (const char *)value + (length - 1) * element->size)) {
        length--;
    }
    return length;
}

TrVisitor tr_save_visitor(TrSaver *saver) {
    return (TrVisitor){.user = saver,
                       .skipped = saver->scope == TR_SAVE_GAME ? TR_FIELD_LOCAL : 0,
                       .leaf = save_leaf,
                       .begin_record = begin_record,
                       .end_record = tr_json_end_record,
                       .begin_items = begin_items,
                       .end_items = tr_json_end_items,
                       .keeps_variant = keeps_variant};
}
