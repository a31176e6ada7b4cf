// The character system. It holds no state: it notes where solids stand as a frame starts, to see how they move in it.
#ifndef TR_SYSTEMS_CHARACTER_CHARACTERS_H
#define TR_SYSTEMS_CHARACTER_CHARACTERS_H

#include "geometry/convex.h"
#include "geometry/tree.h"
#include "systems/collision/blockers.h"
#include "world/engine.h"

typedef struct TrPlace {
    vec3s position;
    versors rotation; // of length 1
} TrPlace;

// A collider that may move and may block a character, and is no character's.
typedef struct TrPusher {
    TrColliderComponent *collider;
    TrPlace place; // as the frame started
} TrPusher;

// A character has made way for a pusher at a later place.
typedef struct TrPassing {
    const TrCharacterComponent *character;
    uint32_t pusher;
    uint32_t earlier; // the character's passing before this one, counting from 1
    TrPlace place;
} TrPassing;

// A solid whose move a character is living through.
typedef struct TrShift {
    TrColliderComponent *collider;
    TrPlace from, to;
    TrSolid solid; // as it stands
    TrPlace base;  // the place, on a way like this one, that it stands for
    TrSolid felt;  // part of the way along
    bool pushes;   // otherwise it is a fellow rider
    bool hidden;
} TrShift;

// What one tick of the last frame read. It is only ever prefetched, so it may be stale.
enum { TR_TRAIL_COLLIDERS = 5 };
typedef struct TrTrail {
    const void *character;
    uint32_t count;
    bool on_mesh;                                  // it has a mesh trail too
    TrColliderTrail colliders[TR_TRAIL_COLLIDERS]; // its own, and then those near it
} TrTrail;

typedef struct TrCharacters {
    float dt; // 0 between frames
    TR_ARRAY(TrPusher) pushers;
    TR_ARRAY(TrBounds) reaches; // of each pusher: its bounds at its place, or all that it has swept since
    TR_ARRAY(uint32_t) by_body; // each collider's pusher, if it has one
    TrTree tree;                // of the reaches, once enough searches have been made to pay for it
    uint32_t searches;
    TR_ARRAY(TrPassing) passings;
    bool riding;                       // one has stood this frame on ground that may move
    TR_ARRAY(TrTrail) trails;          // in the order of the ticks
    TR_ARRAY(TrMeshTrail) mesh_trails; // beside them; apart, so that a tick with no mesh pays nothing
    size_t ticks;                      // so far this frame

    // Room to work in.
    TrConvexes pieces;
    TR_ARRAY(TrShift) shifts;
    TR_ARRAY(uint32_t) found;
} TrCharacters;

extern const TrSystem tr_character_system;

static inline TrCharacters *tr_characters_of(const TrWorld *world) {
    return tr_system_data(world->engine, &tr_character_system);
}

static inline TrShift *tr_shift_of(const TrCharacters *room, const TrColliderComponent *collider) {
    for (size_t i = 0; i < room->shifts.count; i++) {
        if (room->shifts.items[i].collider == collider) {
            return &room->shifts.items[i];
        }
    }
    return NULL;
}

void tr_characters_open_frame(TrWorld *world, float dt, bool paused);

// Which solids a character makes way for. Before the collision pass it is only what it stands on, so that anything else
// that has run into it, such as a shot, is a hit.
typedef enum TrPushers { TR_PUSHERS_UNDERFOOT, TR_PUSHERS_ALL } TrPushers;

// Pushes and carries the characters that have moved this frame, by however the solids have moved since.
// False if nothing can have moved.
bool tr_characters_catch_up(TrWorld *world, TrPushers which);

void tr_characters_close_frame(TrWorld *world);

// After a tick, while its pieces are at hand: notes what it read, and asks for what one of the next ticks will.
void tr_characters_leave_trail(TrCharacters *room, const TrCharacterComponent *character,
                               const TrColliderComponent *capsule);

TrPlace tr_collider_place(const TrColliderComponent *collider);
bool tr_places_equal(const TrPlace *a, const TrPlace *b);

// Fills `found` with the pushers whose reaches meet the bounds, in no order.
void tr_pushers_find(TrCharacters *room, const TrBounds *bounds);

// NULL if the collider is none in this frame.
const TrPusher *tr_pusher_of(const TrCharacters *room, const TrColliderComponent *collider);

// False if the collider is no pusher, or the character has already made way for it where it stands. Otherwise it gives
// the move that is new to the character, and only once.
bool tr_pusher_take_move(TrCharacters *room, TrCharacterComponent *character, const TrColliderComponent *collider,
                         TrPlace *from, TrPlace *to);

#endif
