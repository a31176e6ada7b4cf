// Values that are chosen from a list.
#include "live/inspector/panels/widgets.h"
#include "state/names.h"
#include "systems/assets/assets.h"
#include "world/component.h"
#include "world/engine.h"

#include <troupe/troupe.h>

#include <stdio.h>

// Heads an open list with a box that narrows it, and gives what is typed there.
static const char *ask_filter(TrInspector *inspector) {
    if (tr_ui_popup_appears()) {
        tr_string_set(&inspector->filter, "");
        tr_ui_focus_next();
    }
    tr_ui_next_width(190 * inspector->scale);
    tr_edit_text(&inspector->filter, "Find");
    return tr_str(inspector->filter);
}

static bool suits(const TrGame *game, const TrType *type, json_t *note, int32_t number) {
    static const char *const KINDS[] = {
        [TR_ASSET_TEXTURE] = "texture", [TR_ASSET_MODEL] = "model", [TR_ASSET_FONT] = "font"};
    const char *wanted = json_string_value(json_object_get(note, "asset"));
    return type->kind != TR_KIND_ASSET || !wanted || strcmp(KINDS[game->assets[number - 1].kind], wanted) == 0;
}

bool tr_edit_name(TrInspector *inspector, const TrType *type, json_t *note, int32_t *value) {
    enum { FEW = 12 };
    const TrEngine *engine = tr_live_engine(inspector->live);
    const TrGame *game = engine->game;
    const char *shown = tr_name_of(game, type, *value);
    char digits[16];
    if (!*shown) {
        (void)snprintf(digits, sizeof digits, "%d", (int)*value);
        const char *path = type->kind == TR_KIND_ASSET && *value > 0 ? tr_assets_path(engine, *value) : NULL;
        shown = path ? path : *value ? digits : "none";
    }
    if (!tr_ui_combo(shown)) {
        return false;
    }
    int32_t was = *value;
    const char *filter = *tr_name_of(game, type, FEW) ? ask_filter(inspector) : "";
    bool has_none = !*tr_name_of(game, type, 0);
    if (has_none && tr_ui_choice("none", "", was == 0)) {
        *value = 0;
    }
    for (int32_t number = has_none; *tr_name_of(game, type, number); number++) {
        const char *name = tr_name_of(game, type, number);
        bool is_absent = type->kind == TR_KIND_ASSET && !tr_engine_asset_loaded(engine, number);
        if (suits(game, type, note, number) && strcasestr(name, filter) &&
            tr_ui_choice(name, is_absent ? "not loaded" : "", was == number)) {
            *value = number;
        }
    }
    tr_ui_popup_end();
    return *value != was;
}

const TrClass *tr_choose_class(TrInspector *inspector, const TrGame *game, const TrClass *base, const TrClass *chosen) {
    const char *filter = ask_filter(inspector);
    const TrModule *modules[] = {&game->module, &tr_framework_};
    const TrClass *clicked = NULL;
    for (size_t m = 0; m < TR_COUNT_OF(modules); m++) {
        for (uint32_t i = 0; i < modules[m]->class_count; i++) {
            const TrClass *type = modules[m]->classes[i];
            // In a schema, a game's class hides a built-in one of its name.
            bool is_hidden = m && tr_name_find_class(game, type->name.text);
            if (tr_class_is(type, base) && !(type->flags & TR_CLASS_ABSTRACT) && !is_hidden &&
                strcasestr(type->name.text, filter) &&
                tr_ui_choice(type->name.text, m ? "built in" : "", type == chosen)) {
                clicked = type;
            }
        }
    }
    return clicked;
}

bool tr_edit_class(TrInspector *inspector, const TrClass *base, const TrClass **value) {
    const TrClass *was = *value;
    if (tr_ui_combo(was ? tr_class_name(was) : "none")) {
        const TrClass *clicked = tr_choose_class(inspector, tr_live_engine(inspector->live)->game, base, was);
        *value = tr_ui_choice("none", "", !was) ? NULL : clicked ? clicked : was;
        tr_ui_popup_end();
    }
    return *value != was;
}

typedef struct Candidates {
    const TrLive *live;
    const TrClass *target;
    const char *filter;
    TrObjectArray objects;
    const TrObject *chosen;
} Candidates;

static const char *name_of(const TrLive *live, const TrObject *object) {
    return tr_actor_behind(object) ? tr_actor_name(live, tr_actor_behind(object)) : "";
}

static void offer(Candidates *candidates, TrObject *object) {
    TrCaption room;
    if (object->alive && tr_class_is(object->tr_class, candidates->target) &&
        (!*candidates->filter || strcasestr(tr_object_caption(object, &room), candidates->filter) ||
         strcasestr(name_of(candidates->live, object), candidates->filter))) {
        TR_PUSH(candidates->objects, object);
    }
}

static void show_candidate(void *user, size_t index) {
    Candidates *candidates = user;
    const TrObject *object = candidates->objects.items[index];
    TrCaption room;
    if (tr_ui_choice(tr_object_caption(object, &room), name_of(candidates->live, object),
                     object == candidates->chosen)) {
        candidates->chosen = object;
    }
}

bool tr_edit_reference(TrInspector *inspector, const TrClass *target, uint64_t *handle) {
    TrWorld *world = &tr_live_engine(inspector->live)->world;
    const TrObject *was = tr_ref_resolve_(world, *handle);
    TrCaption room;
    if (!tr_ui_combo(tr_object_caption(was, &room))) {
        return false;
    }
    Candidates candidates = {inspector->live, target, ask_filter(inspector), .chosen = was};
    TR_PUSH(candidates.objects, NULL);
    for (size_t i = 0; tr_match_object(world, i); i++) {
        offer(&candidates, tr_match_object(world, i));
    }
    TR_EACH(TrActor, actor, tr_world_actors(world)) {
        offer(&candidates, tr_as(TrObject, actor));
        TR_EACH_STORED_COMPONENT(component, actor) {
            offer(&candidates, tr_as(TrObject, component));
        }
    }
    tr_ui_rows(candidates.objects.count, SIZE_MAX, show_candidate, &candidates);
    tr_ui_popup_end();
    free(candidates.objects.items);
    if (candidates.chosen != was) {
        *handle = tr_ref_handle_(candidates.chosen);
    }
    return candidates.chosen != was;
}

bool tr_edit_responses(const TrGame *game, TrResponses *value) {
    static const char *const ANSWERS[] = {"ignore", "overlap", "block"};
    int counts[3] = {0}, answers[64];
    for (uint32_t channel = 0; channel < game->channel_count; channel++) {
        counts[answers[channel] = value->block >> channel & 1 ? 2 : (int)(value->overlap >> channel & 1)]++;
    }
    char summary[48];
    (void)snprintf(summary, sizeof summary, "blocks %d, overlaps %d", counts[2], counts[1]);
    if (!tr_ui_combo(summary)) {
        return false;
    }
    bool changed = false;
    for (uint32_t channel = 0; channel < game->channel_count; channel++) {
        uint64_t bit = (uint64_t)1 << channel;
        tr_ui_push_id(game->channels[channel].text);
        for (int answer = 0; answer < 3; answer++) {
            if (tr_ui_button(ANSWERS[answer], answers[channel] == answer)) {
                value->overlap = answer == 1 ? value->overlap | bit : value->overlap & ~bit;
                value->block = answer == 2 ? value->block | bit : value->block & ~bit;
                changed = true;
            }
            tr_ui_same_line();
        }
        tr_ui_text(TR_UI_PLAIN, game->channels[channel].text);
        tr_ui_pop_id();
    }
    tr_ui_popup_end();
    return changed;
}
