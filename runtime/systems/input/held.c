// Held input, out of the system and back in, for snapshots and saves.
#include "systems/input/system.h"

#include <math.h>

static void tape_unless(bool skipped, TrTape *tape, void *memory, size_t size) {
    tr_tape_bytes(tape, skipped ? NULL : memory, size);
}

void tr_input_tape(TrEngine *engine, TrTape *tape) {
    TrInputSystem *system = tr_input_of(engine);
    size_t frame_size = tr_input_frame_size(system->game);
    // A rewind leaves all input as it is, so that the key which asked for it stays held. A host that gives each frame
    // its input polls the devices itself, and its rollback must not bring back old keys.
    bool rewinding = tape->reading && engine->in_frame;
    bool devices_stay = rewinding || (tape->reading && (system->was_given || tr_input_has_local_seat(system)));
    tape_unless(rewinding, tape, system->frame, frame_size);
    tape_unless(rewinding, tape, system->taken, sizeof system->taken);
    tape_unless(rewinding, tape, &system->greeted, sizeof system->greeted);
    tape_unless(rewinding, tape, &system->captured, sizeof system->captured);
    engine->peers.connected = system->frame->connected;
    tape_unless(rewinding, tape, system->taken_actions, tr_input_slot_count(system->game));
    tape_unless(devices_stay, tape, system->pending, frame_size);
    tape_unless(devices_stay, tape, system->injected, tr_input_slot_count(system->game) * sizeof *system->injected);
    tape_unless(devices_stay, tape, system->keys, sizeof system->keys);
    tape_unless(devices_stay, tape, system->gamepads, sizeof system->gamepads);
    tape_unless(devices_stay, tape, &system->fingers, sizeof system->fingers);
    tape_unless(devices_stay, tape, &system->cursor_captured, sizeof system->cursor_captured);
    if (tape->reading && !devices_stay) {
        system->typed.count = 0;
    }
    if (tape->reading && !rewinding) {
        system->pending_changed = system->rebound = true;
    }
}

static void gather_gamepad(TrInputSystem *system, uint32_t seat) {
    const TrGamepadState *pad = &system->gamepads[seat];
    if (pad->buttons || pad->left_trigger || pad->right_trigger || pad->left_stick.x || pad->left_stick.y ||
        pad->right_stick.x || pad->right_stick.y) {
        tr_list_push(&system->state.gamepads, (TrHeldGamepad){.seat = seat,
                                                              .buttons = pad->buttons,
                                                              .left_stick = pad->left_stick,
                                                              .right_stick = pad->right_stick,
                                                              .left_trigger = pad->left_trigger,
                                                              .right_trigger = pad->right_trigger});
    }
}

static void gather_actions(TrInputSystem *system, uint32_t seat, bool with_devices) {
    for (TrAction action = 1; tr_input_has_action(system, action); action++) {
        size_t slot = tr_input_slot(system, (int)seat, action);
        TrHeldAction held = {.seat = seat,
                             .action = action,
                             .value = system->frame->actions[slot].value,
                             .injected = with_devices ? system->injected[slot] : 0,
                             .taken = system->taken_actions[slot] != 0};
        if (held.value != 0 || held.injected != 0) {
            tr_list_push(&system->state.actions, held);
        }
    }
}

static void gather_devices(TrInputSystem *system) {
    TrInputState *held = &system->state;
    held->pointer = system->pending->pointer;
    held->buttons = system->pending->buttons_down;
    for (uint32_t i = 0; i < system->fingers.count; i++) {
        tr_list_push(&held->fingers, system->fingers.items[i]);
    }
    for (int32_t key = 0; key <= TR_KEY_MENU; key++) {
        if (system->keys[key / 64] & tr_key_bit((TrKey)key)) {
            tr_list_push(&held->keys, key);
        }
    }
    for (uint32_t seat = 0; seat < TR_MAX_SEATS; seat++) {
        gather_gamepad(system, seat);
    }
}

// The save of a networked game is the same on every peer, so it holds no machine's devices.
void tr_input_gather(TrEngine *engine) {
    TrInputSystem *system = tr_input_of(engine);
    TrInputState *held = &system->state;
    const TrInputFrame *frame = system->frame;
    bool with_devices = !frame->connected && !tr_input_has_local_seat(system) && !system->keeps_secret;
    held->pointer = frame->pointer;
    held->buttons = 0;
    held->buttons_seen = frame->buttons_down;
    held->buttons_taken = system->taken[0].buttons & frame->buttons_down;
    held->screen = frame->screen;
    held->cursor_captured = system->cursor_captured;
    held->connected = frame->connected;
    held->greeted = system->greeted;
    held->captured = system->captured;
    tr_list_clear(&held->keys);
    tr_list_clear(&held->gamepads);
    tr_list_clear(&held->actions);
    tr_list_clear(&held->fingers);
    tr_list_clear(&held->mice);
    if (with_devices) {
        gather_devices(system);
    }
    for (uint32_t seat = 0; seat < TR_MAX_SEATS; seat++) {
        gather_actions(system, seat, with_devices);
    }
    for (int seat = 0; frame->connected >> seat; seat++) {
        const TrSeatDevices *own = &frame->seats[seat];
        uint32_t taken = system->taken[seat].buttons & own->buttons_down;
        tr_list_push(&held->mice, (TrHeldMouse){.pointer = own->pointer, .buttons = own->buttons_down, .taken = taken});
    }
}

