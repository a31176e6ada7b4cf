// Keys, buttons and sticks as values: for rebinding, for hints, and for players who join by pressing something.
// A recording holds all that these calls read, so a game may depend on it.
#ifndef TR_CONTROLS_H
#define TR_CONTROLS_H

#include <troupe/input.h>

/// What a control's code is.
typedef enum TrControlKind {
    TR_CONTROL_NONE,
    TR_CONTROL_KEY,     ///< a TrKey
    TR_CONTROL_MOUSE,   ///< a TrMouseButton
    TR_CONTROL_GAMEPAD, ///< a TrGamepadControl
} TrControlKind;

/// One key, mouse button or gamepad control. All zeros is none.
typedef struct TrControl {
    TrControlKind kind;
    int code;
    int gamepad; ///< Which pad it was pressed on. A binding takes no notice of this.
} TrControl;

/// In place of a seat: all of them. Its bindings are those that all seats have in common.
#define TR_EVERY_SEAT (-1)

/// A control of any device that went down since the last frame, bound or not; or none. It needs no player.
TrControl tr_engine_pressed_control(const TrEngine *engine);

/// The n-th control, from 0, that drives a seat's action; none past the last. Keys come first, and gamepads last.
TrControl tr_engine_binding(const TrEngine *engine, int seat, TrAction action, int n);

/// Each adds a control to one seat's action, or removes it. A key that is bound for a seat drives that seat, whether or
/// not the keyboard is shared.
void tr_engine_bind(TrEngine *engine, int seat, TrAction action, TrControl control);
void tr_engine_unbind(TrEngine *engine, int seat, TrAction action, TrControl control);

/// As tr_engine_clear_bindings and tr_engine_reset_bindings, for one seat.
void tr_engine_clear_seat_bindings(TrEngine *engine, int seat, TrAction action);
void tr_engine_reset_seat_bindings(TrEngine *engine, int seat, TrAction action);

/// What to call a control, as in "Z", "Left Shift" or "Right Trigger"; "" for none. A key has the name that the
/// player's layout gives it. The text is good until the next frame.
const char *tr_engine_control_name(const TrEngine *engine, TrControl control);

/// Makes a gamepad drive a seat. The pad that did takes this one's old seat. To begin with, pad n has seat n.
void tr_engine_give_gamepad(TrEngine *engine, int gamepad, int seat);

/// The seat that a gamepad drives, or -1 if there can be no such pad.
int tr_engine_gamepad_seat(const TrEngine *engine, int gamepad);

/// For a host: what the layout prints on a key, in at most 15 bytes of UTF-8. NULL gives it its US name again. Keys
/// that print nothing, such as Enter, keep their names.
void tr_engine_inject_key_name(TrEngine *engine, TrKey key, const char *name);

#endif
