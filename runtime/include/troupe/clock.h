// Clocks decide when a frame runs, and how long it is. A clock is a plain value; the engine keeps a copy.
#ifndef TR_CLOCK_H
#define TR_CLOCK_H

#include <troupe/types.h>

/// A game's own clock. Given the host's time in seconds, it sets `*delta` and returns true, or declines the frame.
typedef bool (*TrClockFunction)(double now, double *delta, void *user);

/// Made by one of the functions below, and given to tr_engine_set_clock.
typedef struct TrClock {
    int tr_kind;
    bool tr_started;
    double tr_seconds, tr_upper, tr_mark;
    uint64_t tr_state;
    TrClockFunction tr_function;
    void *tr_user;
} TrClock;

/// The usual cap of a wall clock, in seconds.
#define TR_DEFAULT_MAX_DELTA 0.1

/// Real time: 0 at first, never negative, and at most `max_delta`.
TrClock tr_clock_wall(double max_delta);

/// One frame of `interval` for each such slot of real time. It declines early ticks, catches up on late ones, and
/// gives up a backlog of more than both four slots and a quarter of a second.
TrClock tr_clock_paced(double interval);

/// Always `step`, whatever the time.
TrClock tr_clock_constant(double step);

/// A seeded random delta between `low` and `high`, for shaking out code that depends on the frame rate.
TrClock tr_clock_jitter(double low, double high, uint64_t seed);

/// Asks `function` for each delta, passing it `user`.
TrClock tr_clock_custom(TrClockFunction function, void *user);

/// Asks a clock for a delta at the host's time `now`. False if it declines.
/// The engine ticks its own; this is for a custom clock that builds on another.
bool tr_clock_tick(TrClock *clock, double now, double *delta);

#endif
