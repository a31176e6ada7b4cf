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

static inline TrColor color_of(const Builder *builder) {
    static const uint32_t COLORS[] = {0x7fe3ff, 0xff9ad5, 0xb4ff7a, 0xffd23f, 0xc98bff, 0xff7a5c, 0xffffff, 0x6f8bff};
    return tr_rgb(COLORS[builder->player_state->index % TR_MAX_PEERS]);
}

static inline void throw_sparks(TrWorld *world, vec3s at, TrColor color) {
    tr_world_spawn(world, Sparks, .transform.position = tr_vec3(at.x, 0.8f, at.z))->spray.color = color;
}

#endif
