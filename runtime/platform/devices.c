#include "devices.h"

#include "gamepad_mappings.h"
#include "systems/input/text.h"
#include "systems/view/letterbox.h"
#include "systems/view/window.h"

#include <troupe/controls.h>

_Static_assert(TR_KEY_MENU == GLFW_KEY_LAST, "keys are numbered as GLFW's are");

// In logical units. False if the window has no area.
static bool locate_cursor(const TrDevices *devices, vec2s *point) {
    int width = 0;
    int height = 0;
    int pixel_width = 0;
    int pixel_height = 0;
    glfwGetWindowSize(devices->window, &width, &height);
    glfwGetFramebufferSize(devices->window, &pixel_width, &pixel_height);
    vec2s logical_size = tr_engine_screen_size(devices->engine);
    TrLetterbox picture = tr_letterbox_fit(logical_size, pixel_width, pixel_height);
    if (picture.width <= 0 || width <= 0 || height <= 0) {
        return false;
    }
    double x = devices->cursor_x * pixel_width / width;
    double y = devices->cursor_y * pixel_height / height;
    *point = tr_letterbox_to_logical(picture, logical_size, x, y);
    return true;
}

// GLFW says nothing when the layout changes, so this is done at each press and whenever the focus comes back.
static void name_keys(TrEngine *engine) {
    for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_WORLD_2; key++) {
        if (*tr_engine_control_name(engine, (TrControl){TR_CONTROL_KEY, key, 0}) && glfwGetKeyScancode(key) > 0) {
            tr_engine_inject_key_name(engine, (TrKey)key, glfwGetKeyName(key, 0));
        }
    }
}

static void on_character(GLFWwindow *window, unsigned point) {
    TrDevices *devices = glfwGetWindowUserPointer(window);
    char text[TR_CHARACTER_SIZE];
    if (devices->forwarding && tr_encode_character(point, text)) {
        tr_engine_inject_text(devices->engine, text);
    }
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    TrDevices *devices = glfwGetWindowUserPointer(window);
    if (devices->forwarding && key != GLFW_KEY_UNKNOWN && action != GLFW_REPEAT) {
        devices->layout_in_doubt = true;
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
    if (devices->forwarding && !focused) {
        tr_engine_inject_focus_lost(devices->engine);
    } else if (devices->forwarding && devices->unfocused) {
        tr_engine_inject_focus_gained(devices->engine);
        devices->layout_in_doubt = true;
    }
    devices->unfocused = !focused;
}

static void shape_cursor(TrDevices *devices, TrCursorShape shape) {
    static const int STANDARD[] = {[TR_CURSOR_HAND] = GLFW_HAND_CURSOR,
                                   [TR_CURSOR_CROSSHAIR] = GLFW_CROSSHAIR_CURSOR,
                                   [TR_CURSOR_TEXT] = GLFW_IBEAM_CURSOR,
                                   [TR_CURSOR_HIDDEN] = 0};
    GLFWcursor *old = devices->cursor;
    devices->cursor = STANDARD[shape] ? glfwCreateStandardCursor(STANDARD[shape]) : NULL;
    glfwSetCursor(devices->window, devices->cursor);
    glfwDestroyCursor(old);
    devices->shape = shape;
}

static void set_cursor(TrDevices *devices, bool captured, TrCursorShape shape) {
    if (captured == devices->captured && shape == devices->shape) {
        return;
    }
    shape_cursor(devices, shape);
    int free_mode = shape == TR_CURSOR_HIDDEN ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL;
    glfwSetInputMode(devices->window, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : free_mode);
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
    name_keys(engine);
    glfwSetWindowUserPointer(window, devices);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_character);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetCursorEnterCallback(window, on_enter);
    glfwSetScrollCallback(window, on_wheel);
    glfwSetWindowFocusCallback(window, on_focus);
}

void tr_devices_poll(TrDevices *devices, TrEngine *engine, bool forward) {
    devices->engine = engine;
    bool points = forward && !devices->pointer_taken;
    set_cursor(devices, points && tr_window_holds_cursor(engine),
               points ? tr_window_cursor_shown(engine) : TR_CURSOR_ARROW);
    devices->forwarding = forward;
    glfwPollEvents();
    devices->forwarding = devices->entering = false;
    if (devices->layout_in_doubt) {
        name_keys(engine);
        devices->layout_in_doubt = false;
    }
    // Sent on every poll, since resizing moves the picture under a cursor that is still.
    vec2s point;
    if (points && !devices->captured && locate_cursor(devices, &point)) {
        tr_engine_inject_pointer(devices->engine, point);
    }
    // Pads report to every program at once. Without the focus they would press again what losing it has released.
    if (forward && !devices->unfocused) {
        tr_gamepads_poll(&devices->gamepads, devices->engine);
    }
    devices->engine = NULL;
}
