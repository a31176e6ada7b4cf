// No test can plug in a pad, so this file stands in for the GLFW calls that deal with them.

#include "platform/gamepad_mappings.h"
#include "platform/gamepads.h"
#include "platform/glfw.h"
#include "studio.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const GLFWgamepadstate *plugged[GLFW_JOYSTICK_LAST + 1];

int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    if (plugged[jid]) {
        *state = *plugged[jid];
    }
    return plugged[jid] != NULL;
}

static const char *unmapped_guid; // of joystick 0
static TrString mappings;

const char *glfwGetJoystickGUID(int jid) {
    return jid == 0 ? unmapped_guid : NULL;
}

const char *glfwGetJoystickName(int jid) {
    return glfwGetJoystickGUID(jid) ? "Odd Pad" : NULL;
}

int glfwUpdateGamepadMappings(const char *string) {
    tr_string_format(&mappings, "%s%s|", tr_str(mappings), string);
    return GLFW_TRUE;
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

TEST(pads_take_the_lowest_free_seat_and_may_come_and_go, studio) {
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

TEST(a_trigger_that_the_pad_lacks_is_at_rest, studio) {
    static const GLFWgamepadstate ALL_ZERO = {0};
    TrGamepads pads = {0};
    TrInput *input = tr_game_mode_add_player(tr_world_mode(studio.world))->input;
    memset(plugged, 0, sizeof plugged);
    plugged[0] = &AT_REST;
    expect(&pads, 0, 0);
    plugged[0] = &ALL_ZERO; // on a pad that has triggers, this is half way
    tr_gamepads_poll(&pads, studio.engine);
    assert_true(tr_engine_advance(studio.engine, 1));
    assert_true(tr_input_value(input, ACTION_BRAKE) == 0.5F);
    plugged[0] = NULL;
    expect(&pads, 0, 0);
    plugged[0] = &ALL_ZERO;
    expect(&pads, 0, 0);
}

TEST(each_pad_with_no_mapping_gets_one_line, studio) {
    TrGamepads pads = {0};
    memset(plugged, 0, sizeof plugged);
    FILE *log = tmpfile();
    int errors = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    const char *guids[] = {"0a", "0a", "0a", "0b", "0b", NULL};
    for (size_t i = 0; i < sizeof guids / sizeof *guids; i++) {
        unmapped_guid = guids[i];
        tr_gamepads_poll(&pads, studio.engine);
    }
    dup2(errors, STDERR_FILENO);
    close(errors);
    char line[512];
    assert_int_equal(fseek(log, 0, SEEK_SET), 0);
    assert_true(fgets(line, sizeof line, log) && strstr(line, "'Odd Pad' (0a) has no mapping"));
    assert_true(fgets(line, sizeof line, log) && strstr(line, "(0b)"));
    assert_null(fgets(line, sizeof line, log));
    assert_int_equal(fclose(log), 0);
}

static void write_mappings(TrString *path, const char *folder, const char *text) {
    tr_string_format(path, "%s/gamecontrollerdb.txt", folder);
    FILE *file = fopen(tr_str(*path), "w");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

TEST(mappings_come_from_the_assets_then_the_user_then_the_environment, studio) {
    char folders[2][32] = {"/tmp/troupe-pads-XXXXXX", "/tmp/troupe-pads-XXXXXX"};
    TrString paths[2] = {0};
    write_mappings(&paths[0], mkdtemp(folders[0]), "\xef\xbb\xbfgame's,a:b0,\r\n");
    write_mappings(&paths[1], mkdtemp(folders[1]), "user's,lefttrigger:-a2,righttrigger:+a2,");
    setenv("SDL_GAMECONTROLLERCONFIG", "launcher's", 1);
    TrEngine *engine = tr_engine_create(&studio_game, .asset_root = folders[0], .user_folder = folders[1]);
    tr_gamepad_mappings_load(engine);
    assert_string_equal(tr_str(mappings), "game's,a:b0,\r\n|user's,lefttrigger:-a2~,righttrigger:+a2,|launcher's|");
    tr_engine_destroy(engine);
    tr_string_free(&mappings);
    for (int i = 0; i < 2; i++) {
        assert_true(remove(tr_str(paths[i])) == 0 && remove(folders[i]) == 0);
        tr_string_free(&paths[i]);
    }
}
