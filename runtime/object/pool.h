// Blocks of memory, pooled by size. Pages are kept until the pool is freed, so a warm pool never allocates.
#ifndef TR_OBJECT_POOL_H
#define TR_OBJECT_POOL_H

#include "base/memory.h"

#include <stdint.h>

// Steps of 16 bytes up to 1 KiB, then eight steps to each doubling up to 4 GiB.
enum { TR_POOL_BINS = 65 + 8 * 23 };

typedef struct TrPoolBin {
    TR_ARRAY(void *) spare;
    char *fresh, *fresh_end; // the unused end of its newest page
    size_t page_size;
} TrPoolBin;

typedef struct TrPoolPage {
    void *allocation;
    char *start;
    size_t size;
} TrPoolPage;

typedef struct TrQuarantined {
    void *block;
    uint32_t bin;
} TrQuarantined;

// All zeros is empty.
typedef struct TrPool {
    TrPoolBin bins[TR_POOL_BINS];
    TR_ARRAY(TrPoolPage) pages;
    TR_ARRAY(TrQuarantined) quarantine; // under AddressSanitizer, blocks wait here before they are reused
    size_t quarantine_next;
} TrPool;

// Uninitialised, and aligned to 16 bytes, or to 32 or 64 if the size is a multiple of that.
void *tr_pool_take(TrPool *pool, size_t size);
void tr_pool_give(TrPool *pool, void *block, size_t size);
void tr_pool_free(TrPool *pool);

#endif
