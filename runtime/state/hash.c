// The hash takes in no address, slot, row or padding, so it is the same in any process.
#include "state/hash.h"

#include "base/random.h"
#include "state/walk_game.h"
#include "systems/assets/assets.h"

#include <troupe/save.h>

#include <math.h>
#include <string.h>

typedef struct Hasher {
    uint64_t sum;
    const TrEngine *engine;
    bool skips_end; // of the list that is being walked
} Hasher;

static const uint64_t START = UINT64_C(0x6a09e667f3bcc908), END_OF_ITEMS = UINT64_C(0xbb67ae8584caa73b);

// Each step can be undone, so a difference in one word is never lost.
static inline void mix(Hasher *hasher, uint64_t word) {
    uint64_t product = (hasher->sum ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    hasher->sum = product ^ product >> 29;
}

static void mix_bytes(Hasher *hasher, const char *bytes, size_t length) {
    mix(hasher, length);
    for (size_t at = 0; at < length; at += 8) {
        uint64_t word = 0;
        for (size_t i = at; i < length && i < at + 8; i++) {
            word = word << 8 | (unsigned char)bytes[i];
        }
        mix(hasher, word);
    }
}

static void mix_text(Hasher *hasher, const char *text) {
    mix_bytes(hasher, text, strlen(text));
}

// Every NaN counts as one: which of them a sum gives depends on the compiler.
static inline uint64_t float_bits(const char *value) {
    uint32_t bits;
    memcpy(&bits, value, sizeof bits);
    return (bits & INT32_MAX) > 0x7f800000 ? UINT32_MAX : bits;
}

static inline void mix_floats(Hasher *hasher, const char *floats, size_t size) {
    for (; size >= 2 * sizeof(float); size -= 2 * sizeof(float), floats += 2 * sizeof(float)) {
        mix(hasher, float_bits(floats) << 32 | float_bits(floats + sizeof(float)));
    }
    if (size) {
        mix(hasher, float_bits(floats));
    }
}

static void mix_double(Hasher *hasher, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    mix(hasher, isnan(value) ? UINT64_MAX : bits);
}

// The number that a path gets depends on what else the engine has loaded.
static void mix_asset(Hasher *hasher, TrAsset asset) {
    bool declared = (uint32_t)asset <= hasher->engine->game->asset_count;
    const char *path = declared ? NULL : tr_assets_path(hasher->engine, asset);
    if (path) {
        mix_text(hasher, path);
    } else {
        mix(hasher, (uint32_t)asset);
    }
}

static void mix_responses(Hasher *hasher, const TrResponses *responses) {
    uint32_t count = hasher->engine->game->channel_count;
    uint64_t declared = count < 64 ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
    mix(hasher, responses->overlap & declared);
    mix(hasher, responses->block & declared);
}

static void hash_leaf(void *user, const TrField *member, const TrType *type, const void *value) {
    (void)member;
    Hasher *hasher = user;
    switch (type->kind) {
    case TR_KIND_BOOL:
        mix(hasher, *(const bool *)value);
        break;
    case TR_KIND_FLOAT:
        if (type->size == sizeof(double)) {
            mix_double(hasher, *(const double *)value);
        } else {
            mix(hasher, float_bits(value));
        }
        break;
    case TR_KIND_VECTOR:
    case TR_KIND_COLOR:
        mix_floats(hasher, value, type->size);
        break;
    case TR_KIND_STRING:
        mix_bytes(hasher, tr_str(*(const TrString *)value), tr_string_length(*(const TrString *)value));
        break;
    case TR_KIND_TEXT:
        mix_text(hasher, tr_walk_pointer(value));
        break;
    case TR_KIND_ASSET:
        mix_asset(hasher, *(const TrAsset *)value);
        break;
    case TR_KIND_RESPONSES:
        mix_responses(hasher, value);
        break;
    case TR_KIND_REF:
    case TR_KIND_TIMER:
        mix(hasher, tr_handle_serial(*(const uint64_t *)value));
        break;
    case TR_KIND_CLASS: {
        const TrClass *held = tr_walk_pointer(value);
        mix(hasher, held ? held->index + 1 : 0);
        break;
    }
    case TR_KIND_UNION:
        mix(hasher, *(const uint32_t *)value);
        break;
    default:
        mix(hasher, tr_walk_unsigned(type, value));
    }
}

static void begin_record(void *user, const TrField *member) {
    (void)user, (void)member;
}

static void end_record(void *user) {
    (void)user;
}

// A model's lags count only while it has some, so that replays from before it had the field keep their hashes.
static void begin_items(void *user, const TrField *member, const TrType *element, size_t count) {
    (void)member;
    ((Hasher *)user)->skips_end = count == 0 && element == &tr_type_TrNodeLag;
}

static void end_items(void *user) {
    Hasher *hasher = user;
    if (!hasher->skips_end) {
        mix(hasher, END_OF_ITEMS);
    }
    hasher->skips_end = false;
}

static bool keeps_variant(void *user, const TrType *variant, const void *value) {
    (void)user, (void)variant, (void)value;
    return true;
}

static TrVisitor visitor_for(Hasher *hasher) {
    return (TrVisitor){.user = hasher,
                       .skipped = TR_FIELD_LOCAL,
                       .leaf = hash_leaf,
                       .begin_record = begin_record,
                       .end_record = end_record,
                       .begin_items = begin_items,
                       .end_items = end_items,
                       .keeps_variant = keeps_variant};
}

static uint64_t finish(Hasher *hasher) {
    return tr_random_next(&hasher->sum);
}

uint64_t tr_hash_value(const TrEngine *engine, const TrType *type, const void *value) {
    Hasher hasher = {.sum = START, .engine = engine};
    TrVisitor visitor = visitor_for(&hasher);
    tr_walk_value(&visitor, NULL, type, value);
    return finish(&hasher);
}

uint64_t tr_engine_hash(const TrEngine *engine) {
    if (!engine) {
        return 0;
    }
    Hasher hasher = {.engine = engine};
    TrVisitor visitor = visitor_for(&hasher);

    // Added up, since their order in the table means nothing.
    uint64_t timers = 0;
    const TrWorld *world = &engine->world;
    for (size_t i = 0; i < world->timers.entries.count; i++) {
        if (tr_timer_is_saved(world, &world->timers.entries.items[i])) {
            hasher.sum = START;
            tr_walk_timer(&visitor, &world->timers.entries.items[i]);
            timers += finish(&hasher);
        }
    }
    hasher.sum = START ^ timers;
    tr_walk_game(&visitor, engine);
    return finish(&hasher);
}
