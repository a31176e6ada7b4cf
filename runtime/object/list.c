#include "base/memory.h"
#include "object/value.h"

static void entrust_items(TrAnyList any, size_t first, size_t end, const TrType *owning) {
    TrKeeper *keeper = tr_keeper_in(any.keeper);
    for (size_t i = first; owning && keeper && i < end; i++) {
        tr_value_entrust(owning, any.items + i * owning->size, keeper);
    }
}

// A copy for `list` to hold.
static TrAnyList copy_of(TrAnyList source, void *list, size_t item_size, const TrType *owning) {
    TrAnyList copy = {NULL, source.count, source.count, tr_keeper_mark(tr_list_read(list).keeper, list)};
    if (source.count) {
        copy.items = memcpy(tr_realloc(NULL, source.count, item_size), source.items, source.count * item_size);
    }
    for (size_t i = 0; owning && i < copy.count; i++) {
        tr_value_unshare(owning, copy.items + i * item_size);
    }
    entrust_items(copy, 0, copy.count, owning);
    return copy;
}

static char *grow(TrAnyList *any, const void *list, size_t item_size, size_t needed) {
    TrKeeper *keeper = tr_keeper_in(any->keeper);
    if (!keeper || !any->items) {
        return tr_grow(any->items, &any->capacity, needed, item_size);
    }
    char *items = memcpy(tr_grow(NULL, &any->capacity, needed, item_size), any->items, any->count * item_size);
    tr_keeper_retire(keeper, any->items, list);
    return items;
}

// The list, ready to change: it owns its items and has room for `extra` more.
static TrAnyList open_list(void *list, size_t item_size, const TrType *owning, size_t extra) {
    TrAnyList any = tr_list_read(list);
    if (!any.capacity) {
        any = copy_of(any, list, item_size, owning);
    }
    if (any.count + extra > any.capacity) {
        any.items = grow(&any, list, item_size, any.count + extra);
    }
    return any;
}

void tr_list_insert_(void *list, size_t item_size, const TrType *owning, size_t index, void *item) {
    // The item is copied before the list grows, since it may hold this very list, whose items are about to move.
    if (owning) {
        tr_value_unshare(owning, item);
    }
    TrAnyList any = open_list(list, item_size, owning, 1);
    index = index < any.count ? index : any.count;
    char *place = any.items + index * item_size;
    memmove(place + item_size, place, (any.count - index) * item_size);
    memcpy(place, item, item_size);
    entrust_items(any, index, index + 1, owning);
    any.count++;
    tr_list_write(list, any);
}

bool tr_list_remove_(void *list, size_t item_size, const TrType *owning, size_t index) {
    if (index >= tr_list_read(list).count) {
        return false;
    }
    TrAnyList any = open_list(list, item_size, owning, 0);
    char *place = any.items + index * item_size;
    if (owning) {
        tr_value_free_item(owning, place, list);
    }
    any.count--;
    memmove(place, place + item_size, (any.count - index) * item_size);
    tr_list_write(list, any);
    return true;
}

bool tr_list_pop_(void *list, size_t item_size, const TrType *owning) {
    return tr_list_remove_(list, item_size, owning, tr_list_read(list).count - 1);
}

void tr_list_resize_(void *list, size_t item_size, const TrType *owning, size_t count) {
    size_t old_count = tr_list_read(list).count;
    TrAnyList any = open_list(list, item_size, owning, count > old_count ? count - old_count : 0);
    for (size_t i = count; owning && i < old_count; i++) {
        tr_value_free_item(owning, any.items + i * item_size, list);
    }
    if (count > old_count) {
        memset(any.items + old_count * item_size, 0, (count - old_count) * item_size);
        entrust_items(any, old_count, count, owning);
    }
    any.count = count;
    tr_list_write(list, any);
}

void tr_list_copy_(void *list, size_t item_size, const TrType *owning, const void *source) {
    TrAnyList copy = copy_of(tr_list_read(source), list, item_size, owning);
    tr_list_free_(list, item_size, owning);
    tr_list_write(list, copy);
}

void tr_list_free_(void *list, size_t item_size, const TrType *owning) {
    TrKeeper *keeper = tr_keeper_in(tr_list_read(list).keeper);
    if (tr_list_read(list).capacity) {
        tr_list_resize_(list, item_size, owning, 0);
        tr_keeper_retire(keeper, tr_list_read(list).items, list);
    }
    tr_list_write(list, (TrAnyList){.keeper = keeper});
}
