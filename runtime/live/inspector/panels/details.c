// The picked object: its fields, and then each of its components'.
#include "live/inspector/edits/baseline.h"
#include "live/inspector/edits/writes.h"
#include "live/inspector/panels/rows.h"
#include "state/dump_value.h"
#include "state/names.h"
#include "world/engine.h"

#include <troupe/troupe.h>

#include <inttypes.h>

static json_t *notes_of_class(const TrLive *live, const TrClass *type) {
    TrBuiltinName room;
    return tr_notes_of(live, tr_name_of_class(type, &room));
}

static void show_tags(TrInspector *inspector, TrActor *actor) {
    const TrGame *game = actor->engine->game;
    TrString names = {0};
    bool differs = false;
    for (TrTag tag = 1; (uint32_t)tag <= game->tag_count; tag++) {
        differs |= tr_actor_has_tag(actor, tag) != tr_baseline_has_tag(actor, tag);
        if (tr_actor_has_tag(actor, tag)) {
            tr_string_format(&names, "%s%s%s", tr_str(names), *tr_str(names) ? ", " : "", tr_game_tag_name(game, tag));
        }
    }
    tr_ui_push_id(TR_TAGS_PATH);
    tr_ui_row(TR_TAGS_PATH, TR_UI_PLAIN);
    tr_ui_next_cell();
    if (tr_ui_combo(*tr_str(names) ? tr_str(names) : "none")) {
        for (TrTag tag = 1; (uint32_t)tag <= game->tag_count; tag++) {
            bool present = tr_actor_has_tag(actor, tag);
            if (tr_ui_checkbox(tr_game_tag_name(game, tag), &present)) {
                tr_edits_set_tag(&inspector->edits, inspector->live, actor, tag, present);
            }
        }
        tr_ui_popup_end();
    }
    if (tr_row_menu(inspector, tr_as(TrObject, actor), TR_TAGS_PATH, differs, false)) {
        tr_ui_popup_end();
    }
    tr_ui_pop_id();
    tr_string_free(&names);
}

static void show_parent(TrInspector *inspector, const TrActor *parent) {
    TrCaption room;
    tr_ui_row("follows", TR_UI_DIM);
    tr_ui_next_cell();
    tr_ui_label(TR_UI_DIM, tr_object_caption(tr_as(TrObject, parent), &room));
    tr_ui_next_cell();
    if (tr_ui_mark("→", TR_UI_DIM)) {
        tr_inspector_pick(inspector, tr_as(TrObject, parent));
    }
}

// Rows come in this order, and within each part a subclass's come first.
typedef enum Part { PART_TRANSFORM, PART_FIELDS, PART_ENGINES } Part;

static Part part_of(const TrClass *owner, const TrField *field) {
    if (owner == tr_class(TrActor) && field->offset == offsetof(TrActor, transform)) {
        return PART_TRANSFORM;
    }
    bool is_bookkeeping =
        owner->depth == 0 || field->flags & (TR_FIELD_PRIVATE | TR_FIELD_TRANSIENT | TR_FIELD_SHADOWED) ||
        (field->flags & TR_FIELD_READONLY && (owner == tr_class(TrActor) || owner == tr_class(TrComponent)));
    return owner->flags & TR_CLASS_BUILTIN && is_bookkeeping ? PART_ENGINES : PART_FIELDS;
}

static void show_part(const TrValueRow *row, Part part) {
    const TrClass *type = row->object->tr_class;
    for (uint32_t depth = type->depth + 1; depth-- > 0;) {
        const TrClass *owner = type->ancestors[depth];
        for (uint32_t i = 0; i < owner->field_count; i++) {
            TrField field = owner->fields[i];
            if (owner->flags & TR_CLASS_BUILTIN && tr_walk_game_declares(type, field.name.text)) {
                field.flags |= TR_FIELD_SHADOWED;
            }
            if (part_of(owner, &field) == part) {
                tr_field_row_show(row, &field, notes_of_class(row->inspector->live, owner));
            }
        }
    }
}

