// Characters that walk on boxes or on a mesh, and pass through each other: the same scene for every side.
#ifndef BENCH_WALKERS_H
#define BENCH_WALKERS_H

#include "measure.h"

#ifdef __cplusplus
extern "C" {
#endif

// As in walkers.yaml, and the character's defaults.
#define WALKER_RADIUS 0.4F
#define WALKER_TRUNK 1.0F
#define WALKER_GRAVITY 20.0F
#define WALKER_STEP_HEIGHT 0.3F
#define WALKER_FRAME (1.0F / 60)

// What each side provides. A walker's number is its place in the order of side_add_walker.
void side_open(bool other_mode);
void side_add_box(const float centre[3], const float size[3]);
// Three floats to a position and three indices to a triangle. Both arrays outlast the side's last frame.
void side_add_mesh(const float *positions, uint32_t position_count, const uint32_t *indices, uint32_t index_count);
void side_add_walker(const float position[3], const float heading[3]);
void side_position(int walker, float position[3]);

// Steers and moves every walker.
void side_frame(void *unused);

// Turns a heading, in units a second, back from the edges of the ground.
void walkers_steer(const float position[3], float heading[3]);

// Runs `boxes` or `mesh`. The suffix `-other` picks a side's other mode.
int walkers_main(int argc, char **argv);

#ifdef __cplusplus
}
#endif

#endif
