// Names to constants, and back.
#include <troupe/game.h>
#include <troupe/object.h>

#include <string.h>

// A table of entries that each start with a TrName.
typedef struct Table {
    const void *entries;
    size_t stride;
    uint32_t count;
    int32_t first_constant;
} Table;

#define TABLE(game, kind, first) ((Table){(game)->kind##s, sizeof *(game)->kind##s, (game)->kind##_count, first})

static const char *name_of(Table table, int32_t constant) {
    if (constant < table.first_constant || (uint32_t)(constant - table.first_constant) >= table.count) {
        return "";
    }
    const void *entry = (const char *)table.entries + (size_t)(constant - table.first_constant) * table.stride;
    return ((const TrName *)entry)->text;
}

static int32_t find(Table table, const char *name) {
    for (uint32_t i = 0; name && i < table.count; i++) {
        int32_t constant = table.first_constant + (int32_t)i;
        if (strcmp(name_of(table, constant), name) == 0) {
            return constant;
        }
    }
    return table.first_constant - 1;
}

#define NAMED(kind, first)                                                \
    int32_t tr_game_find_##kind(const TrGame *game, const char *name) {   \
        return find(TABLE(game, kind, first), name);                      \
    }                                                                     \
    const char *tr_game_##kind##_name(const TrGame *game, int32_t kind) { \
        return name_of(TABLE(game, kind, first), kind);                   \
    }

NAMED(tag, 1)
NAMED(channel, 0)
NAMED(action, 1)
NAMED(cue, 1)
NAMED(asset, 1)
NAMED(level, 1)

static const TrClass *find_class(const TrModule *module, const char *name) {
    for (uint32_t i = 0; name && i < module->class_count; i++) {
        if (strcmp(module->classes[i]->name.text, name) == 0) {
            return module->classes[i];
        }
    }
    return NULL;
}

const TrClass *tr_game_find_class(const TrGame *game, const char *name) {
    const TrClass *own = find_class(&game->module, name);
    return own ? own : find_class(&tr_framework_, name);
}

const char *tr_class_name(const TrClass *type) {
    return type ? type->name.text : "";
}

vec2s tr_game_size(const TrGame *game) {
    return game->size;
}
