// A window's size, full screen and icon, kept in step with the engine's settings.
#ifndef TR_PLATFORM_WINDOW_FRAME_H
#define TR_PLATFORM_WINDOW_FRAME_H

#include "glfw.h"

#include <troupe/maths.h>

typedef struct TrWindowFrame {
    GLFWwindow *window;
    bool full_screen;
    vec2s asked;             // the engine's size, when it was last followed
    int x, y, width, height; // when it was last seen as an ordinary window
} TrWindowFrame;

// For a window that has the schema's size.
void tr_window_frame_attach(TrWindowFrame *frame, GLFWwindow *window, TrEngine *engine);

// For a host whose game has changed: gives the window that game's title and icon, and lets it be resized or not.
void tr_window_frame_dress(GLFWwindow *window, TrEngine *engine);

// Does what the engine's settings ask, or else tells them the size that the player has dragged the window to.
void tr_window_frame_follow(TrWindowFrame *frame, TrEngine *engine);

// The size that the schema gives a window.
vec2s tr_window_frame_usual_size(const TrGame *game);

#endif
