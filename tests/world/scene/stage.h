// The engine that each test starts with, in an empty level.
#ifndef STAGE_H
#define STAGE_H

#include "scene.gen.h"

#include <math.h>
#include <string.h>

#include "support/test.h"

#define assert_near(actual, expected) assert_float_equal(actual, expected, 2e-3F)
#define assert_at(actual, ex, ey, ez) \
    do {                              \
        assert_near((actual).x, ex);  \
        assert_near((actual).y, ey);  \
        assert_near((actual).z, ez);  \
    } while (0)
#define SPAWN(T, x, y, z) tr_world_spawn(world, T, .transform.position = tr_vec3(x, y, z))

extern TrEngine *engine;
extern TrWorld *world;

int start(void **state);
int stop(void **state);
void step(uint64_t frames);
void travel(TrLevel level);

// The next frame fails, with these words in its error.
void expect_error(const char *words);

#endif
