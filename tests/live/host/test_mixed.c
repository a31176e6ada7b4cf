// Edits, scrubs, runs again, hand changes and crashes, in any order.
#include "rig.h"

#include "base/random.h"

enum { DEEDS = 400, MOST_ERAS = 5 };

static size_t count_eras(void) {
    const TrTimeline *timeline = &rig.live.timeline;
    const TrEra *seen[4 * MOST_ERAS];
    size_t count = 0;
    for (size_t i = 0; i < timeline->moments.count && count < TR_COUNT_OF(seen); i++) {
        size_t n = 0;
        while (n < count && seen[n] != timeline->moments.items[i].era) {
            n++;
        }
        if (n == count && timeline->moments.items[i].era) {
            seen[count++] = timeline->moments.items[i].era;
        }
    }
    return count;
}

TEST(any_order_of_deeds_leaves_one_whole_game) {
    forgive_leaks();
    open_rig(NULL);
    assert_true(give("before") && give("after"));
    uint64_t random = 5;
    int32_t stamina = 9;
    bool is_undone = false;
    for (int deed = 0; deed < DEEDS; deed++) {
        TrLiveTimeline timeline = tr_live_timeline(&rig.live);
        uint64_t number = tr_random_next(&random) >> 8;
        switch (tr_random_next(&random) % 8) {
        case 0:
            is_undone = number % 2;
            assert_true(give(is_undone ? "undone" : "after"));
            break;
        case 1:
        case 2:
            tr_live_scrub(&rig.live, timeline.last - number % (timeline.last - timeline.first + 1) % 12);
            run(0);
            break;
        case 3:
            tr_live_run_again(&rig.live);
            run(1);
            break;
        case 4:
            set_by_hand(named("hero"), "stamina", stamina = 8 + (int32_t)(number % 3));
            break;
        case 5:
            controls = (Controls){.fault = NULL_POINTER, .faulty_method = "Hero.tick", .faulty_build = 2};
            run(1);
            assert_holds(tr_live_status(&rig.live).crash, "in tick");
            controls = (Controls){0};
            break;
        default:
            run((int)(number % 9));
        }
        uint64_t frame = tr_live_timeline(&rig.live).shown;
        assert_int_equal(tr_engine_frame(engine()), frame);
        assert_float_equal(named("hero")->transform.position.z, frame, 0);
        assert_int_equal(INT(named("hero"), "stamina"), stamina);
        assert_int_equal(INT(first_of("Sprout"), "begun"), 1);
        assert_string_equal(tr_str(FIELD(TrString, named("big"), "label")), is_undone ? "plain" : "fancy");
        assert_in_range(count_eras(), 1, MOST_ERAS);
    }
    assert_int_equal(close_rig(), 0);
}
