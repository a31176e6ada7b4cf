// What the overlay says and how it is steered, without a picture.
#include "fixture.h"

#include "app/overlay/actor_rows.h"
#include "app/overlay/overlay.h"
#include "engine/runner.h"
#include "world/engine.h"

#include <string.h>

TEST(backquote_toggles_until_the_key_is_changed, yard) {
    TrOverlay overlay = {0};
    tr_overlay_press(&overlay, *state, TR_KEY_GRAVE_ACCENT);
    assert_true(tr_engine_overlay_shown(*state));
    tr_engine_set_overlay_key(*state, TR_KEY_F1);
    tr_overlay_press(&overlay, *state, TR_KEY_GRAVE_ACCENT);
    assert_true(tr_engine_overlay_shown(*state));
    tr_overlay_press(&overlay, *state, TR_KEY_F1);
    assert_false(tr_engine_overlay_shown(*state));
    tr_overlay_press(&overlay, *state, TR_KEY_F1);
    assert_int_equal(tr_engine_view_mode(*state), TR_VIEW_SHADED);
}

TEST(view_keys_work_only_while_shown_and_unbound, yard) {
    TrOverlay overlay = {0};
    tr_overlay_press(&overlay, *state, TR_KEY_F1);
    assert_int_equal(tr_engine_view_mode(*state), TR_VIEW_SHADED);
    tr_engine_show_overlay(*state, true);
    for (int presses = 1; presses <= 4; presses++) {
        tr_overlay_press(&overlay, *state, TR_KEY_F1);
        assert_int_equal(tr_engine_view_mode(*state), presses % 4);
    }
    tr_overlay_press(&overlay, *state, TR_KEY_F2);
    assert_false(tr_engine_colliders_shown(*state));
    tr_engine_clear_bindings(*state, ACTION_MENU);
    tr_overlay_press(&overlay, *state, TR_KEY_F2);
    assert_true(tr_engine_colliders_shown(*state));
}

TEST(keys_go_round_the_actors_until_the_level_changes, yard) {
    TrOverlay overlay = {0};
    tr_engine_show_overlay(*state, true);
    uint64_t crate = crate_of(*state)->id;
    uint64_t beacon = tr_world_find(tr_engine_world(*state), Beacon)->id;
    const TrKey keys[] = {TR_KEY_F4, TR_KEY_F4, TR_KEY_F4, TR_KEY_F3, TR_KEY_F6, TR_KEY_F3};
    const uint64_t picked[] = {crate, beacon, crate, beacon, 0, beacon};
    for (size_t i = 0; i < TR_COUNT_OF(keys); i++) {
        tr_overlay_press(&overlay, *state, keys[i]);
        assert_int_equal(tr_overlay_inspected(&overlay, *state), picked[i]);
    }
    tr_world_open(tr_engine_world(*state), LEVEL_YARD);
    assert_true(tr_engine_advance(*state, 1));
    assert_int_equal(tr_overlay_inspected(&overlay, *state), 0);
}

static uint64_t click_on(TrOverlay *overlay, TrEngine *engine, vec3s point) {
    tr_overlay_click(overlay, engine, tr_camera_project(tr_world_camera(tr_engine_world(engine)), point).point);
    return tr_overlay_inspected(overlay, engine);
}

TEST(a_click_picks_a_collider_or_else_a_position_nearby, yard) {
    TrOverlay overlay = {0};
    assert_int_equal(click_on(&overlay, *state, tr_vec3(0, 2, 0)), 0);
    tr_engine_show_overlay(*state, true);
    assert_int_equal(click_on(&overlay, *state, tr_vec3(1.4F, 3.4F, 1.5F)), crate_of(*state)->id);
    assert_int_equal(click_on(&overlay, *state, tr_vec3(1, -3, 0)), tr_world_find(tr_engine_world(*state), Beacon)->id);
    assert_int_equal(click_on(&overlay, *state, tr_vec3(6, 0, 0)), 0);
}

static const TrRow *row_named(const TrRows *rows, const char *name) {
    size_t i = 0;
    while (i < rows->count && strcmp(rows->items[i].name, name) != 0) {
        i++;
    }
    assert_true(i < rows->count);
    return &rows->items[i];
}

TEST(an_actors_rows_show_its_fields_and_cut_long_lists, yard) {
    Crate *crate = crate_of(*state);
    for (int i = 0; i < 500; i++) {
        tr_list_push(&crate->history, i);
    }
    TrRows rows = {0};
    tr_actor_rows(&rows, tr_engine_world(*state), tr_as(TrActor, crate));
    const char *expected[][2] = {{"tags", "heavy"},        {"health", "75"},         {"position", "0, 2, 0"},
                                 {"partner", "Beacon #2"}, {"history", "500 items"}, {"label", "\"nails\\nand é\""},
                                 {"[99]", "99"},           {"last", "true"},         {"look", "MeshComponent"}};
    for (size_t i = 0; i < TR_COUNT_OF(expected); i++) {
        assert_string_equal(row_named(&rows, expected[i][0])->value, expected[i][1]);
    }
    assert_int_equal(row_named(&rows, "label")->depth, 2);
    assert_ptr_equal(row_named(&rows, "[99]") + 2, row_named(&rows, "last"));
    free(rows.items);
}

TEST(the_summary_is_of_the_latest_frames) {
    TrFrameTimes times = {0};
    assert_true(tr_frame_times_summary(&times).p99 == 0);
    for (int seconds = 1000; seconds >= 1; seconds--) {
        tr_frame_times_add(&times, seconds);
    }
    TrFrameSummary summary = tr_frame_times_summary(&times);
    assert_true(summary.mean == 120.5 && summary.p95 == 228 && summary.p99 == 238);
    assert_true(tr_frame_times_at(&times, 0) == 1 && tr_frame_times_at(&times, 239) == 240);
}

TEST(steps_are_timed_only_while_the_overlay_is_shown, yard) {
    TrEngine *engine = *state;
    assert_true(tr_engine_advance(engine, 2));
    assert_int_equal(tr_runner_of(engine)->timing.frames, 0);
    tr_engine_show_overlay(engine, true);
    assert_true(tr_engine_advance(engine, 3));
    assert_int_equal(tr_runner_of(engine)->timing.frames, 3);
    tr_engine_show_overlay(engine, false);
    assert_true(tr_engine_advance(engine, 1));
    assert_int_equal(tr_runner_of(engine)->timing.frames, 0);
}
