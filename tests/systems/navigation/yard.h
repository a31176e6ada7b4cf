// A floor 20 units square, with its top at 0, for the tests to build on.
#ifndef TESTS_NAVIGATION_YARD_H
#define TESTS_NAVIGATION_YARD_H

#include "support/test.h"
#include "yard.gen.h"

extern TrEngine *engine;
extern TrWorld *world;

int open_yard(void **state);
int close_yard(void **state);
FIXTURE(yard, open_yard, close_yard);

#define WALKER tr_walker(Enemy)
#define WEST tr_vec3(-8, 0, 0)
#define EAST tr_vec3(8, 0, 0)

Wall *add_shape(TrShape shape, vec3s center);
Wall *add_box(vec3s size, vec3s center);

// Across the yard at x = 0, but for a gap of this width from `z` on.
void add_wall_with_gap(float z, float width);

Enemy *add_enemy(float x, float z);
void run(int frames);
void assert_error(const char *words);

#endif
