// The hash of a game goes by names, and takes in no address, slot, row, padding or number of a class.
//
// It is a sum with a term for each value, made from the value and the names that lead to it, less the same for the
// value's default. So a field that is at its default counts for nothing, and nor does the order of declarations.
#ifndef TR_STATE_HASH_H
#define TR_STATE_HASH_H

#include "world/engine.h"

extern const TrSystem tr_hash_system;

// Of an actor's block, without what is attached to it.
uint64_t tr_hash_actor(const TrActor *actor);

// Equal for equal values of one type, and 0 for its defaults.
uint64_t tr_hash_value(const TrEngine *engine, const TrType *type, const void *value);

// The sum of a value's terms. `key` stands for its name, and a `usual` of NULL for the type's defaults, or zeros.
uint64_t tr_hash_terms(const TrEngine *engine, uint64_t key, const TrType *type, const void *value, const void *usual);

// What stands in a term for a value that is no struct or array. Of a union, it is the kind alone.
uint64_t tr_hash_word(const TrEngine *engine, const TrType *type, const void *value);

// For each key, no two words give the same term.
static inline uint64_t tr_hash_term(uint64_t key, uint64_t word) {
    uint64_t mixed = key + word * UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return mixed ^ mixed >> 32;
}

// The key of a name within `outer`, which is 0 at the top.
uint64_t tr_hash_key(uint64_t outer, const char *name);

// A built-in class and a game's may share a name.
static inline uint64_t tr_hash_class(const TrClass *type) {
    return type ? tr_hash_key(type->flags & TR_CLASS_BUILTIN, type->name.text) : 0;
}

static inline bool tr_field_is_hashed(const TrField *field) {
    return field->type && !(field->flags & (TR_FIELD_TRANSIENT | TR_FIELD_LOCAL));
}

#endif