bool tr_input_check(void *state, TrString *fault) {
    const TrInputState *held = state;
    for (size_t i = 0; i < held->keys.count; i++) {
        if (held->keys.items[i] <= TR_KEY_NONE || held->keys.items[i] > TR_KEY_MENU) {
            tr_string_format(fault, "keys[%zu]: a TrKey is expected", i);
            return false;
        }
    }
    return true;
}

static void hold_actions(TrInputSystem *system, bool devices_stay) {
    for (size_t slot = 0; slot < tr_input_slot_count(system->game); slot++) {
        system->frame->actions[slot].value = 0;
        system->injected[slot] = devices_stay ? system->injected[slot] : 0;
        system->taken_actions[slot] = 0;
    }
    for (size_t i = 0; i < system->state.actions.count; i++) {
        TrHeldAction held = system->state.actions.items[i];
        if (held.seat < TR_MAX_SEATS && tr_input_has_action(system, held.action)) {
            size_t slot = tr_input_slot(system, (int)held.seat, held.action);
            system->frame->actions[slot].value = tr_input_clamp(held.value, 0);
            system->injected[slot] = devices_stay ? system->injected[slot] : tr_input_clamp(held.injected, 0);
            system->taken_actions[slot] = held.taken ? TR_TAKEN : 0;
        }
    }
}

static void hold_devices(TrInputSystem *system) {
    const TrInputState *held = &system->state;
    memset(system->keys, 0, sizeof system->keys);
    memset(system->gamepads, 0, sizeof system->gamepads);
    for (size_t i = 0; i < held->keys.count; i++) {
        system->keys[held->keys.items[i] / 64] |= tr_key_bit((TrKey)held->keys.items[i]);
    }
    for (size_t i = 0; i < held->gamepads.count; i++) {
        TrHeldGamepad pad = held->gamepads.items[i];
        if (pad.seat < TR_MAX_SEATS) {
            system->gamepads[pad.seat] = tr_input_clamp_gamepad(
                &(TrGamepadState){pad.buttons, pad.left_stick, pad.right_stick, pad.left_trigger, pad.right_trigger});
        }
    }
    for (int gamepad = 0; gamepad < TR_MAX_SEATS; gamepad++) {
        tr_input_resolve_gamepad(system, gamepad);
    }
    system->pending->pressed = (TrRawControls){0};
    system->typed.count = 0;
    system->fingers.count = 0;
    for (size_t i = 0; i < held->fingers.count && i < TR_MAX_FINGERS; i++) {
        TrHeldFinger finger = held->fingers.items[i];
        if (isfinite(finger.point.x) && isfinite(finger.point.y)) {
            system->fingers.items[system->fingers.count++] = finger;
        }
    }
    tr_input_set_buttons(system, held->buttons & TR_ALL_MOUSE_BUTTONS);
}

static vec2s finite_or_zero(vec2s point) {
    return isfinite(point.x) && isfinite(point.y) ? point : tr_vec2(0, 0);
}

static void hold_seats(TrInputSystem *system) {
    const TrInputState *held = &system->state;
    TrInputFrame *frame = system->frame;
    system->engine->peers.connected = frame->connected = held->connected & TR_ALL_PEERS;
    system->greeted = held->greeted & frame->connected;
    system->captured = held->captured & TR_ALL_PEERS;
    memset(frame->seats, 0, sizeof frame->seats);
    for (int seat = 0; frame->connected >> seat; seat++) {
        TrHeldMouse mouse = (size_t)seat < held->mice.count ? held->mice.items[seat] : (TrHeldMouse){0};
        frame->seats[seat].pointer = finite_or_zero(mouse.pointer);
        frame->seats[seat].buttons_down = mouse.buttons & TR_ALL_MOUSE_BUTTONS;
        system->taken[seat] = (TrTaken){.buttons = mouse.taken & TR_ALL_MOUSE_BUTTONS, .any = true};
    }
}

// A control that was held in the save, and still is, does not count as newly pressed.
void tr_input_rebuild(TrEngine *engine, TrLoaded loaded) {
    TrInputSystem *system = tr_input_of(engine);
    if (loaded.by_game) {
        system->greeted = 0; // the game that was loaded may lack their players
        return;
    }
    bool devices_stay = tr_input_has_local_seat(system);
    system->frame->pointer = finite_or_zero(system->state.pointer);
    system->frame->buttons_down = system->state.buttons_seen & TR_ALL_MOUSE_BUTTONS;
    system->frame->screen = tr_input_screen_is_valid(system->state.screen) ? system->state.screen : tr_vec2(0, 0);
    system->frame->down = (TrRawControls){0};
    memset(system->taken, 0, sizeof system->taken);
    system->taken[0] = (TrTaken){.buttons = system->state.buttons_taken & TR_ALL_MOUSE_BUTTONS, .any = true};
    system->cursor_captured = system->state.cursor_captured;
    hold_seats(system);
    hold_actions(system, devices_stay);
    tr_input_expire(system->game, system->frame);
    if (!devices_stay) {
        memcpy(system->pending, system->frame, tr_input_frame_size(system->game));
        system->pending->connected = 0;
        memset(system->pending->seats, 0, sizeof system->pending->seats);
        hold_devices(system);
    }
    // Resolved late, since the game may yet put its own bindings back.
    system->pending_changed = system->rebound = true;
}
