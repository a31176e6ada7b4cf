#include "systems/view/view.h"

#include "world/engine.h"

void tr_engine_show_colliders(TrEngine *engine, bool shown) {
    if (engine) {
        engine->view.show_colliders = shown;
    }
}

bool tr_engine_colliders_shown(const TrEngine *engine) {
    return engine && engine->view.show_colliders;
}

void tr_engine_set_view_mode(TrEngine *engine, TrViewMode mode) {
    if (engine && (unsigned)mode <= TR_VIEW_NORMALS) {
        engine->view.mode = mode;
    }
}

TrViewMode tr_engine_view_mode(const TrEngine *engine) {
    return engine ? engine->view.mode : TR_VIEW_SHADED;
}

void tr_engine_set_antialiasing(TrEngine *engine, bool smoothed) {
    if (engine) {
        engine->view.aliased = !smoothed;
    }
}

bool tr_engine_antialiasing(const TrEngine *engine) {
    return engine && !engine->view.aliased;
}

void tr_engine_set_draw_hook(TrEngine *engine, TrDrawHook hook, void *user) {
    if (engine) {
        engine->view.hook = hook;
        engine->view.hook_user = user;
    }
}
