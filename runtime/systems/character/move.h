// A CharacterComponent while it moves: its fields are read once, and written back once.
#ifndef TR_SYSTEMS_CHARACTER_MOVE_H
#define TR_SYSTEMS_CHARACTER_MOVE_H

#include "systems/character/room.h"
#include "systems/character/walk.h"
#include "world/component.h"

// Longer moves are cut short, which keeps the arithmetic finite.
#define TR_LONGEST_MOVE 1e6F

typedef struct TrMove {
    TrCharacterComponent *self;
    TrWalk walk;
    vec3s start;  // of the capsule's centre
    versors turn; // that its ground has given it
    TrPlight plight;
    bool carried;
} TrMove;

static inline float tr_quat_dot(versors a, versors b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

// Each gives the first, or NULL.
const TrColliderComponent *tr_character_capsule(const TrCharacterComponent *self);
TrCharacterComponent *tr_character_of(const TrActor *actor);

// False if the capsule takes no part.
bool tr_move_begin(TrMove *move, TrCharacterComponent *self, const TrColliderComponent *capsule);

// Gets it out of solids, as far as its plight allows.
void tr_move_free(TrMove *move);

// Gives how far the actor went.
vec3s tr_move_end(TrMove *move);

// Lives through the moves of its ground, and of the pushers that were within `bounds` or are among its pieces, and
// gives whether there were any. The shifts are left for the rest of the move.
bool tr_move_make_way(TrMove *move, const TrBounds *bounds, TrPushers which);

void tr_character_catch_up(TrCharacterComponent *self, TrPushers which);

#endif
