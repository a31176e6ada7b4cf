// The display of a build without graphics. It never opens, so nothing else here is reached.
#include "display.h"

#if !TROUPE_GRAPHICS

#include <stdio.h>

static void explain(char *why, size_t why_size) {
    (void)snprintf(why, why_size, "this build has no graphics: it was configured with TROUPE_GRAPHICS=OFF");
}

TrDisplay *tr_display_open_window(TrOverlay *overlay, char *why, size_t why_size) {
    (void)overlay;
    explain(why, why_size);
    return NULL;
}

TrDisplay *tr_display_open_offscreen(TrOverlay *overlay, char *why, size_t why_size) {
    return tr_display_open_window(overlay, why, why_size);
}

bool tr_display_poll(TrDisplay *display, bool forward_input) {
    (void)display;
    (void)forward_input;
    return false;
}

void tr_display_draw(TrDisplay *display) {
    (void)display;
}

void tr_display_present(TrDisplay *display) {
    (void)display;
}

uint8_t *tr_display_capture(TrDisplay *display, char *why, size_t why_size) {
    (void)display;
    explain(why, why_size);
    return NULL;
}

bool tr_display_screenshot(TrDisplay *display, const char *path, char *why, size_t why_size) {
    (void)display;
    (void)path;
    explain(why, why_size);
    return false;
}

void tr_display_close(TrDisplay *display) {
    (void)display;
}

#endif
