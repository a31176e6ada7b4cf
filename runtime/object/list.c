#include "base/memory.h"
#include "object/value.h"

static TrAnyList copy_of(TrAnyList source, size_t item_size, const TrType *owning) {
    TrAnyList copy = {NULL, source.count, source.count};
    if (source.count) {
        copy.items = memcpy(tr_realloc(NULL, source.count, item_size), source.items, source.count * item_size);
    }
    for (size_t i = 0; owning && i < copy.count; i++) {
        tr_value_unshare(owning, copy.items + i * item_size);
    }
    return copy;
}

// The list, ready to change: it owns its items and has room for `extra` more.
static TrAnyList open_list(const void *list, size_t item_size, const TrType *owning, size_t extra) {
    TrAnyList any = tr_list_read(list);
    if (!any.capacity) {
        any = copy_of(any, item_size, owning);
    }
    if (any.count + extra > any.capacity) {
        any.items = tr_grow(any.items, &any.capacity, any.count + extra, item_size);
    }
    return any;
}

void tr_list_insert_(void *list, size_t item_size, const TrType *owning, size_t index, void *item) {
    // First, since the item may hold this very list, whose items are about to move.
    if (owning) {
        tr_value_unshare(owning, item);
    }
    TrAnyList any = open_list(list, item_size, owning, 1);
    index = index < any.count ? index : any.count;
    char *place = any.items + index * item_size;
    memmove(place + item_size, place, (any.count - index) * item_size);
    memcpy(place, item, item_size);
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
        tr_value_free(owning, place);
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
        tr_value_free(owning, any.items + i * item_size);
    }
    if (count > old_count) {
        memset(any.items + old_count * item_size, 0, (count - old_count) * item_size);
    }
    any.count = count;
    tr_list_write(list, any);
}

void tr_list_copy_(void *list, size_t item_size, const TrType *owning, const void *source) {
    TrAnyList copy = copy_of(tr_list_read(source), item_size, owning);
    tr_list_free_(list, item_size, owning);
    tr_list_write(list, copy);
}

void tr_list_free_(void *list, size_t item_size, const TrType *owning) {
    if (tr_list_read(list).capacity) {
        tr_list_resize_(list, item_size, owning, 0);
        free(tr_list_read(list).items);
    }
    tr_list_write(list, (TrAnyList){0});
}
