// The frame's input as a menu sees it: from every device, or from one seat's, with no player and no actions.
#ifndef TR_SYSTEMS_MENU_CONTROLS_H
#define TR_SYSTEMS_MENU_CONTROLS_H

#include <troupe/input.h>
#include <troupe/menu.h>

// Those of one frame are taken in this order.
typedef enum TrMenuKey {
    TR_MENU_KEY_NONE,
    TR_MENU_KEY_UP,
    TR_MENU_KEY_DOWN,
    TR_MENU_KEY_LEFT,
    TR_MENU_KEY_RIGHT,
    TR_MENU_KEY_NEXT,
    TR_MENU_KEY_PREVIOUS,
    TR_MENU_KEY_ERASE,
    TR_MENU_KEY_DELETE, // the last that repeats
    TR_MENU_KEY_HOME,
    TR_MENU_KEY_END,
    TR_MENU_KEY_ACCEPT,
    TR_MENU_KEY_CANCEL,
    TR_MENU_KEY_START,
    TR_MENU_KEYS,
} TrMenuKey;

// Bit n is the TrMenuKey n.
typedef struct TrMenuKeys {
    uint32_t held, struck;
} TrMenuKeys;

typedef struct TrMenuControls {
    TrMenuKeys keys, gamepads;
    TrMenuKeys letters; // WASD and Space, which also type
    const char *text;
    vec2s pointer, wheel;
    bool down, pressed;  // the left button, or a finger
    bool edits_password; // in place of its text
    bool finger;
    bool moved; // the pointer, in a shared frame
} TrMenuControls;

TrMenuControls tr_menu_read_controls(const TrEngine *engine);

// Adds to the keys that were struck the one that repeats, if it is due.
uint32_t tr_menu_with_repeat(TrMenuGrip *grip, TrMenuKeys keys, float dt);

// Whether the player asks for the mode's pause menu.
bool tr_menu_pause_pressed(const TrEngine *engine);

// Binds a control that went down in this frame, if the row takes it.
bool tr_menu_rebind(TrEngine *engine, const TrMenuItem *row);

// The names of a row's controls.
void tr_menu_name_bindings(const TrEngine *engine, const TrMenuItem *row, TrString *names);

#endif
