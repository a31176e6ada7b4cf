#include "live/spelling.h"

#include "live/subject.h"
#include "object/value.h"
#include "object/walk.h"
#include "state/dump_value.h"
#include "state/json_value.h"
#include "state/names.h"
#include "world/engine.h"

#include <troupe/troupe.h>

#include <jansson.h>

typedef struct Speller {
    TrDump dump; // first, for the dump's own visitor
    const TrLive *live;
    bool unplaced;
} Speller;

static Speller speller_of(TrEngine *engine, const TrLive *live) {
    return (Speller){.dump = {.world = &engine->world, .game = engine->game}, .live = live};
}

char *tr_spelt(TrJsonWriter *json) {
    TR_PUSH(json->text, '\0');
    return json->text.items;
}

static void leaf_for_history(void *user, const TrField *member, const TrType *type, const void *value) {
    TrDump *dump = user;
    const char *key = tr_json_key(member);
    TrBuiltinName room;
    if (type->kind == TR_KIND_REF) {
        TrSubject target = tr_subject_of(tr_ref_resolve_(dump->world, *(const uint64_t *)value));
        tr_json_begin_array(&dump->json, key, TR_JSON_FLAT);
        tr_json_unsigned(&dump->json, NULL, target.serial);
        tr_json_unsigned(&dump->json, NULL, target.actor_id);
        tr_json_end_array(&dump->json);
    } else if (type->kind == TR_KIND_TIMER) {
        tr_json_unsigned(&dump->json, key, *(const uint64_t *)value);
    } else if (type->kind == TR_KIND_CLASS && tr_walk_pointer(value)) {
        tr_json_text(&dump->json, key, tr_name_of_class(tr_walk_pointer(value), &room));
    } else {
        tr_dump_visitor(dump).leaf(dump, member, type, value);
    }
}

char *tr_spell(TrEngine *engine, const TrType *type, const void *value) {
    Speller speller = speller_of(engine, NULL);
    TrVisitor visitor = tr_dump_visitor(&speller.dump);
    visitor.skipped = 0;
    visitor.leaf = leaf_for_history;
    tr_walk_value(&visitor, NULL, type, value);
    return tr_spelt(&speller.dump.json);
}

static void leaf_for_schema(void *user, const TrField *member, const TrType *type, const void *value) {
    Speller *speller = user;
    TrJsonWriter *json = &speller->dump.json;
    const TrObject *target =
        type->kind == TR_KIND_REF ? tr_ref_resolve_(speller->dump.world, *(const uint64_t *)value) : NULL;
    if (!target) {
        tr_dump_visitor(&speller->dump).leaf(user, member, type, value);
        return;
    }
    const TrComponent *component = tr_cast(TrComponent, target);
    const TrComponentSlot *slot = component ? tr_dump_slot_of(component) : NULL;
    int64_t index = tr_actor_behind(target) ? tr_live_placement_of(speller->live, tr_actor_behind(target)) : -1;
    speller->unplaced |= index < 0 || (component && !slot);
    if (slot) {
        tr_json_begin_object(json, tr_json_key(member), TR_JSON_FLAT);
        tr_json_signed(json, "actor", index);
        tr_json_text(json, "component", slot->name.text);
        tr_json_end_object(json);
    } else {
        tr_json_signed(json, tr_json_key(member), index);
    }
}

bool tr_spell_for_schema(const TrLive *live, TrJsonWriter *json, const char *key, const TrType *type,
                         const void *value) {
    Speller speller = speller_of(tr_live_engine(live), live);
    speller.dump.json = *json;
    TrVisitor visitor = tr_dump_visitor(&speller.dump);
    visitor.leaf = leaf_for_schema;
    tr_walk_value(&visitor, &(const TrField){.name.text = key, .type = type}, type, value);
    *json = speller.dump.json;
    return !speller.unplaced;
}

void tr_spell_tags_for_schema(TrJsonWriter *json, const char *key, const TrActor *actor) {
    const TrGame *game = actor->engine->game;
    tr_json_begin_array(json, key, TR_JSON_FLAT);
    for (TrTag tag = 1; (uint32_t)tag <= game->tag_count; tag++) {
        if (tr_actor_has_tag(actor, tag)) {
            tr_json_text(json, NULL, tr_game_tag_name(game, tag));
        }
    }
    tr_json_end_array(json);
}

char *tr_spell_tags(const TrActor *actor) {
    TrJsonWriter json = {0};
    tr_spell_tags_for_schema(&json, NULL, actor);
    return tr_spelt(&json);
}

void tr_unspell_tags(const char *text, TrActor *actor) {
    const TrGame *game = actor->engine->game;
    json_t *names = json_loads(text, 0, NULL);
    for (TrTag tag = 1; (uint32_t)tag <= game->tag_count; tag++) {
        bool present = false;
        for (size_t i = 0; i < json_array_size(names); i++) {
            present |= tr_name_find(game, &tr_type_TrTag, json_string_value(json_array_get(names, i))) == tag;
        }
        tr_actor_set_tag_(actor, tag, present);
    }
    json_decref(names);
}

static const TrType *if_owning(const TrType *type) {
    return type->flags & TR_TYPE_OWNS ? type : NULL;
}

