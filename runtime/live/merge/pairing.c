#include "live/merge/pairing.h"

#include "base/memory.h"

#include <stdbool.h>
#include <string.h>

typedef struct Keyed {
    uint64_t key;
    uint32_t item;
} Keyed;

TrPairing tr_pairing_new(uint32_t old_count, uint32_t new_count) {
    return (TrPairing){
        {old_count, new_count},
        {tr_alloc_zeroed(old_count + 1, sizeof(uint32_t)), tr_alloc_zeroed(new_count + 1, sizeof(uint32_t))}};
}

TrPairing tr_pairing_copy(const TrPairing *pairing) {
    TrPairing copy = tr_pairing_new(pairing->counts[TR_OLD], pairing->counts[TR_NEW]);
    for (int side = 0; side < TR_SIDES; side++) {
        memcpy(copy.partners[side], pairing->partners[side], pairing->counts[side] * sizeof(uint32_t));
    }
    return copy;
}

void tr_pairing_free(TrPairing *pairing) {
    free(pairing->partners[TR_OLD]);
    free(pairing->partners[TR_NEW]);
}

static int compare_keyed(const void *left, const void *right) {
    const Keyed *a = left, *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : (a->item > b->item) - (a->item < b->item);
}

static bool is_sole(const Keyed *sorted, size_t count, size_t at) {
    return !(at && sorted[at - 1].key == sorted[at].key) && !(at + 1 < count && sorted[at + 1].key == sorted[at].key);
}

static void pair_equal(TrPairing *pairing, uint64_t (*key_of)(const void *user, int side, uint32_t item),
                       const void *user, bool only_sole) {
    Keyed *sorted[TR_SIDES];
    size_t counts[TR_SIDES] = {0};
    for (int side = 0; side < TR_SIDES; side++) {
        sorted[side] = tr_alloc_zeroed(pairing->counts[side] + 1, sizeof(Keyed));
        for (uint32_t item = 0; item < pairing->counts[side]; item++) {
            uint64_t key = pairing->partners[side][item] ? 0 : key_of(user, side, item);
            sorted[side][counts[side]] = (Keyed){key, item};
            counts[side] += key != 0;
        }
        qsort(sorted[side], counts[side], sizeof(Keyed), compare_keyed);
    }
    for (size_t old = 0, new = 0; old < counts[TR_OLD] && new < counts[TR_NEW];) {
        Keyed a = sorted[TR_OLD][old], b = sorted[TR_NEW][new];
        if (a.key == b.key && (!only_sole || (is_sole(sorted[TR_OLD], counts[TR_OLD], old) &&
                                              is_sole(sorted[TR_NEW], counts[TR_NEW], new)))) {
            tr_pair(pairing, a.item, b.item);
        }
        old += a.key <= b.key;
        new += b.key <= a.key;
    }
    free(sorted[TR_OLD]);
    free(sorted[TR_NEW]);
}

void tr_pair_by_key(TrPairing *pairing, uint64_t (*key_of)(const void *user, int side, uint32_t item),
                    const void *user) {
    pair_equal(pairing, key_of, user, false);
}

void tr_pair_by_sole_key(TrPairing *pairing, uint64_t (*key_of)(const void *user, int side, uint32_t item),
                         const void *user) {
    pair_equal(pairing, key_of, user, true);
}
