#include "devices.h"

#include "gamepad_mappings.h"
#include "systems/view/letterbox.h"

#include <troupe/engine.h>
#include <troupe/game.h>

_Static_assert(TR_KEY_MENU == GLFW_KEY_LAST, "keys are numbered as GLFW's are");

// In logical units. False if the window has no area.
static bool locate_cursor(const TrDevices *devices, vec2s *point) {
    int width = 0;
    int height = 0;
    int pixel_width = 0;
    int pixel_height = 0;
    glfwGetWindowSize(devices->window, &width, &height);
    glfwGetFramebufferSize(devices->window, &pixel_width, &pixel_height);
    vec2s logical_size = tr_game_size(tr_engine_game(devices->engine));
    TrLetterbox picture = tr_letterbox_fit(logical_size, pixel_width, pixel_height);
    if (picture.width <= 0 || width <= 0 || height <= 0) {
        return false;
    }
    double x = devices->cursor_x * pixel_width / width;
    double y = devices->cursor_y * pixel_height / height;
    *point = tr_letterbox_to_logical(picture, logical_size, x, y);
    return true;
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    TrDevices *devices = glfwGetWindowUserPointer(window);
    if (devices->forwarding && key != GLFW_KEY_UNKNOWN && action != GLFW_REPEAT) {
        tr_engine_inject_key(devices->engine, (TrKey)key, action == GLFW_PRESS);
    }
    if (devices->engine && key != GLFW_KEY_UNKNOWN && action == GLFW_PRESS) {
        devices->listener.pressed(devices->listener.user, devices->engine, (TrKey)key);
    }
}

static void on_button(GLFWwindow *window, int button, int action, int modifiers) {
    (void)modifiers;
    TrDevices *devices = glfwGetWindowUserPointer(window);
    if (devices->forwarding && button <= TR_MOUSE_FORWARD) {
        tr_engine_inject_mouse_button(devices->engine, (TrMouseButton)button, action == GLFW_PRESS);
    }
    vec2s point;
    if (devices->engine && button == TR_MOUSE_LEFT && action == GLFW_PRESS && !devices->captured &&
        locate_cursor(devices, &point)) {
        devices->listener.clicked(devices->listener.user, devices->engine, point);
    }
}

static void on_cursor(GLFWwindow *window, double x, double y) {
    TrDevices *devices = glfwGetWindowUserPointer(window);
    if (devices->forwarding && devices->captured && !devices->entering) {
        tr_engine_inject_mouse_motion(devices->engine,
                                      tr_vec2((float)(x - devices->cursor_x), (float)(y - devices->cursor_y)));
    }
    devices->cursor_x = x;
    devices->cursor_y = y;
    devices->entering = false;
}

// On X11, GLFW follows this with the point of entry, even while it counts a captured cursor from another origin.
static void on_enter(GLFWwindow *window, int entered) {
    TrDevices *devices = glfwGetWindowUserPointer(window);
    devices->entering = entered;
}

static void on_wheel(GLFWwindow *window, double x, double y) {
    TrDevices *devices = glfwGetWindowUserPointer(window);
    if (devices->forwarding) {
        tr_engine_inject_wheel(devices->engine, tr_vec2((float)x, (float)y));
    }
}

static void on_focus(GLFWwindow *window, int focused) {
    TrDevices *devices = glfwGetWindowUserPointer(window);
    devices->unfocused = !focused;
    if (devices->forwarding && !focused) {
        tr_engine_inject_focus_lost(devices->engine);
    }
}

static void capture_cursor(TrDevices *devices, bool captured) {
    if (captured == devices->captured) {
        return;
    }
    glfwSetInputMode(devices->window, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    // The change moves the cursor, which must not count as motion.
    glfwGetCursorPos(devices->window, &devices->cursor_x, &devices->cursor_y);
    devices->captured = captured;
}

void tr_devices_attach(TrDevices *devices, GLFWwindow *window, TrEngine *engine, TrWindowListener listener) {
    *devices = (TrDevices){.window = window, .listener = listener};
    glfwGetCursorPos(window, &devices->cursor_x, &devices->cursor_y);
    if (glfwRawMouseMotionSupported()) {
        glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    }
    tr_gamepad_mappings_load(engine);
    glfwSetWindowUserPointer(window, devices);
    glfwSetKeyCallback(window, on_key);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetCursorEnterCallback(window, on_enter);
    glfwSetScrollCallback(window, on_wheel);
    glfwSetWindowFocusCallback(window, on_focus);
}

void tr_devices_poll(TrDevices *devices, TrEngine *engine, bool forward) {
    devices->engine = engine;
    capture_cursor(devices, forward && tr_engine_cursor_captured(devices->engine));
    devices->forwarding = forward;
    glfwPollEvents();
    devices->forwarding = devices->entering = false;
    // Sent on every poll, since resizing moves the picture under a cursor that is still.
    vec2s point;
    if (forward && !devices->captured && locate_cursor(devices, &point)) {
        tr_engine_inject_pointer(devices->engine, point);
    }
    // Pads report to every program at once. Without the focus they would press again what losing it has released.
    if (forward && !devices->unfocused) {
        tr_gamepads_poll(&devices->gamepads, devices->engine);
    }
    devices->engine = NULL;
}
