// The frame's controls as a system such as the menus reads them: of every device, with no player, paused or not.
// All of it is recorded. Taking hides input from the game, and never from these calls.
#ifndef TR_SYSTEMS_INPUT_RAW_H
#define TR_SYSTEMS_INPUT_RAW_H

#include "systems/input/value.h"

// In a shared frame, each call is about the seat that is being served, of whose keys and pads it knows only those that
// menus read, and the first to go down.

// Its pointer, wheel, mouse buttons, text and touch_screen. A finger is the pointer and the left button.
const TrInputFrame *tr_input_raw(const TrEngine *engine);

// The same, in a shared frame too.
typedef struct TrRawPointing {
    TrMouseInput mouse;
    const char *text;
    bool touch_screen;
    bool moved; // known only in a shared frame
} TrRawPointing;
TrRawPointing tr_input_pointing(const TrEngine *engine);

// Of a key or a gamepad's control, on any pad.
bool tr_raw_controls_have(const TrRawControls *controls, TrControlKind kind, int code);
TrControl tr_raw_controls_first(const TrRawControls *controls, TrControlKind kind);

// Auto-repeat is no press. A tap within one frame is pressed and not down.
bool tr_input_key_down(const TrEngine *engine, TrKey key);
bool tr_input_key_pressed(const TrEngine *engine, TrKey key);

// On any pad.
bool tr_input_gamepad_down(const TrEngine *engine, TrGamepadControl control);
bool tr_input_gamepad_pressed(const TrEngine *engine, TrGamepadControl control);

// In any seat.
bool tr_input_action_pressed(const TrEngine *engine, TrAction action);

// As tr_engine_pressed_control, of one kind; or of any with TR_CONTROL_NONE.
TrControl tr_input_first_pressed(const TrEngine *engine, TrControlKind kind);

// As tr_engine_binding, but always as this machine has them.
TrControl tr_input_binding(const TrEngine *engine, int seat, TrAction action, int n);

// Each comes before the frame's first tick. The game reads what is taken as at rest until the player lets it go; if
// it saw it held, it gets a release. Until the next frame, taking all also frees the cursor and puts away the touch
// controls.
void tr_input_take_all(TrEngine *engine);
void tr_input_take_pointer(TrEngine *engine); // the buttons, the wheel, and the actions that the buttons drive

// Whether the last frame's input was all taken, on this machine.
bool tr_input_is_taken(const TrEngine *engine);

// Releases all that is held, with no word of lost focus.
void tr_input_release_all(TrEngine *engine);

// The picture's size from the next frame on, or zeros for the game's own.
void tr_input_set_screen(TrEngine *engine, vec2s size);

void tr_input_add_notice(TrEngine *engine, unsigned notice);

#endif
