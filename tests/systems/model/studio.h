// An empty level with one Robot in it, at ten frames a second. make_models.py describes the models.
#ifndef STUDIO_H
#define STUDIO_H

#include "studio.gen.h"

#include "support/test.h"

typedef struct Studio {
    TrEngine *engine;
    TrWorld *world;
    Robot *robot;
    TrModelComponent *body;
} Studio;

extern Studio studio;

int studio_open(void **state);
int studio_close(void **state);
FIXTURE(studio, studio_open, studio_close);

void run_frames(uint64_t count);
void expect_error(const char *message);
vec3s node_position(const char *node);

// Makes a file's triangles solid, and gives how far a ray goes before it meets them, or -1.
void make_solid(const char *path);
float ray_length(vec3s from, vec3s direction);

#define assert_vec3(actual, expected_x, expected_y, expected_z) \
    do {                                                        \
        vec3s got = (actual);                                   \
        assert_true(glms_vec3_isvalid(got));                    \
        assert_float_equal(got.x, (expected_x), 1e-4);          \
        assert_float_equal(got.y, (expected_y), 1e-4);          \
        assert_float_equal(got.z, (expected_z), 1e-4);          \
    } while (0)

#endif
