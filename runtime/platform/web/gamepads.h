// Gamepads, from the browser to the engine. A browser shows a page no pad until one of its buttons is pressed.
#ifndef TR_PLATFORM_WEB_GAMEPADS_H
#define TR_PLATFORM_WEB_GAMEPADS_H

#include "platform/gamepad_seats.h"

// All zeros is no pads.
typedef struct TrWebGamepads {
    TrGamepadSeat seats[TR_MAX_SEATS];
    bool reported[TR_JOYSTICKS]; // as having no mapping
} TrWebGamepads;

// Injects the state of each pad, and the loss of any that has gone. Prints a line for a new pad with no mapping.
void tr_web_gamepads_poll(TrWebGamepads *gamepads, TrEngine *engine);

#endif
