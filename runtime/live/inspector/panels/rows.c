#include "live/inspector/panels/rows.h"

#include "live/inspector/edits/writes.h"
#include "live/spelling.h"
#include "object/value.h"
#include "object/walk.h"
#include "state/save/identical.h"

#include <troupe/troupe.h>

#include <stdio.h>

// A longer list is shown in groups, and groups of groups.
enum { MOST_ROWS = 50 };

enum { LOCKED = TR_FIELD_READONLY | TR_FIELD_PRIVATE | TR_FIELD_SHADOWED };

static bool show_row(const TrValueRow *row);

json_t *tr_notes_of(const TrLive *live, const char *record) {
    return record ? json_object_get(json_object_get(tr_live_field_notes(live), "records"), record) : NULL;
}

static const char *text_of(json_t *note, const char *key) {
    return tr_str(json_string_value(json_object_get(note, key)));
}

static bool is_editable(const TrValueRow *row) {
    return !(row->flags & LOCKED) && row->type->kind != TR_KIND_TIMER && row->type->kind < TR_KIND_OBJECT;
}

static bool differs(const TrValueRow *row) {
    return is_editable(row) && !(row->baseline && tr_values_are_identical(row->type, row->value, row->baseline));
}

static void set(const TrValueRow *row, const void *value) {
    tr_edits_set(&row->inspector->edits, row->inspector->live, row->object, row->path, value);
}

// Widgets work on a copy, so that every change goes through the history.
static void *copy_of(const TrValueRow *row) {
    void *copy = tr_alloc_zeroed(1, row->type->size + 1);
    tr_value_assign_(row->type, copy, row->value);
    return copy;
}

static void finish_copy(const TrValueRow *row, void *copy, bool changed) {
    if (changed) {
        set(row, copy);
    }
    tr_value_free(row->type, copy);
    free(copy);
}

static void show_tip(const TrValueRow *row) {
    if (tr_ui_hovered()) {
        const char *doc = text_of(row->note, "doc"), *type = text_of(row->note, "type");
        TrString tip = {0};
        tr_string_format(&tip, "%s: %s%s%s%s", row->name,
                         *type && *row->name != '[' ? type : tr_str(row->type->name.text),
                         row->flags & TR_FIELD_PRIVATE     ? ", private"
                         : row->flags & TR_FIELD_TRANSIENT ? ", transient"
                         : row->flags & LOCKED             ? ", read-only"
                                                           : "",
                         *doc ? "\n" : "", doc);
        tr_ui_tip(tr_str(tip));
        tr_string_free(&tip);
    }
}

bool tr_row_menu(TrInspector *inspector, TrObject *object, const char *path, bool is_changed, bool opens) {
    tr_ui_next_cell();
    opens |= tr_ui_mark(is_changed ? "●###mark" : "⋯###mark", is_changed ? TR_UI_ACCENT : TR_UI_DIM);
    tr_ui_tip(is_changed ? "It differs from the schema. Click to write it there." : "Click to write it to the schema.");
    if (!tr_ui_menu(opens)) {
        return false;
    }
    const TrClass *type = strcmp(path, TR_TAGS_PATH) == 0 ? NULL : tr_class_to_write(object);
    char label[200];
    (void)snprintf(label, sizeof label, "Write as %s's default", type ? tr_class_name(type) : "the class");
    tr_ui_text(TR_UI_DIM, path);
    tr_ui_disable(!tr_level_holds(inspector->live, object));
    if (tr_ui_choice(tr_actor_behind(object) ? "Write to the placed actor" : "Write to the level", "", false)) {
        tr_write_value(&inspector->edits, inspector->live, object, path, TR_TO_LEVEL);
    }
    tr_ui_disable_end();
    tr_ui_disable(!type);
    if (tr_ui_choice(label, "", false)) {
        tr_write_value(&inspector->edits, inspector->live, object, path, TR_TO_CLASS);
    }
    tr_ui_disable_end();
    return true;
}