static void show_fields(TrInspector *inspector, TrObject *object, const void *baseline) {
    if (!tr_ui_table()) {
        return;
    }
    const TrClass *type = object->tr_class;
    TrActor *actor = tr_cast(TrActor, object);
    TrValueRow row = {inspector, object, .value = object, .baseline = baseline};
    show_part(&row, PART_TRANSFORM);
    if (actor && actor->engine->game->tag_count) {
        show_tags(inspector, actor);
    }
    if (tr_actor_parent(actor)) {
        show_parent(inspector, tr_actor_parent(actor));
    }
    if (type->options && type->options->count) {
        TrField options = {.name.text = "options", .type = type->options, .offset = type->options_offset};
        tr_field_row_show(&row, &options, notes_of_class(inspector->live, type));
    }
    show_part(&row, PART_FIELDS);
    if (tr_ui_branch("the engine's own", TR_UI_DIM, false)) {
        show_part(&row, PART_ENGINES);
        tr_ui_branch_end();
    }
    tr_ui_table_end();
}

static void show_components(TrInspector *inspector, TrActor *actor, const char *baseline) {
    int count = 0;
    TR_EACH(TrComponent, component, tr_actor_components_of(actor, TrComponent)) {
        const TrComponentSlot *slot = tr_dump_slot_of(component);
        const TrClass *type = tr_class_of(component);
        char serial[24];
        (void)snprintf(serial, sizeof serial, "%" PRIu64, tr_handle_serial(component->tr_handle));
        tr_ui_push_id(slot ? slot->name.text : serial);
        if (tr_ui_header(slot ? slot->name.text : "attached", tr_class_name(type), count++ == 0)) {
            show_fields(inspector, tr_as(TrObject, component), slot ? baseline + slot->offset : type->defaults);
        }
        tr_ui_pop_id();
    }
}

static void show_camera(TrInspector *inspector, TrWorld *world, const void *baseline) {
    if (tr_ui_table()) {
        TrValueRow row = {inspector, .value = tr_world_camera(world), .baseline = baseline};
        for (uint32_t i = 0; i < tr_type_TrCamera.count; i++) {
            tr_field_row_show(&row, &tr_type_TrCamera.fields[i], tr_notes_of(inspector->live, "TrCamera"));
        }
        tr_ui_table_end();
    }
}

static void show_actor_buttons(TrInspector *inspector, TrLive *live, const TrActor *actor) {
    bool is_placed = tr_live_placement_of(live, actor) >= 0;
    if (tr_ui_button("Look at it", false)) {
        tr_free_camera_frame(&inspector->stage.camera, actor->world, &inspector->stage.lens, actor);
    }
    tr_ui_same_line();
    tr_ui_disable(!is_placed);
    if (tr_ui_button("Delete", false)) {
        tr_write_deletion(&inspector->edits, live, actor);
    }
    tr_ui_disable_end();
    tr_ui_tip("Takes a placed actor out of the level's schema.");
    tr_ui_same_line();
    tr_ui_label(TR_UI_DIM, is_placed ? " Placed by the level" : " Spawned in play");
}

static void show_title(TrInspector *inspector, TrLive *live, const TrObject *object) {
    const TrActor *actor = tr_cast(TrActor, object);
    TrCaption room;
    tr_ui_label(TR_UI_ACCENT, object ? tr_object_caption(object, &room) : "Camera");
    if (object) {
        tr_ui_tip(tr_str(json_string_value(json_object_get(notes_of_class(live, object->tr_class), ""))));
    }
    if (actor) {
        tr_ui_same_line();
        tr_ui_text(TR_UI_DIM, tr_actor_name(live, actor));
        show_actor_buttons(inspector, live, actor);
    }
    tr_ui_separator();
}

void tr_details_show(TrInspector *inspector, TrLive *live) {
    TrWorld *world = tr_engine_world(tr_live_engine(live));
    TrObject *object = tr_subject_find(world, inspector->picked);
    if (!object && !inspector->picked.is_camera) {
        tr_ui_paragraph(TR_UI_DIM, inspector->picked.serial
                                       ? "What you picked is not in the world now."
                                       : "Click an actor in the picture, or anything in the list.");
        return;
    }
    show_title(inspector, live, object);
    TrWritten room = {.engine = world->engine};
    const char *baseline = tr_baseline_of(&room, object);
    tr_ui_scroller("fields");
    // A widget that is being typed in must not pass to another object, so it goes by the serial number.
    char serial[24];
    (void)snprintf(serial, sizeof serial, "%" PRIu64, inspector->picked.serial);
    tr_ui_push_id(serial);
    if (object) {
        show_fields(inspector, object, baseline);
    } else {
        show_camera(inspector, world, baseline);
    }
    if (tr_cast(TrActor, object)) {
        show_components(inspector, tr_cast(TrActor, object), baseline);
    }
    tr_ui_pop_id();
    tr_ui_scroller_end();
    tr_written_free(&room);
}
