// Windows has no EGL, and gives a context only to a window, so this one is hidden.
#include "platform/offscreen.h"

#include "base/memory.h"
#include "platform/glfw.h"

#include <stdio.h>

struct TrOffscreen {
    GLFWwindow *hidden;
};

static GLFWwindow *create_hidden_window(void) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    return glfwCreateWindow(1, 1, "", NULL, NULL);
}

TrOffscreen *tr_offscreen_open(char *why, size_t why_size) {
    GLFWwindow *hidden = tr_glfw_start() ? create_hidden_window() : NULL;
    if (!hidden) {
        const char *cause = NULL;
        glfwGetError(&cause);
        (void)snprintf(why, why_size, "there is no OpenGL 3.3 context: %s", cause ? cause : "Windows gave no reason");
        glfwTerminate();
        return NULL;
    }
    TrOffscreen *offscreen = tr_alloc(sizeof *offscreen);
    offscreen->hidden = hidden;
    tr_offscreen_make_current(offscreen);
    return offscreen;
}

void tr_offscreen_close(TrOffscreen *offscreen) {
    if (offscreen) {
        glfwTerminate();
        free(offscreen);
    }
}

void tr_offscreen_make_current(const TrOffscreen *offscreen) {
    if (glfwGetCurrentContext() != offscreen->hidden) {
        glfwMakeContextCurrent(offscreen->hidden);
    }
}

void (*tr_offscreen_gl_function(const char *name))(void) {
    return glfwGetProcAddress(name);
}
