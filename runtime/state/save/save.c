// What a save holds beyond the walk over the game: its heading, and what lies in no order or is no part of the hash.
#include "state/save/save.h"

#include "base/sort.h"
#include "state/instance.h"
#include "state/names.h"
#include "state/save/records.h"
#include "state/save/rules.h"
#include "state/save/text.h"
#include "state/save/value.h"
#include "state/snapshot/history.h"
#include "state/walk_game.h"
#include "systems/assets/assets.h"

static void save_names(TrJsonWriter *json, const char *key, const TrName *names, uint32_t count) {
    tr_json_begin_array(json, key, TR_JSON_FLAT);
    for (uint32_t i = 0; i < count; i++) {
        tr_json_text(json, NULL, names[i].text);
    }
    tr_json_end_array(json);
}

static void save_timers(TrSaver *saver, const TrVisitor *visitor) {
    const TrWorld *world = &saver->engine->world;
    const TrTimerEntry *entries = world->timers.entries.items;
    uint64_t *handles = tr_alloc_zeroed(2 * world->timers.entries.count + 1, sizeof *handles);
    size_t count = 0;
    for (size_t i = 0; i < world->timers.entries.count; i++) {
        if (tr_timer_is_saved(world, &entries[i])) {
            handles[count++] = entries[i].handle;
        }
    }
    tr_sort_keys(handles, handles + count, count);
    tr_json_begin_array(&saver->json, "timers", TR_JSON_LINES);
    for (size_t i = 0; i < count; i++) {
        tr_walk_timer(visitor, &entries[tr_handle_slot(handles[i])]);
    }
    tr_json_end_array(&saver->json);
    free(handles);
}

static void save_assets(TrSaver *saver) {
    tr_json_begin_array(&saver->json, "assets", TR_JSON_LINES);
    for (TrAsset asset = 1; tr_assets_path(saver->engine, asset); asset++) {
        TrAssetState file = tr_assets_state(saver->engine, asset);
        if (file.loaded) {
            tr_json_begin_object(&saver->json, NULL, TR_JSON_FLAT);
            if ((uint32_t)asset <= saver->engine->game->asset_count) {
                tr_json_text(&saver->json, "name", tr_name_of(saver->engine->game, &tr_type_TrAsset, asset));
            } else {
                tr_save_asset_file(saver, asset);
            }
            tr_json_bool(&saver->json, "lasting", file.lasting);
            tr_json_end_object(&saver->json);
        }
    }
    tr_json_end_array(&saver->json);
}

static void save_seat(TrSaver *saver, const TrVisitor *visitor, const TrHeldInput *held, size_t seat) {
    const TrGame *game = saver->engine->game;
    tr_json_begin_object(&saver->json, NULL, TR_JSON_FLAT);
    const TrGamepadState *gamepad = &held->gamepads[seat];
    if (gamepad->buttons || gamepad->left_trigger || gamepad->right_trigger || gamepad->left_stick.x ||
        gamepad->left_stick.y || gamepad->right_stick.x || gamepad->right_stick.y) {
        tr_walk_value(visitor, TR_MEMBER("gamepad"), &tr_record_gamepad, gamepad);
    }
    tr_json_begin_object(&saver->json, "actions", TR_JSON_FLAT);
    for (uint32_t i = 0; i < game->action_count; i++) {
        const TrHeldAction *action = &held->actions[seat * game->action_count + i];
        if (action->value != 0 || action->injected != 0) {
            tr_walk_value(visitor, TR_MEMBER(game->actions[i].name.text), &tr_record_action, action);
        }
    }
    tr_json_end_object(&saver->json);
    tr_json_end_object(&saver->json);
}

static void save_input(TrSaver *saver, const TrVisitor *visitor) {
    TrHeldInput *held = tr_input_held(saver->engine->input);
    tr_json_begin_object(&saver->json, "input", TR_JSON_LINES);
    tr_walk_value(visitor, TR_MEMBER("mouse"), &tr_record_mouse, held);
    tr_json_begin_array(&saver->json, "keys", TR_JSON_FLAT);
    for (int key = 0; key <= TR_KEY_MENU; key++) {
        if (held->keys[key / 64] >> key % 64 & 1) {
            tr_json_signed(&saver->json, NULL, key);
        }
    }
    tr_json_end_array(&saver->json);
    tr_json_begin_array(&saver->json, "seats", TR_JSON_LINES);
    for (size_t seat = 0; seat < TR_MAX_SEATS; seat++) {
        save_seat(saver, visitor, held, seat);
    }
    tr_json_end_array(&saver->json);
    tr_json_end_object(&saver->json);
    free(held);
}

static void save_contents(TrSaver *saver) {
    const TrEngine *engine = saver->engine;
    const TrGame *game = engine->game;
    TrJsonWriter *json = &saver->json;
    TrVisitor visitor = tr_save_visitor(saver);
    tr_json_text(json, "game", game->name);
    tr_json_text(json, "holds", saver->scope != TR_SAVE_INSTANCE ? "game" : "instance");
    save_names(json, "tags", game->tags, game->tag_count);
    save_names(json, "channels", game->channels, game->channel_count);
    if (saver->scope != TR_SAVE_INSTANCE) {
        tr_walk_game(&visitor, engine);
        save_timers(saver, &visitor);
        save_assets(saver);
        save_input(saver, &visitor);
        tr_json_unsigned(json, "history", tr_history_length(engine));
        return;
    }
    TrBuiltinName room;
    tr_json_begin_object(json, "instance", TR_JSON_LINES);
    tr_json_text(json, "class", tr_name_of_class(engine->instance->tr_class, &room));
    tr_walk_game_fields(&visitor, tr_as(TrObject, engine->instance),
                        tr_instance_has_locals(engine->instance->tr_class) ? TR_FIELD_LOCAL : 0);
    tr_json_end_object(json);
}

char *tr_save_write(const TrEngine *engine, TrSaveScope scope, size_t *size, TrString *cause) {
    if (!engine->instance) {
        tr_string_set(cause, "the engine has not been initialized");
        return NULL;
    }
    if (scope != TR_SAVE_INSTANCE && (!tr_world_is_open(&engine->world) || !engine->world.announced)) {
        tr_string_set(cause, "no level is open");
        return NULL;
    }
    if (scope == TR_SAVE_GAME && engine->spoiled) {
        tr_string_format(cause, "the frame failed, and so is only half done: %s", tr_str(engine->error_message));
        return NULL;
    }
    TrSaver saver = {.engine = engine, .scope = scope, .memory = engine->instance->tr_class->size};
    if (scope != TR_SAVE_INSTANCE && !tr_rules_hold(engine, &saver.memory, cause)) {
        return NULL;
    }
    tr_save_text_begin(&saver.json);
    save_contents(&saver);
    TrRuleRoom room;
    const char *excess = tr_rule_limits(saver.memory, saver.paths.count, &room);
    tr_bitset_free(&saver.paths);
    if (excess) {
        tr_string_set(cause, excess);
    }
    if (excess || !tr_save_text_finish(&saver.json, cause)) {
        free(saver.json.text.items);
        return NULL;
    }
    *size = saver.json.text.count;
    TR_PUSH(saver.json.text, '\0');
    return saver.json.text.items;
}
