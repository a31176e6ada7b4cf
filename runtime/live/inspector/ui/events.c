#include "live/inspector/ui/events.h"

#include "platform/devices.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

static TrDevices *devices_of(GLFWwindow *window) {
    return glfwGetWindowUserPointer(window);
}

static TrUiEvents *events_of(GLFWwindow *window) {
    return devices_of(window)->tool;
}

static TrUiPoint in_pixels(GLFWwindow *window, double x, double y) {
    int width = 0, height = 0, pixel_width = 0, pixel_height = 0;
    glfwGetWindowSize(window, &width, &height);
    glfwGetFramebufferSize(window, &pixel_width, &pixel_height);
    return width > 0 && height > 0 ? (TrUiPoint){(float)(x * pixel_width / width), (float)(y * pixel_height / height)}
                                   : (TrUiPoint){0};
}

// A click that has yet to be seen may be about to start some typing.
static bool takes_keys(const TrUiEvents *events) {
    bool clicking = events->input.buttons[TR_UI_LEFT] || events->input.buttons[TR_UI_RIGHT];
    for (size_t i = 0; i < events->queue.count; i++) {
        clicking |= events->queue.items[i].kind == TR_UI_BUTTON;
    }
    return events->open && (events->owns_keys || clicking);
}

// A captured cursor is nowhere until the next poll frees it.
static void locate_mouse(TrUiEvents *events) {
    events->mouse_is_lost = devices_of(events->window)->captured;
    if (!events->mouse_is_lost) {
        double x = 0, y = 0;
        glfwGetCursorPos(events->window, &x, &y);
        events->input.mouse = in_pixels(events->window, x, y);
    }
}

static void turn_over(TrUiEvents *events) {
    events->open = !events->open;
    events->queue.count = 0;
    events->input = (TrUiInput){.mouse = {-1, -1}};
    devices_of(events->window)->pointer_taken = events->open;
    locate_mouse(events);
}

// Ctrl-Z is wherever the layout has its Z.
static int key_by_letter(int key) {
    const char *name = key >= GLFW_KEY_APOSTROPHE && key <= GLFW_KEY_GRAVE_ACCENT ? glfwGetKeyName(key, 0) : NULL;
    return name && name[0] >= 'a' && name[0] <= 'z' && !name[1] ? toupper(name[0]) : key;
}

// The game hears of every release, so nothing that it saw pressed stays so.
static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    TrUiEvents *events = events_of(window);
    if (key == TR_INSPECTOR_KEY) {
        if (action == GLFW_PRESS) {
            turn_over(events);
        }
        return;
    }
    bool control = modifiers & GLFW_MOD_CONTROL || key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL;
    bool taken = takes_keys(events) || (events->open && (control || (key >= TR_PAUSE_KEY && key <= TR_AGAIN_KEY)));
    bool modifies = key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER;
    bool types = events->owns_keys && !control && key < GLFW_KEY_ESCAPE; // its character is all that counts
    if (events->open && key > 0 && action == GLFW_PRESS && (taken || modifies) && !types) {
        TR_PUSH(events->queue, (TrUiEvent){TR_UI_KEY, control ? key_by_letter(key) : key, .down = true});
    } else if (events->open && key > 0 && action == GLFW_RELEASE) {
        TR_PUSH(events->queue, (TrUiEvent){TR_UI_KEY, key, .down = false});
        TR_PUSH(events->queue, (TrUiEvent){TR_UI_KEY, key_by_letter(key), .down = false});
    }
    if (!taken || action == GLFW_RELEASE) {
        events->game_key(window, key, scancode, action, modifiers);
    }
}

static void on_character(GLFWwindow *window, unsigned character) {
    TrUiEvents *events = events_of(window);
    if (takes_keys(events)) {
        TR_PUSH(events->queue, (TrUiEvent){TR_UI_CHARACTER, .code = (int)character});
    } else {
        events->game_character(window, character);
    }
}

