// From the settings to JSON.
#include "state/settings/format.h"

#include <string.h>

static bool is_same(const TrBindings *a, const TrBindings *b) {
    return memcmp(a->keys, b->keys, sizeof a->keys) == 0 && a->mouse == b->mouse && a->gamepad == b->gamepad &&
           a->own_keyboard == b->own_keyboard && a->own_gamepad == b->own_gamepad;
}

// A device that it leaves out is one that the seat has in common.
static json_t *row_json(const TrBindings *row, const char *action, int seat) {
    json_t *object = json_pack("{ss}", "action", action);
    if (seat != TR_EVERY_SEAT) {
        json_object_set_new(object, "seat", json_integer(seat));
    }
    for (int kind = TR_CONTROL_KEY; kind <= TR_CONTROL_GAMEPAD; kind++) {
        if (kind == TR_CONTROL_GAMEPAD ? row->own_gamepad : row->own_keyboard) {
            json_object_set_new(object, tr_settings_member((TrControlKind)kind), json_array());
        }
    }
    TrControl control;
    for (int n = 0; (control = tr_bindings_at(row, n)).kind; n++) {
        json_array_append_new(json_object_get(object, tr_settings_member(control.kind)), json_integer(control.code));
    }
    return object;
}

static json_t *bindings_json(const TrInputSystem *input) {
    json_t *rows = json_array();
    for (TrAction action = 1; tr_input_has_action(input, action); action++) {
        for (int seat = TR_EVERY_SEAT; seat < TR_MAX_SEATS; seat++) {
            TrBindings usual = tr_input_schema_row(input->game, seat, action);
            const TrBindings *row = tr_input_row(input, seat, action);
            if (!is_same(row, &usual)) {
                json_array_append_new(rows, row_json(row, input->game->actions[action - 1].name.text, seat));
            }
        }
    }
    return rows;
}

static json_t *window_json(const TrWindowInfo *now, const TrWindowInfo *usual) {
    json_t *window = json_object();
    if (now->full_screen != usual->full_screen) {
        json_object_set_new(window, "full_screen", json_boolean(now->full_screen));
    }
    if (now->no_vsync != usual->no_vsync) {
        json_object_set_new(window, "vsync", json_boolean(!now->no_vsync));
    }
    if (now->fills != usual->fills) {
        json_object_set_new(window, "fill", json_boolean(now->fills));
    }
    if (now->width != usual->width || now->height != usual->height) {
        json_object_set_new(window, "size", json_pack("[ii]", now->width, now->height));
    }
    return window;
}

static json_t *sound_json(const TrEngine *engine) {
    const TrKeptVolumes *kept = &tr_sounds_of(engine)->kept;
    json_t *buses = json_object();
    for (uint32_t bus = 1; bus <= engine->game->bus_count; bus++) {
        json_object_set_new(buses, engine->game->buses[bus - 1].text, json_real(kept->volumes[bus]));
    }
    return json_pack("{sbsfso}", "muted", kept->muted, "volume", (double)kept->volumes[0], "buses", buses);
}

static void add_sitting(json_t *root, const TrInputSystem *input) {
    json_t *names = json_array(), *gamepads = json_array();
    for (int key = 0; key < TR_NAMED_KEYS; key++) {
        if (input->settings.key_names[key][0]) {
            json_array_append_new(names, json_pack("[is]", key, input->settings.key_names[key]));
        }
    }
    for (int seat = 0; seat < TR_MAX_SEATS; seat++) {
        json_array_append_new(gamepads, json_integer(input->settings.gamepad_of[seat]));
    }
    json_object_set_new(root, "key_names", names);
    json_object_set_new(root, "gamepads", gamepads);
    json_object_set_new(root, "shared_keyboard", json_boolean(input->settings.keyboard_shared));
}

char *tr_settings_write(const TrEngine *engine, TrSettingsScope scope) {
    json_t *root =
        json_pack("{sisoso}", "troupe_settings", TR_SETTINGS_VERSION, "bindings", bindings_json(tr_input_of(engine)),
                  "window", window_json(&tr_window_of(engine)->settings, &engine->game->window));
    if (tr_sounds_of(engine)->kept.volumes) {
        json_object_set_new(root, "sound", sound_json(engine));
    }
    if (scope == TR_SETTINGS_ALL) {
        add_sitting(root, tr_input_of(engine));
    }
    size_t flags = JSON_REAL_PRECISION(9) | (scope == TR_SETTINGS_ALL ? JSON_COMPACT : JSON_INDENT(2));
    size_t size = json_dumpb(root, NULL, 0, flags);
    char *text = tr_alloc_zeroed(size + 1, 1);
    json_dumpb(root, text, size, flags);
    json_decref(root);
    return text;
}