static const TrObject *target_of(const TrValueRow *row) {
    if (row->type->kind == TR_KIND_REF) {
        return tr_ref_resolve_(tr_engine_world(tr_live_engine(row->inspector->live)), *(const uint64_t *)row->value);
    }
    return row->type->kind == TR_KIND_OBJECT && !(row->flags & TR_FIELD_PRIVATE) ? tr_walk_pointer(row->value) : NULL;
}

// True if the item is to be removed from its list.
static bool end_row(const TrValueRow *row, bool opens_menu) {
    bool removes = false, visits = false;
    if (!is_editable(row)) {
        tr_ui_next_cell();
        visits = target_of(row) && tr_ui_mark("→", TR_UI_DIM);
    } else if (tr_row_menu(row->inspector, row->object, row->whole ? row->whole : row->path, differs(row),
                           opens_menu)) {
        if (row->baseline && differs(row) && tr_ui_choice("Take the schema's value", "", false)) {
            set(row, row->baseline);
        }
        visits = target_of(row) && tr_ui_choice("Go to it", "", false);
        removes = row->is_item && tr_ui_choice("Remove this item", "", false);
        tr_ui_popup_end();
    }
    if (visits) {
        tr_inspector_pick(row->inspector, target_of(row));
    }
    return removes;
}

static TrValueRow part_of(const TrValueRow *row, const TrType *type, size_t offset) {
    TrValueRow part = *row;
    part.type = type;
    part.value = (char *)row->value + offset;
    part.baseline = row->baseline ? (const char *)row->baseline + offset : NULL;
    part.is_item = false;
    return part;
}

void tr_field_row_show(const TrValueRow *record, const TrField *field, json_t *notes) {
    TrString path = {0};
    tr_string_format(&path, "%s%s%s", tr_str(record->path), record->path ? "." : "", field->name.text);
    TrValueRow row = part_of(record, field->type, field->offset);
    row.name = field->name.text;
    row.path = tr_str(path);
    row.flags |= field->flags;
    row.note = json_object_get(notes, row.name);
    show_row(&row);
    tr_string_free(&path);
}

static void show_fields(const TrValueRow *row, const char *record) {
    for (uint32_t i = 0; i < row->type->count; i++) {
        tr_field_row_show(row, &row->type->fields[i], tr_notes_of(row->inspector->live, record));
    }
}

static void show_variant(const TrValueRow *row) {
    uint32_t kind = *(const uint32_t *)row->value;
    const TrField *variant = kind < row->type->count ? &row->type->fields[kind] : NULL;
    if (variant && variant->type) {
        TrString path = {0}, record = {0};
        tr_string_format(&path, "%s.%s", row->path, variant->name.text);
        tr_string_format(&record, "%s.%s", text_of(row->note, "of"), variant->name.text);
        TrValueRow part = part_of(row, variant->type, variant->offset);
        part.path = tr_str(path);
        part.whole = row->whole ? row->whole : row->path;
        show_fields(&part, tr_str(record));
        tr_string_free(&path);
        tr_string_free(&record);
    }
}

static TrAnyList items_of(const TrType *type, const void *value) {
    return !value                       ? (TrAnyList){0}
           : type->kind == TR_KIND_LIST ? tr_list_read(value)
                                        : (TrAnyList){.items = (char *)value, .count = type->count};
}

static bool show_item(const TrValueRow *list, size_t index) {
    TrAnyList baseline = items_of(list->type, list->baseline);
    size_t offset = index * list->type->element->size;
    char name[32];
    (void)snprintf(name, sizeof name, "[%zu]", index);
    TrString path = {0};
    tr_string_format(&path, "%s%s", list->path, name);
    TrValueRow row = *list;
    row.name = name;
    row.type = list->type->element;
    row.value = items_of(list->type, list->value).items + offset;
    row.baseline = index < baseline.count ? baseline.items + offset : NULL;
    row.path = tr_str(path);
    row.whole = list->whole ? list->whole : list->path;
    row.is_item = list->type->kind == TR_KIND_LIST;
    bool removes = show_row(&row);
    tr_string_free(&path);
    return removes;
}

