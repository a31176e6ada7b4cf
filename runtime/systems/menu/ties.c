#include "systems/menu/ties.h"

#include "object/path.h"
#include "object/walk.h"
#include "systems/net/net.h"

#include <troupe/sound.h>
#include <troupe/window.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool fits(TrMenuItemKind kind, const TrType *type) {
    bool whole = type->kind == TR_KIND_INT || type->kind == TR_KIND_UINT;
    switch (kind) {
    case TR_MENU_TOGGLE:
        return type->kind == TR_KIND_BOOL;
    case TR_MENU_SLIDER:
        return whole || type->kind == TR_KIND_FLOAT;
    case TR_MENU_CHOICE:
        return whole || type->kind == TR_KIND_ENUM;
    default:
        return type->kind == TR_KIND_STRING;
    }
}

static void tie_to_field(TrTie *tie, TrString *why) {
    TrPathTarget target;
    const char *path = tr_str(tie->item->field);
    if (!tr_path_find(tr_as(TrObject, tie->engine->instance), path, &target, why)) {
        return;
    }
    if (!fits(tie->item->kind, target.type) || target.flags & TR_FIELD_READONLY || target.kind_of) {
        tr_string_format(why, "it cannot hold the field '%s', which is of type %s", path, target.type->name.text);
        return;
    }
    tie->type = target.type;
    tie->value = target.value;
    tie->local = target.flags & TR_FIELD_LOCAL;
}

static void tie_to_bus(TrTie *tie, TrString *why) {
    const TrGame *game = tie->engine->game;
    for (uint32_t i = 0; i < game->bus_count; i++) {
        if (strcmp(game->buses[i].text, tr_str(tie->item->bus)) == 0) {
            tie->setting = TR_SETTING_VOLUME;
            tie->bus = (TrBus)i + 1;
            return;
        }
    }
    tr_string_format(why, "the game has no bus '%s'", tr_str(tie->item->bus));
}

static void tie_to_item(TrTie *tie, TrMenuItem *item) {
    switch (item->kind) {
    case TR_MENU_TOGGLE:
        tie->type = &tr_type_bool;
        tie->value = &item->on;
        break;
    case TR_MENU_SLIDER:
        tie->type = &tr_type_float;
        tie->value = &item->value;
        break;
    case TR_MENU_CHOICE:
        tie->type = &tr_type_int32_t;
        tie->value = &item->selected;
        break;
    default:
        tie->type = &tr_type_TrString;
        tie->value = &item->typed;
    }
}

static TrMenuItemKind kind_for(TrMenuSetting setting) {
    if (setting == TR_SETTING_VOLUME || setting == TR_SETTING_PLAYERS) {
        return TR_MENU_SLIDER;
    }
    return setting >= TR_SETTING_HOST_ADDRESS ? TR_MENU_TEXT_FIELD : TR_MENU_TOGGLE;
}

static void tie_to_setting(TrTie *tie, TrMenuSetting setting) {
    TrNetForm *form = &tr_net_of(tie->engine)->form;
    tie->setting = setting;
    if (setting == TR_SETTING_PLAYERS) {
        tie->type = &tr_type_int32_t;
        tie->value = &form->players;
    } else if (kind_for(setting) == TR_MENU_TEXT_FIELD) {
        tie->type = &tr_type_TrString;
        tie->value = setting == TR_SETTING_HOST_ADDRESS   ? &form->host_address
                     : setting == TR_SETTING_JOIN_ADDRESS ? &form->join_address
                                                          : &form->password;
    }
}

TrTie tr_menu_tie(const TrEngine *engine, const TrMenuItem *item, TrString *why) {
    TrTie tie = {.engine = (TrEngine *)engine, .item = item};
    TrString unwanted = {0};
    why = why ? why : &unwanted;
    if (tr_string_length(item->field)) {
        tie_to_field(&tie, why);
    } else if (tr_string_length(item->bus) && item->kind == TR_MENU_SLIDER) {
        tie_to_bus(&tie, why);
    } else if (item->setting == TR_SETTING_NONE) {
        tie_to_item(&tie, (TrMenuItem *)item);
    } else if (item->kind == kind_for(item->setting)) {
        tie_to_setting(&tie, item->setting);
    } else {
        tr_string_set(why, "the volume and the players need a slider, an address or the password a text field, and any "
                           "other setting a toggle");
    }
    tr_string_free(&unwanted);
    return tie;
}

static double read_whole(const TrType *type, const void *value) {
    return type->kind == TR_KIND_UINT ? (double)tr_walk_unsigned(type, value) : (double)tr_walk_signed(type, value);
}

