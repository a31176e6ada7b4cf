// Input: reading it in a player controller, binding it, and injecting it from a host.
// Input goes to seats: a new player takes the lowest free one and keeps it, and bots take none.
#ifndef TR_INPUT_H
#define TR_INPUT_H

#include <troupe/keys.h>
#include <troupe/maths.h>

/// How many players can have input, and how many gamepads there can be. A match may have more players than this.
#define TR_MAX_SEATS 16

/// The seat whose input this is, or -1 while the player has none.
int tr_input_seat(const TrInput *input);

/// 0 or 1 for a digital action; from 0 to 1 for an analog one.
float tr_input_value(const TrInput *input, TrAction action);

/// Whether the action left rest since the last frame. Reading does not use it up.
bool tr_input_pressed(const TrInput *input, TrAction action);

/// Whether the action came to rest since the last frame.
bool tr_input_released(const TrInput *input, TrAction action);

/// Hides this frame's edges of the action from this controller, and says whether it was pressed.
bool tr_input_consume(TrInput *input, TrAction action);

/// An action that the schema declares as a `vector` of four others: x is to the right, y is up, and it is no longer
/// than 1.
vec2s tr_input_vector(const TrInput *input, TrAction action);

/// The same, of any four actions.
vec2s tr_input_vector_of(const TrInput *input, TrAction left, TrAction right, TrAction down, TrAction up);

/// The most bytes of text that one frame holds. Any more come in the frames that follow.
#define TR_MAX_FRAME_TEXT 1023

/// The UTF-8 that was typed since the last frame, or "". It has no control characters, and is good for this frame.
const char *tr_input_text(const TrInput *input);

/// The pointer in logical units. Over the bars it lies outside the game's size.
vec2s tr_input_pointer(const TrInput *input);

/// A mouse button's state, and its edges since the last frame.
bool tr_input_mouse_button_down(const TrInput *input, TrMouseButton button);
bool tr_input_mouse_button_pressed(const TrInput *input, TrMouseButton button);
bool tr_input_mouse_button_released(const TrInput *input, TrMouseButton button);

/// Raw mouse motion since the last frame, while the cursor is captured.
vec2s tr_input_mouse_motion(const TrInput *input);

/// Wheel notches since the last frame; y is positive away from the user.
vec2s tr_input_wheel(const TrInput *input);

/// Hides the cursor and holds it in the window, for mouse-look.
void tr_engine_capture_cursor(TrEngine *engine, bool captured);
bool tr_engine_cursor_captured(const TrEngine *engine);

/// Each adds a control to an action. Bindings start as the schema gives them, and are kept with the player's settings.
void tr_engine_bind_key(TrEngine *engine, TrAction action, TrKey key);
void tr_engine_bind_mouse_button(TrEngine *engine, TrAction action, TrMouseButton button);
void tr_engine_bind_gamepad(TrEngine *engine, TrAction action, TrGamepadControl control);

/// Leaves the action with no key, mouse button or gamepad control. Its touch controls stay.
void tr_engine_clear_bindings(TrEngine *engine, TrAction action);

/// Gives the action the schema's controls again.
void tr_engine_reset_bindings(TrEngine *engine, TrAction action);

/// The keyboard and the mouse's buttons drive the actions of seat 0; shared, they drive every seat's.
void tr_engine_share_keyboard(TrEngine *engine, bool shared);

/// The radius, from 0 to 1, within which a stick is at rest. 0.2 by default.
void tr_engine_set_dead_zone(TrEngine *engine, float radius);

/// Whether the schema's on-screen sticks and buttons show and work on a touch screen. They do at first, except under
/// a modal menu. It lasts from level to level.
void tr_engine_enable_touch_controls(TrEngine *engine, bool enabled);

/// Whether the player is using a touch screen. It is not recorded, so let only what you draw depend on it.
bool tr_engine_uses_touch_screen(const TrEngine *engine);

/// All of one gamepad's controls at an instant.
typedef struct TrGamepadState {
    uint32_t buttons;              ///< Bit n is the TrGamepadControl n, from TR_GAMEPAD_A to TR_GAMEPAD_DPAD_LEFT.
    vec2s left_stick, right_stick; ///< From -1 to 1, with y up, before the dead zone.
    float left_trigger, right_trigger;
} TrGamepadState;

/// Injected input reaches the next frame exactly as a device's does, and is held until changed.
void tr_engine_inject_key(TrEngine *engine, TrKey key, bool down);
void tr_engine_inject_mouse_button(TrEngine *engine, TrMouseButton button, bool down);
void tr_engine_inject_pointer(TrEngine *engine, vec2s logical_point);
void tr_engine_inject_mouse_motion(TrEngine *engine, vec2s motion);
void tr_engine_inject_wheel(TrEngine *engine, vec2s notches);

/// Types UTF-8, after any that is waiting. Control characters are dropped. Text that is not UTF-8 fails the engine, as
/// does more than 1 MiB that no frame has taken.
void tr_engine_inject_text(TrEngine *engine, const char *text);

/// How many fingers count at once. Any more are ignored.
#define TR_MAX_FINGERS 10

/// A finger lands, moves or, without `down`, lifts. `finger` is any number that tells it from the others that are down.
/// One that lands on an on-screen control holds that; the first elsewhere is the pointer and the left mouse button.
void tr_engine_inject_touch(TrEngine *engine, int finger, vec2s logical_point, bool down);

/// Shows the on-screen controls before any finger has landed, as on a phone, or hides them until one does.
void tr_engine_inject_touch_screen(TrEngine *engine, bool in_use);

/// Pad n drives seat n, unless it has been given another. A NULL state unplugs it.
void tr_engine_inject_gamepad(TrEngine *engine, int gamepad, const TrGamepadState *state);

/// Drives an action as one more binding would, with a value from 0 to 1.
void tr_engine_inject_action(TrEngine *engine, int seat, TrAction action, float value);

/// Releases everything that is held, and has the next frame emit FocusLost.
void tr_engine_inject_focus_lost(TrEngine *engine);

#endif
