#include "display.h"

#if TROUPE_GRAPHICS

#include "base/memory.h"
#include "platform/offscreen.h"
#include "platform/window.h"
#include "render/capture.h"

#include <troupe/engine.h>
#include <troupe/game.h>

#include <limits.h>
#include <math.h>

// It has either a window or an offscreen context.
struct TrDisplay {
    TrEngine *engine;
    TrWindow *window;
    TrOffscreen *offscreen;
    TrRenderer *renderer;
};

static void make_current(const TrDisplay *display) {
    if (display->window) {
        tr_window_make_current(display->window);
    } else {
        tr_offscreen_make_current(display->offscreen);
    }
}

static TrDisplay *add_renderer(TrDisplay opened, TrGlLoader loader, char *why, size_t why_size) {
    if (!opened.window && !opened.offscreen) {
        return NULL;
    }
    TrDisplay *display = tr_alloc(sizeof *display);
    *display = opened;
    display->renderer = tr_renderer_create(loader, why, why_size);
    if (!display->renderer) {
        tr_display_close(display);
        return NULL;
    }
    return display;
}

static int whole_pixels(float length) {
    return (int)fmin(fmax(round((double)length), 1), INT_MAX);
}

TrDisplay *tr_display_open_window(TrEngine *engine, char *why, size_t why_size) {
    TrDisplay opened = {.engine = engine, .window = tr_window_open(engine, why, why_size)};
    return add_renderer(opened, tr_window_gl_function, why, why_size);
}

TrDisplay *tr_display_open_offscreen(TrEngine *engine, char *why, size_t why_size) {
    TrDisplay opened = {.engine = engine, .offscreen = tr_offscreen_open(why, why_size)};
    return add_renderer(opened, tr_offscreen_gl_function, why, why_size);
}

bool tr_display_poll(TrDisplay *display, bool forward_input) {
    return !display->window || tr_window_poll(display->window, forward_input);
}

void tr_display_draw(TrDisplay *display) {
    if (display->window) {
        int width = 0;
        int height = 0;
        tr_window_framebuffer_size(display->window, &width, &height);
        make_current(display);
        tr_renderer_draw(display->renderer, display->engine, width, height);
    }
}

void tr_display_present(TrDisplay *display) {
    if (display->window) {
        tr_window_present(display->window);
    }
}

bool tr_display_screenshot(TrDisplay *display, const char *path, char *why, size_t why_size) {
    vec2s size = tr_game_size(tr_engine_game(display->engine));
    TrImage image = {.width = whole_pixels(size.x), .height = whole_pixels(size.y)};
    make_current(display);
    bool written = tr_capture(display->renderer, display->engine, &image, why, why_size) &&
                   tr_image_write_png(&image, path, why, why_size);
    free(image.pixels);
    return written;
}

void tr_display_close(TrDisplay *display) {
    if (display) {
        make_current(display);
        tr_renderer_destroy(display->renderer);
        tr_window_close(display->window);
        tr_offscreen_close(display->offscreen);
        free(display);
    }
}

#endif
