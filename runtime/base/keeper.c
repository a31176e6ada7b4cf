#include "base/keeper.h"

#include <string.h>

enum { FIRST_TABLE_SIZE = 64 };

static TrHolding *place_of(const TrKeeper *keeper, const void *memory) {
    size_t mask = keeper->table_size - 1;
    size_t at = (size_t)((uintptr_t)memory * UINT64_C(0x9e3779b97f4a7c15) >> 32) & mask;
    while (keeper->table[at].memory && keeper->table[at].memory != memory) {
        at = (at + 1) & mask;
    }
    return &keeper->table[at];
}

static void grow_table(TrKeeper *keeper) {
    TrHolding *old = keeper->table;
    size_t old_size = keeper->table_size;
    keeper->table_size = old_size ? 2 * old_size : FIRST_TABLE_SIZE;
    keeper->table = tr_alloc_zeroed(keeper->table_size, sizeof *keeper->table);
    for (size_t i = 0; i < old_size; i++) {
        if (old[i].memory) {
            *place_of(keeper, old[i].memory) = old[i];
        }
    }
    free(old);
}

const TrHolding *tr_keeper_enter(TrKeeper *keeper, TrHolding holding) {
    if (2 * keeper->table_count >= keeper->table_size) {
        grow_table(keeper);
    }
    TrHolding *place = place_of(keeper, holding.memory);
    if (place->memory) {
        return place;
    }
    *place = holding;
    keeper->table_count++;
    return NULL;
}

void tr_keeper_sweep(TrKeeper *keeper) {
    for (size_t i = 0; i < keeper->retired.count; i++) {
        free(keeper->retired.items[i].memory);
    }
    keeper->retired.count = 0;
    if (keeper->table_count) {
        memset(keeper->table, 0, keeper->table_size * sizeof *keeper->table);
        keeper->table_count = 0;
    }
}

void tr_keeper_destroy(TrKeeper *keeper) {
    if (keeper) {
        tr_keeper_sweep(keeper);
        free(keeper->retired.items);
        free(keeper->table);
        free(keeper);
    }
}
