#include "session.h"

#include <string.h>

static void refuse_failed_asset(const TrAssetFailedEvent *event, void *user) {
    (void)user;
    fail_msg("%s: %s", event->path, event->cause);
}

TrEngine *open_arena(TrLevel level, uint64_t seed) {
    TrEngine *engine = tr_engine_create(&arena_game, .level = level, .seed = seed);
    tr_engine_subscribe(engine, TrAssetFailedEvent, refuse_failed_asset, NULL);
    if (!tr_engine_initialize(engine)) {
        fail_msg("%s", tr_engine_error(engine)->message);
    }
    return engine;
}

void advance(TrEngine *engine, int frames) {
    if (!tr_engine_advance(engine, (uint64_t)frames)) {
        fail_msg("%s", tr_engine_error(engine)->message);
    }
}

TrLevel level_of(const TrEngine *engine) {
    return tr_world_level(tr_engine_world(engine));
}

Career *career_of(const TrEngine *engine) {
    return tr_cast(Career, tr_engine_instance(engine));
}

void wait_for_level(TrEngine *engine, TrLevel level, int seconds) {
    for (int frame = 0; level_of(engine) != level; frame++) {
        assert_in_range(frame, 0, seconds * SECOND);
        advance(engine, 1);
    }
}

void tap(TrEngine *engine, TrKey key) {
    tr_engine_inject_key(engine, key, true);
    tr_engine_inject_key(engine, key, false);
    advance(engine, 1);
}

static const TrMenuItem *item_called(const TrList_TrMenuItem *items, const char *text) {
    const TrMenuItem *found = NULL;
    for (size_t i = 0; i < items->count && !found; i++) {
        const TrMenuItem *item = &items->items[i];
        found = strcmp(tr_str(item->text), text) == 0 ? item : item_called(&item->items, text);
    }
    return found;
}

vec2s button_place(const TrEngine *engine, const char *text) {
    TrMenu *menu = tr_world_top_menu(tr_engine_world(engine));
    assert_non_null(menu);
    const TrMenuItem *button = item_called(&menu->items, text);
    assert_non_null(button);
    TrRect area = tr_menu_bounds(menu, button);
    return tr_vec2(area.x + area.width / 2, area.y + area.height / 2);
}

void click(TrEngine *engine, vec2s point) {
    tr_engine_inject_pointer(engine, point);
    tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, true);
    tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, false);
    advance(engine, 1);
}
