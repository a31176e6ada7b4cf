#include "gamepads.h"

#include "glfw.h"

_Static_assert(TR_GAMEPAD_DPAD_LEFT == GLFW_GAMEPAD_BUTTON_LAST, "buttons are numbered as GLFW's are");

// GLFW's sticks have y down, and its triggers rest at -1.
static TrGamepadState convert(const GLFWgamepadstate *pad) {
    TrGamepadState state = {
        .left_stick = tr_vec2(pad->axes[GLFW_GAMEPAD_AXIS_LEFT_X], -pad->axes[GLFW_GAMEPAD_AXIS_LEFT_Y]),
        .right_stick = tr_vec2(pad->axes[GLFW_GAMEPAD_AXIS_RIGHT_X], -pad->axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]),
        .left_trigger = (pad->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] + 1) / 2,
        .right_trigger = (pad->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] + 1) / 2,
    };
    for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++) {
        state.buttons |= (uint32_t)(pad->buttons[button] == GLFW_PRESS) << button;
    }
    return state;
}

// The seat that a joystick holds, or else the lowest free one; -1 if there is neither.
static int seat_for(const TrGamepads *gamepads, int joystick) {
    int free_seat = -1;
    for (int seat = TR_MAX_SEATS - 1; seat >= 0; seat--) {
        if (!gamepads->seats[seat].taken) {
            free_seat = seat;
        } else if (gamepads->seats[seat].joystick == joystick) {
            return seat;
        }
    }
    return free_seat;
}

void tr_gamepads_poll(TrGamepads *gamepads, TrEngine *engine) {
    for (int joystick = 0; joystick <= GLFW_JOYSTICK_LAST; joystick++) {
        int seat = seat_for(gamepads, joystick);
        if (seat < 0) {
            continue;
        }
        GLFWgamepadstate pad;
        bool present = glfwGetGamepadState(joystick, &pad);
        if (present) {
            TrGamepadState state = convert(&pad);
            tr_engine_inject_gamepad(engine, seat, &state);
        } else if (gamepads->seats[seat].taken) {
            tr_engine_inject_gamepad(engine, seat, NULL);
        }
        gamepads->seats[seat].taken = present;
        gamepads->seats[seat].joystick = joystick;
    }
}
