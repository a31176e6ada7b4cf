#include "object/validate.h"

#include "base/validate.h"

static bool is_below(const void *a, const void *b) {
    return (uintptr_t)a < (uintptr_t)b;
}

static bool lies_in(const void *block, TrPoolSpan span) {
    return !is_below(block, span.start) && is_below(block, span.end);
}

// Whether it is a run of whole blocks in one of the bin's pages.
static bool is_run_of_blocks(const TrPoolBin *bin, TrPoolSpan run) {
    for (size_t i = 0; i < bin->pages.count; i++) {
        TrPoolSpan page = bin->pages.items[i].span;
        if (lies_in(run.start, page)) {
            return is_below(run.start, run.end) && !is_below(page.end, run.end) &&
                   (size_t)(run.start - page.start) % bin->block_size == 0 &&
                   tr_pool_span_size(run) % bin->block_size == 0;
        }
    }
    return false;
}

static bool lies_in_gap(const TrPoolBin *bin, const void *block) {
    size_t low = 0;
    for (size_t high = bin->gaps.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (is_below(block, bin->gaps.items[middle].start)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < bin->gaps.count && lies_in(block, bin->gaps.items[low]);
}

static void validate_bin(const TrPoolBin *bin) {
    TrPoolSpan fresh = {bin->fresh, bin->fresh_end};
    bool has_fresh = fresh.start != fresh.end;
    for (size_t i = 1; i < bin->pages.count; i++) {
        TR_CHECK(is_below(bin->pages.items[i].span.end, bin->pages.items[i - 1].span.start));
    }
    TR_CHECK(!has_fresh || is_run_of_blocks(bin, fresh));
    for (size_t i = 0; i < bin->gaps.count; i++) {
        const TrPoolSpan *gap = &bin->gaps.items[i];
        TR_CHECK(is_run_of_blocks(bin, *gap));
        TR_CHECK(i == 0 || !is_below(gap[-1].start, gap->end));
        TR_CHECK(!has_fresh || !is_below(gap->start, fresh.end));
    }
    for (size_t i = 0; i < bin->spare.count; i++) {
        char *block = bin->spare.items[i];
        TR_CHECK(is_run_of_blocks(bin, (TrPoolSpan){block, block + bin->block_size}));
        TR_CHECK(!lies_in(block, fresh) && !lies_in_gap(bin, block));
    }
}

static void validate_pool(const TrPool *pool) {
    size_t pages = 0;
    for (const TrPoolBin *bin = pool->bins; bin < pool->bins + TR_POOL_BINS && pages < pool->page_count; bin++) {
        if (bin->pages.count) {
            validate_bin(bin);
            pages += bin->pages.count;
        }
    }
    TR_CHECK(pages == pool->page_count);
}

static void validate_slots(const TrStore *store) {
    uint64_t empty = 0, spare = 0;
    TR_CHECK(store->slots.count && !store->slots.items[0]);
    for (uint32_t slot = 1; slot < store->slots.count; slot++) {
        const TrObject *object = store->slots.items[slot];
        if (object) {
            TR_CHECK(tr_handle_slot(object->tr_handle) == slot);
        } else {
            empty += tr_fingerprint(slot);
        }
    }
    for (size_t i = 0; i < store->spare_slots.count; i++) {
        spare += tr_fingerprint(store->spare_slots.items[i]);
    }
    TR_CHECK(spare == empty);
}

void tr_store_validate(const TrStore *store) {
    validate_pool(&store->pool);
    validate_pool(&store->fixed.pool);
    validate_slots(store);
}
