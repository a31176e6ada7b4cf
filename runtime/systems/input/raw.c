// The frame's controls, whatever they are bound to, and taking them from the game.
#include "systems/input/raw.h"

#include "systems/input/system.h"

const TrInputFrame *tr_input_raw(const TrEngine *engine) {
    return tr_input_of(engine)->frame;
}

// NULL unless a seat of a shared frame is being served.
static const TrSeatDevices *served_devices(const TrEngine *engine) {
    int seat = engine->peers.served;
    return seat == TR_NO_SEAT ? NULL : &tr_input_raw(engine)->seats[seat];
}

static bool is_served(const TrEngine *engine, int seat) {
    return engine->peers.served == TR_NO_SEAT || engine->peers.served == seat;
}

TrRawPointing tr_input_pointing(const TrEngine *engine) {
    const TrInputFrame *frame = tr_input_raw(engine);
    const TrSeatDevices *own = served_devices(engine);
    TrMouseInput mouse = tr_input_mouse_of(tr_input_of(engine), engine->peers.served);
    return own ? (TrRawPointing){mouse, own->text, own->settings[TR_SEAT_TOUCH_SCREEN], own->pointer_moved}
               : (TrRawPointing){mouse, frame->text, frame->touch_screen, false};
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

bool tr_raw_controls_have(const TrRawControls *controls, TrControlKind kind, int code) {
    if (kind == TR_CONTROL_GAMEPAD) {
        return gamepad_with(controls, code) >= 0;
    }
    return (unsigned)code <= TR_KEY_MENU && (controls->keys[code / 64] & tr_key_bit((TrKey)code));
}

TrControl tr_raw_controls_first(const TrRawControls *controls, TrControlKind kind) {
    bool of_keys = kind == TR_CONTROL_KEY;
    for (int code = of_keys ? TR_KEY_SPACE : 0; code <= (of_keys ? TR_KEY_MENU : TR_GAMEPAD_CONTROLS - 1); code++) {
        if (tr_raw_controls_have(controls, kind, code)) {
            return (TrControl){kind, code, of_keys ? 0 : gamepad_with(controls, code)};
        }
    }
    return (TrControl){0};
}

static bool is_down(const TrEngine *engine, TrControlKind kind, int code) {
    const TrSeatDevices *own = served_devices(engine);
    return own ? own->menu_down & tr_input_menu_bit(kind, code)
               : tr_raw_controls_have(&tr_input_raw(engine)->down, kind, code);
}

static bool is_pressed(const TrEngine *engine, TrControlKind kind, int code) {
    const TrSeatDevices *own = served_devices(engine);
    return own ? own->menu_pressed & tr_input_menu_bit(kind, code)
               : tr_raw_controls_have(&tr_input_raw(engine)->pressed, kind, code);
}

bool tr_input_key_down(const TrEngine *engine, TrKey key) {
    return is_down(engine, TR_CONTROL_KEY, (int)key);
}

bool tr_input_key_pressed(const TrEngine *engine, TrKey key) {
    return is_pressed(engine, TR_CONTROL_KEY, (int)key);
}

bool tr_input_gamepad_down(const TrEngine *engine, TrGamepadControl control) {
    return is_down(engine, TR_CONTROL_GAMEPAD, (int)control);
}

bool tr_input_gamepad_pressed(const TrEngine *engine, TrGamepadControl control) {
    return is_pressed(engine, TR_CONTROL_GAMEPAD, (int)control);
}

bool tr_input_action_pressed(const TrEngine *engine, TrAction action) {
    const TrInputSystem *system = tr_input_of(engine);
    for (int seat = 0; seat < TR_MAX_SEATS && tr_input_has_action(system, action); seat++) {
        if (is_served(engine, seat) &&
            system->frame->actions[tr_input_slot(system, seat, action)].edges & TR_EDGE_PRESSED) {
            return true;
        }
    }
    return false;
}

// The pads of a connected seat go by its number.
static TrControl first_of_kind(const TrInputSystem *system, int seat, TrControlKind kind) {
    if (kind == TR_CONTROL_MOUSE) {
        uint32_t buttons = tr_input_mouse_of(system, seat).pressed;
        return buttons ? (TrControl){kind, (int)tr_lowest_bit(buttons), 0} : (TrControl){0};
    }
    if (!tr_peers_has(system->frame->connected, seat)) {
        return tr_raw_controls_first(&system->frame->pressed, kind);
    }
    const TrSeatDevices *own = &system->frame->seats[seat];
    if (kind == TR_CONTROL_KEY) {
        return own->key ? (TrControl){kind, own->key, 0} : (TrControl){0};
    }
    return own->gamepad ? (TrControl){kind, own->gamepad - 1, seat} : (TrControl){0};
}

static TrControl first_pressed(const TrInputSystem *system, int seat, TrControlKind kind) {
    TrControl control = {0};
    for (TrControlKind each = TR_CONTROL_KEY; !control.kind && each <= TR_CONTROL_GAMEPAD; each++) {
        control = !kind || kind == each ? first_of_kind(system, seat, each) : control;
    }
    return control;
}

TrControl tr_input_first_pressed(const TrEngine *engine, TrControlKind kind) {
    return first_pressed(tr_input_of(engine), engine->peers.served, kind);
}

static TrControl left_for_game(const TrInputSystem *system, int seat) {
    const TrTaken *taken = tr_input_taken(system, seat);
    TrControl control = taken->all ? (TrControl){0} : first_pressed(system, seat, TR_CONTROL_NONE);
    bool is_taken = control.kind == TR_CONTROL_MOUSE && taken->pointer;
    return is_taken ? first_pressed(system, seat, TR_CONTROL_GAMEPAD) : control;
}

// In a networked game, a player's own objects get that seat's, and any other code the lowest seat's that has one.
TrControl tr_engine_pressed_control(const TrEngine *engine) {
    if (!engine || !engine->peers.connected) {
        return engine ? left_for_game(tr_input_of(engine), TR_NO_SEAT) : (TrControl){0};
    }
    int asking = tr_peers_seat_of(engine->call.object);
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        bool counts = tr_peers_has(engine->peers.connected, seat) && (asking == TR_NO_SEAT || asking == seat);
        TrControl control = counts ? left_for_game(tr_input_of(engine), seat) : (TrControl){0};
        if (control.kind) {
            tr_peers_note_press(tr_input_of(engine)->engine, seat);
            return control;
        }
    }
    return (TrControl){0};
}

