#include "tally.h"

#include <math.h>

static TrEngine *start(void) {
    TrEngine *engine = tr_engine_create(&tally_game);
    assert_true(tr_engine_initialize(engine));
    return engine;
}

TEST(the_input_of_each_frame_makes_the_same_world_in_another_engine) {
    TrEngine *leader = start();
    TrEngine *follower = start();
    TrFrameInput *input = tr_frame_input_create(&tally_game);
    for (uint64_t frame = 0; frame < 300; frame++) {
        play(leader, 1, frame * 977, NULL);
        tr_engine_inject_key(follower, TR_KEY_W, frame % 2);
        assert_true(tr_engine_last_input(leader, input));
        assert_true(tr_engine_run_frame(follower, input));
        assert_int_equal(tr_engine_hash(follower), tr_engine_hash(leader));
    }
    assert_true(player(follower, 1)->presses > 0 && player(follower, 0)->clicks > 0);
    tr_frame_input_destroy(input);
    tr_engine_destroy(leader);
    tr_engine_destroy(follower);
}

TEST(a_rollback_corrects_one_player_and_leaves_the_devices_alone) {
    TrEngine *engine = start();
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    TrFrameInput *input = tr_frame_input_create(&tally_game);
    assert_true(tr_snapshot_take(snapshot));
    tr_engine_inject_key(engine, TR_KEY_SPACE, true);
    assert_true(tr_engine_poll_input(engine, input));
    assert_true(tr_engine_run_frame(engine, input));

    assert_true(tr_snapshot_restore(snapshot));
    assert_true(tr_frame_input_set_delta(input, 0.5));
    assert_true(tr_frame_input_set_action(input, 1, ACTION_THRUST, (TrActionInput){.value = 0.5f}));
    assert_true(tr_engine_run_frame(engine, input));
    assert_int_equal(player(engine, 0)->presses, 1);
    assert_true(player(engine, 0)->distance == 0 && player(engine, 1)->distance == 0.25f);

    assert_true(tr_engine_poll_input(engine, input));
    TrActionInput fire = tr_frame_input_action(input, 0, ACTION_FIRE);
    assert_true(fire.value == 1 && !fire.pressed);
    tr_frame_input_destroy(input);
    tr_snapshot_destroy(snapshot);
    tr_engine_destroy(engine);
}

TEST(what_a_given_frame_held_is_released_when_the_devices_take_over) {
    TrEngine *engine = start();
    TrFrameInput *input = tr_frame_input_create(&tally_game);
    assert_true(tr_frame_input_set_action(input, 0, ACTION_FIRE, (TrActionInput){.value = 0.3f, .pressed = true}));
    assert_true(tr_frame_input_action(input, 0, ACTION_FIRE).value == 1);
    assert_true(tr_engine_run_frame(engine, input));
    assert_true(tr_engine_advance(engine, 3));
    assert_int_equal(player(engine, 0)->presses, 1);
    assert_int_equal(player(engine, 0)->releases, 1);
    tr_frame_input_destroy(input);
    tr_engine_destroy(engine);
}

TEST(numbers_out_of_range_change_nothing) {
    TrFrameInput *input = tr_frame_input_create(&tally_game);
    assert_false(tr_frame_input_set_delta(input, -1));
    assert_false(tr_frame_input_set_delta(input, INFINITY));
    assert_false(tr_frame_input_set_action(input, TR_MAX_SEATS, ACTION_FIRE, (TrActionInput){.value = 1}));
    assert_false(tr_frame_input_set_action(input, 0, 99, (TrActionInput){.value = 1}));
    assert_false(tr_frame_input_set_action(input, 0, ACTION_THRUST, (TrActionInput){.value = NAN}));
    assert_false(tr_frame_input_set_mouse(input, (TrMouseInput){.down = 1, .wheel.y = NAN}));
    assert_false(tr_frame_input_set_mouse(input, (TrMouseInput){.down = 1, .pressed = 1 << 20}));
    assert_true(tr_frame_input_delta(input) == 1.0 / 60);
    assert_true(tr_frame_input_action(input, 0, ACTION_THRUST).value == 0);
    assert_int_equal(tr_frame_input_mouse(input).down, 0);
    tr_frame_input_destroy(input);
}

TEST(a_frame_cannot_run_from_no_input) {
    TrEngine *engine = start();
    assert_false(tr_engine_run_frame(engine, NULL));
    assert_string_equal(tr_engine_error(engine)->message,
                        "tr_engine_run_frame needs an input value made for this game");
    tr_engine_destroy(engine);
}
