// The choice of what to prefetch, given made-up times in place of a clock's.
#include "world/fetch_trial.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

enum { BATCHES = 2000 };

// Gives how many batches ran with another choice than `expected`.
static int run(TrFetchTrial *trial, const double seconds[TR_FETCH_COUNT], TrFetch expected) {
    int others = 0;
    for (int batch = 0; batch < BATCHES; batch++) {
        TrFetch fetch = tr_fetch_trial_choice(trial);
        others += fetch != expected;
        tr_fetch_trial_end_batch(trial, tr_fetch_trial_wants_time(trial) ? seconds[fetch] : 0);
    }
    return others;
}

static void the_quickest_choice_wins_from_any_other_and_then_runs_nearly_always(void **state) {
    (void)state;
    for (TrFetch first = 0; first < TR_FETCH_COUNT; first++) {
        for (TrFetch best = 0; best < TR_FETCH_COUNT; best++) {
            TrFetchTrial trial = {.chosen = first};
            double seconds[TR_FETCH_COUNT] = {2, 2, 2};
            seconds[best] = 1;
            run(&trial, seconds, best);
            assert_int_equal(trial.chosen, best);
            assert_in_range(run(&trial, seconds, best), 1, BATCHES / 100);
        }
    }
}

static void a_tie_goes_to_fetching_least(void **state) {
    (void)state;
    TrFetchTrial trial = {.chosen = TR_FETCH_WHOLE};
    run(&trial, (const double[]){1, 1, 1}, TR_FETCH_HOT);
    assert_int_equal(trial.chosen, TR_FETCH_HOT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_quickest_choice_wins_from_any_other_and_then_runs_nearly_always),
        cmocka_unit_test(a_tie_goes_to_fetching_least),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
