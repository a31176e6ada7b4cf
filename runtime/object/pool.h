// Blocks of memory, pooled by size. Pages are kept until the pool is freed, so a warm pool never allocates.
#ifndef TR_OBJECT_POOL_H
#define TR_OBJECT_POOL_H

#include "object/tape.h"

#include <stdint.h>

// Steps of 16 bytes up to 1 KiB, then eight steps to each doubling up to 4 GiB.
enum { TR_POOL_BINS = 65 + 8 * 23 };

typedef struct TrPoolSpan {
    char *start, *end;
} TrPoolSpan;

typedef struct TrPoolPage {
    void *allocation;
    TrPoolSpan span;
    size_t number; // how many the pool had before it
} TrPoolPage;

typedef struct TrPoolBin {
    TR_ARRAY(void *) spare;
    char *fresh, *fresh_end;    // the unused run that blocks are being cut from, which lies below every gap
    TR_ARRAY(TrPoolSpan) gaps;  // the other unused runs, highest first; a snapshot skips them
    TR_ARRAY(TrPoolPage) pages; // highest first
    size_t page_size, block_size;
    size_t scattered; // how many spare blocks were left when runs of them last became gaps
} TrPoolBin;

typedef struct TrQuarantined {
    void *block;
    uint32_t bin;
} TrQuarantined;

// All zeros is empty.
typedef struct TrPool {
    TrPoolBin bins[TR_POOL_BINS];
    size_t page_count;
    TR_ARRAY(TrQuarantined) quarantine; // under AddressSanitizer, blocks wait here before they are reused
    size_t quarantine_next;
} TrPool;

// Uninitialised, and aligned to 16 bytes, or to 32 or 64 if the size is a multiple of that.
void *tr_pool_take(TrPool *pool, size_t size);
void tr_pool_give(TrPool *pool, void *block, size_t size);
void tr_pool_free(TrPool *pool);

// Writes the blocks in use to the tape, or reads them back to the addresses that they had. After a read, every other
// block is unused.
void tr_pool_tape(TrPool *pool, TrTape *tape);

static inline size_t tr_pool_span_size(TrPoolSpan span) {
    return (size_t)(span.end - span.start);
}

#endif
