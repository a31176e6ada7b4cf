// Writes a save: its heading, each part of the engine's state, the objects and the timers.
#include "state/save/save.h"

#include "base/sort.h"
#include "state/save/objects.h"
#include "state/save/rules.h"
#include "state/save/schema_mark.h"
#include "state/save/tables.h"
#include "state/save/text.h"
#include "state/save/value.h"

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
        tr_json_begin_object(&saver->json, NULL, TR_JSON_FLAT);
        tr_walk_timer(visitor, &entries[tr_handle_slot(handles[i])]);
        tr_json_end_object(&saver->json);
    }
    tr_json_end_array(&saver->json);
    free(handles);
}

static void save_parts(TrSaver *saver) {
    TrVisitor visitor = tr_save_visitor(saver);
    visitor.array_length = tr_save_array_length;
    for (uint32_t number = 0; number < tr_state_part_count(saver->engine); number++) {
        TrStatePart part = tr_state_part_gathered(saver->engine, number);
        if (part.type) {
            saver->memory += part.type->size;
            tr_walk_value(&visitor, TR_MEMBER(part.name), part.type, part.value);
        }
    }
}

static void save_contents(TrSaver *saver) {
    const TrEngine *engine = saver->engine;
    const TrGame *game = engine->game;
    TrJsonWriter *json = &saver->json;
    saver->visitor = tr_save_visitor(saver);
    tr_json_text(json, "game", game->name);
    tr_json_text(json, "holds", saver->scope != TR_SAVE_INSTANCE ? "game" : "instance");
    if (saver->scope != TR_SAVE_INSTANCE) {
        TrSchemaMark mark = tr_schema_mark(engine);
        tr_json_text(json, "schema", mark.digits);
    }
    save_names(json, "tags", game->tags, game->tag_count);
    save_names(json, "channels", game->channels, game->channel_count);
    if (saver->scope != TR_SAVE_INSTANCE) {
        save_parts(saver);
        tr_save_objects(saver);
        tr_walk_tables(&saver->visitor, engine);
        save_timers(saver, &saver->visitor);
    } else {
        tr_save_instance_alone(saver);
    }
}

char *tr_save_write(const TrEngine *engine, TrSaveScope scope, size_t *size, TrString *cause) {
    if (!engine->instance) {
        tr_string_set(cause, "the engine has not been initialized");
        return NULL;
    }
    if (scope != TR_SAVE_INSTANCE && (!tr_world_is_open(&engine->world) || !engine->world.state.announced)) {
        tr_string_set(cause, "no level is open");
        return NULL;
    }
    if (scope == TR_SAVE_GAME ? engine->state.spoiled
                              : scope == TR_SAVE_INSTANCE && engine->in_frame && engine->call.failed) {
        tr_string_format(cause, "the frame failed, and so is only half done: %s", tr_str(engine->failure.message));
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

char *tr_save_write_shared(TrEngine *engine, size_t *size, TrString *cause) {
    bool spoiled = engine->state.spoiled;
    engine->state.spoiled = false;
    char *text = tr_save_write(engine, TR_SAVE_GAME, size, cause);
    engine->state.spoiled = spoiled;
    return text;
}
