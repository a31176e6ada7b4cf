// The frame's input value: taking it, closing it, and reading it from a controller.
#include "base/memory.h"
#include "systems/input/seat.h"
#include "systems/input/system.h"
#include "world/seats.h"

#include <troupe/internal/reflect.h>

#include <math.h>
#include <string.h>

static const float DEFAULT_DEAD_ZONE = 0.2f;

size_t tr_input_frame_size(const TrGame *game) {
    return sizeof(TrInputFrame) + tr_input_slot_count(game) * sizeof(TrActionState);
}

static void create(TrEngine *engine) {
    const TrGame *game = engine->game;
    TrInputSystem *system = tr_input_of(engine);
    system->engine = engine;
    system->game = game;
    system->action_count = game->action_count;
    system->settings.dead_zone = DEFAULT_DEAD_ZONE;
    system->frame = tr_alloc_zeroed(1, tr_input_frame_size(game));
    system->used = tr_alloc_zeroed(1, tr_input_frame_size(game));
    system->pending = tr_alloc_zeroed(1, tr_input_frame_size(game));
    if (game->action_count > 0) {
        system->injected = tr_alloc_zeroed(tr_input_slot_count(game), sizeof *system->injected);
        system->taken_actions = tr_alloc_zeroed(tr_input_slot_count(game), 1);
        system->settings.bindings = tr_alloc_zeroed(tr_input_slot_count(game) + game->action_count, sizeof(TrBindings));
    }
    tr_input_reset_settings(system);
}

static void destroy(TrEngine *engine) {
    TrInputSystem *system = tr_input_of(engine);
    free(system->frame);
    free(system->used);
    free(system->pending);
    free(system->injected);
    free(system->taken_actions);
    free(system->typed.items);
    free(system->settings.bindings);
    tr_input_free_lent(system);
}

// It is not hashed: a replay has the same world as its recording, but not the devices that made it.
const TrSystem tr_input_system = {
    .name = "input",
    .size = sizeof(TrInputSystem),
    .state = &tr_type_TrInputState,
    .of_host = true,
    .create = create,
    .destroy = destroy,
    .check = tr_input_check,
    .rebuild = tr_input_rebuild,
    .gather = tr_input_gather,
    .tape = tr_input_tape,
    .validate = tr_input_validate,
};

void tr_input_expire(const TrGame *game, TrInputFrame *frame) {
    frame->motion = frame->wheel = tr_vec2(0, 0);
    frame->buttons_pressed = frame->buttons_released = 0;
    frame->notices = 0;
    frame->pressed = (TrRawControls){0};
    memset(frame->text, 0, strlen(frame->text));
    for (int seat = 0; frame->connected >> seat; seat++) {
        tr_seat_devices_expire(&frame->seats[seat]);
    }
    for (size_t i = 0, count = tr_input_slot_count(game); i < count; i++) {
        frame->actions[i].edges = 0;
    }
}

void tr_input_set_delta(TrInputSystem *system, double delta) {
    system->delta = delta;
}

bool tr_input_given_delta(const TrInputSystem *system, double *delta) {
    if (system->given) {
        *delta = system->given->delta;
    }
    return system->given != NULL;
}

void tr_input_poll(TrInputSystem *system, TrInputFrame *frame) {
    tr_input_apply_bindings(system);
    memcpy(system->pending->down.keys, system->keys, sizeof system->keys);
    system->pending->touch_screen = system->touch_screen;
    memcpy(frame, system->pending, tr_input_frame_size(system->game));
    tr_input_expire(system->game, system->pending);
    tr_input_feed_text(system);
    tr_input_guard(system, frame, false);
}

// Adds the presses and releases between the last frame and this one. The devices miss those if the host gave the last,
// and a seat does as it comes or goes.
static void add_edges_since(const TrGame *game, const TrInputFrame *before, TrInputFrame *frame) {
    frame->buttons_pressed |= frame->buttons_down & ~before->buttons_down;
    frame->buttons_released |= before->buttons_down & ~frame->buttons_down;
    for (int seat = 0; frame->connected >> seat; seat++) {
        TrSeatDevices *now = &frame->seats[seat];
        now->buttons_pressed |= now->buttons_down & ~before->seats[seat].buttons_down;
        now->buttons_released |= before->seats[seat].buttons_down & ~now->buttons_down;
    }
    for (size_t i = 0, count = tr_input_slot_count(game); i < count; i++) {
        frame->actions[i].edges |= tr_input_edge(before->actions[i].value, frame->actions[i].value);
    }
}

