// The memory of an engine's objects, and the table behind references.
#ifndef TR_OBJECT_STORE_H
#define TR_OBJECT_STORE_H

#include "base/keeper.h"
#include "object/handle.h"
#include "object/pool.h"

#include <troupe/object.h>

// The bits of tr_flags above the public header's TR_FLAG_RECOMPOSED_.
enum {
    TR_FLAG_JOINED = 2,         // it has been spawned or attached, now or before
    TR_FLAG_PLAYING = 4,        // an actor whose own begin_play has returned
    TR_FLAG_DESTROYED = 8,      // destroyed or removed, as against closed with its level
    TR_FLAG_LEAVING = 16,       // a component whose detach has started
    TR_FLAG_DETACHED = 32,      // a component whose detach has finished
    TR_FLAG_PART_HAS_SLOT = 64, // an actor, one of whose components has had a reference made to it
};

// A string or a list, somewhere in an object or in its schema components.
typedef struct TrOwnedPart {
    const TrType *type;
    size_t offset;
    bool is_string, transient;
} TrOwnedPart;

// A transient field that a game declared, in an object or in its schema components.
typedef struct TrTransientPart {
    const TrType *type;
    size_t offset, size;
} TrTransientPart;

// What a restore must do for an object or its schema components, beyond copying bytes.
enum {
    TR_TRAIT_ANY = 1,         // every class has it, so that asking for it finds all objects
    TR_TRAIT_OWNS = 2,        // strings or lists
    TR_TRAIT_TRANSIENTS = 4,  // fields to reset
    TR_TRAIT_RELEASES = 8,    // release_transients to call
    TR_TRAIT_RESTORES = 16,   // restored to call
    TR_TRAIT_FIXED_OWNS = 32, // in place of TR_TRAIT_OWNS, in the fixed pool
    TR_TRAIT_ANY_OWNS = TR_TRAIT_OWNS | TR_TRAIT_FIXED_OWNS,
};

// Where the objects of a class keep strings, lists and transient fields. Worked out when the class is first used.
typedef struct TrLayout {
    size_t block_size; // 0 until then
    uint32_t traits;
    bool fixed; // it lies in the fixed pool, as does each actor of a fixed class that has no transient field
    TR_ARRAY(TrOwnedPart) owned;
    TR_ARRAY(TrTransientPart) transients;
} TrLayout;

// Memory that a snapshot need not even look at while all its objects keep their promise not to change.
typedef struct TrFixedPool {
    TrPool pool;
    size_t loose; // its objects that are not held to that yet, or not any more
    uint64_t edition;
} TrFixedPool;

typedef struct TrStore {
    TrPool pool;
    TrLayout *layouts; // by class index
    size_t class_count;
    TR_ARRAY(TrObject *) slots; // an object gets one when a reference to it is first made; slot 0 is nobody's
    TR_ARRAY(uint32_t) spare_slots;
    uint64_t *next_serial; // in the engine's state
    uint32_t era;          // of the objects that are made now
    TrKeeper *keeper;      // NULL but in a debug engine
    uint64_t slots_edition;
    TrFixedPool fixed;
} TrStore;

void tr_store_init(TrStore *store, size_t class_count, uint64_t *next_serial, bool debug);
void tr_store_free(TrStore *store);

// A copy of the class's defaults, followed by a zeroed tail whose size is the same for each object of the class.
TrObject *tr_store_new(TrStore *store, const TrClass *type, size_t tail_size);
void tr_store_delete(TrStore *store, TrObject *object);

// The first frees what the object's transient fields own; the second overwrites them, whatever they hold.
void tr_store_free_transients(const TrStore *store, TrObject *object);
void tr_store_default_transients(const TrStore *store, TrObject *object);

// The slots and the bytes of every object outside the fixed pool, but not the memory that their strings and lists own.
void tr_store_tape(TrStore *store, TrTape *tape);

// Call it at a restore or a load, which gives serial numbers out again. The handles made from now on carry another era,
// so they differ from any that were made with the same numbers before.
static inline void tr_store_begin_era(TrStore *store) {
    store->era = store->era % (TR_ERA_LIMIT - 1) + 1;
}

// 0 if there are no slots left.
uint64_t tr_store_handle(TrStore *store, TrObject *object);

static inline TrObject *tr_store_resolve(const TrStore *store, uint64_t handle) {
    uint32_t slot = tr_handle_slot(handle);
    TrObject *object = slot < store->slots.count ? store->slots.items[slot] : NULL;
    return object && object->tr_handle == handle && object->alive ? object : NULL;
}

static inline void *tr_object_tail(const TrObject *object) {
    return (char *)object + object->tr_class->size;
}

static inline TrComponent *tr_schema_component(const TrActor *actor, uint32_t index) {
    return (void *)((char *)actor + actor->tr_class->components[index].offset);
}

#endif
