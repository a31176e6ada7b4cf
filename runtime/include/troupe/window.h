// The window. Its settings start as `game.window` gives them, and they work without a window too.
// All but the cursor are kept with the player's settings. A recording holds them, so a game may depend on them.
#ifndef TR_WINDOW_H
#define TR_WINDOW_H

#include <troupe/maths.h>

/// Whether the window covers its monitor.
void tr_engine_set_full_screen(TrEngine *engine, bool full);
bool tr_engine_full_screen(const TrEngine *engine);

/// Whether each picture waits for the monitor.
void tr_engine_set_vsync(TrEngine *engine, bool waits);
bool tr_engine_vsync(const TrEngine *engine);

/// The longest side that a window may be given.
#define TR_MAX_WINDOW_SIDE 16384

/// The window's size while it is not full screen, as last set or as the player last dragged it.
void tr_engine_set_window_size(TrEngine *engine, int width, int height);
vec2s tr_engine_window_size(const TrEngine *engine);

/// Whether the picture grows to the window's shape from the next frame on, in place of leaving bars.
void tr_engine_set_fill_window(TrEngine *engine, bool fills);
bool tr_engine_fill_window(const TrEngine *engine);

/// The picture's size in logical units: the game's, or more on one axis while it fills a window of another shape.
vec2s tr_engine_screen_size(const TrEngine *engine);

/// What the cursor looks like over the window.
typedef enum TrCursorShape {
    TR_CURSOR_ARROW,
    TR_CURSOR_HAND,
    TR_CURSOR_CROSSHAIR,
    TR_CURSOR_TEXT,
    TR_CURSOR_HIDDEN,
} TrCursorShape;

/// It lasts from level to level. A hidden cursor shows as an arrow while a menu has the input.
void tr_engine_set_cursor(TrEngine *engine, TrCursorShape shape);
TrCursorShape tr_engine_cursor(const TrEngine *engine);

/// For a listener of QuitRequested: the game goes on.
void tr_engine_refuse_quit(TrEngine *engine);

/// What a window reports, for the next frame. A size with no area is ignored.
void tr_engine_inject_window_size(TrEngine *engine, int width, int height);
void tr_engine_inject_focus_gained(TrEngine *engine);
void tr_engine_inject_quit_request(TrEngine *engine);

#endif
