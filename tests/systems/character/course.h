// Builds obstacle courses and walks them. Most run along +X.
#ifndef COURSE_H
#define COURSE_H

#include "walking.gen.h"

#include <math.h>

#include "support/test.h"

#define SKIN 0.01F
// How near a walker's middle gets to a wall.
#define REACH (0.5F + SKIN)

#define assert_between(actual, lowest, highest)                                                       \
    do {                                                                                              \
        double value_ = (actual);                                                                     \
        if (!(value_ >= (lowest) && value_ <= (highest))) {                                           \
            fail_msg("%s is %g, not %g to %g", #actual, value_, (double)(lowest), (double)(highest)); \
        }                                                                                             \
    } while (0)
#define assert_near(actual, expected, error) assert_between(actual, (expected) - (error), (expected) + (error))
#define assert_stands_at(walker, at_x, height, at_z)                         \
    do {                                                                     \
        assert_near((walker)->transform.position.x, at_x, 0.02);             \
        assert_near((walker)->transform.position.y, (height) + SKIN, 0.003); \
        assert_near((walker)->transform.position.z, at_z, 0.02);             \
        assert_true((walker)->legs.grounded);                                \
    } while (0)

// Each test runs once with its scenery as boxes and once as a single triangle mesh.
typedef struct Conditions {
    int frame_rate;
    bool triangles;
} Conditions;

extern Conditions conditions;
extern TrEngine *engine;
extern TrWorld *world;

int open_course(void **state);
int close_course(void **state);
FIXTURE(course, open_course, close_course);

Scenery *add_turned_box(vec3s center, vec3s size, versors rotation);
Scenery *add_box(float min_x, float max_x, float min_y, float max_y, float min_z, float max_z);
// A wide block from below the floor up to `top`.
Scenery *add_block(float min_x, float max_x, float top);
Scenery *add_floor(void);
// Rises from the floor at `x` to `height`, and gives the x where it ends. A negative angle faces the other way.
float add_ramp(float x, float degrees, float height);
// To a mesh: the faces of a cube of size 1, at this pose.
void add_box_triangles(TrShape *shape, TrTransform pose);
void add_triangle(vec3s a, vec3s b, vec3s c);

// Gives a walker that has had one frame to find its feet.
Walker *add_walker(float x, float y, float z);

// Gives the number of frames that ended in the air.
int walk(Walker *walker, float x_speed, float z_speed, float seconds);

float random_between(uint32_t *seed, float lowest, float highest);
vec3s random_vector(uint32_t *seed, float lowest, float highest);

#endif
