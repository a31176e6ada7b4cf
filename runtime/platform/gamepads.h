// Gamepads, from GLFW to the engine. A pad takes the lowest free seat, and keeps it until it is unplugged.
#ifndef TR_PLATFORM_GAMEPADS_H
#define TR_PLATFORM_GAMEPADS_H

#include <troupe/input.h>

// All zeros is no pads.
typedef struct TrGamepads {
    struct {
        bool taken;
        int joystick;
    } seats[TR_MAX_SEATS];
} TrGamepads;

// Injects the state of each pad, and the loss of any that has gone.
void tr_gamepads_poll(TrGamepads *gamepads, TrEngine *engine);

#endif
