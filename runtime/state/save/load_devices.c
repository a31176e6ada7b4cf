// The voices, the seats and the held input.
#include "state/save/load.h"

#include "state/names.h"

static bool has_voice(const TrLoader *loader, uint64_t id) {
    for (size_t slot = 0; slot < TR_MAX_VOICES; slot++) {
        if (loader->voices.slots[slot].id == id) {
            return true;
        }
    }
    return false;
}

void tr_load_voices(TrLoader *loader) {
    loader->voices.last_id = loader->counts.last_voice;
    loader->voices.time = loader->counts.time;
    const TrPlace *place = TR_AT(NULL, "voices");
    const json_t *list = tr_load_member(loader, loader->root, place, JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(list) && !loader->failed; i++) {
        const TrPlace *at = TR_AT_ITEM(place, i);
        json_t *json = json_array_get(list, i);
        json_int_t slot = json_integer_value(tr_load_member(loader, json, TR_AT(at, "slot"), JSON_INTEGER));
        TrVoiceSlot voice = {0};
        tr_load_record(loader, at, json, &tr_record_voice, &voice);
        tr_load_hold(loader, at, tr_rule_voice(&voice, loader->counts.last_voice));
        if (slot < 0 || slot >= TR_MAX_VOICES || loader->voices.slots[slot].id || has_voice(loader, voice.id)) {
            tr_load_refuse(loader, at, "its slot is out of range, or its slot or id is another's");
        } else if (*tr_name_of(loader->game, &tr_type_TrCue, voice.cue)) {
            loader->voices.slots[slot] = voice;
        }
    }
}

static void load_seat(TrLoader *loader, const TrPlace *place, const json_t *json, size_t seat) {
    json_t *gamepad = json_object_get(json, "gamepad");
    if (gamepad) {
        tr_load_record(loader, TR_AT(place, "gamepad"), gamepad, &tr_record_gamepad, &loader->input->gamepads[seat]);
    }
    json_t *actions = tr_load_member(loader, json, TR_AT(place, "actions"), JSON_OBJECT);
    for (void *member = json_object_iter(actions); member; member = json_object_iter_next(actions, member)) {
        const char *name = json_object_iter_key(member);
        TrAction action = tr_name_find(loader->game, &tr_type_TrAction, name);
        if (action < 0) {
            tr_load_note(loader, TR_AT(NULL, "input"), "the game has no action %.80s; it is let go", name);
        } else {
            tr_load_record(loader, TR_AT(place, name), json_object_iter_value(member), &tr_record_action,
                           &loader->input->actions[seat * loader->game->action_count + (size_t)action - 1]);
        }
    }
}

static void load_seat_holders(TrLoader *loader) {
    const TrPlace *place = TR_AT(NULL, "seats");
    if (!json_object_get(loader->root, place->name)) {
        return;
    }
    const json_t *list = tr_load_member(loader, loader->root, place, JSON_ARRAY);
    for (size_t seat = 0; seat < json_array_size(list) && seat < TR_MAX_SEATS; seat++) {
        const json_t *json = json_array_get(list, seat);
        json_int_t index = json_integer_value(json);
        if (!json_is_integer(json) || index < -1 || index > INT32_MAX) {
            tr_load_refuse(loader, TR_AT_ITEM(place, seat), "a player's index or -1 is expected");
        } else {
            loader->seats.holders[seat] = (uint32_t)(index + 1);
        }
    }
}

void tr_load_input(TrLoader *loader) {
    load_seat_holders(loader);
    const TrPlace *place = TR_AT(NULL, "input");
    const json_t *json = tr_load_member(loader, loader->root, place, JSON_OBJECT);
    loader->input = tr_held_input_create(loader->game);
    tr_load_record(loader, TR_AT(place, "mouse"), json_object_get(json, "mouse"), &tr_record_mouse, loader->input);
    const json_t *keys = tr_load_member(loader, json, TR_AT(place, "keys"), JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(keys); i++) {
        json_int_t key = json_integer_value(json_array_get(keys, i));
        if (key <= TR_KEY_NONE || key > TR_KEY_MENU) {
            tr_load_refuse(loader, TR_AT_ITEM(TR_AT(place, "keys"), i), "a TrKey is expected");
        } else {
            loader->input->keys[key / 64] |= (uint64_t)1 << key % 64;
        }
    }
    const json_t *seats = tr_load_member(loader, json, TR_AT(place, "seats"), JSON_ARRAY);
    for (size_t seat = 0; seat < json_array_size(seats) && seat < TR_MAX_SEATS; seat++) {
        load_seat(loader, TR_AT_ITEM(TR_AT(place, "seats"), seat), json_array_get(seats, seat), seat);
    }
}
