// Input has two layers. Devices and bindings belong to the host, and resolve into a TrInputFrame as they change.
// The simulation reads only that frame, so recording it is enough to run the frame again.
#ifndef TR_SYSTEMS_INPUT_INPUT_H
#define TR_SYSTEMS_INPUT_INPUT_H

#include <troupe/input.h>

typedef struct TrInputSystem TrInputSystem;

enum { TR_EDGE_PRESSED = 1, TR_EDGE_RELEASED = 2 };
enum { TR_KEY_WORDS = TR_KEY_MENU / 64 + 1, TR_ALL_MOUSE_BUTTONS = (2 << TR_MOUSE_FORWARD) - 1 };

typedef struct TrActionState {
    float value;
    uint32_t edges;
} TrActionState;

// One frame's input: plain bytes with no pointer and no padding.
typedef struct TrInputFrame {
    vec2s pointer, motion, wheel;
    uint32_t buttons_down, buttons_pressed, buttons_released; // bit n is the TrMouseButton n
    TrActionState actions[];                                  // for each of TR_MAX_SEATS seats, each action
} TrInputFrame;

TrInputSystem *tr_input_system_create(const TrGame *game);
void tr_input_system_destroy(TrInputSystem *system);

// Of a TrInputFrame.
size_t tr_input_frame_size(const TrGame *game);

// False unless the host has given the next frame its input, and so its delta.
bool tr_input_given_delta(const TrInputSystem *system, double *delta);

// Comes before each frame: the delta is part of its input value.
void tr_input_set_delta(TrInputSystem *system, double delta);

// Step 3: what the devices did since the last call becomes the frame's input.
void tr_input_take_frame(TrInputSystem *system);

// Step 11: edges, motion and the wheel expire.
void tr_input_close_frame(TrInputSystem *system);

// For snapshots: the last frame's input, the devices, and what they have done since, as bytes that mean something to
// this engine alone. Their number never changes, and they need no alignment. Bindings and settings are not among them.
size_t tr_input_state_size(const TrInputSystem *system);
void tr_input_state_copy(const TrInputSystem *system, void *bytes);
void tr_input_state_restore(TrInputSystem *system, const void *bytes);

typedef struct TrHeldAction {
    float value;    // in the last frame
    float injected; // by tr_engine_inject_action
} TrHeldAction;

// For saves: what is held between frames. All zeros is at rest.
// NONE OF IT MAY REACH A HASH: a replay and a rerun frame have the same world, but not the devices that made it.
typedef struct TrHeldInput {
    vec2s pointer;
    uint32_t buttons;            // bit n is the TrMouseButton n
    uint32_t buttons_seen;       // the same, in the last frame
    uint64_t keys[TR_KEY_WORDS]; // bit k % 64 of word k / 64 is the TrKey k
    TrGamepadState gamepads[TR_MAX_SEATS];
    bool cursor_captured;
    TrHeldAction actions[]; // at seat * action_count + action - 1
} TrHeldInput;

// Both give memory to free with free(). The first is at rest.
TrHeldInput *tr_held_input_create(const TrGame *game);
TrHeldInput *tr_input_held(const TrInputSystem *system);

// What is still held gives no edge. Any numbers will do: they are clamped.
void tr_input_set_held(TrInputSystem *system, const TrHeldInput *held);

// A controller's TrInput is this many zeroed, 8-aligned bytes. It owns no other memory.
size_t tr_input_size(const TrGame *game);

// Starts it with no seat.
void tr_input_init(TrInput *input, TrInputSystem *system);

// A seat that is negative, or TR_MAX_SEATS or more, is none: everything reads as at rest.
void tr_input_set_seat(TrInput *input, int seat);

#endif
