#include "desk.h"

#include <math.h>

TEST(losing_and_gaining_the_focus_are_events_even_in_a_pause, desk) {
    tr_world_set_paused(tr_engine_world(engine), true);
    tr_engine_inject_focus_lost(engine);
    run_frames(2);
    assert_true(office()->losses == 1 && office()->gains == 0);
    tr_engine_inject_focus_gained(engine);
    run_frames(2);
    assert_true(office()->losses == 1 && office()->gains == 1);
}

TEST(a_request_to_quit_ends_the_game_unless_it_is_refused, desk) {
    office()->refuses = true;
    tr_engine_inject_quit_request(engine);
    run_frames(2);
    assert_false(tr_engine_quit_requested(engine));
    office()->refuses = false;
    tr_engine_inject_quit_request(engine);
    run_frames(5);
    assert_true(tr_engine_quit_requested(engine));
    assert_int_equal(office()->requests, 2);
    assert_int_equal(tr_engine_frame(engine), 3);
}

TEST(the_picture_grows_on_one_axis_to_fill_the_window, desk) {
    static const int CASES[][4] = {
        {400, 300, 800, 600}, {600, 300, 1200, 600}, {400, 600, 800, 1200}, {9000, 10, 3200, 600}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        tr_engine_inject_window_size(engine, CASES[i][0], CASES[i][1]);
        run_frames(1);
        assert_true(glms_vec2_eqv(clerk(0)->screen, tr_vec2((float)CASES[i][2], (float)CASES[i][3])));
    }
    tr_engine_set_fill_window(engine, false);
    run_frames(1);
    assert_true(glms_vec2_eqv(clerk(0)->screen, tr_vec2(800, 600)));
}

TEST(anchored_components_follow_the_picture_and_so_does_a_save, desk) {
    Badge *badge = tr_world_spawn(tr_engine_world(engine), Badge);
    TrRect before = tr_screen_bounds(&badge->face);
    tr_engine_inject_window_size(engine, 600, 300);
    run_frames(1);
    TrRect after = tr_screen_bounds(&badge->face);
    assert_true(fabsf(after.x - before.x - 400) < 1e-3f && after.y == before.y);
    uint64_t hash = tr_engine_hash(engine);
    assert_true(tr_engine_save(engine, "user://a.save"));
    renew_engine();
    assert_true(tr_engine_load(engine, "user://a.save"));
    assert_true(tr_engine_hash(engine) == hash && tr_engine_screen_size(engine).x == 1200);
}

TEST(the_schema_sets_the_window_and_a_size_out_of_range_fails, desk) {
    assert_true(tr_engine_vsync(engine) && !tr_engine_full_screen(engine) && tr_engine_fill_window(engine));
    assert_int_equal(tr_engine_cursor(engine), TR_CURSOR_CROSSHAIR);
    tr_engine_set_window_size(engine, 0, 10);
    assert_false(tr_engine_advance(engine, 1));
    assert_true(glms_vec2_eqv(tr_engine_window_size(engine), tr_vec2(400, 300)));
}
