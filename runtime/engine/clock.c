#include "engine/clock.h"

#include "base/random.h"

#include <float.h>
#include <math.h>

enum { KIND_NONE, KIND_WALL, KIND_PACED, KIND_CONSTANT, KIND_JITTER, KIND_CUSTOM };

// A paced clock gives up a backlog that is over both of these: that is a stall, not a slow screen.
static const double MAX_BACKLOG_SLOTS = 4, MAX_BACKLOG_SECONDS = 0.25;

// In slots: a tick that is early only by rounding is on time.
static const double SLOT_TOLERANCE = 1e-6;

TrClock tr_clock_wall(double max_delta) {
    return (TrClock){.tr_kind = KIND_WALL, .tr_upper = max_delta};
}

TrClock tr_clock_paced(double interval) {
    return (TrClock){.tr_kind = KIND_PACED, .tr_seconds = interval};
}

TrClock tr_clock_constant(double step) {
    return (TrClock){.tr_kind = KIND_CONSTANT, .tr_seconds = step};
}

TrClock tr_clock_jitter(double low, double high, uint64_t seed) {
    return (TrClock){.tr_kind = KIND_JITTER, .tr_seconds = low, .tr_upper = high, .tr_state = seed};
}

TrClock tr_clock_custom(TrClockFunction function, void *user) {
    return (TrClock){.tr_kind = KIND_CUSTOM, .tr_function = function, .tr_user = user};
}

// A tick takes its delta as a float.
static bool is_delta(double seconds) {
    return seconds >= 0 && seconds <= FLT_MAX;
}

const char *tr_clock_fault(const TrClock *clock) {
    switch (clock->tr_kind) {
    case KIND_WALL:
        return clock->tr_upper > 0 ? NULL : "a wall clock's cap must be more than 0 seconds";
    case KIND_PACED:
        return is_delta(clock->tr_seconds) && clock->tr_seconds > 0
                   ? NULL
                   : "a paced clock's interval must be finite and more than 0 seconds";
    case KIND_CONSTANT:
        return is_delta(clock->tr_seconds) ? NULL : "the step must be finite and not negative";
    case KIND_JITTER:
        return is_delta(clock->tr_seconds) && is_delta(clock->tr_upper) && clock->tr_seconds <= clock->tr_upper
                   ? NULL
                   : "a jitter clock's bounds must be finite, with 0 <= low <= high";
    case KIND_CUSTOM:
        return clock->tr_function ? NULL : "a custom clock needs a function";
    default:
        return "the clock was not made by a tr_clock function";
    }
}

bool tr_clock_is_real_time(const TrClock *clock) {
    return clock->tr_kind == KIND_WALL || clock->tr_kind == KIND_PACED || clock->tr_kind == KIND_CUSTOM;
}

static double tick_wall(TrClock *clock, double now) {
    if (!isfinite(now)) {
        return 0;
    }
    double passed = clock->tr_started ? now - clock->tr_mark : 0;
    clock->tr_started = true;
    clock->tr_mark = now;
    return passed > 0 ? fmin(passed, clock->tr_upper) : 0;
}

// Slots are counted in tr_state from the time in tr_mark, since adding up intervals would drift.
static double backlog_at(const TrClock *clock, double now) {
    double begun = floor((now - clock->tr_mark) / clock->tr_seconds + SLOT_TOLERANCE) + 1;
    return begun - (double)clock->tr_state;
}

bool tr_clock_is_behind(const TrClock *clock, double now) {
    return clock->tr_kind == KIND_PACED && clock->tr_started && isfinite(now) && backlog_at(clock, now) >= 1;
}

bool tr_clock_is_paced(const TrClock *clock) {
    return clock->tr_kind == KIND_PACED;
}

double tr_clock_fraction(const TrClock *clock, double now) {
    if (!tr_clock_is_paced(clock) || !clock->tr_started) {
        return 1;
    }
    return fmin(fmax((now - clock->tr_mark) / clock->tr_seconds - ((double)clock->tr_state - 1), 0), 1);
}

static bool tick_paced(TrClock *clock, double now) {
    if (!isfinite(now)) {
        return false;
    }
    double backlog = backlog_at(clock, now);
    double limit = fmax(MAX_BACKLOG_SLOTS, ceil(MAX_BACKLOG_SECONDS / clock->tr_seconds) + 1);
    // Far below zero, the host's time has jumped back; waiting for it would freeze the game.
    if (!clock->tr_started || fabs(backlog) > limit) {
        clock->tr_started = true;
        clock->tr_mark = now;
        clock->tr_state = 0;
    } else if (backlog < 1) {
        return false;
    }
    clock->tr_state++;
    return true;
}

bool tr_clock_tick(TrClock *clock, double now, double *delta) {
    if (!clock || !delta || tr_clock_fault(clock)) {
        return false;
    }
    switch (clock->tr_kind) {
    case KIND_WALL:
        *delta = tick_wall(clock, now);
        return true;
    case KIND_JITTER:
        *delta = clock->tr_seconds + (clock->tr_upper - clock->tr_seconds) * tr_random_unit(&clock->tr_state);
        return true;
    case KIND_CUSTOM:
        return clock->tr_function(now, delta, clock->tr_user);
    default:
        if (clock->tr_kind == KIND_PACED && !tick_paced(clock, now)) {
            return false;
        }
        *delta = clock->tr_seconds;
        return true;
    }
}