void tr_list_add_default(const TrType *type, void *list) {
    const TrType *element = type->element;
    void *item = tr_alloc_zeroed(1, element->size);
    const void *defaults = element == &tr_type_versors   ? &TR_QUAT_IDENTITY
                           : element == &tr_type_TrColor ? (const void *)&(TrColor){1, 1, 1, 1}
                                                         : element->defaults;
    if (defaults) {
        memcpy(item, defaults, element->size);
    }
    tr_list_insert_(list, element->size, if_owning(element), SIZE_MAX, item);
    free(item);
}

void tr_list_remove_item(const TrType *type, void *list, size_t index) {
    tr_list_remove_(list, type->element->size, if_owning(type->element), index);
}

// The dump spells as a string what JSON has no number for.
static double real_of(const json_t *json) {
    return json_is_string(json) ? strtod(json_string_value(json), NULL) : json_number_value(json);
}

static uint64_t whole_of(const json_t *json) {
    return json_is_string(json) ? strtoull(json_string_value(json), NULL, 10) : (uint64_t)json_integer_value(json);
}

static void read_name(const TrGame *game, const json_t *json, const TrType *type, int32_t *value) {
    int32_t number = json_is_string(json) ? tr_name_find(game, type, json_string_value(json)) : (int32_t)whole_of(json);
    bool is_known = number >= 0 && (!number || type->kind == TR_KIND_ASSET || *tr_name_of(game, type, number));
    *value = is_known ? number : *value;
}

static void read_responses(const TrGame *game, json_t *json, TrResponses *responses) {
    *responses = (TrResponses){0};
    for (uint32_t channel = 0; channel < game->channel_count; channel++) {
        const char *answer = json_string_value(json_object_get(json, game->channels[channel].text));
        if (answer) {
            *(strcmp(answer, "block") == 0 ? &responses->block : &responses->overlap) |= (uint64_t)1 << channel;
        }
    }
}

static void read_value(TrWorld *world, json_t *json, const TrType *type, void *value);

static void read_fields(TrWorld *world, json_t *json, const TrType *type, char *value) {
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        const TrField *field = tr_name_find_field(type, json_object_iter_key(at));
        if (field) {
            read_value(world, json_object_iter_value(at), field->type, value + field->offset);
        }
    }
}

static void read_union(TrWorld *world, json_t *json, const TrType *type, void *value) {
    int32_t *kind = value;
    read_name(world->engine->game, json_object_get(json, "kind"), type, kind);
    if ((uint32_t)*kind < type->count && type->fields[*kind].type) {
        read_fields(world, json, type->fields[*kind].type, (char *)value + type->fields[*kind].offset);
    }
}

static void read_items(TrWorld *world, json_t *json, const TrType *type, void *value) {
    size_t count = json_array_size(json);
    TrAnyList list = {.items = value, .count = type->count};
    if (type->kind == TR_KIND_LIST) {
        tr_list_resize_(value, type->element->size, if_owning(type->element), 0);
        for (size_t i = 0; i < count; i++) {
            tr_list_add_default(type, value);
        }
        list = tr_list_read(value);
    }
    for (size_t i = 0; i < count && i < list.count; i++) {
        read_value(world, json_array_get(json, i), type->element, list.items + i * type->element->size);
    }
}

static void read_value(TrWorld *world, json_t *json, const TrType *type, void *value) {
    const TrGame *game = world->engine->game;
    switch (type->kind) {
    case TR_KIND_BOOL:
        *(bool *)value = json_is_true(json);
        break;
    case TR_KIND_INT:
    case TR_KIND_UINT:
    case TR_KIND_TIMER:
        tr_walk_set_whole(type, value, whole_of(json));
        break;
    case TR_KIND_FLOAT:
        if (type->size == sizeof(float)) {
            *(float *)value = (float)real_of(json);
        } else {
            *(double *)value = real_of(json);
        }
        break;
    case TR_KIND_STRING:
        tr_string_set(value, json_string_value(json));
        break;
    case TR_KIND_VECTOR:
    case TR_KIND_COLOR:
        for (size_t i = 0; i < type->size / sizeof(float) && i < json_array_size(json); i++) {
            ((float *)value)[i] = (float)real_of(json_array_get(json, i));
        }
        break;
    case TR_KIND_RESPONSES:
        read_responses(game, json, value);
        break;
    case TR_KIND_REF: {
        TrSubject target = {.serial = whole_of(json_array_get(json, 0)), .actor_id = whole_of(json_array_get(json, 1))};
        *(uint64_t *)value = tr_ref_handle_(tr_cast_(tr_subject_find(world, target), type->target));
        break;
    }
    case TR_KIND_CLASS: {
        const TrClass *found = tr_name_find_class(game, json_string_value(json));
        *(const TrClass **)value = tr_class_is(found, type->target) ? found : NULL;
        break;
    }
    case TR_KIND_STRUCT:
        read_fields(world, json, type, value);
        break;
    case TR_KIND_UNION:
        read_union(world, json, type, value);
        break;
    case TR_KIND_LIST:
    case TR_KIND_ARRAY:
        read_items(world, json, type, value);
        break;
    case TR_KIND_OBJECT: // none of these is edited
    case TR_KIND_TEXT:
    case TR_KIND_OPAQUE:
        break;
    default:
        read_name(game, json, type, value);
    }
}

void tr_unspell(TrEngine *engine, const char *text, const TrType *type, void *value) {
    json_t *json = json_loads(text, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
    if (json) {
        read_value(&engine->world, json, type, value);
        json_decref(json);
    }
}
