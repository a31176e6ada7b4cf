#include "systems/screen/text_cache.h"

#include "world/engine.h"

#include <string.h>

// A sweep drops what the last few frames did not use, or everything if that leaves too much.
enum { FIRST_SWEEP_BYTES = 1 << 18, MAX_KEPT_BYTES = 32 << 20, FRAMES_KEPT = 8, FIRST_SLOTS = 64 };

typedef struct Key {
    uint64_t fonts; // a hash of their fingerprints
    int64_t wrap_width;
    uint64_t weight, size;
} Key;

typedef struct Entry {
    Key key;
    uint64_t hash, used_in_frame;
    TrSetText set;
    char text[];
} Entry;

typedef struct Cache {
    Entry **slots; // a hash table, at most half full
    size_t slot_count, count;
    size_t bytes, bytes_after_sweep;
    uint64_t frame;
} Cache;

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

static size_t bytes_of(const Entry *entry) {
    return sizeof *entry + (size_t)entry->key.size + entry->set.glyphs.capacity * sizeof(TrSetGlyph) +
           entry->set.lines.capacity * sizeof(TrSetLine);
}

// The text's own slot, or the empty one where it belongs.
static Entry **slot_of(const Cache *cache, uint64_t hash, const Key *key, const char *text) {
    for (size_t i = (size_t)hash;; i++) {
        Entry **slot = &cache->slots[i & (cache->slot_count - 1)];
        if (!*slot || ((*slot)->hash == hash && memcmp(&(*slot)->key, key, sizeof *key) == 0 &&
                       memcmp((*slot)->text, text, (size_t)key->size) == 0)) {
            return slot;
        }
    }
}

static void insert(Cache *cache, Entry *entry) {
    *slot_of(cache, entry->hash, &entry->key, entry->text) = entry;
    cache->count++;
    cache->bytes += bytes_of(entry);
}

// Moves to a new table the entries that were used within so many frames, and frees the rest.
static void refill(Cache *cache, size_t slot_count, uint64_t frames) {
    Cache old = *cache;
    cache->slots = tr_alloc_zeroed(slot_count, sizeof(Entry *));
    cache->slot_count = slot_count;
    cache->count = cache->bytes = 0;
    for (size_t i = 0; i < old.slot_count; i++) {
        Entry *entry = old.slots[i];
        if (entry && cache->frame - entry->used_in_frame < frames) {
            insert(cache, entry);
        } else if (entry) {
            free(entry->set.glyphs.items);
            free(entry->set.lines.items);
            free(entry);
        }
    }
    free(old.slots);
}

static void make_room(Cache *cache) {
    if (cache->bytes > 2 * cache->bytes_after_sweep + FIRST_SWEEP_BYTES) {
        refill(cache, cache->slot_count, FRAMES_KEPT);
        if (cache->bytes > MAX_KEPT_BYTES) {
            refill(cache, FIRST_SLOTS, 0);
        }
        cache->bytes_after_sweep = cache->bytes;
    }
    if (2 * cache->count >= cache->slot_count) {
        refill(cache, cache->slot_count ? 2 * cache->slot_count : FIRST_SLOTS, UINT64_MAX);
    }
}

const TrSetText *tr_text_cache_find(const TrEngine *engine, const TrTextOrder *order) {
    Cache *cache = tr_system_data(engine, &tr_screen_system);
    Key key = {1, order->wrap_width, order->weight, order->size};
    for (uint32_t i = 0; i < order->chain.count; i++) {
        key.fonts = mix(key.fonts, order->chain.fonts[i]->fingerprint);
    }
    uint64_t hash = mix(mix(key.fonts, (uint64_t)key.wrap_width), key.weight);
    for (size_t i = 0; i < order->size; i++) {
        hash = mix(hash, (uint8_t)order->text[i]);
    }
    Entry *entry = cache->slots ? *slot_of(cache, hash, &key, order->text) : NULL;
    if (!entry) {
        make_room(cache);
        entry = tr_alloc_zeroed(1, sizeof *entry + order->size);
        entry->key = key;
        entry->hash = hash;
        memcpy(entry->text, order->text, order->size);
        order->chain.fonts[0]->set_text(order, &entry->set);
        insert(cache, entry);
    }
    entry->used_in_frame = cache->frame;
    return &entry->set;
}

static void count_frame(TrEngine *engine) {
    Cache *cache = tr_system_data(engine, &tr_screen_system);
    cache->frame++;
}

static void destroy(TrEngine *engine) {
    Cache *cache = tr_system_data(engine, &tr_screen_system);
    if (cache->slots) {
        refill(cache, 1, 0);
        free(cache->slots);
    }
}

const TrSystem tr_screen_system = {
    .name = "screen",
    .size = sizeof(Cache),
    .destroy = destroy,
    .after_frame = count_frame,
};
