#include "platform/web/gamepads.h"

#include "base/memory.h"

#include <troupe/engine.h>
#include <troupe/internal/reflect.h>

#include <emscripten/html5.h>
#include <stdio.h>
#include <string.h>

// The buttons of the standard mapping, in its order.
static const TrGamepadControl BUTTONS[] = {
    TR_GAMEPAD_A,
    TR_GAMEPAD_B,
    TR_GAMEPAD_X,
    TR_GAMEPAD_Y,
    TR_GAMEPAD_LEFT_BUMPER,
    TR_GAMEPAD_RIGHT_BUMPER,
    TR_GAMEPAD_LEFT_TRIGGER,
    TR_GAMEPAD_RIGHT_TRIGGER,
    TR_GAMEPAD_BACK,
    TR_GAMEPAD_START,
    TR_GAMEPAD_LEFT_THUMB,
    TR_GAMEPAD_RIGHT_THUMB,
    TR_GAMEPAD_DPAD_UP,
    TR_GAMEPAD_DPAD_DOWN,
    TR_GAMEPAD_DPAD_LEFT,
    TR_GAMEPAD_DPAD_RIGHT,
    TR_GAMEPAD_GUIDE,
};

// The browser's sticks have y down.
static TrGamepadState convert(const EmscriptenGamepadEvent *pad) {
    TrGamepadState state = {
        .left_stick = tr_vec2((float)pad->axis[0], (float)-pad->axis[1]),
        .right_stick = tr_vec2((float)pad->axis[2], (float)-pad->axis[3]),
    };
    for (size_t i = 0; i < TR_COUNT_OF(BUTTONS); i++) {
        if (BUTTONS[i] == TR_GAMEPAD_LEFT_TRIGGER) {
            state.left_trigger = (float)pad->analogButton[i];
        } else if (BUTTONS[i] == TR_GAMEPAD_RIGHT_TRIGGER) {
            state.right_trigger = (float)pad->analogButton[i];
        } else {
            state.buttons |= (uint32_t)pad->digitalButton[i] << BUTTONS[i];
        }
    }
    return state;
}

static void poll_one(TrWebGamepads *gamepads, TrEngine *engine, int joystick, bool is_listed) {
    int seat = tr_gamepad_seat_for(gamepads->seats, joystick);
    if (seat < 0) {
        return;
    }
    EmscriptenGamepadEvent pad = {0};
    bool connected =
        is_listed && emscripten_get_gamepad_status(joystick, &pad) == EMSCRIPTEN_RESULT_SUCCESS && pad.connected;
    bool present = connected && strcmp(pad.mapping, "standard") == 0;
    if (present) {
        TrGamepadState state = convert(&pad);
        tr_engine_inject_gamepad(engine, seat, &state);
    } else if (gamepads->seats[seat].taken) {
        tr_engine_inject_gamepad(engine, seat, NULL);
    }
    if (connected && !present && !gamepads->reported[joystick]) {
        (void)fprintf(stderr, "%s: note: this browser has no mapping for the gamepad '%s', so it does nothing\n",
                      tr_engine_game(engine)->name, pad.id);
    }
    gamepads->reported[joystick] = connected && !present;
    gamepads->seats[seat] = (TrGamepadSeat){present, joystick};
}

void tr_web_gamepads_poll(TrWebGamepads *gamepads, TrEngine *engine) {
    int count = emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS ? emscripten_get_num_gamepads() : 0;
    for (int joystick = 0; joystick < TR_JOYSTICKS; joystick++) {
        poll_one(gamepads, engine, joystick, joystick < count);
    }
}
