// Gamepads, from GLFW to the engine.
#ifndef TR_PLATFORM_GAMEPADS_H
#define TR_PLATFORM_GAMEPADS_H

#include "gamepad_seats.h"

enum { TR_JOYSTICK_GUID_SIZE = 33 };

// What has been learnt of a joystick since it was plugged in.
typedef struct TrJoystick {
    char guid[TR_JOYSTICK_GUID_SIZE];
    bool has_left_trigger, has_right_trigger;
    bool reported; // as having no mapping
} TrJoystick;

// All zeros is no pads.
typedef struct TrGamepads {
    TrGamepadSeat seats[TR_MAX_SEATS];
    TrJoystick joysticks[TR_JOYSTICKS];
} TrGamepads;

// Injects the state of each pad, and the loss of any that has gone. Prints a line for a new pad with no mapping.
void tr_gamepads_poll(TrGamepads *gamepads, TrEngine *engine);

#endif
