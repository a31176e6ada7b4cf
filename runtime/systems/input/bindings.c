// Bindings, and the other settings that decide what a device means.
#include "systems/input/system.h"
#include "world/engine.h"

TrBindings tr_input_schema_bindings(const TrGame *game, TrAction action) {
    const TrActionInfo *info = &game->actions[action - 1];
    TrBindings bindings = {0};
    for (uint32_t i = 0; i < info->key_count; i++) {
        bindings.keys[info->keys[i] / 64] |= tr_key_bit(info->keys[i]);
    }
    for (uint32_t i = 0; i < info->mouse_count; i++) {
        bindings.mouse |= 1U << info->mouse[i];
    }
    for (uint32_t i = 0; i < info->gamepad_count; i++) {
        bindings.gamepad |= 1U << info->gamepad[i];
    }
    return bindings;
}

static bool check_range(TrEngine *engine, const char *call, const char *what, int value, int first, int last) {
    if (engine && (value < first || value > last)) {
        tr_fail(engine, "%s: %d is not %s", call, value, what);
        return false;
    }
    return engine != NULL;
}

bool tr_input_check_action(TrEngine *engine, const char *call, TrAction action) {
    return engine &&
           check_range(engine, call, "an action of this game", action, 1, (int)tr_input_of(engine)->action_count);
}

bool tr_input_check_key(TrEngine *engine, const char *call, TrKey key) {
    return check_range(engine, call, "a key", (int)key, TR_KEY_SPACE, TR_KEY_MENU);
}

bool tr_input_check_button(TrEngine *engine, const char *call, TrMouseButton button) {
    return check_range(engine, call, "a mouse button", (int)button, TR_MOUSE_LEFT, TR_MOUSE_FORWARD);
}

void tr_engine_bind_key(TrEngine *engine, TrAction action, TrKey key) {
    if (tr_input_check_action(engine, __func__, action) && tr_input_check_key(engine, __func__, key)) {
        tr_input_of(engine)->settings.bindings[action - 1].keys[key / 64] |= tr_key_bit(key);
        tr_input_of(engine)->rebound = true;
    }
}

void tr_engine_bind_mouse_button(TrEngine *engine, TrAction action, TrMouseButton button) {
    if (tr_input_check_action(engine, __func__, action) && tr_input_check_button(engine, __func__, button)) {
        tr_input_of(engine)->settings.bindings[action - 1].mouse |= 1U << button;
        tr_input_of(engine)->rebound = true;
    }
}

void tr_engine_bind_gamepad(TrEngine *engine, TrAction action, TrGamepadControl control) {
    if (tr_input_check_action(engine, __func__, action) &&
        check_range(engine, __func__, "a gamepad control", (int)control, 0, TR_GAMEPAD_CONTROLS - 1)) {
        tr_input_of(engine)->settings.bindings[action - 1].gamepad |= 1U << control;
        tr_input_of(engine)->rebound = true;
    }
}

void tr_engine_clear_bindings(TrEngine *engine, TrAction action) {
    if (tr_input_check_action(engine, __func__, action)) {
        tr_input_of(engine)->settings.bindings[action - 1] = (TrBindings){0};
        tr_input_of(engine)->rebound = true;
    }
}

void tr_engine_reset_bindings(TrEngine *engine, TrAction action) {
    if (tr_input_check_action(engine, __func__, action)) {
        tr_input_of(engine)->settings.bindings[action - 1] = tr_input_schema_bindings(engine->game, action);
        tr_input_of(engine)->rebound = true;
    }
}

void tr_engine_share_keyboard(TrEngine *engine, bool shared) {
    if (engine) {
        tr_input_of(engine)->settings.keyboard_shared = shared;
        tr_input_of(engine)->rebound = true;
    }
}

void tr_engine_set_dead_zone(TrEngine *engine, float radius) {
    if (!engine) {
        return;
    }
    if (!(radius >= 0 && radius <= 1)) {
        tr_fail(engine, "%s: the radius must be from 0 to 1, not %g", __func__, (double)radius);
        return;
    }
    tr_input_of(engine)->settings.dead_zone = radius;
    tr_input_of(engine)->rebound = true;
}

void tr_engine_capture_cursor(TrEngine *engine, bool captured) {
    if (engine) {
        tr_input_of(engine)->cursor_captured = captured;
    }
}

bool tr_engine_cursor_captured(const TrEngine *engine) {
    return engine && tr_input_of(engine)->cursor_captured;
}
