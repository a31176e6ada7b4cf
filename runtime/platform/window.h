// The game's window and its OpenGL 3.3 context. A process has one at a time, on its main thread.
#ifndef TR_PLATFORM_WINDOW_H
#define TR_PLATFORM_WINDOW_H

#include "listener.h"

typedef struct TrWindow TrWindow;

// Opens with the game's title and the engine's settings, and makes the context current. NULL, with the reason in `why`,
// on a failure.
TrWindow *tr_window_open(TrEngine *engine, TrWindowListener listener, char *why, size_t why_size);

// Takes NULL too.
void tr_window_close(TrWindow *window);

// Handles pending events, and follows the engine's settings. With `forward_input` it injects input, and a request to
// close; without, it gives false once the user has closed it.
bool tr_window_poll(TrWindow *window, TrEngine *engine, bool forward_input);

// In pixels; 0 by 0 while it is minimised.
void tr_window_framebuffer_size(const TrWindow *window, int *width, int *height);

// Shows what was drawn. Gives the seconds to rest before the next picture, if the driver did not wait for the monitor.
double tr_window_present(TrWindow *window);

// True once after the context has been lost and made anew, with none of its objects. Only a browser does that.
bool tr_window_was_reset(TrWindow *window);

void tr_window_make_current(const TrWindow *window);
void (*tr_window_gl_function(const char *name))(void);

#endif
