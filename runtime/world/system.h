// A system is one feature of the engine. The kernel knows it only through its TrSystem; core/systems.c lists them.
#ifndef TR_WORLD_SYSTEM_H
#define TR_WORLD_SYSTEM_H

#include "object/tape.h"

#include <troupe/object.h>

// A table of objects by slot, such as the store's or the one that a load is building.
typedef struct TrSlots {
    TrObject *const *items;
    size_t count;
} TrSlots;

// What a system is told of a load.
typedef struct TrLoaded {
    bool by_game;          // game code asked for it, so the devices stay as they are
    TrLevel earlier_level; // that was open before it
} TrLoaded;

// All but the name and the size are optional. Systems are called in the order of their list.
typedef struct TrSystem {
    const char *name; // its member in a save
    size_t size;      // of its own struct, which starts out as zeros

    // A struct of schema/state.yaml, which comes first in its own and starts out with its defaults. It is snapshotted,
    // hashed, saved and loaded. The rest of its own struct is settings and caches.
    const TrType *state;
    bool of_host; // the state follows from what the host did, so it is saved but not hashed

    void (*create)(TrEngine *engine);
    void (*destroy)(TrEngine *engine); // in reverse order

    // The engine's life.
    void (*starting)(TrEngine *engine);    // before the instance's initialize
    void (*started)(TrEngine *engine);     // the start level has opened
    void (*after_frame)(TrEngine *engine); // even one that failed
    void (*stopping)(TrEngine *engine);    // after the last world_closing, while the world is still whole
    void (*stopped)(TrEngine *engine);     // the last game code has run

    // A level's life. A load runs none of these but level_cleared.
    void (*before_travel)(TrEngine *engine);                           // another has been asked for
    void (*level_opening)(TrEngine *engine, const TrLevelInfo *level); // and again, with NULL, if it fails to open
    // The level's actors, by row, have joined the world, and nothing has heard of them yet.
    void (*level_placed)(TrEngine *engine, const TrLevelInfo *level, TrActor *const *actors);
    void (*level_closing)(TrEngine *engine); // before anything ends play
    void (*level_cleared)(TrEngine *engine); // its objects have gone: touch none

    // The class of the components that it looks after. tr_system_actors gives the actors that have one, and no other
    // actor leads to these calls.
    const TrClass *component;
    void (*component_joined)(TrWorld *world, TrComponent *component);
    void (*component_left)(TrWorld *world, TrComponent *component); // detached or destroyed; it may run no game code
    void (*component_refreshed)(TrComponent *component);            // tr_actor_refresh was called on its actor
    // Just before end_play, when it may. `component` is NULL if the whole actor ends.
    void (*component_ending)(TrWorld *world, TrActor *actor, TrComponent *component);

    // Rules that a save must keep, both to be written and to be loaded. Each gives false and sets `fault` if one is
    // broken; the first starts that with the field, as in "keys[3]: it is no key".
    bool (*check)(void *state, TrString *fault);
    bool (*check_component)(const TrComponent *component, TrSlots slots, TrString *fault);

    // Makes its caches afresh once a load has put every object and state in place. It runs no game code.
    void (*rebuild)(TrEngine *engine, TrLoaded loaded);

    // The host is about to replace the game from a save or a snapshot, and has done so.
    void (*replacing)(TrEngine *engine);
    void (*replaced)(TrEngine *engine);

    // For a system that works on a faster form of its state: brings `state` up to date, for a hash or a save. A
    // snapshot then leaves `state` alone, and the system copies the faster form itself, by `tape`.
    void (*gather)(TrEngine *engine);

    // What a snapshot must hold besides, written to a tape or read back from it. The objects are back by then.
    void (*tape)(TrEngine *engine, TrTape *tape);

    // Holds its caches to the state with TR_CHECK, after each frame and restore of a build with TROUPE_CHECKS.
    void (*validate)(const TrEngine *engine);
} TrSystem;

enum { TR_MAX_SYSTEMS = 32, TR_SYSTEM_PLACES = 2 * TR_MAX_SYSTEMS };

typedef struct TrSystemEntry {
    const TrSystem *system;
    void *data;
    uint32_t number; // in the list
} TrSystemEntry;

// The systems of one engine. In a mask, bit n stands for the system of number n.
typedef struct TrSystems {
    TrSystemEntry list[TR_MAX_SYSTEMS];
    TrSystemEntry by_address[TR_SYSTEM_PLACES];
    uint32_t count;
    uint32_t told_of_components; // those that have component_joined, component_left or component_ending
} TrSystems;

void tr_systems_add(TrSystems *systems, const TrSystem *system);
void tr_systems_destroy(TrEngine *engine);

// The mask of those that look after a class of component.
uint32_t tr_systems_caring_for(const TrSystems *systems, const TrClass *type);

// Calls a hook of each system that has it.
#define TR_TELL_SYSTEMS(engine, hook, ...) TR_TELL_SOME_SYSTEMS(engine, UINT32_MAX, hook, __VA_ARGS__)
#define TR_TELL_SOME_SYSTEMS(engine, mask, hook, ...)                                               \
    for (uint32_t n_ = 0, mask_ = (mask); mask_ && n_ < (engine)->systems.count; n_++, mask_ >>= 1) \
        if (mask_ & 1 && (engine)->systems.list[n_].system->hook)                                   \
    (engine)->systems.list[n_].system->hook(__VA_ARGS__)

// Its place in `by_address`, or the free one that it would take.
static inline size_t tr_system_place(const TrSystems *systems, const TrSystem *system) {
    size_t place = (uintptr_t)system / sizeof *system % TR_SYSTEM_PLACES;
    while (systems->by_address[place].system != system && systems->by_address[place].system) {
        place = (place + 1) % TR_SYSTEM_PLACES;
    }
    return place;
}

// One struct of schema/state.yaml, as an engine holds it.
typedef struct TrStatePart {
    const char *name;
    const TrType *type; // NULL for a system that has no state
    void *value;
    const TrSystem *system; // NULL for the kernel's
} TrStatePart;

// The kernel's two come first, then each system's.
enum { TR_ENGINE_PART, TR_WORLD_PART, TR_KERNEL_PARTS, TR_MAX_STATE_PARTS = TR_KERNEL_PARTS + TR_MAX_SYSTEMS };
uint32_t tr_state_part_count(const TrEngine *engine);
TrStatePart tr_state_part(const TrEngine *engine, uint32_t number);

// The same, once its system has brought it up to date.
TrStatePart tr_state_part_gathered(const TrEngine *engine, uint32_t number);

// Runs the kernel's validators and every system's, in a build with TROUPE_CHECKS.
void tr_engine_validate(const TrEngine *engine);

#endif
