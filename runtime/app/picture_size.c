// The one part of the display that needs no graphics.
#include "app/display.h"

#include <troupe/engine.h>
#include <troupe/game.h>
#include <troupe/window.h>

#include <limits.h>
#include <math.h>

static int whole_pixels(float length) {
    return (int)fmin(fmax(round((double)length), 1), INT_MAX);
}

void tr_display_picture_size(const TrEngine *engine, int *width, int *height) {
    vec2s size = tr_game_size(tr_engine_game(engine));
    *width = whole_pixels(size.x);
    *height = whole_pixels(size.y);
}

void tr_display_screenshot_size(const TrEngine *engine, int *width, int *height) {
    *width = whole_pixels(tr_engine_screen_size(engine).x);
    *height = whole_pixels(tr_engine_screen_size(engine).y);
}
