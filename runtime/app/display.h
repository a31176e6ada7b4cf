// Where the picture goes: a window, or nothing but captures. This wires the platform to the renderer.
// A call that can fail writes one line, with no newline, to `why`.
#ifndef TR_APP_DISPLAY_H
#define TR_APP_DISPLAY_H

#include "app/overlay/overlay.h"

typedef struct TrDisplay TrDisplay;

// Keeps the overlay's address, but not the engine's.
// NULL if there is no display, no OpenGL 3.3, or no graphics in this build. The engine need not be initialized.
TrDisplay *tr_display_open_window(TrOverlay *overlay, TrEngine *engine, char *why, size_t why_size);

// Needs no display, and is good only for captures: polling gives true, and drawing and presenting do nothing.
TrDisplay *tr_display_open_offscreen(TrOverlay *overlay, char *why, size_t why_size);

// Handles the window's events, injecting input into the engine if `forward_input`. False once the user has closed a
// window whose input does not reach the game.
bool tr_display_poll(TrDisplay *display, TrEngine *engine, bool forward_input);

// Draws the engine's world, or only the background if it has none, and the overlay if it is shown.
// Changes no game state.
void tr_display_draw(TrDisplay *display, TrEngine *engine);

// Shows what was drawn, and gets ready for the rest of a level that has just opened. Gives the seconds that a loop
// should rest before it draws again, so that it does not spin.
double tr_display_present(TrDisplay *display, const TrEngine *engine);

// Of a capture, which is the game's logical size; and of a screenshot, which grows with a picture that fills.
void tr_display_picture_size(const TrEngine *engine, int *width, int *height);
void tr_display_screenshot_size(const TrEngine *engine, int *width, int *height);

// The world as it stands, never with the overlay: RGBA from the bottom row up, for the caller to free. Or NULL.
uint8_t *tr_display_capture(TrDisplay *display, TrEngine *engine, char *why, size_t why_size);

// Writes a PNG of that, with the overlay if it is shown: the same pixels with or without a window.
bool tr_display_screenshot(TrDisplay *display, TrEngine *engine, const char *path, char *why, size_t why_size);

// For a host that has replaced its engine with one that shares its assets, or has broken off a picture. These two take
// NULL.
void tr_display_start_afresh(TrDisplay *display, const TrGame *game);
size_t tr_display_gl_objects(TrDisplay *display);

// Takes NULL too.
void tr_display_close(TrDisplay *display);

#endif
