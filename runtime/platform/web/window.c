// The window is the page's canvas. The browser shows each picture when the turn that drew it ends.
#include "platform/window.h"

#include "base/memory.h"
#include "platform/web/canvas.h"
#include "platform/web/devices.h"

struct TrWindow {
    TrWebContext context;
    TrWebDevices devices;
};

TrWindow *tr_window_open(TrEngine *engine, TrWindowListener listener, char *why, size_t why_size) {
    TrWebContext context = tr_web_context_open(why, why_size);
    if (!context) {
        return NULL;
    }
    TrWindow *window = tr_alloc(sizeof *window);
    window->context = context;
    tr_page_watch_context();
    tr_web_devices_attach(&window->devices, engine, listener);
    return window;
}

void tr_window_close(TrWindow *window) {
    if (window) {
        tr_web_devices_detach();
        emscripten_webgl_destroy_context(window->context);
        free(window);
    }
}

bool tr_window_poll(TrWindow *window, TrEngine *engine, bool forward_input) {
    tr_web_devices_poll(&window->devices, engine, forward_input);
    return true;
}

void tr_window_framebuffer_size(const TrWindow *window, int *width, int *height) {
    (void)window;
    tr_page_fit_canvas(width, height);
}

double tr_window_present(TrWindow *window) {
    (void)window;
    return 0;
}

bool tr_window_was_reset(TrWindow *window) {
    (void)window;
    return tr_page_take_reset();
}

void tr_window_make_current(const TrWindow *window) {
    emscripten_webgl_make_context_current(window->context);
}

void (*tr_window_gl_function(const char *name))(void) {
    return tr_web_gl_function(name);
}
