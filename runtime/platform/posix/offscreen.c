// EGL is loaded only when a picture is wanted, so that a game starts on a system that has none.
#include "platform/offscreen.h"

#include "base/memory.h"

#include <glad/egl.h>

#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef void (*Function)(void);

typedef struct {
    PFNEGLGETPLATFORMDISPLAYPROC get_platform_display;
    PFNEGLINITIALIZEPROC initialize;
    PFNEGLGETERRORPROC get_error;
    PFNEGLBINDAPIPROC bind_api;
    PFNEGLCHOOSECONFIGPROC choose_config;
    PFNEGLCREATECONTEXTPROC create_context;
    PFNEGLDESTROYCONTEXTPROC destroy_context;
    PFNEGLMAKECURRENTPROC make_current;
} Egl;

struct TrOffscreen {
    Egl egl;
    EGLDisplay display; // shared by the whole process, so never terminated
    EGLContext context;
};

// The library stays loaded, as its display does.
static Function find_function(const char *name) {
    void *library = dlopen("libEGL.so.1", RTLD_LAZY);
    void *address = library ? dlsym(library, name) : NULL;
    Function function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

static bool load_egl(Egl *egl) {
    *egl = (Egl){
        .get_platform_display = (PFNEGLGETPLATFORMDISPLAYPROC)find_function("eglGetPlatformDisplay"),
        .initialize = (PFNEGLINITIALIZEPROC)find_function("eglInitialize"),
        .get_error = (PFNEGLGETERRORPROC)find_function("eglGetError"),
        .bind_api = (PFNEGLBINDAPIPROC)find_function("eglBindAPI"),
        .choose_config = (PFNEGLCHOOSECONFIGPROC)find_function("eglChooseConfig"),
        .create_context = (PFNEGLCREATECONTEXTPROC)find_function("eglCreateContext"),
        .destroy_context = (PFNEGLDESTROYCONTEXTPROC)find_function("eglDestroyContext"),
        .make_current = (PFNEGLMAKECURRENTPROC)find_function("eglMakeCurrent"),
    };
    // It is the newest of them.
    return egl->get_platform_display != NULL;
}

static EGLContext create_context(const Egl *egl, EGLDisplay display, bool es) {
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                             es ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT, EGL_NONE};
    // The core profile is the default.
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, es ? 0 : 3, EGL_NONE};
    EGLConfig config = NULL;
    EGLint count = 0;
    if (!egl->bind_api(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API) ||
        !egl->choose_config(display, wanted, &config, 1, &count) || count == 0) {
        return EGL_NO_CONTEXT;
    }
    return egl->create_context(display, config, EGL_NO_CONTEXT, version);
}

TrOffscreen *tr_offscreen_open(char *why, size_t why_size) {
    Egl egl;
    if (!load_egl(&egl)) {
        (void)snprintf(why, why_size, "this system has no libEGL.so.1 of version 1.5; on Debian, install libegl1");
        return NULL;
    }
    EGLDisplay display = egl.get_platform_display(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (display == EGL_NO_DISPLAY || !egl.initialize(display, NULL, NULL)) {
        (void)snprintf(why, why_size, "no EGL driver can draw without a display (error %#x); Mesa's can",
                       (unsigned)egl.get_error());
        return NULL;
    }
    EGLContext context = create_context(&egl, display, false);
    if (context == EGL_NO_CONTEXT) {
        context = create_context(&egl, display, true);
    }
    if (context == EGL_NO_CONTEXT) {
        (void)snprintf(why, why_size, "EGL offers no OpenGL 3.3 or ES 3.0 context (error %#x)",
                       (unsigned)egl.get_error());
        return NULL;
    }
    TrOffscreen *offscreen = tr_alloc(sizeof *offscreen);
    *offscreen = (TrOffscreen){egl, display, context};
    tr_offscreen_make_current(offscreen);
    return offscreen;
}

void tr_offscreen_close(TrOffscreen *offscreen) {
    if (offscreen) {
        offscreen->egl.make_current(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        offscreen->egl.destroy_context(offscreen->display, offscreen->context);
        free(offscreen);
    }
}

void tr_offscreen_make_current(const TrOffscreen *offscreen) {
    offscreen->egl.make_current(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context);
}

void (*tr_offscreen_gl_function(const char *name))(void) {
    return ((PFNEGLGETPROCADDRESSPROC)find_function("eglGetProcAddress"))(name);
}
