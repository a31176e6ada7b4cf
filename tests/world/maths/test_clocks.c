#include "bare.gen.h"

#include <math.h>

#include "support/test.h"

static const double DECLINED = -1;

static double tick(TrClock *clock, double now) {
    double delta = 0;
    return tr_clock_tick(clock, now, &delta) ? delta : DECLINED;
}

#define assert_tick(clock, now, delta) assert_true(fabs(tick(clock, now) - (delta)) < 1e-9)

static int frames_at(TrClock *clock, double now) {
    int frames = 0;
    while (tick(clock, now) != DECLINED) {
        frames++;
    }
    return frames;
}

TEST(a_wall_clock_starts_at_zero_and_is_capped_and_never_negative) {
    TrClock clock = tr_clock_wall(TR_DEFAULT_MAX_DELTA);
    assert_tick(&clock, 500, 0);
    assert_tick(&clock, 500.02, 0.02);
    assert_tick(&clock, 510, 0.1);
    assert_tick(&clock, 400, 0);
    assert_tick(&clock, NAN, 0);
    assert_tick(&clock, 400.03, 0.03);
}

TEST(a_wall_clock_takes_another_cap_or_none) {
    TrClock capped = tr_clock_wall(2), uncapped = tr_clock_wall(INFINITY);
    assert_tick(&capped, 0, 0);
    assert_tick(&capped, 9, 2);
    assert_tick(&uncapped, 0, 0);
    assert_tick(&uncapped, 9, 9);
}

TEST(a_paced_clock_gives_one_interval_a_slot_and_declines_early_ticks) {
    TrClock clock = tr_clock_paced(0.1);
    assert_tick(&clock, 7, 0.1);
    assert_tick(&clock, 7.09, DECLINED);
    assert_tick(&clock, 7.15, 0.1);
    assert_tick(&clock, 7.19, DECLINED);
    assert_tick(&clock, 7.2, 0.1);
}

TEST(a_paced_clock_catches_up_on_four_slots_and_gives_up_on_five) {
    TrClock clock = tr_clock_paced(1);
    assert_int_equal(frames_at(&clock, 0), 1);
    assert_int_equal(frames_at(&clock, 4.5), 4);
    assert_int_equal(frames_at(&clock, 9.5), 1);
    assert_int_equal(frames_at(&clock, 10.4), 0);
    assert_int_equal(frames_at(&clock, 10.5), 1);
}

TEST(a_paced_clock_does_not_drift_or_freeze) {
    TrClock clock = tr_clock_paced(1.0 / 60);
    for (int i = 0; i < 100000; i++) {
        assert_int_equal(frames_at(&clock, 1e6 + i / 60.0), 1);
    }
    assert_int_equal(frames_at(&clock, 5), 1);
}

TEST(a_paced_clock_gives_up_on_a_stall_however_short_its_interval) {
    TrClock clock = tr_clock_paced(0.001);
    assert_int_equal(frames_at(&clock, 0), 1);
    assert_int_equal(frames_at(&clock, 0.25), 250);
    assert_int_equal(frames_at(&clock, 1), 1);
}

TEST(a_paced_engine_keeps_real_time_on_any_screen) {
    const int rates[] = {10, 30, 60, 144, 500};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        TrEngine *engine = tr_engine_create(&bare_game);
        tr_engine_set_clock(engine, tr_clock_paced(1.0 / 120));
        for (int turn = 0; turn <= rates[i]; turn++) {
            assert_true(tr_engine_run_once(engine, 7 + (double)turn / rates[i]));
        }
        assert_true(tr_engine_run_once(engine, 8)); // in case a busy machine cut the last turn short
        assert_int_equal(tr_engine_frame(engine), 121);
        tr_engine_destroy(engine);
    }
}

TEST(a_constant_clock_ignores_the_time) {
    TrClock clock = tr_clock_constant(0.25);
    assert_tick(&clock, 100, 0.25);
    assert_tick(&clock, NAN, 0.25);
}

TEST(a_jitter_clock_fills_its_range_and_follows_its_seed) {
    TrClock clock = tr_clock_jitter(1, 2, 7), same = tr_clock_jitter(1, 2, 7), other = tr_clock_jitter(1, 2, 8);
    double low = 2, high = 1;
    for (int i = 0; i < 1000; i++) {
        double delta = tick(&clock, i);
        assert_true(delta == tick(&same, 0) && delta != tick(&other, i));
        low = fmin(low, delta);
        high = fmax(high, delta);
    }
    assert_true(low >= 1 && low < 1.02 && high > 1.98 && high <= 2);
}

static bool scaled_after_one(double now, double *delta, void *user) {
    *delta = now * *(double *)user;
    return now >= 1;
}

TEST(a_custom_clock_decides_for_itself) {
    double factor = 3;
    TrClock clock = tr_clock_custom(scaled_after_one, &factor);
    assert_tick(&clock, 0.5, DECLINED);
    assert_tick(&clock, 2, 6);
}

TEST(the_engine_refuses_an_unsound_clock) {
    const TrClock unsound[] = {
        {0},
        tr_clock_wall(0),
        tr_clock_wall(NAN),
        tr_clock_paced(0),
        tr_clock_constant(-1),
        tr_clock_constant(1e300),
        tr_clock_jitter(2, 1, 0),
        tr_clock_custom(NULL, NULL),
    };
    for (size_t i = 0; i < sizeof unsound / sizeof *unsound; i++) {
        TrEngine *engine = tr_engine_create(&bare_game);
        assert_true(tr_engine_initialize(engine));
        tr_engine_set_clock(engine, unsound[i]);
        assert_false(tr_engine_advance(engine, 1));
        tr_engine_destroy(engine);
    }
}
