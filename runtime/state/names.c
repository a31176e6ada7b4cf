#include "state/names.h"

#include <stdio.h>
#include <string.h>

#define BUILTIN_PREFIX "Tr"

// Entries that each start with a TrName.
typedef struct Table {
    const void *entries;
    size_t stride;
    uint32_t count;
    int32_t first_number;
} Table;

#define TABLE(entries, count, first) ((Table){entries, sizeof *(entries), count, first})

static Table table_of(const TrGame *game, const TrType *type) {
    switch (type->kind) {
    case TR_KIND_TAG:
        return TABLE(game->tags, game->tag_count, 1);
    case TR_KIND_CHANNEL:
        return TABLE(game->channels, game->channel_count, 0);
    case TR_KIND_ACTION:
        return TABLE(game->actions, game->action_count, 1);
    case TR_KIND_CUE:
        return TABLE(game->cues, game->cue_count, 1);
    case TR_KIND_ASSET:
        return TABLE(game->assets, game->asset_count, 1);
    case TR_KIND_LEVEL:
        return TABLE(game->levels, game->level_count, 1);
    case TR_KIND_UNION:
        return TABLE(type->fields, type->count, 0);
    default:
        return TABLE(type->names, type->count, 0);
    }
}

static const TrName *name_at(Table table, uint32_t position) {
    return (const void *)((const char *)table.entries + position * table.stride);
}

const char *tr_name_of(const TrGame *game, const TrType *type, int32_t number) {
    Table table = table_of(game, type);
    uint32_t position = (uint32_t)number - (uint32_t)table.first_number;
    return position < table.count ? name_at(table, position)->text : "";
}

static const char *spell(const char *text, bool builtin, TrBuiltinName *room) {
    if (!builtin) {
        return text;
    }
    (void)snprintf(room->text, sizeof room->text, BUILTIN_PREFIX "%s", text);
    return room->text;
}

const char *tr_name_of_class(const TrClass *type, TrBuiltinName *room) {
    return spell(type->name.text, type->flags & TR_CLASS_BUILTIN, room);
}

const char *tr_name_of_event(const TrEventType *event, TrBuiltinName *room) {
    return spell(event->type->name.text, event->index < tr_framework_.event_count, room);
}

const TrEventType *tr_event_at(const TrGame *game, uint32_t index) {
    uint32_t builtins = tr_framework_.event_count;
    return index < builtins ? tr_framework_.events[index] : game->module.events[index - builtins];
}

typedef struct Search {
    const char *text;
    const void *found;
    bool settled; // by a present name
} Search;

static void offer(Search *search, const TrName *name, const void *candidate) {
    if (!search->text || search->settled) {
        return;
    }
    if (strcmp(name->text, search->text) == 0) {
        search->found = candidate;
        search->settled = true;
    }
    for (const char *const *was = name->was; was && *was && !search->found; was++) {
        search->found = strcmp(*was, search->text) == 0 ? candidate : NULL;
    }
}

static const void *search_table(Table table, const char *text) {
    Search search = {.text = text};
    for (uint32_t i = 0; i < table.count && !search.settled; i++) {
        offer(&search, name_at(table, i), name_at(table, i));
    }
    return search.found;
}

int32_t tr_name_find(const TrGame *game, const TrType *type, const char *text) {
    Table table = table_of(game, type);
    const char *found = search_table(table, text);
    return found ? table.first_number + (int32_t)((size_t)(found - (const char *)table.entries) / table.stride) : -1;
}

// Where to look for a class or an event, and for what.
static const TrModule *module_for(const TrGame *game, Search *search) {
    const char *text = search->text;
    size_t length = strlen(BUILTIN_PREFIX);
    if (text && strncmp(text, BUILTIN_PREFIX, length) == 0 && text[length] >= 'A' && text[length] <= 'Z') {
        search->text += length;
        return &tr_framework_;
    }
    return &game->module;
}

const TrClass *tr_name_find_class(const TrGame *game, const char *text) {
    Search search = {.text = text};
    const TrModule *module = module_for(game, &search);
    for (uint32_t i = 0; i < module->class_count && !search.settled; i++) {
        offer(&search, &module->classes[i]->name, module->classes[i]);
    }
    return search.found;
}

const TrEventType *tr_name_find_event(const TrGame *game, const char *text) {
    Search search = {.text = text};
    const TrModule *module = module_for(game, &search);
    for (uint32_t i = 0; i < module->event_count; i++) {
        offer(&search, &module->events[i]->type->name, module->events[i]);
    }
    return search.found;
}

const TrComponentSlot *tr_name_find_component(const TrClass *type, const char *text) {
    return search_table(TABLE(type->components, type->component_count, 0), text);
}

const TrTimerMethod *tr_name_find_timer_method(const TrClass *type, const char *text) {
    Search search = {.text = text};
    for (uint32_t depth = 0; depth <= type->depth; depth++) {
        const TrClass *owner = type->ancestors[depth];
        for (uint32_t i = 0; i < owner->timer_method_count; i++) {
            offer(&search, &owner->timer_methods[i]->name, owner->timer_methods[i]);
        }
    }
    return search.found;
}

const TrField *tr_name_find_field(const TrType *type, const char *text) {
    const TrField *field = search_table(TABLE(type->fields, type->count, 0), text);
    return field && !(field->flags & TR_FIELD_TRANSIENT) ? field : NULL;
}

const TrField *tr_name_find_class_field(const TrClass *type, bool builtin, const char *text) {
    Search search = {.text = text};
    for (uint32_t depth = 0; depth <= type->depth; depth++) {
        const TrClass *owner = type->ancestors[depth];
        for (uint32_t i = 0; i < owner->field_count && !(owner->flags & TR_CLASS_BUILTIN) == !builtin; i++) {
            if (tr_class_field_is_saved(owner, &owner->fields[i])) {
                offer(&search, &owner->fields[i].name, &owner->fields[i]);
            }
        }
    }
    return search.found;
}
