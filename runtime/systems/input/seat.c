// One seat's input: from the devices, from the frame before, and into a frame.
#include "systems/input/seat.h"

#include "systems/input/raw.h"
#include "systems/input/system.h"

#include <string.h>

_Static_assert(sizeof(TrSeatDevices) == offsetof(TrSeatDevices, text) + TR_MAX_SEAT_TEXT + 1, "it has no padding");

// All that menus read. No other key leaves the machine, but for the first to go down in a frame.
static const TrControl MENU_CONTROLS[] = {
#define KEY(name) \
    { TR_CONTROL_KEY, TR_KEY_##name, 0 }
#define PAD(name) \
    { TR_CONTROL_GAMEPAD, TR_GAMEPAD_##name, 0 }
    // clang-format off
    KEY(UP), KEY(DOWN), KEY(LEFT), KEY(RIGHT), KEY(TAB), KEY(BACKSPACE), KEY(DELETE), KEY(HOME), KEY(END), KEY(ENTER),
    KEY(KP_ENTER), KEY(ESCAPE), KEY(W), KEY(S), KEY(A), KEY(D), KEY(SPACE), KEY(LEFT_SHIFT), KEY(RIGHT_SHIFT),
    PAD(DPAD_UP), PAD(DPAD_DOWN), PAD(DPAD_LEFT), PAD(DPAD_RIGHT), PAD(A), PAD(B), PAD(X), PAD(START),
    PAD(LEFT_STICK_UP), PAD(LEFT_STICK_DOWN), PAD(LEFT_STICK_LEFT), PAD(LEFT_STICK_RIGHT),
    // clang-format on
};

uint32_t tr_input_menu_bit(TrControlKind kind, int code) {
    for (size_t i = 0; i < TR_COUNT_OF(MENU_CONTROLS); i++) {
        if (MENU_CONTROLS[i].kind == kind && MENU_CONTROLS[i].code == code) {
            return 1U << i;
        }
    }
    return 0;
}

size_t tr_seat_input_size(const TrGame *game) {
    return sizeof(TrSeatInput) + game->action_count * sizeof(TrActionState);
}

void tr_seat_devices_expire(TrSeatDevices *devices) {
    devices->motion = devices->wheel = tr_vec2(0, 0);
    devices->menu_pressed = 0;
    devices->key = 0;
    devices->gamepad = devices->buttons_pressed = devices->buttons_released = devices->pointer_moved = 0;
    memset(devices->text, 0, sizeof devices->text);
}

void tr_seat_input_predict(const TrGame *game, const TrSeatInput *last, TrSeatInput *next) {
    memmove(next, last, tr_seat_input_size(game));
    tr_seat_devices_expire(&next->devices);
    for (uint32_t i = 0; i < game->action_count; i++) {
        next->actions[i].edges = 0;
    }
}

bool tr_seat_input_equal(const TrGame *game, const TrSeatInput *a, const TrSeatInput *b) {
    return memcmp(a, b, tr_seat_input_size(game)) == 0;
}

void tr_frame_input_set_seat(TrFrameInput *frame, int seat, const TrSeatInput *input) {
    TrInputFrame *to = frame->frame;
    size_t count = frame->game->action_count;
    to->connected = input ? to->connected | 1U << seat : to->connected & ~(1U << seat);
    to->seats[seat] = input ? input->devices : (TrSeatDevices){0};
    for (size_t i = 0; i < count; i++) {
        to->actions[(size_t)seat * count + i] = input ? input->actions[i] : (TrActionState){0};
    }
}

TrMouseInput tr_input_mouse_of(const TrInputSystem *system, int seat) {
    const TrInputFrame *frame = system->frame;
    if (tr_peers_has(frame->connected, seat)) {
        const TrSeatDevices *own = &frame->seats[seat];
        return (TrMouseInput){own->pointer,      own->motion,          own->wheel,
                              own->buttons_down, own->buttons_pressed, own->buttons_released};
    }
    return tr_frame_input_mouse(&(TrFrameInput){.frame = system->frame});
}

static float place_to_send(const TrInputSystem *system, float place) {
    float within = isnan(place) ? 0 : glm_clamp(place, -TR_FARTHEST_POINTER, TR_FARTHEST_POINTER) + 0.0F; // not -0
    return system->sends_exactly ? within : tr_from_steps(tr_to_steps(within, TR_POINTER_STEPS), TR_POINTER_STEPS);
}

static vec2s point_to_send(const TrInputSystem *system, vec2s point) {
    return tr_vec2(place_to_send(system, point.x), place_to_send(system, point.y));
}

static uint32_t menu_bits(const TrRawControls *controls) {
    uint32_t bits = 0;
    for (size_t i = 0; i < TR_COUNT_OF(MENU_CONTROLS); i++) {
        bits |= (uint32_t)tr_raw_controls_have(controls, MENU_CONTROLS[i].kind, MENU_CONTROLS[i].code) << i;
    }
    return bits;
}

// But for the text and the settings.
static TrSeatDevices devices_of(const TrInputFrame *own) {
    TrControl gamepad = tr_raw_controls_first(&own->pressed, TR_CONTROL_GAMEPAD);
    return (TrSeatDevices){
        .pointer = own->pointer,
        .motion = own->motion,
        .wheel = own->wheel,
        .menu_down = menu_bits(&own->down),
        .menu_pressed = menu_bits(&own->pressed),
        .key = (uint16_t)tr_raw_controls_first(&own->pressed, TR_CONTROL_KEY).code,
        .gamepad = (uint8_t)(gamepad.kind ? gamepad.code + 1 : 0),
        .buttons_down = (uint8_t)own->buttons_down,
        .buttons_pressed = (uint8_t)own->buttons_pressed,
        .buttons_released = (uint8_t)own->buttons_released,
    };
}

void tr_frame_input_share(TrFrameInput *input) {
    TrInputFrame *frame = input->frame;
    if (frame->connected) {
        return;
    }
    size_t count = input->game->action_count;
    frame->seats[0] = devices_of(frame);
    memcpy(frame->seats[0].text, frame->text,
           tr_input_text_fitting(frame->text, strlen(frame->text), TR_MAX_SEAT_TEXT));
    memset(frame, 0, offsetof(TrInputFrame, connected));
    frame->connected = 1;
    for (size_t slot = 0; slot < TR_MAX_PEERS * count; slot++) {
        frame->connected |= (uint32_t)(frame->actions[slot].value > 0 || frame->actions[slot].edges) << slot / count;
    }
}

static void poll_devices(TrInputSystem *system, TrSeatDevices *devices) {
    *devices = devices_of(system->pending);
    devices->pointer = point_to_send(system, devices->pointer);
    devices->motion = point_to_send(system, devices->motion);
    devices->wheel = point_to_send(system, devices->wheel);
    devices->pointer_moved = !glms_vec2_eqv(devices->pointer, system->polled_pointer);
    system->polled_pointer = devices->pointer;
}

// A pad's value is rounded, though never to rest. One that the host injected is sent as it is.
static float value_to_send(float value, float injected) {
    int32_t steps = tr_to_steps(value, TR_VALUE_STEPS);
    return value == injected || value == 0 ? value : tr_from_steps(steps > 0 ? steps : 1, TR_VALUE_STEPS);
}

unsigned tr_input_poll_seat(TrInputSystem *system, TrSeatInput *input) {
    TrInputFrame *pending = system->pending;
    tr_input_apply_bindings(system);
    memcpy(pending->down.keys, system->keys, sizeof system->keys);
    poll_devices(system, &input->devices);
    for (uint32_t i = 0; i < system->action_count; i++) {
        TrActionState state = pending->actions[i];
        input->actions[i] = (TrActionState){
            system->sends_exactly ? state.value : value_to_send(state.value, system->injected[i]), state.edges};
    }
    char text[sizeof pending->text];
    memcpy(text, pending->text, sizeof text);
    size_t length = strlen(text), sent = tr_input_text_fitting(text, length, TR_MAX_SEAT_TEXT);
    memcpy(input->devices.text, text, sent);

    unsigned notices = pending->notices;
    tr_input_expire(system->game, pending);
    pending->notices = notices & TR_NOTICE_NET; // it waits for a frame that is not shared
    memcpy(pending->text, text + sent, length - sent);
    tr_input_feed_text(system);
    system->pending_changed = true;
    return notices;
}

void tr_input_send_exactly(TrInputSystem *system) {
    system->sends_exactly = true;
}

bool tr_input_has_unpolled_press(const TrInputSystem *system) {
    uint32_t pressed = system->pending->buttons_pressed | menu_bits(&system->pending->pressed);
    for (uint32_t i = 0; i < system->action_count; i++) {
        pressed |= system->pending->actions[i].edges & TR_EDGE_PRESSED;
    }
    return pressed != 0;
}

// What was typed before, such as a password, is not for the others.
void tr_input_follow_local_seat(TrInputSystem *system) {
    if (system->keeps_secret) {
        tr_input_release_all(system->engine);
        uint16_t notices = system->pending->notices;
        tr_input_expire(system->game, system->pending);
        system->pending->notices = notices;
        system->pending->pointer = system->frame->pointer;
    }
    system->polled_pointer = point_to_send(system, system->pending->pointer);
    system->typed.count = system->typed_before_key = 0;
    memset(system->pending->text, 0, sizeof system->pending->text);
    system->pending_changed = system->rebound = true;
}

void tr_input_reconnect(TrInputSystem *system) {
    uint32_t before = system->frame->connected, now = system->used->connected;
    if (!before || !now) {
        memset(system->taken, 0, sizeof system->taken);
        for (size_t slot = 0; slot < tr_input_slot_count(system->game); slot++) {
            system->taken_actions[slot] = 0;
        }
        system->greeted = 0;
    }
    if (!before) {
        memset(system->frame, 0, tr_input_frame_size(system->game));
        system->captured = system->cursor_captured ? TR_ALL_PEERS : 0;
    } else if (!now) {
        system->cursor_captured = system->captured & before;
        system->captured = 0;
    }
    system->engine->peers.connected = now;
}

TrSeatChanges tr_input_seat_changes(TrInputSystem *system) {
    uint32_t before = system->greeted, now = system->frame->connected;
    system->greeted = now;
    return (TrSeatChanges){now & ~before, before & ~now};
}
