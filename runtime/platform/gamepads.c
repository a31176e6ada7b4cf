#include "gamepads.h"

#include "glfw.h"

#include <troupe/engine.h>
#include <troupe/internal/reflect.h>
#include <troupe/text.h>

#include <stdio.h>
#include <string.h>

_Static_assert(TR_GAMEPAD_DPAD_LEFT == GLFW_GAMEPAD_BUTTON_LAST, "buttons are numbered as GLFW's are");
_Static_assert(TR_JOYSTICKS == GLFW_JOYSTICK_LAST + 1, "there is room for each of GLFW's joysticks");

// GLFW's triggers go from -1 to 1, and one that the pad lacks stays at exactly 0, which would be half pulled.
static float convert_trigger(float axis, bool *exists) {
    *exists = *exists || axis != 0;
    return *exists ? (axis + 1) / 2 : 0;
}

// GLFW's sticks have y down.
static TrGamepadState convert(const GLFWgamepadstate *pad, TrJoystick *known) {
    TrGamepadState state = {
        .left_stick = tr_vec2(pad->axes[GLFW_GAMEPAD_AXIS_LEFT_X], -pad->axes[GLFW_GAMEPAD_AXIS_LEFT_Y]),
        .right_stick = tr_vec2(pad->axes[GLFW_GAMEPAD_AXIS_RIGHT_X], -pad->axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]),
        .left_trigger = convert_trigger(pad->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER], &known->has_left_trigger),
        .right_trigger = convert_trigger(pad->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER], &known->has_right_trigger),
    };
    for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++) {
        state.buttons |= (uint32_t)(pad->buttons[button] == GLFW_PRESS) << button;
    }
    return state;
}

// A pad can be swapped for another between two polls, as while the window has no focus.
static void identify(TrJoystick *known, int joystick) {
    const char *guid = tr_str(glfwGetJoystickGUID(joystick));
    if (strcmp(guid, known->guid) != 0) {
        *known = (TrJoystick){0};
        (void)snprintf(known->guid, sizeof known->guid, "%s", guid);
    }
}

static void report_if_unmapped(TrJoystick *known, int joystick, const TrEngine *engine) {
    const char *name = known->reported ? NULL : glfwGetJoystickName(joystick);
    if (name) {
        (void)fprintf(stderr,
                      "%s: note: the gamepad '%s' (%s) has no mapping, so it does nothing: give it one in "
                      "SDL_GAMECONTROLLERCONFIG, or in a gamecontrollerdb.txt in the game's data folder\n",
                      tr_engine_game(engine)->name, name, known->guid);
        known->reported = true;
    }
}

void tr_gamepads_poll(TrGamepads *gamepads, TrEngine *engine) {
    for (int joystick = 0; joystick <= GLFW_JOYSTICK_LAST; joystick++) {
        int seat = tr_gamepad_seat_for(gamepads->seats, joystick);
        if (seat < 0) {
            continue;
        }
        TrJoystick *known = &gamepads->joysticks[joystick];
        identify(known, joystick);
        GLFWgamepadstate pad;
        bool present = glfwGetGamepadState(joystick, &pad);
        if (present) {
            TrGamepadState state = convert(&pad, known);
            tr_engine_inject_gamepad(engine, seat, &state);
        } else if (gamepads->seats[seat].taken) {
            tr_engine_inject_gamepad(engine, seat, NULL);
            *known = (TrJoystick){0};
        } else {
            report_if_unmapped(known, joystick, engine);
        }
        gamepads->seats[seat].taken = present;
        gamepads->seats[seat].joystick = joystick;
    }
}
