#include "object/pool.h"

#include "base/bits.h"
#include "base/check.h"
#include "os/huge_page.h"
#include "os/poison.h"

#include <string.h>

enum { FIRST_PAGE = 4096, QUARANTINE_BLOCKS = 4096 };

static uint32_t find_bin(size_t size, size_t *block_size) {
    if (size <= 1024) {
        *block_size = (size + 15) / 16 * 16;
        return (uint32_t)(*block_size / 16);
    }
    uint32_t bin = 64;
    size_t step = 128;
    for (; size > 16 * step; step *= 2) {
        bin += 8;
    }
    size_t steps = (size + step - 1) / step;
    *block_size = steps * step;
    return bin + (uint32_t)steps - 8;
}

static void add_page(TrPool *pool, TrPoolBin *bin, size_t block_size) {
    if (bin->page_size < TR_HUGE_PAGE) {
        bin->page_size = bin->page_size ? 2 * bin->page_size : FIRST_PAGE;
    }
    bool huge = bin->page_size == TR_HUGE_PAGE && block_size <= TR_HUGE_PAGE / 16;
    // Otherwise, with some block sizes, the same field of every block would compete for a fraction of the cache.
    size_t skew = huge ? bin->pages.count % 8 * TR_CACHE_LINE : 0;
    size_t room = huge ? TR_HUGE_PAGE_ROOM - TR_CACHE_LINE - skew : bin->page_size + block_size - 1;
    size_t size = room / block_size * block_size;
    char *allocation = huge ? tr_alloc_huge_page() : tr_alloc(size + TR_CACHE_LINE);
    bin->fresh = allocation + skew + (TR_CACHE_LINE - (uintptr_t)allocation % TR_CACHE_LINE);
    bin->fresh_end = bin->fresh + size;
    bin->block_size = block_size;
    TrPoolPage page = {allocation, {bin->fresh, bin->fresh_end}, pool->page_count++};
    TR_PUSH(bin->pages, page);
    TrPoolPage *place = &bin->pages.items[bin->pages.count - 1];
    for (; place > bin->pages.items && (uintptr_t)place[-1].allocation < (uintptr_t)allocation; place--) {
        place[0] = place[-1];
    }
    *place = page;
    // Snapshots compare whole blocks, with the bytes that an object leaves over.
    memset(bin->fresh, 0, size);
    TR_POISON(bin->fresh, size);
}

void *tr_pool_take(TrPool *pool, size_t size) {
    enum { AHEAD = 4 };
    size_t block_size;
    TrPoolBin *bin = &pool->bins[find_bin(size, &block_size)];
    void *block;
    if (bin->spare.count) {
        block = bin->spare.items[--bin->spare.count];
        if (bin->spare.count >= AHEAD) {
            tr_prefetch_bytes(bin->spare.items[bin->spare.count - AHEAD], size < 512 ? size : 512);
        }
    } else {
        if (bin->fresh == bin->fresh_end && bin->gaps.count) {
            TrPoolSpan gap = bin->gaps.items[--bin->gaps.count];
            bin->fresh = gap.start;
            bin->fresh_end = gap.end;
        } else if (bin->fresh == bin->fresh_end) {
            add_page(pool, bin, block_size);
        }
        block = bin->fresh;
        bin->fresh += block_size;
    }
    TR_UNPOISON(block, size);
    return block;
}

void tr_pool_give(TrPool *pool, void *block, size_t size) {
    size_t block_size;
    TrQuarantined given = {block, find_bin(size, &block_size)};
    TR_CHECK(pool->bins[given.bin].block_size == block_size);
    if (TR_SANITIZED) {
        TR_POISON(block, block_size);
        if (pool->quarantine.count < QUARANTINE_BLOCKS) {
            TR_RESERVE(pool->quarantine, QUARANTINE_BLOCKS);
            TR_PUSH(pool->quarantine, given);
            return;
        }
        TrQuarantined *oldest = &pool->quarantine.items[pool->quarantine_next++ % QUARANTINE_BLOCKS];
        TrQuarantined released = *oldest;
        *oldest = given;
        given = released;
    }
    TR_PUSH(pool->bins[given.bin].spare, given.block);
}

void tr_pool_free(TrPool *pool) {
    for (TrPoolBin *bin = pool->bins; bin < pool->bins + TR_POOL_BINS; bin++) {
        for (size_t i = 0; i < bin->pages.count; i++) {
            TR_UNPOISON(bin->pages.items[i].span.start, tr_pool_span_size(bin->pages.items[i].span));
            free(bin->pages.items[i].allocation);
        }
        free(bin->pages.items);
        free(bin->gaps.items);
        free(bin->spare.items);
    }
    free(pool->quarantine.items);
}
