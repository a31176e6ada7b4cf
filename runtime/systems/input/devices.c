// What a window or a host reports about the devices.
#include "systems/input/raw.h"
#include "systems/input/system.h"
#include "world/engine.h"

#include <math.h>
#include <string.h>

static TrInputSystem *begin_change(TrEngine *engine) {
    tr_input_apply_bindings(tr_input_of(engine));
    return tr_input_of(engine);
}

bool tr_input_check_finite(TrEngine *engine, const char *call, vec2s v) {
    if (engine && !(isfinite(v.x) && isfinite(v.y))) {
        tr_fail(engine, "%s: (%g, %g) is not finite", call, (double)v.x, (double)v.y);
        return false;
    }
    return engine != NULL;
}

void tr_engine_inject_key(TrEngine *engine, TrKey key, bool down) {
    if (tr_input_check_key(engine, __func__, key)) {
        TrInputSystem *system = begin_change(engine);
        uint64_t *word = &system->keys[key / 64];
        system->pending->pressed.keys[key / 64] |= down ? tr_key_bit(key) & ~*word : 0;
        system->pending_changed = true;
        if (down && !system->typed_before_key && tr_key_moves_focus(key)) {
            system->typed_before_key = strlen(system->pending->text) + 1;
        }
        *word = down ? *word | tr_key_bit(key) : *word & ~tr_key_bit(key);
        if (down && !system->fingers.count) {
            system->touch_screen = false;
        }
        tr_input_resolve_all(system);
    }
}

void tr_input_set_buttons(TrInputSystem *system, uint32_t down) {
    TrInputFrame *pending = system->pending;
    pending->buttons_pressed |= down & ~pending->buttons_down;
    pending->buttons_released |= pending->buttons_down & ~down;
    pending->buttons_down = down;
    system->pending_changed = true;
}

void tr_engine_inject_mouse_button(TrEngine *engine, TrMouseButton button, bool down) {
    if (tr_input_check_button(engine, __func__, button)) {
        TrInputSystem *system = begin_change(engine);
        uint32_t others = system->pending->buttons_down & ~(1U << button);
        tr_input_set_buttons(system, others | (uint32_t)down << button);
        tr_input_resolve_all(system);
    }
}

void tr_engine_inject_pointer(TrEngine *engine, vec2s logical_point) {
    if (tr_input_check_finite(engine, __func__, logical_point)) {
        tr_input_of(engine)->pending->pointer = logical_point;
        tr_input_of(engine)->pending_changed = true;
    }
}

void tr_engine_inject_mouse_motion(TrEngine *engine, vec2s motion) {
    if (tr_input_check_finite(engine, __func__, motion) && tr_engine_cursor_captured(engine)) {
        tr_input_of(engine)->pending->motion = glms_vec2_add(tr_input_of(engine)->pending->motion, motion);
        tr_input_of(engine)->pending_changed = true;
    }
}

void tr_engine_inject_wheel(TrEngine *engine, vec2s notches) {
    if (tr_input_check_finite(engine, __func__, notches)) {
        tr_input_of(engine)->pending->wheel = glms_vec2_add(tr_input_of(engine)->pending->wheel, notches);
        tr_input_of(engine)->pending_changed = true;
    }
}

float tr_input_clamp(float value, float low) {
    return isnan(value) ? 0 : glm_clamp(value, low, 1);
}

static vec2s clamp_stick(vec2s stick) {
    return tr_vec2(tr_input_clamp(stick.x, -1), tr_input_clamp(stick.y, -1));
}

TrGamepadState tr_input_clamp_gamepad(const TrGamepadState *state) {
    return (TrGamepadState){
        .buttons = state->buttons,
        .left_stick = clamp_stick(state->left_stick),
        .right_stick = clamp_stick(state->right_stick),
        .left_trigger = tr_input_clamp(state->left_trigger, 0),
        .right_trigger = tr_input_clamp(state->right_trigger, 0),
    };
}

void tr_engine_inject_gamepad(TrEngine *engine, int gamepad, const TrGamepadState *state) {
    if (tr_input_check_seat(engine, __func__, gamepad)) {
        TrInputSystem *system = begin_change(engine);
        system->gamepads[gamepad] = state ? tr_input_clamp_gamepad(state) : (TrGamepadState){0};
        tr_input_resolve_gamepad(system, gamepad);
        tr_input_resolve_seat(system, tr_input_gamepad_seat(system, gamepad));
        if (tr_input_has_local_seat(system)) {
            tr_input_resolve_seat(system, 0);
        }
    }
}

void tr_engine_inject_action(TrEngine *engine, int seat, TrAction action, float value) {
    if (!tr_input_check_seat(engine, __func__, seat) || !tr_input_check_action(engine, __func__, action)) {
        return;
    }
    if (!(value >= 0 && value <= 1)) {
        tr_fail(engine, "%s: the value must be from 0 to 1, not %g", __func__, (double)value);
        return;
    }
    TrInputSystem *system = begin_change(engine);
    system->injected[tr_input_slot(system, seat, action)] = value;
    tr_input_resolve_seat(system, seat);
}

void tr_input_release_all(TrEngine *engine) {
    TrInputSystem *system = begin_change(engine);
    memset(system->keys, 0, sizeof system->keys);
    memset(system->gamepads, 0, sizeof system->gamepads);
    system->pending->down = (TrRawControls){0};
    system->fingers.count = 0;
    for (size_t i = 0; i < tr_input_slot_count(system->game); i++) {
        system->injected[i] = 0;
    }
    tr_input_set_buttons(system, 0);
    tr_input_resolve_all(system);
}

void tr_input_add_notice(TrEngine *engine, unsigned notice) {
    TrInputSystem *system = tr_input_of(engine);
    // A loss is emitted before a gain, so one that follows a gain must take its place.
    unsigned undone = notice == TR_NOTICE_FOCUS_LOST ? TR_NOTICE_FOCUS_GAINED : 0;
    system->pending->notices = (uint16_t)((system->pending->notices & ~undone) | notice);
    system->pending_changed = true;
}

void tr_engine_inject_focus_lost(TrEngine *engine) {
    if (engine) {
        tr_input_release_all(engine);
        tr_input_add_notice(engine, TR_NOTICE_FOCUS_LOST);
    }
}

bool tr_input_screen_is_valid(vec2s size) {
    return (size.x == 0 && size.y == 0) || (size.x > 0 && size.y > 0 && isfinite(size.x) && isfinite(size.y));
}

void tr_input_set_screen(TrEngine *engine, vec2s size) {
    TrInputSystem *system = tr_input_of(engine);
    if (size.x != system->pending->screen.x || size.y != system->pending->screen.y) {
        system->pending->screen = size;
        system->pending_changed = system->rebound = true; // the touch controls have moved
    }
}
