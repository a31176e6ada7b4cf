#include "platform/web/devices.h"

#include "platform/web/canvas.h"
#include "platform/web/events.h"
#include "platform/web/keys.h"
#include "systems/input/raw.h"
#include "systems/view/letterbox.h"
#include "systems/view/window.h"

#include <troupe/controls.h>

// From a share of the canvas to logical units. False if the canvas has no area.
static bool locate(const TrEngine *engine, vec2s share, vec2s *point) {
    int width = 0;
    int height = 0;
    tr_page_fit_canvas(&width, &height);
    vec2s logical_size = tr_engine_screen_size(engine);
    TrLetterbox picture = tr_letterbox_fit(logical_size, width, height);
    if (picture.width <= 0) {
        return false;
    }
    *point = tr_letterbox_to_logical(picture, logical_size, (double)share.x * width, (double)share.y * height);
    return true;
}

static bool locate_cursor(const TrWebDevices *devices, const TrEngine *engine, vec2s *point) {
    return devices->has_cursor && !devices->captured && locate(engine, devices->cursor, point);
}

static void inject(TrWebDevices *devices, TrEngine *engine, const TrPageEvent *event) {
    vec2s pair = tr_vec2(event->x, event->y);
    vec2s point;
    if (event->kind == TR_PAGE_KEY && tr_web_key(event->code)) {
        tr_engine_inject_key(engine, tr_web_key(event->code), event->down);
    } else if (event->kind == TR_PAGE_BUTTON) {
        tr_engine_inject_mouse_button(engine, (TrMouseButton)event->id, event->down);
    } else if (event->kind == TR_PAGE_MOTION && devices->captured) {
        tr_engine_inject_mouse_motion(engine, pair);
    } else if (event->kind == TR_PAGE_WHEEL) {
        tr_engine_inject_wheel(engine, pair);
    } else if (event->kind == TR_PAGE_TOUCH && locate(engine, pair, &point)) {
        tr_engine_inject_touch(engine, event->id, point, event->down);
    } else if (event->kind == TR_PAGE_BLUR) {
        tr_engine_inject_focus_lost(engine);
    } else if (event->kind == TR_PAGE_FOCUS) {
        tr_engine_inject_focus_gained(engine);
    } else if (event->kind == TR_PAGE_RELEASE) {
        tr_input_release_all(engine);
    } else if (event->kind == TR_PAGE_TEXT) {
        tr_engine_inject_text(engine, event->text);
    } else if (event->kind == TR_PAGE_KEY_NAME && tr_web_key(event->code)) {
        tr_engine_inject_key_name(engine, tr_web_key(event->code), event->text);
    } else if (event->kind == TR_PAGE_FULL_SCREEN) {
        devices->full_screen = event->down;
        tr_engine_set_full_screen(engine, event->down);
    }
}

// A page has no say in its size, and always waits for the monitor.
static void follow_settings(TrWebDevices *devices, TrEngine *engine) {
    if (devices->full_screen != tr_engine_full_screen(engine)) {
        devices->full_screen = !devices->full_screen;
        tr_page_want_full_screen(devices->full_screen);
    }
    if (devices->shape != (int)tr_window_cursor_shown(engine)) {
        devices->shape = (int)tr_window_cursor_shown(engine);
        tr_page_set_cursor(devices->shape);
    }
    int width = 0;
    int height = 0;
    tr_page_fit_canvas(&width, &height);
    tr_engine_inject_window_size(engine, width, height);
}

static void tell_listener(const TrWebDevices *devices, TrEngine *engine, const TrPageEvent *event) {
    const TrWindowListener *listener = &devices->listener;
    vec2s point;
    if (event->kind == TR_PAGE_KEY && event->down && tr_web_key(event->code)) {
        listener->pressed(listener->user, engine, tr_web_key(event->code));
    } else if (event->kind == TR_PAGE_BUTTON && event->down && event->id == TR_MOUSE_LEFT &&
               locate_cursor(devices, engine, &point)) {
        listener->clicked(listener->user, engine, point);
    }
}

void tr_web_devices_attach(TrWebDevices *devices, TrEngine *engine, TrWindowListener listener) {
    *devices = (TrWebDevices){.listener = listener};
    tr_page_listen();
    tr_engine_inject_touch_screen(engine, tr_page_is_on_touch_screen());
}

void tr_web_devices_detach(void) {
    tr_page_stop_listening();
}

void tr_web_devices_poll(TrWebDevices *devices, TrEngine *engine, bool forward) {
    bool captured = forward && tr_window_holds_cursor(engine);
    if (captured != devices->captured) {
        devices->captured = captured;
        tr_page_want_lock(captured);
    }
    if (forward) {
        follow_settings(devices, engine);
    }
    for (TrPageEvent event; tr_page_next_event(&event);) {
        // Once a finger has been the pointer, a mouse that lies still does not take it back.
        if (event.kind == TR_PAGE_CURSOR || event.kind == TR_PAGE_TOUCH) {
            devices->has_cursor = event.kind == TR_PAGE_CURSOR;
            devices->cursor = tr_vec2(event.x, event.y);
        }
        if (forward) {
            inject(devices, engine, &event);
        }
        tell_listener(devices, engine, &event);
    }
    // Sent on every poll, since resizing moves the picture under a cursor that is still.
    vec2s point;
    if (forward && locate_cursor(devices, engine, &point)) {
        tr_engine_inject_pointer(engine, point);
    }
    // Without the focus, pads would press again what losing it has released.
    if (forward && tr_page_is_attended()) {
        tr_web_gamepads_poll(&devices->gamepads, engine);
    }
}
