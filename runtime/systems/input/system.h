// What the files of the input system share.
#ifndef TR_SYSTEMS_INPUT_SYSTEM_H
#define TR_SYSTEMS_INPUT_SYSTEM_H

#include "base/memory.h"
#include "systems/input/lent.h"
#include "systems/input/secret.h"
#include "systems/input/text.h"
#include "systems/input/value.h"

#include <troupe/internal/reflect.h>

enum { TR_GAMEPAD_CONTROLS = TR_GAMEPAD_RIGHT_STICK_LEFT + 1 };

// The controls that drive an action, a bit for each.
typedef struct TrBindings {
    uint64_t keys[TR_KEY_WORDS];
    uint32_t mouse, gamepad;
    bool own_keyboard, own_gamepad; // of a seat: these take the place of those that the seats have in common
} TrBindings;

// Keys below the first number have names that depend on the layout.
enum { TR_NAMED_KEYS = TR_KEY_WORLD_2 + 1, TR_KEY_NAME_SIZE = 16 };

// How an action is kept from the game. With the second, it gets a release in this frame.
enum { TR_TAKEN = 1, TR_TAKEN_WHILE_HELD = 2 };

typedef struct TrTaken {
    uint32_t buttons, buttons_while_held;
    bool all, pointer; // in this frame
    bool any;          // or any action, of any seat
    bool unused;       // leaves no padding for a snapshot to compare
} TrTaken;

// In the order that they landed.
typedef struct TrFingers {
    TrHeldFinger items[TR_MAX_FINGERS];
    uint32_t count;
} TrFingers;

struct TrInputSystem {
    TrInputState state; // gathered from what follows
    TrEngine *engine;
    const TrGame *game;
    uint32_t action_count;

    // The simulation's side.
    TrInputFrame *frame;
    uint64_t serial; // of the frame, for stamping what a controller consumes
    bool frame_expires;
    TrInputFrame *used; // the last frame's, with its edges
    double delta;
    const TrFrameInput *given;    // takes the place of the clock and the devices in the next frame
    bool was_given;               // the last frame did not come from the devices
    void (*on_taken)(void *user); // `used` and `delta` are known, and no game code has run yet
    void *on_taken_user;
    TrTaken taken[TR_MAX_PEERS]; // by seat; in a local game the first is everyone's
    uint32_t greeted;            // the connected seats that the mode has been told of
    uint32_t captured;           // in a networked game, the seats whose cursor is captured
    uint8_t *taken_actions;      // laid out as a frame's actions are

    // The host's side.
    TrInputFrame *pending; // the next frame, so far
    bool pending_changed;
    bool rebound;    // resolved late, so that clearing an action and binding its held key again gives no edge
    float *injected; // laid out as a frame's actions are
    uint64_t keys[TR_KEY_WORDS];
    TrGamepadState gamepads[TR_MAX_SEATS];
    TrFingers fingers;
    TR_ARRAY(char) typed; // what the pending frame has no room for
    vec2s polled_pointer; // as this machine's seat last sent it
    bool sends_exactly;
    size_t typed_before_key; // one more than the bytes of the pending text that came before a move of the focus, or 0
    TrInputGuard guard;
    bool keeps_secret;
    bool cursor_captured;
    bool touch_screen; // is what the player last used

    struct {
        TrBindings *bindings; // see tr_input_row
        uint8_t gamepad_of[TR_MAX_SEATS];
        char key_names[TR_NAMED_KEYS][TR_KEY_NAME_SIZE]; // empty for a key that has its US name
        float dead_zone;
        bool keyboard_shared;
        bool touch_controls_off;
    } settings;
    TrLentSettings lent; // of every system
};

static inline bool tr_input_has_action(const TrInputSystem *system, TrAction action) {
    return action > 0 && (uint32_t)action <= system->action_count;
}

static inline size_t tr_input_slot(const TrInputSystem *system, int seat, TrAction action) {
    return (size_t)seat * system->action_count + (size_t)action - 1;
}

static inline size_t tr_input_slot_count(const TrGame *game) {
    return (size_t)TR_MAX_SEATS * game->action_count;
}

// Whether the devices drive one seat of a networked game. They then resolve into the pending frame's seat 0.
static inline bool tr_input_has_local_seat(const TrInputSystem *system) {
    return system->engine->peers.local != TR_NO_SEAT;
}

// What menus have taken from a seat.
static inline TrTaken *tr_input_taken(const TrInputSystem *system, int seat) {
    return (TrTaken *)&system->taken[tr_peers_has(system->frame->connected, seat) ? seat : 0];
}

