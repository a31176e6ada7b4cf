#include "window.h"

#include "base/memory.h"
#include "devices.h"
#include "window_frame.h"

#include <troupe/engine.h>
#include <troupe/game.h>
#include <troupe/replay.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

struct TrWindow {
    GLFWwindow *handle;
    TrDevices devices;
    TrWindowFrame frame;
    bool vsync;
    double shortest_frame, next_frame; // in seconds
};

static TrWindow *fail(char *why, size_t why_size) {
    const char *cause = NULL;
    glfwGetError(&cause);
    (void)snprintf(why, why_size, "%s", cause ? cause : "the window system gave no reason");
    glfwTerminate();
    return NULL;
}

// The logical size, shrunk if it would not fit on the monitor once GLFW has scaled it to the pixel density.
static vec2s initial_size(vec2s logical_size) {
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    int width = 0;
    int height = 0;
    vec2s density = {{1, 1}};
    if (monitor) {
        glfwGetMonitorWorkarea(monitor, NULL, NULL, &width, &height);
        glfwGetMonitorContentScale(monitor, &density.x, &density.y);
    }
    float fit = fminf((float)width / (logical_size.x * density.x), (float)height / (logical_size.y * density.y));
    return glms_vec2_maxv(glms_vec2_scale(logical_size, fit > 0 && fit < 1 ? fit : 1), glms_vec2_one());
}

// A little under the fastest monitor's period, so that it never fights a driver that waits for the monitor itself.
static double shortest_frame(void) {
    int fastest = 60;
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        if (mode && mode->refreshRate > fastest) {
            fastest = mode->refreshRate;
        }
    }
    return 0.95 / fastest;
}

// GLFW 3.3 is built for one window system, which its version names. A later one picks among several.
static bool is_on_wayland(void) {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    const char *version = glfwGetVersionString();
    return strstr(version, "Wayland") && (!strstr(version, "X11") || getenv("WAYLAND_DISPLAY"));
#endif
}

// Wayland never tells a window that is out of sight to draw, so a swap that waited would stop the game. It does not
// tear either, and the rest that tr_window_present asks for keeps the pace.
static void set_vsync(TrWindow *window, bool vsync) {
    tr_window_make_current(window);
    glfwSwapInterval(vsync && !is_on_wayland());
    window->vsync = vsync;
}

TrWindow *tr_window_open(TrEngine *engine, TrWindowListener listener, char *why, size_t why_size) {
    if (!tr_glfw_start()) {
        return fail(why, why_size);
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    const TrGame *game = tr_engine_game(engine);
    glfwWindowHint(GLFW_RESIZABLE, !game->window.fixed_size);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE); // until it has the size that the player left it at
    vec2s size = initial_size(tr_window_frame_usual_size(game));
    GLFWwindow *handle = glfwCreateWindow((int)lroundf(size.x), (int)lroundf(size.y), game->title, NULL, NULL);
    if (!handle) {
        return fail(why, why_size);
    }
    TrWindow *window = tr_alloc(sizeof *window);
    *window = (TrWindow){.handle = handle, .shortest_frame = shortest_frame()};
    tr_devices_attach(&window->devices, handle, engine, listener);
    tr_window_frame_attach(&window->frame, handle, engine);
    tr_window_frame_follow(&window->frame, engine);
    glfwShowWindow(handle);
    set_vsync(window, tr_engine_vsync(engine));
    return window;
}

void tr_window_close(TrWindow *window) {
    if (window) {
        glfwTerminate();
        free(window);
    }
}

bool tr_window_poll(TrWindow *window, TrEngine *engine, bool forward_input) {
    tr_devices_poll(&window->devices, engine, forward_input);
    // A replay has the settings of whoever recorded it, which are no business of this window.
    if (!tr_engine_replay_status(engine).replaying) {
        tr_window_frame_follow(&window->frame, engine);
        if (window->vsync != tr_engine_vsync(engine)) {
            set_vsync(window, !window->vsync);
        }
    }
    if (forward_input) {
        int width = 0;
        int height = 0;
        glfwGetFramebufferSize(window->handle, &width, &height);
        tr_engine_inject_window_size(engine, width, height);
    }
    if (forward_input && glfwWindowShouldClose(window->handle)) {
        glfwSetWindowShouldClose(window->handle, GLFW_FALSE);
        tr_engine_inject_quit_request(engine);
    }
    return !glfwWindowShouldClose(window->handle);
}

void tr_window_framebuffer_size(const TrWindow *window, int *width, int *height) {
    *width = *height = 0;
    if (!glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED)) {
        glfwGetFramebufferSize(window->handle, width, height);
    }
}

double tr_window_present(TrWindow *window) {
    glfwSwapBuffers(window->handle);
    if (!window->vsync && !glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED)) {
        return 0;
    }
    // Software drivers and hidden windows do not wait for the monitor.
    double now = glfwGetTime();
    window->next_frame = fmax(now, fmin(now, window->next_frame) + window->shortest_frame);
    return window->next_frame - now;
}

bool tr_window_was_reset(TrWindow *window) {
    (void)window;
    return false;
}

void tr_window_make_current(const TrWindow *window) {
    if (glfwGetCurrentContext() != window->handle) {
        glfwMakeContextCurrent(window->handle);
    }
}

void (*tr_window_gl_function(const char *name))(void) {
    return glfwGetProcAddress(name);
}
