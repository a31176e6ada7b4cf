// No test can plug in a pad, so this file stands in for the one GLFW call that reads them.
#include "platform/gamepads.h"
#include "platform/glfw.h"
#include "studio.h"

static const GLFWgamepadstate *plugged[GLFW_JOYSTICK_LAST + 1];

int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    if (plugged[jid]) {
        *state = *plugged[jid];
    }
    return plugged[jid] != NULL;
}

static const GLFWgamepadstate AT_REST = {.axes = {0, 0, 0, 0, -1, -1}};
static const GLFWgamepadstate BUSY = {.buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS, .axes = {0, -1, 0, 0, 1, -1}};

// Runs a frame, and checks that all of each player's actions have the value given for that player.
static void expect(TrGamepads *pads, float first, float second) {
    tr_gamepads_poll(pads, studio.engine);
    assert_true(tr_engine_advance(studio.engine, 1));
    TR_EACH(TrPlayerController, player, tr_world_players(studio.world)) {
        float expected = player->player_state->index == 0 ? first : second;
        assert_true(tr_input_value(player->input, ACTION_JUMP) == expected);
        assert_true(fabsf(tr_input_value(player->input, ACTION_WALK) - expected) < 1e-4F);
        assert_true(fabsf(tr_input_value(player->input, ACTION_BRAKE) - expected) < 1e-4F);
    }
}

static void pads_take_the_lowest_free_seat_and_may_come_and_go(void **state) {
    (void)state;
    TrGamepads pads = {0};
    assert_non_null(tr_game_mode_add_player(tr_world_mode(studio.world)));
    assert_non_null(tr_game_mode_add_player(tr_world_mode(studio.world)));
    plugged[3] = &BUSY;
    expect(&pads, 1, 0);
    plugged[1] = &AT_REST;
    expect(&pads, 1, 0);
    plugged[1] = &BUSY;
    plugged[3] = NULL;
    expect(&pads, 0, 1);
    plugged[7] = &BUSY;
    expect(&pads, 1, 1);
}

int run_gamepad_tests(void) {
    const struct CMUnitTest tests[] = {TEST(pads_take_the_lowest_free_seat_and_may_come_and_go)};
    return cmocka_run_group_tests_name("gamepads", tests, NULL, NULL);
}
