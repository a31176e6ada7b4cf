// From devices and bindings to the value and edges of each action.
#include "systems/input/system.h"
#include "systems/input/touch.h"

#include <troupe/internal/reflect.h>

#include <math.h>

// A stick or trigger holds a digital action from the first to the second, so that a trembling thumb gives one edge.
static const float PRESS_POINT = 0.5f;
static const float RELEASE_POINT = 0.4f;

// Gives up, right, down and left. The value rises from 0 at the dead zone's rim, so that fine movement is not lost.
static void read_stick(vec2s stick, float dead_zone, float directions[4]) {
    float length = sqrtf(stick.x * stick.x + stick.y * stick.y);
    float reach = fminf(length, 1);
    float scale = reach > dead_zone ? (reach - dead_zone) / (1 - dead_zone) / length : 0;
    const float along[] = {stick.y, stick.x, -stick.y, -stick.x};
    for (int i = 0; i < 4; i++) {
        directions[i] = along[i] > 0 ? fminf(along[i] * scale, 1) : 0;
    }
}

static void read_gamepad(const TrGamepadState *pad, float dead_zone, float controls[TR_GAMEPAD_CONTROLS]) {
    for (int button = TR_GAMEPAD_A; button <= TR_GAMEPAD_DPAD_LEFT; button++) {
        controls[button] = (float)(pad->buttons >> button & 1);
    }
    controls[TR_GAMEPAD_LEFT_TRIGGER] = pad->left_trigger;
    controls[TR_GAMEPAD_RIGHT_TRIGGER] = pad->right_trigger;
    read_stick(pad->left_stick, dead_zone, &controls[TR_GAMEPAD_LEFT_STICK_UP]);
    read_stick(pad->right_stick, dead_zone, &controls[TR_GAMEPAD_RIGHT_STICK_UP]);
}

// How far each of a seat's controls is pushed, from 0 to 1.
typedef struct Controls {
    float gamepad[TR_GAMEPAD_CONTROLS];
    float touch[TR_TOUCH_CONTROLS];
} Controls;

static Controls read_controls(const TrInputSystem *system, int seat) {
    Controls controls = {0};
    float dead_zone = system->settings.dead_zone;
    read_gamepad(&system->gamepads[system->settings.gamepad_of[seat]], dead_zone, controls.gamepad);
    for (int pad = 0; seat == 0 && tr_input_has_local_seat(system) && pad < TR_MAX_SEATS; pad++) {
        float other[TR_GAMEPAD_CONTROLS];
        read_gamepad(&system->gamepads[pad], dead_zone, other);
        for (int i = 0; i < TR_GAMEPAD_CONTROLS; i++) {
            controls.gamepad[i] = glm_max(controls.gamepad[i], other[i]);
        }
    }
    if (seat == 0 && system->fingers.count) {
        for (int button = TR_TOUCH_A; !tr_touch_is_stick(button); button++) {
            controls.touch[button] = tr_touch_state(system, button).held ? 1 : 0;
        }
        for (int stick = TR_TOUCH_LEFT_STICK_UP; stick < TR_TOUCH_CONTROLS; stick += 4) {
            read_stick(tr_touch_state(system, stick).stick, dead_zone, &controls.touch[stick]);
        }
    }
    return controls;
}

static bool key_or_button_held(const TrInputSystem *system, const TrBindings *bindings) {
    uint64_t held = bindings->mouse & system->pending->buttons_down;
    for (int i = 0; i < TR_KEY_WORDS; i++) {
        held |= bindings->keys[i] & system->keys[i];
    }
    return held != 0;
}

static float strongest(uint32_t bound, const float controls[TR_GAMEPAD_CONTROLS]) {
    float value = 0;
    for (int i = 0; i < TR_GAMEPAD_CONTROLS && bound >> i; i++) {
        if ((bound >> i & 1) && controls[i] > value) {
            value = controls[i];
        }
    }
    return value;
}

static void set_value(TrInputSystem *system, TrActionState *state, float value) {
    if (value == state->value) {
        return;
    }
    state->edges |= tr_input_edge(state->value, value);
    state->value = value;
    system->pending_changed = true;
}

static float value_of(const TrInputSystem *system, int seat, TrAction action, const Controls *controls) {
    TrBindings bindings = tr_input_bindings(system, seat, action);
    if (key_or_button_held(system, &bindings)) {
        return 1;
    }
    size_t slot = tr_input_slot(system, seat, action);
    float injected = system->injected[slot];
    float pad = strongest(bindings.gamepad, controls->gamepad);
    const TrActionInfo *info = &system->game->actions[action - 1];
    for (uint32_t i = 0; i < info->touch_count; i++) {
        pad = glm_max(pad, controls->touch[info->touch[i]]);
    }
    if (info->analog) {
        return injected > pad ? injected : pad;
    }
    bool was_held = system->pending->actions[slot].value > 0;
    return injected > 0 || pad >= (was_held ? RELEASE_POINT : PRESS_POINT) ? 1.0f : 0.0f;
}

void tr_input_resolve_seat(TrInputSystem *system, int seat) {
    Controls controls = read_controls(system, seat);
    for (TrAction action = 1; tr_input_has_action(system, action); action++) {
        TrActionState *state = &system->pending->actions[tr_input_slot(system, seat, action)];
        set_value(system, state, value_of(system, seat, action, &controls));
    }
}

void tr_input_resolve_gamepad(TrInputSystem *system, int gamepad) {
    float controls[TR_GAMEPAD_CONTROLS];
    read_gamepad(&system->gamepads[gamepad], system->settings.dead_zone, controls);
    uint32_t before = system->pending->down.gamepads[gamepad], now = 0;
    for (int i = 0; i < TR_GAMEPAD_CONTROLS; i++) {
        now |= (uint32_t)(controls[i] >= (before >> i & 1 ? RELEASE_POINT : PRESS_POINT)) << i;
    }
    system->pending->down.gamepads[gamepad] = now;
    system->pending->pressed.gamepads[gamepad] |= now & ~before;
    system->pending_changed |= now != before;
}

bool tr_input_seat_is_resolved(const TrInputSystem *system, int seat) {
    Controls controls = read_controls(system, seat);
    for (TrAction action = 1; tr_input_has_action(system, action); action++) {
        const TrActionState *state = &system->pending->actions[tr_input_slot(system, seat, action)];
        if (state->value != value_of(system, seat, action, &controls)) {
            return false;
        }
    }
    return true;
}

void tr_input_resolve_all(TrInputSystem *system) {
    for (int seat = 0; seat < TR_MAX_SEATS; seat++) {
        tr_input_resolve_seat(system, seat);
    }
}