// A seat's mouse in this frame, whatever menus have taken.
TrMouseInput tr_input_mouse_of(const TrInputSystem *system, int seat);

// Where a key or a gamepad's control lies among those that menus read; 0 for any other.
uint32_t tr_input_menu_bit(TrControlKind kind, int code);

// `used` has other seats connected than the last frame had.
void tr_input_reconnect(TrInputSystem *system);

static inline uint64_t tr_key_bit(TrKey key) {
    return (uint64_t)1 << (unsigned)key % 64;
}

// What is set for a seat, or for TR_EVERY_SEAT; and what the schema sets there.
static inline TrBindings *tr_input_row(const TrInputSystem *system, int seat, TrAction action) {
    return &system->settings.bindings[tr_input_slot(system, seat + 1, action)];
}
TrBindings tr_input_schema_row(const TrGame *game, int seat, TrAction action);

// What drives a seat's action, whether its own or in common.
TrBindings tr_input_bindings(const TrInputSystem *system, int seat, TrAction action);

// What drives seat 0's action for a new player.
TrBindings tr_input_schema_bindings(const TrGame *game, TrAction action);

// The seat that this machine's settings give a pad, or -1.
int tr_input_gamepad_seat(const TrInputSystem *system, int gamepad);

// These take only a control that is valid.
bool tr_control_is_valid(TrControl control);
bool tr_bindings_have(const TrBindings *bindings, TrControl control);
void tr_bindings_set(TrBindings *bindings, TrControl control, bool bound);

// The n-th, or none.
TrControl tr_bindings_at(const TrBindings *bindings, int n);

// Bindings, the pads' seats and the keys' names are as they are in a new engine.
void tr_input_reset_settings(TrInputSystem *system);

void tr_input_free_lent(TrInputSystem *system);

// How many bytes of whole characters fit in `room`.
size_t tr_input_text_fitting(const char *text, size_t size, size_t room);

// Moves waiting text into the pending frame.
void tr_input_feed_text(TrInputSystem *system);

// As a frame starts: the game has again what was taken from it, once that has come to rest or been pressed anew.
void tr_input_give_back(TrInputSystem *system);

// Brings a pad's raw controls in the pending frame up to date, noting presses.
void tr_input_resolve_gamepad(TrInputSystem *system, int gamepad);

// Whether it is a size that a frame may hold.
bool tr_input_screen_is_valid(vec2s size);

// Held input, out of the system and back in.
void tr_input_tape(TrEngine *engine, TrTape *tape);
void tr_input_gather(TrEngine *engine);
bool tr_input_check(void *state, TrString *fault);
void tr_input_rebuild(TrEngine *engine, TrLoaded loaded);

// Moves what the devices did since the last call into `frame`.
void tr_input_poll(TrInputSystem *system, TrInputFrame *frame);

// Leaves only what is held.
void tr_input_expire(const TrGame *game, TrInputFrame *frame);

// The edge, if any, of an action that goes from one value to another.
static inline uint32_t tr_input_edge(float before, float after) {
    if ((before == 0) == (after == 0)) {
        return 0;
    }
    return before == 0 ? TR_EDGE_PRESSED : TR_EDGE_RELEASED;
}

// Drivers overshoot, and a faulty pad should not fail the game: NaN is rest.
float tr_input_clamp(float value, float low);
TrGamepadState tr_input_clamp_gamepad(const TrGamepadState *state);

// Notes the edges too.
void tr_input_set_buttons(TrInputSystem *system, uint32_t down);

// Bring the pending frame up to date with the devices and bindings, noting edges.
void tr_input_resolve_seat(TrInputSystem *system, int seat);
void tr_input_resolve_all(TrInputSystem *system);

// Whether resolving the seat would change nothing.
bool tr_input_seat_is_resolved(const TrInputSystem *system, int seat);

void tr_input_validate(const TrEngine *engine);

// Resolves any change of bindings or settings. It comes before each change of a device, and each frame.
static inline void tr_input_apply_bindings(TrInputSystem *system) {
    if (system->rebound) {
        system->rebound = false;
        tr_input_resolve_all(system);
    }
}

// Each fails the engine and gives false if the value is not one. `call` is the public function, for the message.
bool tr_input_check_action(TrEngine *engine, const char *call, TrAction action);
bool tr_input_check_seat(TrEngine *engine, const char *call, int seat);
bool tr_input_check_key(TrEngine *engine, const char *call, TrKey key);
bool tr_input_check_button(TrEngine *engine, const char *call, TrMouseButton button);
bool tr_input_check_finite(TrEngine *engine, const char *call, vec2s v);

#endif
