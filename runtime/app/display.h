// Where the picture goes: a window, or nothing but screenshots. This wires the platform to the renderer.
// A call that can fail writes one line, with no newline, to `why`.
#ifndef TR_APP_DISPLAY_H
#define TR_APP_DISPLAY_H

#include <troupe/types.h>

typedef struct TrDisplay TrDisplay;

// NULL if there is no display, no OpenGL 3.3, or no graphics in this build. The engine need not be initialized.
TrDisplay *tr_display_open_window(TrEngine *engine, char *why, size_t why_size);

// Needs no display, and is good only for screenshots: polling gives true, and drawing and presenting do nothing.
TrDisplay *tr_display_open_offscreen(TrEngine *engine, char *why, size_t why_size);

// Handles the window's events, injecting input into the engine if `forward_input`. False once the user has closed it.
bool tr_display_poll(TrDisplay *display, bool forward_input);

// Draws the engine's world, or only the background if it has none. Changes no game state.
void tr_display_draw(TrDisplay *display);

// Shows what was drawn. It waits for the monitor, or sleeps where the driver does not, so a loop never spins.
void tr_display_present(TrDisplay *display);

// Writes the world as it stands to a PNG of the game's logical size: the same pixels with or without a window.
bool tr_display_screenshot(TrDisplay *display, const char *path, char *why, size_t why_size);

// Takes NULL too.
void tr_display_close(TrDisplay *display);

#endif
