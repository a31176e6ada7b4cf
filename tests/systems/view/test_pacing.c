// A window's turns, on a made-up screen.
#include "base/random.h"
#include "engine/clock.h"
#include "engine/pacer.h"

#include <math.h>

#include "support/test.h"

enum { SETTLING = 120, PICTURES = 3000 };

static const double STEP = 1.0 / 60, JITTER = 0.002;

typedef struct Screen {
    TrPacer pacer;
    TrClock clock;
    double frames;
} Screen;

// The game's time in the picture.
static double turn(Screen *screen, double woke) {
    double now = tr_pacer_time(&screen->pacer, woke), delta = 0;
    while (tr_clock_tick(&screen->clock, now, &delta)) {
        screen->frames++;
    }
    return (screen->frames - 1 + tr_clock_fraction(&screen->clock, now)) * STEP;
}

TEST(pictures_are_evenly_apart_on_a_screen_of_any_rate) {
    static const double RATES[] = {30, 50, 59.94, 60, 60.05, 75, 120, 144};
    uint64_t seed = 1;
    for (size_t i = 0; i < sizeof RATES / sizeof *RATES; i++) {
        Screen screen = {.clock = tr_clock_paced(STEP)};
        double shown = 0;
        for (int picture = 0; picture < PICTURES; picture++) {
            double before = shown;
            shown = turn(&screen, 1000 + picture / RATES[i] + JITTER * tr_random_unit(&seed));
            assert_true(picture < SETTLING || fabs(shown - before - 1 / RATES[i]) < JITTER / 5);
        }
        assert_true(fabs(shown - (PICTURES - 1) / RATES[i]) < STEP);
    }
}

TEST(a_missed_picture_is_made_up_at_once_and_a_stall_is_not) {
    Screen screen = {.clock = tr_clock_paced(STEP)};
    double shown = 0;
    for (int picture = 0; picture < SETTLING; picture++) {
        shown = turn(&screen, 5 + picture * STEP);
    }
    assert_float_equal(turn(&screen, 5 + (SETTLING + 1) * STEP) - shown, 2 * STEP, 1e-5);
    assert_float_equal(turn(&screen, 5 + (SETTLING + 2) * STEP) - shown, 3 * STEP, 1e-5);
    double after_stall = turn(&screen, 60) - shown;
    assert_true(after_stall >= 3 * STEP - 1e-5 && after_stall < 5 * STEP);
}
