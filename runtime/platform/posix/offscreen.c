#include "platform/offscreen.h"

#include "base/memory.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <stdio.h>

struct TrOffscreen {
    EGLDisplay display; // shared by the whole process, so never terminated
    EGLContext context;
};

static EGLContext create_context(EGLDisplay display, bool es) {
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                             es ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT, EGL_NONE};
    // The core profile is the default.
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, es ? 0 : 3, EGL_NONE};
    EGLConfig config = NULL;
    EGLint count = 0;
    if (!eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API) || !eglChooseConfig(display, wanted, &config, 1, &count) ||
        count == 0) {
        return EGL_NO_CONTEXT;
    }
    return eglCreateContext(display, config, EGL_NO_CONTEXT, version);
}

TrOffscreen *tr_offscreen_open(char *why, size_t why_size) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL)) {
        (void)snprintf(why, why_size, "no EGL driver can draw without a display (error %#x); Mesa's can",
                       (unsigned)eglGetError());
        return NULL;
    }
    EGLContext context = create_context(display, false);
    if (context == EGL_NO_CONTEXT) {
        context = create_context(display, true);
    }
    if (context == EGL_NO_CONTEXT) {
        (void)snprintf(why, why_size, "EGL offers no OpenGL 3.3 or ES 3.0 context (error %#x)",
                       (unsigned)eglGetError());
        return NULL;
    }
    TrOffscreen *offscreen = tr_alloc(sizeof *offscreen);
    *offscreen = (TrOffscreen){display, context};
    tr_offscreen_make_current(offscreen);
    return offscreen;
}

void tr_offscreen_close(TrOffscreen *offscreen) {
    if (offscreen) {
        eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(offscreen->display, offscreen->context);
        free(offscreen);
    }
}

void tr_offscreen_make_current(const TrOffscreen *offscreen) {
    eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context);
}

void (*tr_offscreen_gl_function(const char *name))(void) {
    return eglGetProcAddress(name);
}
