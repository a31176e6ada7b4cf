// Where runaways stop. docs/lifecycle.md states these to users.
#ifndef TR_WORLD_LIMITS_H
#define TR_WORLD_LIMITS_H

enum {
    // Callbacks inside callbacks: spawns in begin_play, events in handlers, and the like.
    TR_MAX_NESTING = 256,
    // Objects that one teardown may both make and end, on top of one for each actor that the world held.
    TR_MAX_TEARDOWN_BIRTHS = 10000,
    // Times that one repeating timer may fire in one frame.
    TR_MAX_TIMER_FIRINGS = 10000,
};

#endif