// As near as the type can hold.
static void write_whole(const TrType *type, void *value, double number) {
    bool is_signed = type->kind != TR_KIND_UINT;
    double past = type->size == 8 ? 0x1p53 : (double)((uint64_t)1 << (8 * type->size - is_signed));
    tr_walk_set_whole(type, value, (uint64_t)(int64_t)fmin(fmax(round(number), is_signed ? -past : 0), past - 1));
}

bool tr_tie_is_private(const TrTie *tie) {
    return tie->engine->peers.sharing && tr_tie_is_of_player(tie);
}

bool tr_tie_is_whole(const TrTie *tie) {
    const TrType *type = tie->type;
    return type && (type->kind == TR_KIND_INT || type->kind == TR_KIND_UINT || type->kind == TR_KIND_ENUM);
}

static double read_setting(const TrTie *tie) {
    switch (tie->setting) {
    case TR_SETTING_VOLUME:
        return tie->bus ? tr_engine_bus_volume(tie->engine, tie->bus) : tr_engine_volume(tie->engine);
    case TR_SETTING_MUTED:
        return tr_engine_muted(tie->engine);
    case TR_SETTING_FULL_SCREEN:
        return tr_engine_full_screen(tie->engine);
    case TR_SETTING_VSYNC:
        return tr_engine_vsync(tie->engine);
    default:
        return 0;
    }
}

static void write_setting(const TrTie *tie, double number) {
    if (tie->bus) {
        tr_engine_set_bus_volume(tie->engine, tie->bus, (float)number);
    } else if (tie->setting == TR_SETTING_VOLUME) {
        tr_engine_set_volume(tie->engine, (float)number);
    } else if (tie->setting == TR_SETTING_MUTED) {
        tr_engine_set_muted(tie->engine, number != 0);
    } else if (tie->setting == TR_SETTING_FULL_SCREEN) {
        tr_engine_set_full_screen(tie->engine, number != 0);
    } else if (tie->setting == TR_SETTING_VSYNC) {
        tr_engine_set_vsync(tie->engine, number != 0);
    }
    if (tie->setting == TR_SETTING_VOLUME || tie->setting == TR_SETTING_MUTED) {
        tr_engine_keep_volumes(tie->engine);
    }
}

double tr_tie_number(const TrTie *tie) {
    const TrType *type = tie->type;
    if (!type) {
        bool sharing = tr_peers_step_aside(tie->engine);
        double number = read_setting(tie);
        tr_peers_step_back(tie->engine, sharing);
        return number;
    }
    if (tr_tie_is_whole(tie)) {
        return read_whole(type, tie->value);
    }
    if (type->kind == TR_KIND_BOOL) {
        return *(const bool *)tie->value;
    }
    return type->size == sizeof(float) ? *(const float *)tie->value : *(const double *)tie->value;
}

void tr_tie_set_number(const TrTie *tie, double number) {
    const TrType *type = tie->type;
    if (tie->elsewhere) {
        return;
    }
    if (!type) {
        bool sharing = tr_peers_step_aside(tie->engine);
        write_setting(tie, number);
        tr_peers_step_back(tie->engine, sharing);
    } else if (tr_tie_is_whole(tie)) {
        write_whole(type, tie->value, number);
    } else if (type->kind == TR_KIND_BOOL) {
        *(bool *)tie->value = number != 0;
    } else if (type->size == sizeof(float)) {
        *(float *)tie->value = (float)number;
    } else {
        *(double *)tie->value = number;
    }
}

TrString *tr_tie_text(const TrTie *tie) {
    return tie->type && tie->type->kind == TR_KIND_STRING ? tie->value : NULL;
}

static bool is_enum(const TrTie *tie) {
    return tie->type && tie->type->kind == TR_KIND_ENUM;
}

int tr_tie_option_count(const TrTie *tie) {
    return (int)(is_enum(tie) ? tie->type->count : tie->item->options.count);
}

const char *tr_tie_option(const TrTie *tie, int option, char room[TR_OPTION_ROOM]) {
    if (option < 0 || option >= tr_tie_option_count(tie)) {
        return "";
    }
    if ((size_t)option < tie->item->options.count) {
        return tr_str(tie->item->options.items[option]);
    }
    // very_hard shows as Very hard.
    snprintf(room, TR_OPTION_ROOM, "%s", tie->type->names[option].text);
    for (char *at = room; (at = strchr(at, '_')) != NULL;) {
        *at = ' ';
    }
    room[0] = (char)(room[0] >= 'a' && room[0] <= 'z' ? room[0] - 'a' + 'A' : room[0]);
    return room;
}
