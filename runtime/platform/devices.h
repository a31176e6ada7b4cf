// A window's keyboard, mouse and gamepads, injected into an engine as any host would.
#ifndef TR_PLATFORM_DEVICES_H
#define TR_PLATFORM_DEVICES_H

#include "gamepads.h"
#include "glfw.h"
#include "listener.h"

#include <troupe/window.h>

typedef struct TrDevices {
    GLFWwindow *window;
    TrEngine *engine; // only during a poll, for GLFW's callbacks; NULL at other times
    TrWindowListener listener;
    TrGamepads gamepads;
    double cursor_x, cursor_y; // in the window's coordinates, which need not be pixels
    GLFWcursor *cursor;        // NULL for the arrow
    TrCursorShape shape;
    bool forwarding, captured, unfocused, layout_in_doubt;
    // For a tool that has put its own callbacks before these. While it has the pointer, the cursor is free.
    void *tool;
    bool pointer_taken;
    bool entering; // the cursor's next position is a new origin, not motion
} TrDevices;

// The window keeps the address of `devices`.
void tr_devices_attach(TrDevices *devices, GLFWwindow *window, TrEngine *engine, TrWindowListener listener);

// Handles the window's pending events. Unless `forward`, the engine hears of none and the cursor stays free.
void tr_devices_poll(TrDevices *devices, TrEngine *engine, bool forward);

#endif
