#include "platform/web/canvas.h"

#include <stdio.h>

TrWebContext tr_web_context_open(char *why, size_t why_size) {
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = false;
    wanted.antialias = false; // the renderer smooths edges in a framebuffer of its own
    wanted.enableExtensionsByDefault = false;
    wanted.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;
    TrWebContext context = emscripten_webgl_create_context("#game", &wanted);
    if (!context) {
        (void)snprintf(why, why_size, "the browser gave no WebGL 2 context");
        return 0;
    }
    emscripten_webgl_make_context_current(context);
    return context;
}

void (*tr_web_gl_function(const char *name))(void) {
    union {
        void *address;
        void (*function)(void);
    } found = {emscripten_webgl_get_proc_address(name)};
    return found.function;
}
