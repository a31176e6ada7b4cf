#include "systems/view/view.h"

#include "systems/input/settings.h"
#include "world/level_actors.h"

#include <troupe/window.h>

static void fit_camera(TrEngine *engine) {
    tr_view_of(engine)->state.camera.tr_logical_size = tr_engine_screen_size(engine);
}

static void reset_camera(TrEngine *engine, const TrLevelInfo *level) {
    (void)level;
    tr_view_of(engine)->state.camera = *(const TrCamera *)tr_type_TrCamera.defaults;
    fit_camera(engine);
}

static void place_camera(TrEngine *engine, const TrLevelInfo *level, TrActor *const *actors) {
    tr_level_write_values(engine, level, level->camera_values, &tr_view_of(engine)->state.camera, actors);
}

static void rebuild(TrEngine *engine, TrLoaded loaded) {
    (void)loaded;
    fit_camera(engine);
}

const TrSystem tr_view_system = {
    .name = "view",
    .size = sizeof(TrView),
    .state = &tr_type_TrViewState,
    .level_opening = reset_camera,
    .level_placed = place_camera,
    .component = tr_class(TrRenderComponent),
    .rebuild = rebuild,
};

void tr_engine_show_colliders(TrEngine *engine, bool shown) {
    if (engine && tr_setting_write(engine, TR_SEAT_COLLIDERS, shown)) {
        tr_view_of(engine)->settings.show_colliders = shown;
    }
}

bool tr_engine_colliders_shown(const TrEngine *engine) {
    return engine && tr_setting_read(engine, TR_SEAT_COLLIDERS, tr_view_of(engine)->settings.show_colliders);
}

void tr_engine_set_view_mode(TrEngine *engine, TrViewMode mode) {
    if (engine && (unsigned)mode <= TR_VIEW_NORMALS && tr_setting_write(engine, TR_SEAT_VIEW_MODE, (int)mode)) {
        tr_view_of(engine)->settings.mode = mode;
    }
}

TrViewMode tr_engine_view_mode(const TrEngine *engine) {
    return engine ? (TrViewMode)tr_setting_read(engine, TR_SEAT_VIEW_MODE, (int)tr_view_of(engine)->settings.mode)
                  : TR_VIEW_SHADED;
}

void tr_engine_set_antialiasing(TrEngine *engine, bool smoothed) {
    if (engine && tr_setting_write(engine, TR_SEAT_ALIASED, !smoothed)) {
        tr_view_of(engine)->settings.aliased = !smoothed;
    }
}

bool tr_engine_antialiasing(const TrEngine *engine) {
    return engine && !tr_setting_read(engine, TR_SEAT_ALIASED, tr_view_of(engine)->settings.aliased);
}

void tr_engine_set_draw_hook(TrEngine *engine, TrDrawHook hook, void *user) {
    if (engine) {
        tr_view_of(engine)->settings.hook = hook;
        tr_view_of(engine)->settings.hook_user = user;
    }
}
