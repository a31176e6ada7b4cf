#include "base/validate.h"

// Gives how many words the summary has.
static uint32_t validate_summary(const uint64_t *words, uint32_t count, const uint64_t *summary) {
    uint32_t summary_count = (count + 63) / 64;
    for (uint32_t group = 0; group < summary_count; group++) {
        uint64_t used = 0;
        for (uint32_t word = group * 64; word < count && word / 64 == group; word++) {
            used |= words[word] ? tr_bit(word) : 0;
        }
        TR_CHECK(summary[group] == used);
    }
    return summary_count;
}

void tr_bitset_validate(const TrBitset *set) {
    uint32_t members = 0;
    for (uint32_t word = 0; word < set->word_count; word++) {
        for (uint64_t bits = set->words[word]; bits; bits &= bits - 1) {
            members++;
        }
    }
    TR_CHECK(set->count == members);
    if (set->word_count) {
        validate_summary(set->summary, validate_summary(set->words, set->word_count, set->summary), set->top);
    }
}
