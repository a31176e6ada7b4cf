// Brings an older save's tree to the present format. Whatever is of the wrong shape is moved as it is, for the load to
// refuse.
#include "state/save/load.h"

#include "state/names.h"
#include "systems/sound/sound.h"

// Takes the value.
static void set(TrLoader *loader, json_t *object, const char *key, json_t *value) {
    if (json_is_object(object) ? json_object_set_new(object, key, value) : (json_decref(value), 0)) {
        tr_load_refuse(loader, NULL, "there is not enough memory");
    }
}

static void append(TrLoader *loader, json_t *array, json_t *value) {
    if (json_array_append_new(array, value)) {
        tr_load_refuse(loader, NULL, "there is not enough memory");
    }
}

// The caller owns it. NULL if there is none.
static json_t *take(json_t *object, const char *key) {
    json_t *value = json_incref(json_object_get(object, key));
    json_object_del(object, key);
    return value;
}

static json_t *list_in(TrLoader *loader, const char *key) {
    return tr_load_member(loader, loader->root, TR_AT(NULL, key), JSON_ARRAY);
}

static void move_overlaps(TrLoader *loader) {
    json_t *pairs = json_array();
    const json_t *list = list_in(loader, "overlaps");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *pair = json_array_get(list, i);
        if (json_array_size(pair) < 2) {
            tr_load_refuse(loader, TR_AT_ITEM(TR_AT(NULL, "overlaps"), i), "a pair is expected");
        } else {
            append(loader, pairs, json_pack("{sOsO}", "a", json_array_get(pair, 0), "b", json_array_get(pair, 1)));
        }
    }
    set(loader, loader->root, "collision", json_pack("{so}", "overlaps", pairs));
}

static void move_voices(TrLoader *loader) {
    json_t *slots = json_array();
    for (size_t slot = 0; slot < TR_MAX_VOICES; slot++) {
        append(loader, slots, json_object());
    }
    const json_t *list = list_in(loader, "voices");
    for (size_t i = 0; i < json_array_size(list) && !loader->failed; i++) {
        json_t *voice = json_array_get(list, i);
        const TrPlace *place = TR_AT_ITEM(TR_AT(NULL, "voices"), i);
        size_t slot = (size_t)json_integer_value(tr_load_member(loader, voice, TR_AT(place, "slot"), JSON_INTEGER));
        json_object_del(voice, "slot");
        if (slot >= TR_MAX_VOICES || json_object_size(json_array_get(slots, slot))) {
            tr_load_refuse(loader, place, "its slot is out of range, or another's");
        }
        json_array_set(slots, slot, voice);
    }
    json_t *last_voice = take(json_object_get(loader->root, "engine"), "last_voice");
    set(loader, loader->root, "sound", json_pack("{so*so}", "last_voice", last_voice, "voices", slots));
}

static void move_assets(TrLoader *loader) {
    json_t *loaded = json_array();
    const json_t *list = list_in(loader, "assets");
    for (size_t i = 0; i < json_array_size(list) && !loader->failed; i++) {
        json_t *item = json_array_get(list, i);
        json_t *name = json_object_get(item, "name");
        TrAsset declared = tr_name_find(loader->game, &tr_type_TrAsset, json_string_value(name));
        const char *kind = declared > 0 ? tr_type_asset_kind.names[loader->game->assets[declared - 1].kind].text
                                        : json_string_value(json_object_get(item, "kind"));
        bool lasting = tr_load_flag(loader, item, TR_AT(TR_AT_ITEM(TR_AT(NULL, "assets"), i), "lasting"));
        if (kind) {
            append(loader, loaded, json_pack("{sOsb}", kind, name ? name : item, "lasting", lasting));
        }
    }
    set(loader, loader->root, "assets", json_pack("{so}", "loaded", loaded));
}

static void move_seat(TrLoader *loader, json_t *seat, json_int_t number, json_t *gamepads, json_t *actions) {
    json_t *gamepad = take(seat, "gamepad");
    if (gamepad) {
        set(loader, gamepad, "seat", json_integer(number));
        append(loader, gamepads, gamepad);
    }
    json_t *held = json_object_get(seat, "actions");
    for (void *member = json_object_iter(held); member; member = json_object_iter_next(held, member)) {
        json_t *action = json_incref(json_object_iter_value(member));
        set(loader, action, "seat", json_integer(number));
        set(loader, action, "action", json_string(json_object_iter_key(member)));
        append(loader, actions, action);
    }
}

static void move_input(TrLoader *loader) {
    json_t *input = tr_load_member(loader, loader->root, TR_AT(NULL, "input"), JSON_OBJECT);
    json_t *mouse = take(input, "mouse");
    json_t *seats = take(input, "seats");
    json_t *gamepads = json_array();
    json_t *actions = json_array();
    json_object_update(input, mouse);
    for (size_t seat = 0; seat < json_array_size(seats); seat++) {
        move_seat(loader, json_array_get(seats, seat), (json_int_t)seat, gamepads, actions);
    }
    set(loader, input, "gamepads", gamepads);
    set(loader, input, "actions", actions);
    json_decref(mouse);
    json_decref(seats);
}

// Format 1 had the systems' state among the top members, each in a shape of its own.
static void migrate_from_1(TrLoader *loader) {
    json_t *root = loader->root;
    set(loader, root, "view", json_pack("{so*}", "camera", take(root, "camera")));
    set(loader, root, "history", json_pack("{so*}", "length", take(root, "history")));
    move_overlaps(loader);
    move_voices(loader);
    move_assets(loader);
    move_input(loader);
}

void tr_load_migrate(TrLoader *loader) {
    if (json_integer_value(json_object_get(loader->root, "troupe_save")) == 1) {
        migrate_from_1(loader);
    }
}
