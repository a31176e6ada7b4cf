// The frame's controls, whatever they are bound to, and taking them from the game.
#include "systems/input/raw.h"

#include "systems/input/system.h"

const TrInputFrame *tr_input_raw(const TrEngine *engine) {
    return tr_input_of(engine)->frame;
}

static bool has_key(const TrRawControls *controls, TrKey key) {
    return (unsigned)key <= TR_KEY_MENU && (controls->keys[key / 64] & tr_key_bit(key));
}

bool tr_input_key_down(const TrEngine *engine, TrKey key) {
    return has_key(&tr_input_raw(engine)->down, key);
}

bool tr_input_key_pressed(const TrEngine *engine, TrKey key) {
    return has_key(&tr_input_raw(engine)->pressed, key);
}

// The first that has the control, or -1.
static int gamepad_with(const TrRawControls *controls, int control) {
    for (int pad = 0; pad < TR_MAX_SEATS; pad++) {
        if (controls->gamepads[pad] >> control & 1) {
            return pad;
        }
    }
    return -1;
}

bool tr_input_gamepad_down(const TrEngine *engine, TrGamepadControl control) {
    return gamepad_with(&tr_input_raw(engine)->down, (int)control) >= 0;
}

bool tr_input_gamepad_pressed(const TrEngine *engine, TrGamepadControl control) {
    return gamepad_with(&tr_input_raw(engine)->pressed, (int)control) >= 0;
}

bool tr_input_action_pressed(const TrEngine *engine, TrAction action) {
    const TrInputSystem *system = tr_input_of(engine);
    for (int seat = 0; seat < TR_MAX_SEATS && tr_input_has_action(system, action); seat++) {
        if (system->frame->actions[tr_input_slot(system, seat, action)].edges & TR_EDGE_PRESSED) {
            return true;
        }
    }
    return false;
}

TrControl tr_input_first_pressed(const TrEngine *engine, TrControlKind kind) {
    const TrInputFrame *frame = tr_input_raw(engine);
    for (int key = TR_KEY_SPACE; key <= TR_KEY_MENU && (!kind || kind == TR_CONTROL_KEY); key++) {
        if (has_key(&frame->pressed, (TrKey)key)) {
            return (TrControl){TR_CONTROL_KEY, key, 0};
        }
    }
    for (int button = 0; button <= TR_MOUSE_FORWARD && (!kind || kind == TR_CONTROL_MOUSE); button++) {
        if (frame->buttons_pressed >> button & 1) {
            return (TrControl){TR_CONTROL_MOUSE, button, 0};
        }
    }
    for (int control = 0; control < TR_GAMEPAD_CONTROLS && (!kind || kind == TR_CONTROL_GAMEPAD); control++) {
        int pad = gamepad_with(&frame->pressed, control);
        if (pad >= 0) {
            return (TrControl){TR_CONTROL_GAMEPAD, control, pad};
        }
    }
    return (TrControl){0};
}

TrControl tr_engine_pressed_control(const TrEngine *engine) {
    if (!engine || tr_input_is_taken(engine)) {
        return (TrControl){0};
    }
    TrControl control = tr_input_first_pressed(engine, TR_CONTROL_NONE);
    bool is_taken = control.kind == TR_CONTROL_MOUSE && tr_input_of(engine)->taken.pointer;
    return is_taken ? tr_input_first_pressed(engine, TR_CONTROL_GAMEPAD) : control;
}

static void take_action(TrInputSystem *system, size_t slot) {
    TrActionState state = system->frame->actions[slot];
    if (!system->taken_actions[slot] && (state.value > 0 || state.edges)) {
        system->taken_actions[slot] = state.edges & TR_EDGE_PRESSED ? TR_TAKEN : TR_TAKEN_WHILE_HELD;
        system->taken.any = true;
    }
}

static void take_buttons(TrInputSystem *system) {
    const TrInputFrame *frame = system->frame;
    uint32_t in_use = frame->buttons_down | frame->buttons_pressed | frame->buttons_released;
    system->taken.buttons_while_held |= in_use & ~frame->buttons_pressed & ~system->taken.buttons;
    system->taken.buttons |= in_use;
    system->taken.pointer = system->taken.any = true;
}

void tr_input_take_all(TrEngine *engine) {
    TrInputSystem *system = tr_input_of(engine);
    take_buttons(system);
    system->taken.all = true;
    for (size_t slot = 0, count = tr_input_slot_count(system->game); slot < count; slot++) {
        take_action(system, slot);
    }
}

static bool is_held_otherwise(const TrInputSystem *system, int seat, const TrBindings *bindings) {
    const TrRawControls *down = &system->frame->down;
    uint64_t held = bindings->gamepad & down->gamepads[system->settings.gamepad_of[seat]];
    for (int i = 0; i < TR_KEY_WORDS; i++) {
        held |= bindings->keys[i] & down->keys[i];
    }
    return held != 0;
}

void tr_input_take_pointer(TrEngine *engine) {
    TrInputSystem *system = tr_input_of(engine);
    take_buttons(system);
    for (int seat = 0; seat < TR_MAX_SEATS && system->taken.buttons; seat++) {
        for (TrAction action = 1; tr_input_has_action(system, action); action++) {
            TrBindings bindings = tr_input_bindings(system, seat, action);
            if ((bindings.mouse & system->taken.buttons) && !is_held_otherwise(system, seat, &bindings)) {
                take_action(system, tr_input_slot(system, seat, action));
            }
        }
    }
}

bool tr_input_is_taken(const TrEngine *engine) {
    return tr_input_of(engine)->taken.all;
}

void tr_input_give_back(TrInputSystem *system) {
    const TrInputFrame *frame = system->frame;
    uint32_t buttons = system->taken.buttons & (frame->buttons_down | frame->buttons_released);
    system->taken = (TrTaken){.buttons = buttons & ~frame->buttons_pressed};
    system->taken.any = system->taken.buttons != 0;
    for (size_t slot = 0, count = tr_input_slot_count(system->game); slot < count; slot++) {
        TrActionState state = frame->actions[slot];
        bool stays =
            system->taken_actions[slot] && !(state.edges & TR_EDGE_PRESSED) && (state.value > 0 || state.edges);
        system->taken_actions[slot] = stays ? TR_TAKEN : 0;
        system->taken.any |= stays;
    }
}
