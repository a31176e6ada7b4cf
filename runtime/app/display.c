#include "app/display.h"

#include "base/memory.h"
#include "os/host_time.h"
#include "platform/offscreen.h"
#include "platform/window.h"
#include "render/capture.h"
#include "render/gl.h"

#include <troupe/diagnostics.h>
#include <troupe/engine.h>

// It has either a window or an offscreen context.
struct TrDisplay {
    TrOverlay *overlay;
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

static void on_press(void *overlay, TrEngine *engine, TrKey key) {
    tr_overlay_press(overlay, engine, key);
}

static void on_click(void *overlay, TrEngine *engine, vec2s point) {
    tr_overlay_click(overlay, engine, point);
}

TrDisplay *tr_display_open_window(TrOverlay *overlay, TrEngine *engine, char *why, size_t why_size) {
    TrDisplay opened = {.overlay = overlay};
    opened.window = tr_window_open(engine, (TrWindowListener){on_press, on_click, overlay}, why, why_size);
    TrDisplay *display = add_renderer(opened, tr_window_gl_function, why, why_size);
    if (display) {
        tr_renderer_expect_play(display->renderer, tr_engine_game(engine));
    }
    return display;
}

TrDisplay *tr_display_open_offscreen(TrOverlay *overlay, char *why, size_t why_size) {
    TrDisplay opened = {.overlay = overlay, .offscreen = tr_offscreen_open(why, why_size)};
    return add_renderer(opened, tr_offscreen_gl_function, why, why_size);
}

bool tr_display_poll(TrDisplay *display, TrEngine *engine, bool forward_input) {
    return !display->window || tr_window_poll(display->window, engine, forward_input);
}

static bool has_overlay(const TrDisplay *display, const TrEngine *engine) {
    return tr_engine_overlay_shown(engine) || display->overlay->above.paint;
}

static void draw_overlay(TrDisplay *display, TrEngine *engine, int width, int height) {
    TrRenderStats stats = tr_renderer_stats(display->renderer);
    display->overlay->draw_calls = stats.draw_calls;
    display->overlay->triangles = stats.triangles;
    TrOverlayScene scene = {display->overlay, engine};
    if (tr_engine_overlay_shown(engine)) {
        tr_renderer_draw_overlay(display->renderer, engine, width, height, tr_overlay_paint, &scene);
    }
    TrOverlayPainter above = display->overlay->above;
    if (above.paint) {
        tr_renderer_draw_overlay(display->renderer, engine, width, height, above.paint, above.user);
    }
}

// If it fails, the context has been lost again, and will be reset again.
static void renew_renderer(TrDisplay *display) {
    char why[1];
    TrRenderer *renderer = tr_renderer_create(tr_window_gl_function, why, sizeof why);
    if (renderer) {
        tr_renderer_destroy(display->renderer);
        display->renderer = renderer;
    }
}

void tr_display_draw(TrDisplay *display, TrEngine *engine) {
    if (display->window) {
        int width = 0;
        int height = 0;
        tr_window_framebuffer_size(display->window, &width, &height);
        make_current(display);
        if (tr_window_was_reset(display->window)) {
            renew_renderer(display);
        }
        double began = tr_host_seconds();
        tr_renderer_draw(display->renderer, engine, width, height);
        tr_frame_times_add(&display->overlay->draw_times, tr_host_seconds() - began);
        if (has_overlay(display, engine)) {
            draw_overlay(display, engine, width, height);
        }
    }
}

double tr_display_present(TrDisplay *display, const TrEngine *engine) {
    if (!display->window) {
        return 0;
    }
    double rest = tr_window_present(display->window);
    tr_renderer_prepare(display->renderer, engine); // only now, so that a level's first picture is not kept waiting
    return rest;
}

static bool capture(TrDisplay *display, TrEngine *engine, TrImage *image, char *why, size_t why_size) {
    make_current(display);
    return tr_capture(display->renderer, engine, image, why, why_size);
}

uint8_t *tr_display_capture(TrDisplay *display, TrEngine *engine, char *why, size_t why_size) {
    TrImage image = {0};
    tr_display_picture_size(engine, &image.width, &image.height);
    return capture(display, engine, &image, why, why_size) ? image.pixels : NULL;
}

static void add_overlay(TrDisplay *display, TrEngine *engine, const TrImage *image) {
    GLuint texture = 0;
    GLuint framebuffer = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
    glBindTexture(GL_TEXTURE_2D, 0);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    draw_overlay(display, engine, image->width, image->height);
    glReadPixels(0, 0, image->width, image->height, GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteTextures(1, &texture);
}

bool tr_display_screenshot(TrDisplay *display, TrEngine *engine, const char *path, char *why, size_t why_size) {
    TrImage image = {0};
    tr_display_screenshot_size(engine, &image.width, &image.height);
    bool captured = capture(display, engine, &image, why, why_size);
    if (captured && has_overlay(display, engine)) {
        add_overlay(display, engine, &image);
    }
    bool written = captured && tr_image_write_png(&image, path, why, why_size);
    free(image.pixels);
    return written;
}

void tr_display_start_afresh(TrDisplay *display, const TrGame *game) {
    if (display) {
        make_current(display);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        tr_renderer_forget_actors(display->renderer);
    }
    if (display && display->window) {
        tr_renderer_expect_play(display->renderer, game);
    }
}

size_t tr_display_gl_objects(TrDisplay *display) {
    return display ? tr_renderer_gl_objects(display->renderer) + tr_renderer_programs(display->renderer) : 0;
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
