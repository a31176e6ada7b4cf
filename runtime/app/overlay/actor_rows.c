#include "app/overlay/actor_rows.h"

#include "state/dump_value.h"

#include <troupe/troupe.h>

#include <stdarg.h>
#include <string.h>

typedef struct Lister {
    TrRows *rows;
    TrWorld *world;
    TR_ARRAY(size_t) items_seen; // for each record or list that is open
    size_t hidden_depth;         // of the open list that has passed the limit, or 0
} Lister;

// NULL for a value that is not shown.
static TrRow *add_row(Lister *lister, const TrField *member) {
    size_t depth = lister->items_seen.count;
    size_t index = member || !depth ? 0 : lister->items_seen.items[depth - 1]++;
    if (index == TR_LIST_ITEMS_SHOWN && !lister->hidden_depth) {
        lister->hidden_depth = depth;
        tr_rows_add(lister->rows, "…", "%s", "")->depth = (int)depth;
    }
    if (lister->hidden_depth) {
        return NULL;
    }
    char name[32];
    (void)snprintf(name, sizeof name, "[%zu]", index);
    TrRow *row = tr_rows_add(lister->rows, member ? member->name.text : name, "%s", "");
    row->depth = (int)depth;
    return row;
}

// Keeps what fits.
TR_PRINTF_(2, 3) static void append(TrRow *row, const char *format, ...) {
    size_t used = strlen(row->value);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(row->value + used, sizeof row->value - used, format, arguments);
    va_end(arguments);
}

// With fewer digits than a dump has, so that a moving value can be read.
static void print_floats(TrRow *row, const void *floats, size_t count) {
    for (size_t i = 0; i < count; i++) {
        float number;
        memcpy(&number, (const char *)floats + i * sizeof number, sizeof number);
        append(row, "%s%.*g", i ? ", " : "", count > 1 ? 4 : 6, (double)number);
    }
}

static void print_leaf(TrRow *row, TrWorld *world, const TrType *type, const void *value) {
    bool single = type->kind == TR_KIND_FLOAT && type->size == sizeof(float);
    const TrObject *target = type->kind == TR_KIND_REF ? tr_ref_resolve_(world, *(const uint64_t *)value) : NULL;
    if (single || type->kind == TR_KIND_VECTOR || type->kind == TR_KIND_COLOR) {
        print_floats(row, value, type->size / sizeof(float));
        return;
    }
    if (target) {
        append(row, "%s %s", tr_class_name(tr_class_of(target)), tr_cast(TrActor, target) ? "#" : "");
    }
    TrDump dump = {.world = world, .game = tr_engine_game(tr_world_engine(world))};
    tr_dump_visitor(&dump).leaf(&dump, NULL, type, value);
    TR_PUSH(dump.json.text, '\0');
    append(row, "%s", dump.json.text.items);
    free(dump.json.text.items);
}

static void on_leaf(void *user, const TrField *member, const TrType *type, const void *value) {
    Lister *lister = user;
    TrRow *row = add_row(lister, member);
    if (row) {
        print_leaf(row, lister->world, type, value);
    }
}

static void on_record(void *user, const TrField *member) {
    Lister *lister = user;
    add_row(lister, member);
    TR_PUSH(lister->items_seen, 0);
}

static void on_items(void *user, const TrField *member, const TrType *element, size_t count) {
    (void)element;
    Lister *lister = user;
    TrRow *row = add_row(lister, member);
    if (row) {
        (void)snprintf(row->value, sizeof row->value, "%zu item%s", count, count == 1 ? "" : "s");
    }
    TR_PUSH(lister->items_seen, 0);
}

static void on_end(void *user) {
    Lister *lister = user;
    if (lister->hidden_depth == lister->items_seen.count--) {
        lister->hidden_depth = 0;
    }
}

static void add_fields(TrRows *rows, TrWorld *world, const TrObject *object) {
    Lister lister = {.rows = rows, .world = world};
    TrVisitor visitor = {.user = &lister,
                         .skipped = TR_FIELD_PRIVATE | TR_FIELD_SHADOWED,
                         .leaf = on_leaf,
                         .begin_record = on_record,
                         .end_record = on_end,
                         .begin_items = on_items,
                         .end_items = on_end};
    tr_walk_fields(&visitor, object);
    free(lister.items_seen.items);
}

static void add_tags(TrRows *rows, const TrGame *game, const TrActor *actor) {
    TrString tags = {0};
    for (TrTag tag = 1; (uint32_t)tag <= game->tag_count; tag++) {
        if (tr_actor_has_tag(actor, tag)) {
            tr_string_format(&tags, "%s%s%s", tr_str(tags), *tr_str(tags) ? ", " : "", tr_game_tag_name(game, tag));
        }
    }
    tr_rows_add(rows, "tags", "%s", tr_str(tags));
    tr_string_free(&tags);
}

void tr_actor_rows(TrRows *rows, TrWorld *world, const TrActor *actor) {
    add_tags(rows, tr_engine_game(tr_world_engine(world)), actor);
    add_fields(rows, world, tr_as(TrObject, actor));
    TR_EACH(TrComponent, component, tr_actor_components_of(actor, TrComponent)) {
        const TrComponentSlot *slot = tr_dump_slot_of(component);
        tr_rows_add(rows, slot ? slot->name.text : "attached", "%s", tr_class_name(tr_class_of(component)))->heading =
            true;
        add_fields(rows, world, tr_as(TrObject, component));
    }
}
