// Copying and freeing any value that a descriptor describes.
#ifndef TR_OBJECT_VALUE_H
#define TR_OBJECT_VALUE_H

#include "base/keeper.h"

#include <troupe/list.h>

#include <string.h>

// The layout of every list. It is copied in and out, because each list has a C type of its own.
typedef struct TrAnyList {
    char *items;
    size_t count;
    size_t capacity; // 0 when the items are borrowed
    void *keeper;    // in a debug engine, what detects a list that was copied with `=`; otherwise NULL
} TrAnyList;

static inline TrAnyList tr_list_read(const void *list) {
    TrAnyList any;
    memcpy(&any, list, sizeof any);
    return any;
}

static inline void tr_list_write(void *list, TrAnyList any) {
    memcpy(list, &any, sizeof any);
}

enum { TR_EVERY_PART = 0 };

// Calls `visit` on each direct part of a struct, union, array or list whose type has one of `flags`, or on every one.
typedef void (*TrPartVisitor)(const TrType *type, void *value, void *context);
void tr_value_visit_parts(const TrType *type, void *value, uint32_t flags, TrPartVisitor visit, void *context);

// Turns a byte-for-byte copy into one that owns its strings and lists.
void tr_value_unshare(const TrType *type, void *value);

// The same for a copy of generated data, whose text lasts for ever and can stay borrowed.
void tr_value_unshare_lists(const TrType *type, void *value);

// Registers each string and list in the value with the keeper, by which a debug engine detects one that was copied with
// `=`. NULL registers them with none.
void tr_value_entrust(const TrType *type, void *value, TrKeeper *keeper);

// Frees what the value owns.
void tr_value_free(const TrType *type, void *value);

// The same for an item of `list`. A debug engine then reports any misuse of the item as the list's.
void tr_value_free_item(const TrType *type, void *item, const void *list);

#endif
