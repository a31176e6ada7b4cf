#ifndef SIEGE_H
#define SIEGE_H

#include "towers.gen.h"

enum { TOP_RANK = 3 };

static inline Siege *siege_of(const TrWorld *world) {
    return tr_cast(Siege, tr_world_mode(world));
}

static inline Profile *profile_of(const TrWorld *world) {
    return tr_cast(Profile, tr_world_instance(world));
}

static inline void throw_sparks(TrWorld *world, vec3s at, TrColor color) {
    tr_world_spawn(world, Sparks, .transform.position = tr_vec3(at.x, 0.8f, at.z))->spray.color = color;
}

#endif
