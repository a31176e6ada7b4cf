// An ordered set of small integers. Adding and removing cost a few instructions, and two levels of summary bits let a
// search skip 262,144 absent numbers at a step. All zeros is empty.
#ifndef TR_BASE_BITSET_H
#define TR_BASE_BITSET_H

#include "base/bits.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct TrBitset {
    uint64_t *words;   // a bit for each number
    uint64_t *summary; // a bit for each word that is not 0
    uint64_t *top;     // a bit for each summary word that is not 0
    uint32_t word_count;
    uint32_t count;
    uint64_t removals; // with `count`, it tells whether the set has changed
} TrBitset;

void tr_bitset_grow(TrBitset *set, uint32_t member);
void tr_bitset_clear(TrBitset *set);
void tr_bitset_free(TrBitset *set);

// Writes the members from `first` on, in order and at most `capacity` of them, and gives how many.
uint32_t tr_bitset_gather(const TrBitset *set, uint32_t first, uint32_t *members, uint32_t capacity);

// Replaces each member m with new_numbers[m]. The new numbers must be no greater than the old ones, in the same order,
// and no further apart.
void tr_bitset_renumber(TrBitset *set, const uint32_t *new_numbers);

static inline bool tr_bitset_has(const TrBitset *set, uint32_t member) {
    return member / 64 < set->word_count && (set->words[member / 64] & tr_bit(member));
}

// The members from 64 * word on, as bits.
static inline uint64_t tr_bitset_word(const TrBitset *set, uint32_t word) {
    return word < set->word_count ? set->words[word] : 0;
}

static inline void tr_bitset_reserve(TrBitset *set, uint32_t member) {
    if (member / 64 >= set->word_count) {
        tr_bitset_grow(set, member);
    }
}

// These two update the summaries after a word has changed.
static inline void tr_bitset_note_used(TrBitset *set, uint32_t word) {
    set->summary[word / 64] |= tr_bit(word);
    set->top[word / 4096] |= tr_bit(word / 64);
}

static inline void tr_bitset_note_empty(TrBitset *set, uint32_t word) {
    set->summary[word / 64] &= ~tr_bit(word);
    if (!set->summary[word / 64]) {
        set->top[word / 4096] &= ~tr_bit(word / 64);
    }
}

static inline void tr_bitset_add(TrBitset *set, uint32_t member) {
    uint32_t word = member / 64;
    tr_bitset_reserve(set, member);
    uint64_t before = set->words[word];
    set->count += !(before & tr_bit(member));
    set->words[word] = before | tr_bit(member);
    if (!before) {
        tr_bitset_note_used(set, word);
    }
}

static inline void tr_bitset_remove(TrBitset *set, uint32_t member) {
    if (!tr_bitset_has(set, member)) {
        return;
    }
    uint32_t word = member / 64;
    set->count--;
    set->removals++;
    set->words[word] &= ~tr_bit(member);
    if (!set->words[word]) {
        tr_bitset_note_empty(set, word);
    }
}

#endif
