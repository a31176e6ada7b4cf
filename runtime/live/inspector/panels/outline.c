// The list of everything that can be picked.
#include "live/inspector/edits/baseline.h"
#include "live/inspector/edits/writes.h"
#include "live/inspector/panels/widgets.h"
#include "state/names.h"
#include "world/engine.h"

#include <troupe/troupe.h>

#include <inttypes.h>
#include <stdio.h>

typedef struct Outline {
    TrInspector *inspector;
    TrLive *live;
    TrObjectArray rows; // NULL is the camera
} Outline;

const char *tr_actor_name(const TrLive *live, const TrActor *actor) {
    int64_t index = tr_live_placement_of(live, actor);
    if (index >= 0) {
        json_t *names = json_object_get(json_object_get(tr_live_field_notes(live), "levels"),
                                        tr_open_level(tr_live_engine(live))->name.text);
        const char *name = tr_str(json_string_value(json_array_get(names, (size_t)index)));
        if (*name) {
            return name;
        }
    }
    const TrField *field = tr_name_find_class_field(actor->tr_class, false, "name");
    const void *value = field && field->type == &tr_type_TrString ? (const char *)actor + field->offset : NULL;
    return value ? tr_str(*(const TrString *)value) : "";
}

static void list_actors(Outline *outline, TrWorld *world, const char *search) {
    const TrGame *game = world->engine->game;
    TR_ARRAY(TrTag) tags = {0};
    for (TrTag tag = 1; (uint32_t)tag <= game->tag_count; tag++) {
        if (strcasestr(tr_game_tag_name(game, tag), search)) {
            TR_PUSH(tags, tag);
        }
    }
    char *end = NULL;
    uint64_t id = strtoull(search + (*search == '#'), &end, 10);
    TR_EACH(TrActor, actor, tr_world_actors(world)) {
        bool found = !*search || (!*end && actor->id == id) || strcasestr(tr_class_name(actor->tr_class), search);
        for (size_t i = 0; !found && i < tags.count; i++) {
            found = tr_actor_has_tag(actor, tags.items[i]);
        }
        if (found || strcasestr(tr_actor_name(outline->live, actor), search)) {
            TR_PUSH(outline->rows, tr_as(TrObject, actor));
        }
    }
    free(tags.items);
}

static const char *role_of(const TrObject *object) {
    static const char *const ROLES[] = {[TR_ROOT_CONTROLLER] = "controller",
                                        [TR_ROOT_GAME_MODE] = "mode",
                                        [TR_ROOT_GAME_STATE] = "state",
                                        [TR_ROOT_PLAYER_STATE] = "player",
                                        [TR_ROOT_GAME_INSTANCE] = "instance"};
    return object ? ROLES[object->tr_class->root] : "";
}

static void list_match(Outline *outline, const TrWorld *world, const char *search) {
    if (strcasestr("camera", search)) {
        TR_PUSH(outline->rows, NULL);
    }
    TrObject *object = NULL;
    for (size_t i = 0; (object = tr_match_object(world, i)) != NULL; i++) {
        if (object->alive &&
            (strcasestr(tr_class_name(object->tr_class), search) || strcasestr(role_of(object), search))) {
            TR_PUSH(outline->rows, object);
        }
    }
}

static bool is_picked(const Outline *outline, const TrObject *object) {
    TrSubject picked = outline->inspector->picked;
    return object ? !picked.is_camera && tr_handle_serial(object->tr_handle) == picked.serial : picked.is_camera;
}

static void show_row(void *user, size_t index) {
    Outline *outline = user;
    TrInspector *inspector = outline->inspector;
    const TrObject *object = outline->rows.items[index];
    const TrActor *actor = tr_cast(TrActor, object);
    TrCaption room;
    if (tr_ui_choice(object ? tr_object_caption(object, &room) : "Camera",
                     actor ? tr_actor_name(outline->live, actor) : role_of(object), is_picked(outline, object))) {
        inspector->picked = object ? tr_subject_of(object) : (TrSubject){.is_camera = true};
    }
    if (actor && tr_ui_double_clicked()) {
        tr_free_camera_frame(&inspector->stage.camera, actor->world, &inspector->stage.lens, actor);
    }
}

static void offer_classes(TrInspector *inspector, TrLive *live, TrWorld *world) {
    bool pressed = tr_ui_button("+ Add", false);
    tr_ui_tip("Places an actor in the level's schema, in the middle of the picture.");
    if (tr_ui_menu(pressed)) {
        const TrClass *type = tr_choose_class(inspector, world->engine->game, tr_class(TrActor), NULL);
        if (type) {
            tr_write_new_actor(&inspector->edits, live, type, tr_stage_place_for(&inspector->stage, world, type));
            inspector->adding = world->state.last_id + 1;
        }
        tr_ui_popup_end();
    }
}

void tr_outline_show(TrInspector *inspector, TrLive *live) {
    TrWorld *world = tr_engine_world(tr_live_engine(live));
    offer_classes(inspector, live, world);
    tr_ui_same_line();
    tr_ui_label(TR_UI_ACCENT, tr_open_level(tr_live_engine(live))->name.text);
    if (tr_ui_pressed(GLFW_KEY_F) && tr_ui_control_held(&inspector->events.input)) {
        tr_ui_focus_next();
    }
    tr_edit_text(&inspector->search, "Find a class, name, tag or id");

    Outline outline = {inspector, live, {0}};
    list_match(&outline, world, tr_str(inspector->search));
    list_actors(&outline, world, tr_str(inspector->search));
    size_t reveal = inspector->reveals_picked ? 0 : SIZE_MAX;
    while (reveal < outline.rows.count && !is_picked(&outline, outline.rows.items[reveal])) {
        reveal++;
    }
    inspector->reveals_picked = false;
    tr_ui_scroller("rows");
    tr_ui_rows(outline.rows.count, reveal, show_row, &outline);
    if (!outline.rows.count) {
        tr_ui_text(TR_UI_DIM, "Nothing is found.");
    }
    tr_ui_scroller_end();
    free(outline.rows.items);
}
