// Fingers, and the on-screen sticks and buttons that they hold.
#ifndef TR_SYSTEMS_INPUT_TOUCH_H
#define TR_SYSTEMS_INPUT_TOUCH_H

#include "systems/input/input.h"

// A stick goes by the control of its first direction. A finger holds one of those, a button, or one of the last two.
enum { TR_TOUCH_CONTROLS = TR_TOUCH_RIGHT_STICK_LEFT + 1, TR_HOLDS_POINTER = -1, TR_HOLDS_NOTHING = -2 };

typedef struct TrTouchState {
    bool held;
    vec2s stick; // no longer than 1, with y up, before the dead zone
} TrTouchState;

static inline bool tr_touch_is_stick(int control) {
    return control >= TR_TOUCH_LEFT_STICK_UP;
}

// NULL if the game has no such stick or button.
static inline const TrTouchInfo *tr_touch_info(const TrGame *game, int control) {
    bool exists = game->touch && control >= 0 && control < TR_TOUCH_CONTROLS && game->touch[control].radius > 0;
    return exists ? &game->touch[control] : NULL;
}

bool tr_touch_controls_are_shown(const TrInputSystem *system);

// Where it lies in a picture that may be larger than the game's size.
vec2s tr_touch_position(const TrInputSystem *system, const TrTouchInfo *info);

TrTouchState tr_touch_state(const TrInputSystem *system, int control);

#endif
