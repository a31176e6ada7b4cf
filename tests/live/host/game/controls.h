// How a test steers the game. It lies in the test, since a module's own variables start afresh.
#ifndef CONTROLS_H
#define CONTROLS_H

#include <stdbool.h>

typedef enum Fault {
    NO_FAULT,
    NULL_POINTER,
    DIVISION,
    ABORT,
    RECURSION,
    ENDLESS_LOOP,
    ENDLESS_WAIT,
    ENGINE_ERROR
} Fault;

typedef struct Controls {
    Fault fault;
    const char *faulty_method; // such as "Hero.tick"
    int faulty_build;          // 1 or 2
    int releases, restores, hook_calls, constructs;
    bool saves_at_a_jump, trolls_have_runes, trolls_are_slow;
    const char *diary; // a file that each troll empties and removes
} Controls;

extern Controls controls;

#endif