static void take_action(TrInputSystem *system, int seat, TrAction action) {
    size_t slot = tr_input_slot(system, seat, action);
    TrActionState state = system->frame->actions[slot];
    if (!system->taken_actions[slot] && (state.value > 0 || state.edges)) {
        system->taken_actions[slot] = state.edges & TR_EDGE_PRESSED ? TR_TAKEN : TR_TAKEN_WHILE_HELD;
    }
}

static TrTaken *take_buttons(TrInputSystem *system) {
    TrMouseInput mouse = tr_input_mouse_of(system, system->engine->peers.served);
    TrTaken *taken = tr_input_taken(system, system->engine->peers.served);
    uint32_t in_use = mouse.down | mouse.pressed | mouse.released;
    taken->buttons_while_held |= in_use & ~mouse.pressed & ~taken->buttons;
    taken->buttons |= in_use;
    taken->pointer = taken->any = true;
    return taken;
}

void tr_input_take_all(TrEngine *engine) {
    TrInputSystem *system = tr_input_of(engine);
    take_buttons(system)->all = true;
    for (int seat = 0; seat < TR_MAX_SEATS; seat++) {
        for (TrAction action = 1; is_served(engine, seat) && tr_input_has_action(system, action); action++) {
            take_action(system, seat, action);
        }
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

// No peer knows another's bindings. An action that goes down with a button is taken for the button's, and if a key or a
// pad's control does too, the schema decides.
static bool goes_with_buttons(const TrInputSystem *system, int seat, TrAction action) {
    const TrSeatDevices *own = &system->frame->seats[seat];
    bool alone = !own->key && !own->gamepad;
    return own->buttons_pressed &&
           system->frame->actions[tr_input_slot(system, seat, action)].edges & TR_EDGE_PRESSED &&
           (alone || tr_input_schema_bindings(system->game, action).mouse & own->buttons_pressed);
}

static bool is_driven_by(const TrInputSystem *system, int seat, TrAction action, uint32_t buttons) {
    if (system->frame->connected) {
        return goes_with_buttons(system, seat, action);
    }
    TrBindings bindings = tr_input_bindings(system, seat, action);
    return (bindings.mouse & buttons) && !is_held_otherwise(system, seat, &bindings);
}

void tr_input_take_pointer(TrEngine *engine) {
    TrInputSystem *system = tr_input_of(engine);
    uint32_t buttons = take_buttons(system)->buttons;
    for (int seat = 0; seat < TR_MAX_SEATS && buttons; seat++) {
        for (TrAction action = 1; is_served(engine, seat) && tr_input_has_action(system, action); action++) {
            if (is_driven_by(system, seat, action, buttons)) {
                take_action(system, seat, action);
            }
        }
    }
}

bool tr_input_is_taken(const TrEngine *engine) {
    return tr_input_taken(tr_input_of(engine), tr_peers_shown_seat(engine))->all;
}

void tr_input_give_back(TrInputSystem *system) {
    const TrInputFrame *frame = system->frame;
    bool any = false;
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        TrTaken *taken = &system->taken[seat];
        if (taken->any) {
            TrMouseInput mouse = tr_input_mouse_of(system, seat);
            *taken = (TrTaken){.buttons = taken->buttons & (mouse.down | mouse.released) & ~mouse.pressed};
            taken->any = taken->buttons != 0;
            any = true;
        }
    }
    for (size_t slot = 0, count = any ? tr_input_slot_count(system->game) : 0; slot < count; slot++) {
        TrActionState state = frame->actions[slot];
        bool stays =
            system->taken_actions[slot] && !(state.edges & TR_EDGE_PRESSED) && (state.value > 0 || state.edges);
        system->taken_actions[slot] = stays ? TR_TAKEN : 0;
        system->taken[0].any |= stays;
    }
}
