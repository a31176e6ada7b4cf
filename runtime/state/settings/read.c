// From JSON, which may be anything at all, to the settings.
#include "state/settings/format.h"
#include "systems/storage/storage.h"

#include <troupe/game.h>
#include <troupe/sound.h>

#include <math.h>
#include <string.h>

// `otherwise` unless it is a whole number in the range.
static int whole(const json_t *value, int low, int high, int otherwise) {
    json_int_t number = json_integer_value(value);
    return json_is_integer(value) && number >= low && number <= high ? (int)number : otherwise;
}

static bool flag(const json_t *object, const char *name, bool otherwise) {
    const json_t *value = json_object_get(object, name);
    return json_is_boolean(value) ? json_is_true(value) : otherwise;
}

static TrAction action_named(const TrGame *game, const char *name) {
    TrAction action = tr_game_find_action(game, name);
    for (uint32_t i = 0; i < game->action_count && !action; i++) {
        for (const char *const *was = game->actions[i].name.was; was && *was; was++) {
            action = strcmp(*was, name) == 0 ? (TrAction)i + 1 : action;
        }
    }
    return action;
}

static void read_row(TrInputSystem *input, const json_t *object) {
    TrAction action = action_named(input->game, tr_str(json_string_value(json_object_get(object, "action"))));
    const json_t *written_seat = json_object_get(object, "seat");
    int seat = whole(written_seat, 0, TR_MAX_SEATS - 1, TR_EVERY_SEAT);
    if (!action || (written_seat && seat == TR_EVERY_SEAT)) {
        return;
    }
    TrBindings row = {.own_keyboard = !written_seat, .own_gamepad = !written_seat};
    for (int kind = TR_CONTROL_KEY; kind <= TR_CONTROL_GAMEPAD; kind++) {
        const json_t *codes = json_object_get(object, tr_settings_member((TrControlKind)kind));
        *(kind == TR_CONTROL_GAMEPAD ? &row.own_gamepad : &row.own_keyboard) |= json_is_array(codes);
        for (size_t i = 0; i < json_array_size(codes); i++) {
            TrControl control = {(TrControlKind)kind, whole(json_array_get(codes, i), 0, TR_KEY_MENU, -1), 0};
            if (tr_control_is_valid(control)) {
                tr_bindings_set(&row, control, true);
            }
        }
    }
    *tr_input_row(input, seat, action) = row;
    input->rebound = true;
}

static void read_window(TrEngine *engine, const json_t *window) {
    tr_engine_set_full_screen(engine, flag(window, "full_screen", tr_engine_full_screen(engine)));
    tr_engine_set_vsync(engine, flag(window, "vsync", tr_engine_vsync(engine)));
    tr_engine_set_fill_window(engine, flag(window, "fill", tr_engine_fill_window(engine)));
    const json_t *size = json_object_get(window, "size");
    int width = whole(json_array_get(size, 0), 1, TR_MAX_WINDOW_SIDE, 0);
    int height = whole(json_array_get(size, 1), 1, TR_MAX_WINDOW_SIDE, 0);
    if (width && height) {
        tr_engine_set_window_size(engine, width, height);
    }
}

static float volume(const json_t *value) {
    return json_is_number(value) ? (float)fmin(fmax(json_number_value(value), 0), 1) : 1;
}

static void read_sound(TrEngine *engine, const json_t *sound) {
    tr_engine_set_muted(engine, flag(sound, "muted", false));
    tr_engine_set_volume(engine, volume(json_object_get(sound, "volume")));
    const json_t *buses = json_object_get(sound, "buses");
    for (uint32_t i = 0; i < engine->game->bus_count; i++) {
        tr_engine_set_bus_volume(engine, (TrBus)i + 1, volume(json_object_get(buses, engine->game->buses[i].text)));
    }
    tr_engine_keep_volumes(engine);
}

static void read_sitting(TrEngine *engine, const json_t *root) {
    const json_t *names = json_object_get(root, "key_names");
    for (size_t i = 0; i < json_array_size(names); i++) {
        const json_t *pair = json_array_get(names, i);
        int key = whole(json_array_get(pair, 0), TR_KEY_SPACE, TR_KEY_MENU, TR_KEY_SPACE);
        tr_engine_inject_key_name(engine, (TrKey)key, json_string_value(json_array_get(pair, 1)));
    }
    for (int seat = 0; seat < TR_MAX_SEATS; seat++) {
        const json_t *gamepad = json_array_get(json_object_get(root, "gamepads"), (size_t)seat);
        tr_engine_give_gamepad(engine, whole(gamepad, 0, TR_MAX_SEATS - 1, seat), seat);
    }
    tr_engine_share_keyboard(engine, flag(root, "shared_keyboard", false));
}

void tr_settings_reset(TrEngine *engine) {
    tr_input_reset_settings(tr_input_of(engine));
    TrWindowInfo *window = &tr_window_of(engine)->settings;
    int cursor = window->cursor;
    *window = engine->game->window;
    window->cursor = cursor;
    tr_storage_note_setting(engine);
}

bool tr_settings_read(TrEngine *engine, TrSettingsScope scope, const char *text, size_t size, TrString *cause) {
    json_error_t error;
    json_t *root = json_loadb(text, size, 0, &error);
    if (!root) {
        tr_string_format(cause, "line %d: %s", error.line, error.text);
        return false;
    }
    bool is_ours = json_integer_value(json_object_get(root, "troupe_settings")) == TR_SETTINGS_VERSION;
    if (is_ours) {
        tr_settings_reset(engine);
        const json_t *rows = json_object_get(root, "bindings");
        for (size_t i = 0; i < json_array_size(rows); i++) {
            read_row(tr_input_of(engine), json_array_get(rows, i));
        }
        read_window(engine, json_object_get(root, "window"));
        if (json_is_object(json_object_get(root, "sound"))) {
            read_sound(engine, json_object_get(root, "sound"));
        }
        if (scope == TR_SETTINGS_ALL) {
            read_sitting(engine, root);
        }
    } else {
        tr_string_format(cause, "it does not hold settings of version %d", TR_SETTINGS_VERSION);
    }
    json_decref(root);
    return is_ours;
}