static void on_button(GLFWwindow *window, int button, int action, int modifiers) {
    TrUiEvents *events = events_of(window);
    if (events->open && button < TR_UI_BUTTONS) {
        TR_PUSH(events->queue, (TrUiEvent){TR_UI_BUTTON, button, .down = action == GLFW_PRESS});
    }
    if (!events->open || action == GLFW_RELEASE) {
        events->game_button(window, button, action, modifiers);
    }
}

static void on_cursor(GLFWwindow *window, double x, double y) {
    TrUiEvents *events = events_of(window);
    if (events->open && !devices_of(window)->captured) {
        TR_PUSH(events->queue, (TrUiEvent){TR_UI_MOVE, .point = in_pixels(window, x, y)});
    }
    events->game_cursor(window, x, y);
}

static void on_wheel(GLFWwindow *window, double x, double y) {
    TrUiEvents *events = events_of(window);
    if (events->open) {
        TR_PUSH(events->queue, (TrUiEvent){TR_UI_WHEEL, .point = {(float)x, (float)y}});
    } else {
        events->game_wheel(window, x, y);
    }
}

void tr_ui_events_attach(TrUiEvents *events) {
    GLFWwindow *window = glfwGetCurrentContext();
    *events = (TrUiEvents){.window = window};
    devices_of(window)->tool = events;
    events->game_key = glfwSetKeyCallback(window, on_key);
    events->game_character = glfwSetCharCallback(window, on_character);
    events->game_button = glfwSetMouseButtonCallback(window, on_button);
    events->game_cursor = glfwSetCursorPosCallback(window, on_cursor);
    events->game_wheel = glfwSetScrollCallback(window, on_wheel);
}

void tr_ui_events_detach(TrUiEvents *events) {
    glfwSetKeyCallback(events->window, events->game_key);
    glfwSetCharCallback(events->window, events->game_character);
    glfwSetMouseButtonCallback(events->window, events->game_button);
    glfwSetCursorPosCallback(events->window, events->game_cursor);
    glfwSetScrollCallback(events->window, events->game_wheel);
    free(events->queue.items);
}

// Whether the frame has to end with it.
static bool take(TrUiInput *input, const TrUiEvent *event) {
    switch (event->kind) {
    case TR_UI_MOVE:
        input->mouse = event->point;
        return false;
    case TR_UI_WHEEL:
        input->wheel += event->point.y;
        return false;
    case TR_UI_CHARACTER:
        tr_ui_type((unsigned)event->code);
        return false;
    default: {
        bool *down = event->kind == TR_UI_KEY ? &input->keys[event->code] : &input->buttons[event->code];
        bool changed = *down != event->down;
        *down = event->down;
        return changed;
    }
    }
}

void tr_ui_events_advance(TrUiEvents *events) {
    int width = 0, height = 0;
    glfwGetFramebufferSize(events->window, &width, &height);
    double now = glfwGetTime();
    events->input.size = (TrUiPoint){(float)width, (float)height};
    events->input.seconds = (float)fmin(now - events->last_frame, 0.1);
    events->input.wheel = 0;
    events->last_frame = now;
    if (events->mouse_is_lost) {
        locate_mouse(events);
    }

    // A button or a key changes only in a frame that has nothing else before it.
    size_t taken = 0;
    for (bool done = false; !done && taken < events->queue.count; taken++) {
        const TrUiEvent *event = &events->queue.items[taken];
        if (taken && (event->kind == TR_UI_BUTTON || (event->kind == TR_UI_KEY && event->down))) {
            break;
        }
        done = take(&events->input, event);
    }
    if (taken) {
        events->queue.count -= taken;
        memmove(events->queue.items, events->queue.items + taken, events->queue.count * sizeof(TrUiEvent));
    }
}

bool tr_ui_control_held(const TrUiInput *input) {
    return input->keys[GLFW_KEY_LEFT_CONTROL] || input->keys[GLFW_KEY_RIGHT_CONTROL];
}