void tr_input_take_frame(TrInputSystem *system) {
    size_t size = tr_input_frame_size(system->game);
    system->serial++;
    tr_input_apply_bindings(system);
    if (system->given) {
        memcpy(system->used, system->given->frame, size);
        tr_input_guard(system, system->used, true);
        system->frame_expires = true;
    } else if (system->pending_changed || system->was_given || system->keeps_secret || system->frame->connected ||
               system->touch_screen != system->frame->touch_screen) {
        system->pending_changed = false;
        tr_input_poll(system, system->used);
        add_edges_since(system->game, system->frame, system->used);
        system->pending_changed |= system->pending->text[0] != '\0';
        system->frame_expires = true;
    } else {
        memcpy(system->used, system->frame, size);
    }
    system->engine->peers.gone = system->frame->connected & ~system->used->connected;
    if (system->used->connected != system->frame->connected) {
        tr_input_reconnect(system);
    }
    if (system->used->connected) {
        add_edges_since(system->game, system->frame, system->used);
    }
    if (system->frame_expires) {
        memcpy(system->frame, system->used, size);
    }
    tr_input_give_back(system);
    system->was_given = system->given != NULL;
    if (system->on_taken) {
        system->on_taken(system->on_taken_user);
    }
    system->engine->peers.sharing = system->frame->connected != 0;
    system->engine->peers.press.seat = TR_NO_SEAT;
}

void tr_input_close_frame(TrInputSystem *system) {
    if (system->frame_expires) {
        tr_input_expire(system->game, system->frame);
        system->frame_expires = false;
    }
}

static TrMouseInput mouse_of(const TrInput *input) {
    return input && input->seat >= 0 ? tr_input_mouse_of(tr_input_of(input->engine), input->seat) : (TrMouseInput){0};
}

// What the callback does next, it does for this seat.
static bool noted(const TrInput *input, bool edge) {
    if (edge) {
        tr_peers_note_press(tr_input_of(input->engine)->engine, input->seat);
    }
    return edge;
}

static bool can_read(const TrInput *input, TrAction action) {
    return input && input->seat >= 0 && tr_input_has_action(tr_input_of(input->engine), action);
}

static TrActionState state_of(const TrInput *input, TrAction action) {
    if (!can_read(input, action)) {
        return (TrActionState){0};
    }
    const TrInputSystem *system = tr_input_of(input->engine);
    size_t slot = tr_input_slot(system, input->seat, action);
    TrActionState state = system->frame->actions[slot];
    if (system->taken_actions[slot]) {
        state = (TrActionState){0, system->taken_actions[slot] == TR_TAKEN_WHILE_HELD ? TR_EDGE_RELEASED : 0};
    }
    if (input->consumed_in[action - 1] == system->serial) {
        state.edges = 0;
    }
    return state;
}

float tr_input_value(const TrInput *input, TrAction action) {
    return state_of(input, action).value;
}

bool tr_input_pressed(const TrInput *input, TrAction action) {
    return noted(input, state_of(input, action).edges & TR_EDGE_PRESSED);
}

bool tr_input_released(const TrInput *input, TrAction action) {
    return noted(input, state_of(input, action).edges & TR_EDGE_RELEASED);
}

bool tr_input_consume(TrInput *input, TrAction action) {
    bool pressed = tr_input_pressed(input, action);
    if (can_read(input, action)) {
        input->consumed_in[action - 1] = tr_input_of(input->engine)->serial;
    }
    return pressed;
}

vec2s tr_input_vector_of(const TrInput *input, TrAction left, TrAction right, TrAction down, TrAction up) {
    float x = tr_input_value(input, right) - tr_input_value(input, left);
    float y = tr_input_value(input, up) - tr_input_value(input, down);
    float length = fmaxf(sqrtf(x * x + y * y), 1);
    return tr_vec2(x / length, y / length);
}

vec2s tr_input_vector(const TrInput *input, TrAction action) {
    if (!can_read(input, action)) {
        return tr_vec2(0, 0);
    }
    const TrAction *parts = input->engine->game->actions[action - 1].vector;
    return tr_input_vector_of(input, parts[0], parts[1], parts[2], parts[3]);
}

static TrTaken taken_from(const TrInput *input) {
    return input && input->seat >= 0 ? *tr_input_taken(tr_input_of(input->engine), input->seat) : (TrTaken){0};
}

const char *tr_input_text(const TrInput *input) {
    if (!input || input->seat < 0 || taken_from(input).all) {
        return "";
    }
    const TrInputFrame *frame = tr_input_of(input->engine)->frame;
    return tr_peers_has(frame->connected, input->seat) ? frame->seats[input->seat].text : frame->text;
}

static bool has_button(uint32_t buttons, TrMouseButton button) {
    return (unsigned)button <= TR_MOUSE_FORWARD && (buttons >> button & 1);
}

bool tr_input_mouse_button_down(const TrInput *input, TrMouseButton button) {
    return has_button(mouse_of(input).down & ~taken_from(input).buttons, button);
}

bool tr_input_mouse_button_pressed(const TrInput *input, TrMouseButton button) {
    return noted(input, has_button(mouse_of(input).pressed & ~taken_from(input).buttons, button));
}

bool tr_input_mouse_button_released(const TrInput *input, TrMouseButton button) {
    TrTaken taken = taken_from(input);
    return has_button((mouse_of(input).released & ~taken.buttons) | taken.buttons_while_held, button);
}

vec2s tr_input_pointer(const TrInput *input) {
    return mouse_of(input).pointer;
}

vec2s tr_input_mouse_motion(const TrInput *input) {
    return taken_from(input).all ? tr_vec2(0, 0) : mouse_of(input).motion;
}

vec2s tr_input_wheel(const TrInput *input) {
    return taken_from(input).pointer ? tr_vec2(0, 0) : mouse_of(input).wheel;
}
