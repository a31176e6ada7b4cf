// A game with players 0 and 2 and a bot between them, whose controllers note what they read in each frame.
#ifndef TESTS_INPUT_PADS_H
#define TESTS_INPUT_PADS_H

#include "pads.gen.h"

#include <math.h>

#include "support/test.h"

enum { FIRST = 0, SECOND = 2, MAX_INDEX = 32, ACTION_SLOTS = 5 };
enum { NONE = 0, PRESSED = 1, RELEASED = 2, DOWN = 4 };

typedef struct Seen {
    float value[ACTION_SLOTS];
    int edges[ACTION_SLOTS];
    int buttons[TR_MOUSE_FORWARD + 1];
    bool consumed;
    vec2s pointer, motion, wheel;
} Seen;

extern TrEngine *engine;
extern Seen seen[MAX_INDEX]; // by player index

int start_game(void **state);
int stop_game(void **state);
void run_frame(void);
Reader *player(int index);

FIXTURE(pads, start_game, stop_game);

#define assert_near(actual, expected) assert_true(fabsf((actual) - (float)(expected)) < 1e-5f)

#define assert_action(index, action, expected_value, expected_edges) \
    do {                                                             \
        assert_near(seen[index].value[action], expected_value);      \
        assert_int_equal(seen[index].edges[action], expected_edges); \
    } while (0)

#endif
