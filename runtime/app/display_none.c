// The display of a build without graphics. It never opens, so nothing else here is reached.
#include "app/display.h"

#include <stdio.h>

static void explain(char *why, size_t why_size) {
    (void)snprintf(why, why_size, "this build has no graphics: it was configured with TROUPE_GRAPHICS=OFF");
}

TrDisplay *tr_display_open_window(TrOverlay *overlay, TrEngine *engine, char *why, size_t why_size) {
    (void)engine;
    return tr_display_open_offscreen(overlay, why, why_size);
}

TrDisplay *tr_display_open_offscreen(TrOverlay *overlay, char *why, size_t why_size) {
    (void)overlay;
    explain(why, why_size);
    return NULL;
}

bool tr_display_poll(TrDisplay *display, TrEngine *engine, bool forward_input) {
    (void)display;
    (void)engine;
    (void)forward_input;
    return false;
}

void tr_display_draw(TrDisplay *display, TrEngine *engine) {
    (void)display;
    (void)engine;
}

double tr_display_present(TrDisplay *display, const TrEngine *engine) {
    (void)display;
    (void)engine;
    return 0;
}

uint8_t *tr_display_capture(TrDisplay *display, TrEngine *engine, char *why, size_t why_size) {
    (void)display;
    (void)engine;
    explain(why, why_size);
    return NULL;
}

bool tr_display_screenshot(TrDisplay *display, TrEngine *engine, const char *path, char *why, size_t why_size) {
    (void)display;
    (void)engine;
    (void)path;
    explain(why, why_size);
    return false;
}

void tr_display_start_afresh(TrDisplay *display, const TrGame *game) {
    (void)display;
    (void)game;
}

size_t tr_display_gl_objects(TrDisplay *display) {
    (void)display;
    return 0;
}

void tr_display_close(TrDisplay *display) {
    (void)display;
}
