// The page's canvas and its WebGL 2 context.
#ifndef TR_PLATFORM_WEB_CANVAS_H
#define TR_PLATFORM_WEB_CANVAS_H

#include <emscripten/html5_webgl.h>
#include <stddef.h>

typedef EMSCRIPTEN_WEBGL_CONTEXT_HANDLE TrWebContext;

// Makes the new context current. 0, with the reason in `why`, on a failure.
TrWebContext tr_web_context_open(char *why, size_t why_size);
void (*tr_web_gl_function(const char *name))(void);

// These are in canvas.js.

// From now on the game stands still while the context is lost.
void tr_page_watch_context(void);
bool tr_page_take_reset(void);

// Gives the canvas a pixel for each of the screen's that it covers, as far as the driver allows.
void tr_page_fit_canvas(int *width, int *height);

#endif
