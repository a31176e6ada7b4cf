// What keys and clicks do to the overlay.
#include "app/overlay/overlay.h"
#include "app/overlay/pick.h"
#include "systems/input/system.h"
#include "systems/view/view.h"
#include "world/engine.h"

#include <troupe/diagnostics.h>
#include <troupe/window.h>

enum { VIEW_MODE, COLLIDERS, PREVIOUS, NEXT, CENTRE, CLOSE, PAGE_BACK, PAGE_ON };

const TrOverlayKey tr_overlay_keys[TR_OVERLAY_KEY_COUNT] = {
    [VIEW_MODE] = {TR_KEY_F1, "F1", "view"},
    [COLLIDERS] = {TR_KEY_F1 + 1, "F2", "colliders"},
    [PREVIOUS] = {TR_KEY_F1 + 2, "F3", "previous actor"},
    [NEXT] = {TR_KEY_F1 + 3, "F4", "next actor"},
    [CENTRE] = {TR_KEY_F1 + 4, "F5", "actor at centre"},
    [CLOSE] = {TR_KEY_F1 + 5, "F6", "no actor"},
    [PAGE_BACK] = {TR_KEY_PAGE_UP, "PgUp", "page back"},
    [PAGE_ON] = {TR_KEY_PAGE_DOWN, "PgDn", "page on"},
};

bool tr_overlay_may_use(const TrEngine *engine, TrKey key) {
    const TrInputSystem *input = tr_input_of(engine);
    for (size_t i = 0; i < tr_input_slot_count(engine->game) + input->action_count; i++) {
        if (input->settings.bindings[i].keys[key / 64] & tr_key_bit(key)) {
            return false;
        }
    }
    return key != tr_engine_overlay_key(engine);
}

uint64_t tr_overlay_inspected(const TrOverlay *overlay, const TrEngine *engine) {
    return !overlay->picked_in || overlay->picked_in == engine->state.levels_opened ? overlay->inspected : 0;
}

static void inspect(TrOverlay *overlay, const TrEngine *engine, const TrActor *actor) {
    overlay->inspected = actor ? actor->id : 0;
    overlay->picked_in = engine->state.levels_opened;
    overlay->page = 0;
}

static void obey(TrOverlay *overlay, TrEngine *engine, TrWorld *world, int command) {
    switch (command) {
    case VIEW_MODE:
        tr_engine_set_view_mode(engine, (TrViewMode)((tr_engine_view_mode(engine) + 1) % (TR_VIEW_NORMALS + 1)));
        break;
    case COLLIDERS:
        tr_engine_show_colliders(engine, !tr_engine_colliders_shown(engine));
        break;
    case PREVIOUS:
        inspect(overlay, engine, tr_pick_previous(world, tr_overlay_inspected(overlay, engine)));
        break;
    case NEXT:
        inspect(overlay, engine, tr_pick_next(world, tr_overlay_inspected(overlay, engine)));
        break;
    case CENTRE:
        inspect(overlay, engine, tr_pick_at(world, glms_vec2_scale(tr_engine_screen_size(engine), 0.5F)));
        break;
    case CLOSE:
        inspect(overlay, engine, NULL);
        break;
    default:
        overlay->page += command == PAGE_ON ? 1 : -1;
    }
}

static TrWorld *world_in_view(const TrEngine *engine) {
    return tr_engine_overlay_shown(engine) ? tr_engine_world(engine) : NULL;
}

void tr_overlay_press(TrOverlay *overlay, TrEngine *engine, TrKey key) {
    if (key == tr_engine_overlay_key(engine)) {
        tr_engine_show_overlay(engine, !tr_engine_overlay_shown(engine));
    }
    TrWorld *world = world_in_view(engine);
    for (int command = 0; world && command < TR_OVERLAY_KEY_COUNT; command++) {
        if (tr_overlay_keys[command].key == key && tr_overlay_may_use(engine, key)) {
            obey(overlay, engine, world, command);
        }
    }
}

void tr_overlay_click(TrOverlay *overlay, TrEngine *engine, vec2s point) {
    TrWorld *world = world_in_view(engine);
    if (world) {
        inspect(overlay, engine, tr_pick_at(world, point));
    }
}
