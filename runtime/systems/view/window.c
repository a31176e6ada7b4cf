#include "systems/view/window.h"

#include "systems/input/lent.h"
#include "systems/input/raw.h"
#include "systems/input/settings.h"
#include "systems/storage/storage.h"
#include "systems/view/seat_cameras.h"
#include "systems/view/view.h"

#include <math.h>

// A window that is further than this from the game's shape gets bars after all.
static const double MOST_GROWTH = 4;

static void create(TrEngine *engine) {
    tr_window_of(engine)->settings = engine->game->window;
}

const TrSystem tr_window_system = {.name = "window", .size = sizeof(TrWindowSystem), .create = create};

static void fit_screen(TrEngine *engine) {
    const TrWindowSystem *window = tr_window_of(engine);
    vec2s size = engine->game->size, screen = {{0, 0}};
    if (window->settings.fills && window->width > 0) {
        double wider = (double)window->width * size.y / ((double)window->height * size.x);
        screen = wider > 1 ? tr_vec2((float)(size.x * fmin(wider, MOST_GROWTH)), size.y)
                           : tr_vec2(size.x, (float)(size.y * fmin(1 / wider, MOST_GROWTH)));
    }
    tr_input_set_screen(engine, screen);
}

static void set_flag(TrEngine *engine, TrSeatSetting setting, bool *flag, bool value) {
    if (tr_setting_write(engine, setting, value) && *flag != value) {
        tr_setting_will_change(engine, flag, sizeof *flag);
        *flag = value;
        tr_storage_note_setting(engine);
    }
}

void tr_engine_set_full_screen(TrEngine *engine, bool full) {
    if (engine) {
        set_flag(engine, TR_SEAT_FULL_SCREEN, &tr_window_of(engine)->settings.full_screen, full);
    }
}

bool tr_engine_full_screen(const TrEngine *engine) {
    return engine && tr_setting_read(engine, TR_SEAT_FULL_SCREEN, tr_window_of(engine)->settings.full_screen);
}

void tr_engine_set_vsync(TrEngine *engine, bool waits) {
    if (engine) {
        set_flag(engine, TR_SEAT_NO_VSYNC, &tr_window_of(engine)->settings.no_vsync, !waits);
    }
}

bool tr_engine_vsync(const TrEngine *engine) {
    return engine && !tr_setting_read(engine, TR_SEAT_NO_VSYNC, tr_window_of(engine)->settings.no_vsync);
}

void tr_engine_set_fill_window(TrEngine *engine, bool fills) {
    if (engine) {
        set_flag(engine, TR_SEAT_FILLS, &tr_window_of(engine)->settings.fills, fills);
        fit_screen(engine);
    }
}

bool tr_engine_fill_window(const TrEngine *engine) {
    return engine && tr_setting_read(engine, TR_SEAT_FILLS, tr_window_of(engine)->settings.fills);
}

void tr_engine_set_window_size(TrEngine *engine, int width, int height) {
    if (!engine) {
        return;
    }
    TrWindowInfo *settings = &tr_window_of(engine)->settings;
    if (width < 1 || height < 1 || width > TR_MAX_WINDOW_SIDE || height > TR_MAX_WINDOW_SIDE) {
        tr_fail(engine, "%s: each side must be from 1 to %d, not %d by %d", __func__, TR_MAX_WINDOW_SIDE, width,
                height);
    } else if ((width != settings->width || height != settings->height) && tr_peers_acts_here(engine)) {
        tr_setting_will_change(engine, &settings->width, sizeof settings->width);
        tr_setting_will_change(engine, &settings->height, sizeof settings->height);
        settings->width = width;
        settings->height = height;
        tr_storage_note_setting(engine);
    }
}

vec2s tr_engine_window_size(const TrEngine *engine) {
    if (!engine) {
        return tr_vec2(0, 0);
    }
    const TrWindowInfo *settings = engine->peers.sharing ? &engine->game->window : &tr_window_of(engine)->settings;
    return settings->width ? tr_vec2((float)settings->width, (float)settings->height) : engine->game->size;
}

vec2s tr_engine_screen_size(const TrEngine *engine) {
    if (!engine) {
        return tr_vec2(0, 0);
    }
    vec2s screen = tr_input_raw(engine)->screen;
    return screen.x > 0 ? screen : engine->game->size;
}

void tr_engine_set_cursor(TrEngine *engine, TrCursorShape shape) {
    if (engine && (unsigned)shape > TR_CURSOR_HIDDEN) {
        tr_fail(engine, "%s: %d is not a shape of cursor", __func__, (int)shape);
    } else if (engine && tr_setting_write(engine, TR_SEAT_CURSOR, (int)shape)) {
        tr_window_of(engine)->settings.cursor = (int)shape;
    }
}

TrCursorShape tr_engine_cursor(const TrEngine *engine) {
    return engine ? (TrCursorShape)tr_setting_read(engine, TR_SEAT_CURSOR, tr_window_of(engine)->settings.cursor)
                  : TR_CURSOR_ARROW;
}

TrCursorShape tr_window_cursor_shown(const TrEngine *engine) {
    TrCursorShape shape = tr_engine_cursor(engine);
    return shape == TR_CURSOR_HIDDEN && tr_input_is_taken(engine) ? TR_CURSOR_ARROW : shape;
}

bool tr_window_holds_cursor(const TrEngine *engine) {
    return tr_engine_cursor_captured(engine) && !tr_input_is_taken(engine);
}

void tr_engine_inject_window_size(TrEngine *engine, int width, int height) {
    if (engine && width > 0 && height > 0) {
        tr_window_of(engine)->width = width;
        tr_window_of(engine)->height = height;
        fit_screen(engine);
    }
}

void tr_engine_inject_focus_gained(TrEngine *engine) {
    if (engine) {
        tr_input_add_notice(engine, TR_NOTICE_FOCUS_GAINED);
    }
}

void tr_engine_inject_quit_request(TrEngine *engine) {
    if (engine) {
        tr_input_add_notice(engine, TR_NOTICE_QUIT);
    }
}

void tr_engine_refuse_quit(TrEngine *engine) {
    if (engine) {
        tr_window_of(engine)->quit_refused = true;
    }
}

bool tr_window_open_frame(TrEngine *engine) {
    tr_view_of(engine)->state.camera.tr_logical_size = tr_engine_screen_size(engine);
    tr_cameras_open_frame(engine);
    unsigned notices = tr_input_raw(engine)->notices;
    if (notices & TR_NOTICE_FOCUS_LOST) {
        TR_ANNOUNCE(engine, TrFocusLostEvent, 0);
    }
    if (notices & TR_NOTICE_FOCUS_GAINED) {
        TR_ANNOUNCE(engine, TrFocusGainedEvent, 0);
    }
    if (!(notices & TR_NOTICE_QUIT)) {
        return false;
    }
    tr_window_of(engine)->quit_refused = false;
    TR_ANNOUNCE(engine, TrQuitRequestedEvent, 0);
    return !tr_window_of(engine)->quit_refused;
}
