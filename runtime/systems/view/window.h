// The window as the simulation knows it: what is asked of it, and what it reports.
#ifndef TR_SYSTEMS_VIEW_WINDOW_H
#define TR_SYSTEMS_VIEW_WINDOW_H

#include "world/engine.h"

#include <troupe/internal/reflect.h>
#include <troupe/window.h>

typedef struct TrWindowSystem {
    TrWindowInfo settings;
    int width, height; // as last reported, or 0
    bool quit_refused;
} TrWindowSystem;

extern const TrSystem tr_window_system;

static inline TrWindowSystem *tr_window_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_window_system);
}

// Comes once the frame has its input. Emits what has happened to the window, and says whether the game is to quit.
bool tr_window_open_frame(TrEngine *engine);

// The cursor that a window should show, and whether it should hold it. A menu that has the input needs a free one.
TrCursorShape tr_window_cursor_shown(const TrEngine *engine);
bool tr_window_holds_cursor(const TrEngine *engine);

#endif
