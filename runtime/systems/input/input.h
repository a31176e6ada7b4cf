// Input has two layers. Devices and bindings belong to the host, and resolve into a TrInputFrame as they change.
// The simulation reads only that frame, so recording it is enough to run the frame again.
#ifndef TR_SYSTEMS_INPUT_INPUT_H
#define TR_SYSTEMS_INPUT_INPUT_H

#include "world/engine.h"

#include <troupe/controls.h>

typedef struct TrInputSystem TrInputSystem;

enum { TR_EDGE_PRESSED = 1, TR_EDGE_RELEASED = 2 };
enum { TR_KEY_WORDS = TR_KEY_MENU / 64 + 1, TR_ALL_MOUSE_BUTTONS = (2 << TR_MOUSE_FORWARD) - 1 };

typedef struct TrActionState {
    float value;
    uint32_t edges;
} TrActionState;

// What has happened to the window, or to hosting or joining.
enum {
    TR_NOTICE_FOCUS_LOST = 1,
    TR_NOTICE_FOCUS_GAINED = 2,
    TR_NOTICE_QUIT = 4,
    TR_NOTICE_NET = 8,
    TR_NOTICE_PASSWORD = 16, // it has been edited
    TR_ALL_NOTICES = 31
};

// Every key and gamepad control, whatever it is bound to. A stick or a trigger is down as for a digital action.
typedef struct TrRawControls {
    uint64_t keys[TR_KEY_WORDS];
    uint32_t gamepads[TR_MAX_SEATS]; // by pad; bit n is the TrGamepadControl n
} TrRawControls;

// The player's settings that a seat sends, so that game code which reads one gets the same on every peer. Each is 0
// for a new player.
typedef enum TrSeatSetting {
    TR_SEAT_MUTED,
    TR_SEAT_QUIETNESS, // what the volume lacks, in TR_VALUE_STEPS
    TR_SEAT_FULL_SCREEN,
    TR_SEAT_NO_VSYNC,
    TR_SEAT_FILLS,
    TR_SEAT_CURSOR,
    TR_SEAT_TOUCH_SCREEN,
    TR_SEAT_OVERLAY,
    TR_SEAT_COLLIDERS,
    TR_SEAT_ALIASED,
    TR_SEAT_VIEW_MODE,
    TR_SEAT_SETTINGS,
} TrSeatSetting;

enum { TR_MAX_SEAT_TEXT = 61 };

// What one seat of a networked game does, besides its actions.
typedef struct TrSeatDevices {
    vec2s pointer, motion, wheel;
    uint32_t menu_down, menu_pressed; // by tr_input_menu_bit
    uint16_t key;                     // the first that went down, or 0
    uint8_t gamepad;                  // one more than the first control of any pad that did, or 0
    uint8_t buttons_down, buttons_pressed, buttons_released;
    uint8_t pointer_moved;
    uint8_t settings[TR_SEAT_SETTINGS];
    char text[TR_MAX_SEAT_TEXT + 1]; // zeros follow it
} TrSeatDevices;

// One frame's input: plain bytes with no pointer and no padding.
typedef struct TrInputFrame {
    vec2s pointer, motion, wheel;
    uint32_t buttons_down, buttons_pressed, buttons_released; // bit n is the TrMouseButton n
    uint16_t notices;
    uint16_t touch_screen; // 1 if it is what the player last used
    vec2s screen;          // the picture's size, or zeros for the game's own
    TrRawControls down, pressed;
    char text[TR_MAX_FRAME_TEXT + 1]; // zeros follow it
    uint32_t connected, unused;       // bit n is seat n; with any set, `seats` takes the place of all that is above
    TrSeatDevices seats[TR_MAX_PEERS];
    TrActionState actions[]; // for each of TR_MAX_SEATS seats, each action
} TrInputFrame;

extern const TrSystem tr_input_system;

static inline TrInputSystem *tr_input_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_input_system);
}

// Of a TrInputFrame.
size_t tr_input_frame_size(const TrGame *game);

// False unless the host has given the next frame its input, and so its delta.
bool tr_input_given_delta(const TrInputSystem *system, double *delta);

// Comes before each frame: the delta is part of its input value.
void tr_input_set_delta(TrInputSystem *system, double delta);

// What the devices did since the last call becomes the frame's input.
void tr_input_take_frame(TrInputSystem *system);

// At the end of a frame: edges, motion and the wheel expire.
void tr_input_close_frame(TrInputSystem *system);

#endif
