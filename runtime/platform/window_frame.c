#include "window_frame.h"

#include "systems/assets/assets.h"
#include "systems/view/window.h"

#include <stdio.h>

vec2s tr_window_frame_usual_size(const TrGame *game) {
    return game->window.width ? tr_vec2((float)game->window.width, (float)game->window.height) : game->size;
}

// Wayland has no such call, and GLFW then does nothing.
static void set_icon(GLFWwindow *window, TrEngine *engine) {
    const char *path = engine->game->window.icon;
    TrString cause = {0};
    TrImageData *image = path ? tr_asset_files_load(tr_assets_files(engine), TR_FILE_TEXTURE, path, &cause) : NULL;
    if (image) {
        glfwSetWindowIcon(window, 1, &(GLFWimage){(int)image->width, (int)image->height, image->pixels});
        tr_asset_files_release(tr_assets_files(engine), TR_FILE_TEXTURE, image);
    } else if (path) {
        (void)fprintf(stderr, "%s: note: cannot read the icon %s: %s\n", engine->game->name, path, tr_str(cause));
    }
    tr_string_free(&cause);
}

void tr_window_frame_dress(GLFWwindow *window, TrEngine *engine) {
    glfwSetWindowTitle(window, engine->game->title);
    glfwSetWindowAttrib(window, GLFW_RESIZABLE, !engine->game->window.fixed_size);
    if (!engine->game->window.icon) {
        glfwSetWindowIcon(window, 0, NULL);
    }
    set_icon(window, engine);
}

void tr_window_frame_attach(TrWindowFrame *frame, GLFWwindow *window, TrEngine *engine) {
    *frame = (TrWindowFrame){.window = window, .asked = tr_window_frame_usual_size(engine->game)};
    glfwGetWindowSize(window, &frame->width, &frame->height);
    set_icon(window, engine);
}

// The one under the window's centre, or else the first. NULL if there is none.
static GLFWmonitor *monitor_under(TrWindowFrame *frame) {
    glfwGetWindowPos(frame->window, &frame->x, &frame->y);
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int left = 0;
        int top = 0;
        glfwGetMonitorPos(monitors[i], &left, &top);
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        int x = frame->x + frame->width / 2 - left;
        int y = frame->y + frame->height / 2 - top;
        if (mode && x >= 0 && y >= 0 && x < mode->width && y < mode->height) {
            return monitors[i];
        }
    }
    return glfwGetPrimaryMonitor();
}

// It keeps the monitor's own mode, so that the desktop is left as it is.
static void cover_monitor(TrWindowFrame *frame) {
    GLFWmonitor *monitor = monitor_under(frame);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode) {
        glfwSetWindowMonitor(frame->window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

// A size that was kept may be that of a larger monitor.
static void resize(TrWindowFrame *frame, vec2s size) {
    GLFWmonitor *monitor = monitor_under(frame);
    int width = 0;
    int height = 0;
    if (monitor) {
        glfwGetMonitorWorkarea(monitor, NULL, NULL, &width, &height);
    }
    frame->asked = size;
    frame->width = width > 0 && width < (int)size.x ? width : (int)size.x;
    frame->height = height > 0 && height < (int)size.y ? height : (int)size.y;
    glfwSetWindowSize(frame->window, frame->width, frame->height);
}

static void notice_dragging(TrWindowFrame *frame, TrEngine *engine) {
    int width = 0;
    int height = 0;
    glfwGetWindowSize(frame->window, &width, &height);
    bool is_new = width != frame->width || height != frame->height;
    bool is_size = width > 0 && height > 0 && width <= TR_MAX_WINDOW_SIDE && height <= TR_MAX_WINDOW_SIDE;
    if (is_new && is_size && !glfwGetWindowAttrib(frame->window, GLFW_MAXIMIZED) &&
        !glfwGetWindowAttrib(frame->window, GLFW_ICONIFIED)) {
        frame->width = width;
        frame->height = height;
        tr_engine_set_window_size(engine, width, height);
        frame->asked = tr_engine_window_size(engine);
    }
}

void tr_window_frame_follow(TrWindowFrame *frame, TrEngine *engine) {
    bool full_screen = tr_engine_full_screen(engine);
    bool was_full_screen = frame->full_screen;
    frame->full_screen = full_screen;
    if (was_full_screen && !full_screen) {
        glfwSetWindowMonitor(frame->window, NULL, frame->x, frame->y, frame->width, frame->height, GLFW_DONT_CARE);
    } else if (!was_full_screen && !glms_vec2_eqv(frame->asked, tr_engine_window_size(engine))) {
        resize(frame, tr_engine_window_size(engine));
    } else if (!was_full_screen) {
        notice_dragging(frame, engine);
    }
    if (full_screen && !was_full_screen) {
        cover_monitor(frame);
    }
}
