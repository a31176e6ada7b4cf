// Comes between the window and the game, and takes the events that are the inspector's.
// While it is open those are the mouse, F7 to F9, and keys that are typed in it or pressed with Ctrl.
#ifndef TR_LIVE_INSPECTOR_UI_EVENTS_H
#define TR_LIVE_INSPECTOR_UI_EVENTS_H

#include "base/memory.h"
#include "live/inspector/ui/ui.h"
#include "platform/glfw.h"

enum {
    TR_INSPECTOR_KEY = GLFW_KEY_F12,
    TR_PAUSE_KEY = GLFW_KEY_F7,
    TR_STEP_KEY = GLFW_KEY_F8,
    TR_AGAIN_KEY = GLFW_KEY_F9,
};

typedef struct TrUiEvent {
    enum { TR_UI_MOVE, TR_UI_WHEEL, TR_UI_BUTTON, TR_UI_KEY, TR_UI_CHARACTER } kind;
    int code;
    bool down;
    TrUiPoint point;
} TrUiEvent;

typedef struct TrUiEvents {
    bool open;      // the inspector's key turns it over
    bool owns_keys; // set by the inspector, while it needs them all
    bool mouse_is_lost;
    TrUiInput input;
    TR_ARRAY(TrUiEvent) queue;
    double last_frame;
    GLFWwindow *window;
    GLFWkeyfun game_key;
    GLFWcharfun game_character;
    GLFWmousebuttonfun game_button;
    GLFWcursorposfun game_cursor;
    GLFWscrollfun game_wheel;
} TrUiEvents;

// The window is that of the current context, and keeps the address of `events`.
void tr_ui_events_attach(TrUiEvents *events);
void tr_ui_events_detach(TrUiEvents *events);

// Brings `input` up to date for a frame. Dear ImGui sees only how things stand, so a click or a key that was quicker
// than a frame is spread over several.
void tr_ui_events_advance(TrUiEvents *events);

bool tr_ui_control_held(const TrUiInput *input);

#endif
