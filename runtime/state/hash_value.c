// The terms of the hash for any reflected value.
#include "state/hash.h"

#include "object/value.h"
#include "object/walk.h"
#include "state/names.h"
#include "systems/assets/assets.h"

#include <math.h>

enum { LANES = 4 };

static inline uint64_t mix(uint64_t sum, uint64_t word) {
    uint64_t product = (sum ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return product ^ product >> 29;
}

// Every NaN counts as one: which of them a sum gives depends on the compiler.
static inline uint32_t plain_float(uint32_t bits) {
    return (bits & INT32_MAX) > 0x7f800000 ? UINT32_MAX : bits;
}

static inline uint64_t read_word(const char *bytes, size_t size, bool of_floats) {
    uint64_t word = 0;
    memcpy(&word, bytes, size);
    return of_floats ? (uint64_t)plain_float((uint32_t)(word >> 32)) << 32 | plain_float((uint32_t)word) : word;
}

// In several lanes, so that a long run does not wait on one chain of multiplies.
static inline uint64_t digest(const char *bytes, size_t size, bool of_floats) {
    uint64_t sum = size;
    size_t at = 0;
    if (size >= LANES * sizeof sum) {
        uint64_t lanes[LANES] = {1, 2, 3, 4};
        for (; at + sizeof lanes <= size; at += sizeof lanes) {
            for (size_t i = 0; i < LANES; i++) {
                lanes[i] = mix(lanes[i], read_word(bytes + at + i * sizeof sum, sizeof sum, of_floats));
            }
        }
        for (size_t i = 0; i < LANES; i++) {
            sum = mix(sum, lanes[i]);
        }
    }
    for (; at + sizeof sum <= size; at += sizeof sum) {
        sum = mix(sum, read_word(bytes + at, sizeof sum, of_floats));
    }
    if (at < size) {
        sum =
            mix(sum, of_floats ? read_word(bytes + at, sizeof(float), true) : read_word(bytes + at, size - at, false));
    }
    return sum;
}

uint64_t tr_hash_key(uint64_t outer, const char *name) {
    return tr_hash_term(outer, digest(name, strlen(name), false));
}

static uint64_t word_of_named(const TrEngine *engine, const TrType *type, int32_t number) {
    const char *name = tr_name_of(engine->game, type, number);
    // The number that a path gets depends on what else the engine has loaded.
    const char *path = !*name && type->kind == TR_KIND_ASSET ? tr_assets_path(engine, number) : NULL;
    return path ? tr_hash_key(1, path) : *name ? tr_hash_key(0, name) : (uint32_t)number;
}

static uint64_t word_of_responses(const TrGame *game, const TrResponses *responses) {
    uint64_t sum = 0;
    for (uint32_t channel = 0; channel < game->channel_count; channel++) {
        uint64_t answer = (responses->overlap >> channel & 1) | (responses->block >> channel & 1) << 1;
        sum += answer ? tr_hash_key(answer, game->channels[channel].text) : 0;
    }
    return sum;
}

// With the size a constant, the digest has no loop.
static uint64_t word_of_floats(const void *value, size_t size) {
    return size == sizeof(vec3s)   ? digest(value, sizeof(vec3s), true)
           : size == sizeof(vec4s) ? digest(value, sizeof(vec4s), true)
                                   : digest(value, size, true);
}

static uint64_t word_of_list(const TrEngine *engine, const TrType *element, TrAnyList list);

uint64_t tr_hash_word(const TrEngine *engine, const TrType *type, const void *value) {
    switch (type->kind) {
    case TR_KIND_FLOAT:
        if (type->size == sizeof(double)) {
            return isnan(*(const double *)value) ? UINT64_MAX : read_word(value, sizeof(double), false);
        }
        return read_word(value, sizeof(float), true);
    case TR_KIND_VECTOR:
    case TR_KIND_COLOR:
        return word_of_floats(value, type->size);
    case TR_KIND_STRING:
        return digest(tr_str(*(const TrString *)value), tr_string_length(*(const TrString *)value), false);
    case TR_KIND_TAG:
    case TR_KIND_CHANNEL:
    case TR_KIND_ACTION:
    case TR_KIND_CUE:
    case TR_KIND_ASSET:
    case TR_KIND_LEVEL:
    case TR_KIND_ENUM:
    case TR_KIND_UNION:
        return word_of_named(engine, type, *(const int32_t *)value);
    case TR_KIND_RESPONSES:
        return word_of_responses(engine->game, value);
    case TR_KIND_REF:
    case TR_KIND_TIMER:
        return tr_handle_serial(*(const uint64_t *)value);
    case TR_KIND_OBJECT: {
        const TrObject *object = tr_walk_pointer(value);
        return object ? tr_handle_serial(object->tr_handle) : 0;
    }
    case TR_KIND_LIST:
        return word_of_list(engine, type->element, tr_list_read(value));
    case TR_KIND_CLASS:
        return tr_hash_class(tr_walk_pointer(value));
    default:
        return tr_walk_unsigned(type, value);
    }
}

static const union {
    TrAnyList list;
    TrString string;
    TrResponses responses;
    max_align_t any;
} ZEROS;

static uint64_t terms_of_leaf(const TrEngine *engine, uint64_t key, const TrType *type, const void *value,
                              const void *usual) {
    return tr_hash_term(key, tr_hash_word(engine, type, value)) -
           tr_hash_term(key, tr_hash_word(engine, type, usual ? usual : &ZEROS));
}

static bool is_usual(const TrType *type, const void *value, const void *usual) {
    return usual && memcmp(value, usual, type->size) == 0;
}

static uint64_t terms_of_fields(const TrEngine *engine, uint64_t key, const TrType *type, const char *value,
                                const char *usual) {
    uint64_t sum = type->kind == TR_KIND_UNION ? terms_of_leaf(engine, key, type, value, usual) : 0;
    for (uint32_t i = 0; i < type->count; i++) {
        const TrField *field = &type->fields[i];
        const char *field_usual = usual ? usual + field->offset : NULL;
        if (tr_field_is_hashed(field) && !is_usual(field->type, value + field->offset, field_usual)) {
            sum += tr_hash_terms(engine, tr_hash_key(key, field->name.text), field->type, value + field->offset,
                                 field_usual);
        }
    }
    return sum;
}

static uint64_t terms_of_items(const TrEngine *engine, uint64_t key, const TrType *element, TrAnyList items,
                               const char *usual) {
    uint64_t sum = 0;
    for (size_t i = 0; i < items.count; i++) {
        const char *item = items.items + i * element->size;
        const void *item_usual = usual ? usual + i * element->size : element->defaults;
        sum += is_usual(element, item, item_usual)
                   ? 0
                   : tr_hash_terms(engine, tr_hash_term(key, i), element, item, item_usual);
    }
    return sum;
}

static uint64_t word_of_list(const TrEngine *engine, const TrType *element, TrAnyList list) {
    TrKind kind = element->kind;
    if (kind == TR_KIND_INT || kind == TR_KIND_UINT) {
        return digest(list.items, list.count * element->size, false);
    }
    if (kind == TR_KIND_VECTOR || kind == TR_KIND_COLOR || (kind == TR_KIND_FLOAT && element->size == sizeof(float))) {
        return digest(list.items, list.count * element->size, true);
    }
    return list.count + terms_of_items(engine, 0, element, list, NULL);
}

uint64_t tr_hash_terms(const TrEngine *engine, uint64_t key, const TrType *type, const void *value, const void *usual) {
    switch (type->kind) {
    case TR_KIND_STRUCT:
    case TR_KIND_UNION:
        return terms_of_fields(engine, key, type, value, usual ? usual : type->defaults);
    case TR_KIND_ARRAY:
        return terms_of_items(engine, key, type->element, (TrAnyList){.items = (char *)value, .count = type->count},
                              usual);
    default:
        return terms_of_leaf(engine, key, type, value, usual);
    }
}

uint64_t tr_hash_value(const TrEngine *engine, const TrType *type, const void *value) {
    return tr_hash_terms(engine, 0, type, value, NULL);
}
