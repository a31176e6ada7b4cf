// Finds a value inside an object by its path, such as "transform.position.x" or "hold[2].label".
//
// A path is spelt as C would reach the value. It starts with a field, a schema component or a mode's `options`. From
// there `.name` is a field, a union's variant or `kind`, or a part of a vector or a colour, and `[n]` is an item of a
// list or an array. It never follows a reference or a pointer, and cannot name a private field or a `c_type`.
#ifndef TR_OBJECT_PATH_H
#define TR_OBJECT_PATH_H

#include <troupe/object.h>

typedef struct TrPathTarget {
    const TrType *type;
    void *value;           // good until the object goes, or a list on the path changes its length
    uint32_t flags;        // the TR_FIELD_ flags of all the fields on the path
    const TrType *kind_of; // the union, if the value is its `kind`; that is an int, the number of a variant
} TrPathTarget;

// False, changing nothing but `why`, if the path will not do.
bool tr_path_find(const TrObject *object, const char *path, TrPathTarget *target, TrString *why);

#endif
