#include "sim/view.h"

#include "sim/engine.h"

void tr_engine_show_colliders(TrEngine *engine, bool shown) {
    if (engine) {
        engine->view.show_colliders = shown;
    }
}

bool tr_engine_colliders_shown(const TrEngine *engine) {
    return engine && engine->view.show_colliders;
}
