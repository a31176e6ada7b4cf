// Captures have framebuffers of their own, so the canvas's context will do.
#include "platform/offscreen.h"

#include "base/memory.h"
#include "platform/web/canvas.h"

struct TrOffscreen {
    TrWebContext context;
};

TrOffscreen *tr_offscreen_open(char *why, size_t why_size) {
    TrWebContext context = tr_web_context_open(why, why_size);
    if (!context) {
        return NULL;
    }
    TrOffscreen *offscreen = tr_alloc(sizeof *offscreen);
    offscreen->context = context;
    return offscreen;
}

void tr_offscreen_close(TrOffscreen *offscreen) {
    if (offscreen) {
        emscripten_webgl_destroy_context(offscreen->context);
        free(offscreen);
    }
}

void tr_offscreen_make_current(const TrOffscreen *offscreen) {
    emscripten_webgl_make_context_current(offscreen->context);
}

void (*tr_offscreen_gl_function(const char *name))(void) {
    return tr_web_gl_function(name);
}
