// Copies the part of a pool that is in use. Long runs of spare blocks become gaps first, so that the cost follows the
// present world and not the largest that there has been.
#include "base/sort.h"
#include "object/pool.h"
#include "os/poison.h"

enum { SMALLEST_GAP = 512, FEW_BYTES = 16384 };

// Pages are never next to each other in memory, so gaps that touch are in the same page and can be joined.
static void sort_and_join_gaps(TrPoolBin *bin) {
    TrPoolSpan *gaps = bin->gaps.items;
    if (bin->gaps.count < 2) {
        return;
    }
    tr_sort_by_address(gaps, bin->gaps.count, sizeof *gaps);
    size_t last = 0;
    for (size_t i = 1; i < bin->gaps.count; i++) {
        if (gaps[i].end == gaps[last].start) {
            gaps[last].start = gaps[i].start;
        } else {
            gaps[++last] = gaps[i];
        }
    }
    bin->gaps.count = last + 1;
}

static void gather_spares(TrPoolBin *bin) {
    void **spare = bin->spare.items;
    tr_sort_by_address(spare, bin->spare.count, sizeof *spare);
    size_t kept = 0;
    for (size_t first = 0, next; first < bin->spare.count; first = next) {
        TrPoolSpan run = {spare[first], (char *)spare[first] + bin->block_size};
        for (next = first + 1; next < bin->spare.count && (char *)spare[next] + bin->block_size == run.start; next++) {
            run.start = spare[next];
        }
        if (tr_pool_span_size(run) >= SMALLEST_GAP) {
            TR_PUSH(bin->gaps, run);
        } else {
            memmove(spare + kept, spare + first, (next - first) * sizeof *spare);
            kept += next - first;
        }
    }
    bin->scattered = bin->spare.count = kept;
    sort_and_join_gaps(bin);
}

static size_t bytes_outside_gaps(const TrPoolBin *bin) {
    size_t bytes = 0;
    for (size_t i = 0; i < bin->pages.count; i++) {
        bytes += tr_pool_span_size(bin->pages.items[i].span);
    }
    for (size_t i = 0; i < bin->gaps.count; i++) {
        bytes -= tr_pool_span_size(bin->gaps.items[i]);
    }
    return bytes;
}

static void tidy(TrPoolBin *bin) {
    if (bin->fresh != bin->fresh_end) {
        TR_PUSH(bin->gaps, (TrPoolSpan){bin->fresh, bin->fresh_end});
    }
    // Sorting the spare blocks is slow, so it waits until a quarter of the rest has become spare since the last time.
    bin->scattered = bin->scattered < bin->spare.count ? bin->scattered : bin->spare.count;
    size_t freed = (bin->spare.count - bin->scattered) * bin->block_size;
    if (freed > FEW_BYTES && 4 * freed > bytes_outside_gaps(bin) - bin->scattered * bin->block_size) {
        gather_spares(bin);
    }
}

static void tape_span(TrTape *tape, char *start, const char *end) {
    TR_UNPOISON(start, (size_t)(end - start));
    tr_tape_bytes(tape, start, (size_t)(end - start));
}

// All but the gaps of the first `page_count` pages.
static void tape_blocks(const TrPoolBin *bin, TrTape *tape, size_t page_count) {
    size_t gaps_left = bin->gaps.count;
    for (size_t i = bin->pages.count; i-- > 0;) {
        TrPoolSpan rest = bin->pages.items[i].span;
        TR_POISON(rest.start, tr_pool_span_size(rest));
        if (bin->pages.items[i].number >= page_count) {
            continue;
        }
        for (; gaps_left && (uintptr_t)bin->gaps.items[gaps_left - 1].start < (uintptr_t)rest.end; gaps_left--) {
            tape_span(tape, rest.start, bin->gaps.items[gaps_left - 1].start);
            rest.start = bin->gaps.items[gaps_left - 1].end;
        }
        tape_span(tape, rest.start, rest.end);
    }
    for (size_t i = 0; TR_SANITIZED && i < bin->spare.count; i++) {
        TR_POISON(bin->spare.items[i], bin->block_size);
    }
}

static bool has_page_below(const TrPoolBin *bin, size_t page_count) {
    for (size_t i = 0; i < bin->pages.count; i++) {
        if (bin->pages.items[i].number < page_count) {
            return true;
        }
    }
    return false;
}

static void make_gaps_of_later_pages(TrPoolBin *bin, size_t page_count) {
    size_t before = bin->gaps.count;
    for (size_t i = 0; i < bin->pages.count; i++) {
        if (bin->pages.items[i].number >= page_count) {
            TR_PUSH(bin->gaps, bin->pages.items[i].span);
        }
    }
    if (bin->gaps.count != before) {
        sort_and_join_gaps(bin);
    }
}

// `page_count` is how many pages the pool had when the tape was written.
static void tape_bin(TrPoolBin *bin, TrTape *tape, size_t page_count) {
    if (!tape->reading) {
        tidy(bin);
    }
    bin->fresh = bin->fresh_end = NULL;
    if (has_page_below(bin, page_count)) {
        TR_TAPE(tape, bin->scattered);
        TR_TAPE_ARRAY(tape, bin->spare);
        TR_TAPE_ARRAY(tape, bin->gaps);
    } else {
        bin->scattered = bin->spare.count = bin->gaps.count = 0;
    }
    tape_blocks(bin, tape, page_count);
    make_gaps_of_later_pages(bin, page_count);
}

void tr_pool_tape(TrPool *pool, TrTape *tape) {
    size_t page_count = pool->page_count;
    TR_TAPE(tape, page_count);
    for (TrPoolBin *bin = pool->bins; bin < pool->bins + TR_POOL_BINS; bin++) {
        if (bin->pages.count) {
            tape_bin(bin, tape, page_count);
        }
    }
    TR_TAPE(tape, pool->quarantine_next);
    TR_TAPE_ARRAY(tape, pool->quarantine);
    for (size_t i = 0; i < pool->quarantine.count; i++) {
        TR_POISON(pool->quarantine.items[i].block, pool->bins[pool->quarantine.items[i].bin].block_size);
    }
}
