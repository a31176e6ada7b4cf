#include "base/bitset.h"

#include "base/memory.h"

#include <string.h>

static const uint32_t NONE = UINT32_MAX;

static uint32_t words_above(uint32_t word_count) {
    return (word_count + 63) / 64;
}

static size_t total_words(uint32_t word_count) {
    return (size_t)word_count + words_above(word_count) + words_above(words_above(word_count));
}

void tr_bitset_grow(TrBitset *set, uint32_t member) {
    uint32_t word_count = member / 64 + member / 128 + 4;
    TrBitset grown = {.words = tr_alloc_zeroed(total_words(word_count), sizeof(uint64_t)), .word_count = word_count};
    grown.summary = grown.words + word_count;
    grown.top = grown.summary + words_above(word_count);
    grown.count = set->count;
    grown.removals = set->removals;
    if (set->words) {
        memcpy(grown.words, set->words, set->word_count * sizeof(uint64_t));
        memcpy(grown.summary, set->summary, words_above(set->word_count) * sizeof(uint64_t));
        memcpy(grown.top, set->top, words_above(words_above(set->word_count)) * sizeof(uint64_t));
    }
    free(set->words);
    *set = grown;
}

void tr_bitset_clear(TrBitset *set) {
    if (set->count) {
        memset(set->words, 0, total_words(set->word_count) * sizeof(uint64_t));
        set->removals += set->count;
        set->count = 0;
    }
}

void tr_bitset_free(TrBitset *set) {
    free(set->words);
    *set = (TrBitset){0};
}

static uint64_t bits_from(uint64_t word, uint32_t position) {
    return word & ~(tr_bit(position) - 1);
}

// The first word from `word` on that is not 0.
static uint32_t next_word(const TrBitset *set, uint32_t word) {
    if (word >= set->word_count) {
        return NONE;
    }
    uint32_t group = word / 64;
    uint64_t bits = bits_from(set->summary[group], word);
    if (!bits) {
        uint32_t top_count = words_above(words_above(set->word_count));
        uint32_t at = (group + 1) / 64;
        uint64_t groups = at < top_count ? bits_from(set->top[at], group + 1) : 0;
        while (!groups) {
            if (++at >= top_count) {
                return NONE;
            }
            groups = set->top[at];
        }
        group = at * 64 + tr_lowest_bit(groups);
        bits = set->summary[group];
    }
    return group * 64 + tr_lowest_bit(bits);
}

uint32_t tr_bitset_gather(const TrBitset *set, uint32_t first, uint32_t *members, uint32_t capacity) {
    uint32_t word = first / 64;
    if (word >= set->word_count) {
        return 0;
    }
    uint32_t count = 0;
    uint64_t bits = bits_from(set->words[word], first);
    for (;;) {
        if (bits == UINT64_MAX && capacity - count >= 64) {
            uint32_t *run = members + count;
            for (uint32_t i = 0; i < 64; i++) {
                run[i] = word * 64 + i;
            }
            count += 64;
            bits = 0;
        }
        for (; bits && count < capacity; bits &= bits - 1) {
            members[count++] = word * 64 + tr_lowest_bit(bits);
        }
        if (count == capacity) {
            break;
        }
        word = word + 1 < set->word_count && set->words[word + 1] ? word + 1 : next_word(set, word + 1);
        if (word == NONE) {
            break;
        }
        bits = set->words[word];
    }
    return count;
}

// It skips the empty words, since a set never shrinks and most of it may be unused.
void tr_bitset_renumber(TrBitset *set, const uint32_t *new_numbers) {
    for (uint32_t word = next_word(set, 0); word != NONE; word = next_word(set, word + 1)) {
        const uint32_t *numbers = new_numbers + (size_t)word * 64;
        uint64_t bits = set->words[word];
        // No gap widens, so the new numbers of one word's members still span fewer than 64 bits.
        uint32_t first = numbers[tr_lowest_bit(bits)];
        uint64_t moved = 0;
        for (; bits; bits &= bits - 1) {
            moved |= tr_bit(numbers[tr_lowest_bit(bits)] - first);
        }
        set->words[word] = 0;
        tr_bitset_note_empty(set, word);
        set->words[first / 64] |= moved << first % 64;
        tr_bitset_note_used(set, first / 64);
        if (first % 64 && moved >> (64 - first % 64)) {
            set->words[first / 64 + 1] |= moved >> (64 - first % 64);
            tr_bitset_note_used(set, first / 64 + 1);
        }
    }
    set->removals += set->count;
}