static void show_items(const TrValueRow *list, size_t first, size_t end, size_t *removed) {
    size_t each = 1;
    while (end - first > each * MOST_ROWS) {
        each *= MOST_ROWS;
    }
    for (size_t at = first; at < end; at += each) {
        size_t next = end - at > each ? at + each : end;
        char name[64];
        (void)snprintf(name, sizeof name, "[%zu to %zu]", at, next - 1);
        if (each == 1) {
            *removed = show_item(list, at) ? at : *removed;
        } else if (tr_ui_branch(name, TR_UI_DIM, false)) {
            show_items(list, at, next, removed);
            tr_ui_branch_end();
        }
    }
}

static void show_inside(const TrValueRow *row) {
    size_t removed = SIZE_MAX;
    if (row->type->kind == TR_KIND_STRUCT) {
        show_fields(row, text_of(row->note, "of"));
    } else if (row->type->kind == TR_KIND_UNION) {
        show_variant(row);
    } else {
        show_items(row, 0, items_of(row->type, row->value).count, &removed);
    }
    if (removed != SIZE_MAX) {
        void *copy = copy_of(row);
        tr_list_remove_item(row->type, copy, removed);
        finish_copy(row, copy, true);
    }
}

static void show_count(const TrValueRow *row) {
    if (row->type->kind == TR_KIND_LIST) {
        if (tr_ui_button("+", false)) {
            void *copy = copy_of(row);
            tr_list_add_default(row->type, copy);
            finish_copy(row, copy, true);
        }
        tr_ui_same_line();
    }
    size_t count = items_of(row->type, row->value).count;
    char text[32];
    (void)snprintf(text, sizeof text, "%zu item%s", count, count == 1 ? "" : "s");
    tr_ui_label(TR_UI_DIM, text);
}

static void show_widget(const TrValueRow *row) {
    TrKind kind = row->type->kind;
    if (kind == TR_KIND_LIST || kind == TR_KIND_ARRAY) {
        show_count(row);
    } else if (kind == TR_KIND_UNION) {
        int32_t variant = *(const int32_t *)row->value;
        if (tr_edit_name(row->inspector, row->type, NULL, &variant)) {
            finish_copy(row, memcpy(copy_of(row), &variant, sizeof variant), true);
        }
    } else if (kind == TR_KIND_OBJECT && row->flags & TR_FIELD_PRIVATE) { // it may point at what has gone
        tr_ui_label(TR_UI_DIM, "a pointer");
    } else if (kind != TR_KIND_STRUCT) {
        void *copy = copy_of(row);
        finish_copy(row, copy, tr_edit_leaf(row->inspector, row->type, row->note, copy));
    }
}

static bool show_row(const TrValueRow *row) {
    TrKind kind = row->type->kind;
    bool is_record = kind == TR_KIND_STRUCT || kind == TR_KIND_UNION, is_open = false;
    uint32_t color = row->flags & LOCKED ? TR_UI_DIM : TR_UI_PLAIN;
    tr_ui_push_id(row->name);
    if (is_record || kind == TR_KIND_LIST || kind == TR_KIND_ARRAY) {
        bool is_minor = row->whole || row->flags & LOCKED || strcmp(row->name, "offset") == 0;
        is_open = tr_ui_branch(row->name, color, is_record && !is_minor);
    } else {
        tr_ui_row(row->name, color);
    }
    bool opens_menu = tr_ui_hovered() && tr_ui_clicked(TR_UI_RIGHT);
    show_tip(row);
    tr_ui_next_cell();
    tr_ui_disable(row->flags & LOCKED);
    show_widget(row);
    tr_ui_disable_end();
    bool removes = end_row(row, opens_menu);
    if (is_open) {
        show_inside(row);
        tr_ui_branch_end();
    }
    tr_ui_pop_id();
    return removes;
}
