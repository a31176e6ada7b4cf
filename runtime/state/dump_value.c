#include "state/dump_value.h"

#include "state/json_value.h"
#include "state/names.h"

#include <troupe/troupe.h>

#include <string.h>

const TrComponentSlot *tr_dump_slot_of(const TrComponent *component) {
    const TrClass *owner = tr_class_of(component->actor);
    for (uint32_t i = 0; i < owner->component_count; i++) {
        if ((const char *)component->actor + owner->components[i].offset == (const char *)component) {
            return &owner->components[i];
        }
    }
    return NULL;
}

static uint64_t place_among_attached(const TrComponent *component) {
    uint64_t place = 0;
    TR_EACH(TrComponent, other, tr_actor_components_of(component->actor, TrComponent)) {
        if (other == component) {
            break;
        }
        place += tr_dump_slot_of(other) == NULL;
    }
    return place;
}

static void dump_component_reference(TrJsonWriter *json, const char *key, const TrComponent *component) {
    if (!component->actor) {
        tr_json_null(json, key);
        return;
    }
    const TrComponentSlot *slot = tr_dump_slot_of(component);
    tr_json_begin_object(json, key, TR_JSON_FLAT);
    tr_json_unsigned(json, "actor", component->actor->id);
    if (slot) {
        tr_json_text(json, "component", slot->name.text);
    } else {
        tr_json_unsigned(json, "attached", place_among_attached(component));
    }
    tr_json_end_object(json);
}

static void dump_player_reference(TrJsonWriter *json, const char *key, const char *role, const TrPlayerState *player) {
    if (!player) {
        tr_json_null(json, key);
        return;
    }
    tr_json_begin_object(json, key, TR_JSON_FLAT);
    tr_json_signed(json, role, player->index);
    tr_json_end_object(json);
}

static void dump_reference(TrJsonWriter *json, const char *key, const TrObject *object) {
    switch (object && object->alive ? object->tr_class->root : TR_ROOT_OBJECT) {
    case TR_ROOT_OBJECT:
        tr_json_null(json, key);
        break;
    case TR_ROOT_ACTOR:
        tr_json_unsigned(json, key, ((const TrActor *)object)->id);
        break;
    case TR_ROOT_COMPONENT:
        dump_component_reference(json, key, (const TrComponent *)object);
        break;
    case TR_ROOT_CONTROLLER:
        dump_player_reference(json, key, "controller", ((const TrController *)object)->player_state);
        break;
    case TR_ROOT_PLAYER_STATE:
        dump_player_reference(json, key, "player", (const TrPlayerState *)object);
        break;
    case TR_ROOT_GAME_MODE:
        tr_json_text(json, key, "mode");
        break;
    case TR_ROOT_GAME_STATE:
        tr_json_text(json, key, "state");
        break;
    case TR_ROOT_GAME_INSTANCE:
        tr_json_text(json, key, "instance");
        break;
    }
}

static void dump_named(TrDump *dump, const char *key, const TrType *type, int32_t number) {
    const char *name = tr_name_of(dump->game, type, number);
    if (*name) {
        tr_json_text(&dump->json, key, name);
    } else if (number == 0) {
        tr_json_null(&dump->json, key);
    } else {
        tr_json_signed(&dump->json, key, number);
    }
}

static void dump_floats(TrJsonWriter *json, const char *key, const float *floats, size_t count) {
    tr_json_begin_array(json, key, TR_JSON_FLAT);
    for (size_t i = 0; i < count; i++) {
        tr_json_float(json, NULL, floats[i]);
    }
    tr_json_end_array(json);
}

static void dump_responses(TrDump *dump, const char *key, const TrResponses *responses) {
    tr_json_begin_object(&dump->json, key, TR_JSON_FLAT);
    for (uint32_t channel = 0; channel < dump->game->channel_count; channel++) {
        if ((responses->overlap | responses->block) >> channel & 1) {
            const char *answer = responses->block >> channel & 1 ? "block" : "overlap";
            tr_json_text(&dump->json, dump->game->channels[channel].text, answer);
        }
    }
    tr_json_end_object(&dump->json);
}

static void dump_timer(TrDump *dump, const char *key, TrTimer timer) {
    if (tr_world_timer_active(dump->world, timer)) {
        tr_json_double(&dump->json, key, tr_world_timer_remaining(dump->world, timer));
    } else {
        tr_json_null(&dump->json, key);
    }
}

static void dump_leaf(void *user, const TrField *member, const TrType *type, const void *value) {
    TrDump *dump = user;
    TrJsonWriter *json = &dump->json;
    const char *key = tr_json_key(member);
    switch (type->kind) {
    case TR_KIND_BOOL:
    case TR_KIND_INT:
    case TR_KIND_UINT:
    case TR_KIND_TEXT:
        tr_json_plain_leaf(json, key, type, value);
        break;
    case TR_KIND_FLOAT:
        if (type->size == sizeof(float)) {
            tr_json_float(json, key, *(const float *)value);
        } else {
            tr_json_double(json, key, *(const double *)value);
        }
        break;
    case TR_KIND_STRING:
        tr_json_bytes(json, key, tr_str(*(const TrString *)value), tr_string_length(*(const TrString *)value));
        break;
    case TR_KIND_VECTOR:
        dump_floats(json, key, value, type->count);
        break;
    case TR_KIND_COLOR: {
        const TrColor *color = value;
        dump_floats(json, key, (const float[]){color->r, color->g, color->b, color->a}, 4);
        break;
    }
    case TR_KIND_TAG:
    case TR_KIND_CHANNEL:
    case TR_KIND_ACTION:
    case TR_KIND_CUE:
    case TR_KIND_ASSET:
    case TR_KIND_LEVEL:
    case TR_KIND_ENUM:
        dump_named(dump, key, type, (int32_t)tr_walk_signed(type, value));
        break;
    case TR_KIND_TIMER:
        dump_timer(dump, key, *(const TrTimer *)value);
        break;
    case TR_KIND_RESPONSES:
        dump_responses(dump, key, value);
        break;
    case TR_KIND_REF:
        dump_reference(json, key, tr_ref_resolve_(dump->world, *(const uint64_t *)value));
        break;
    case TR_KIND_OBJECT:
        dump_reference(json, key, tr_walk_pointer(value));
        break;
    case TR_KIND_CLASS:
        tr_json_text(json, key, tr_walk_pointer(value) ? tr_class_name(tr_walk_pointer(value)) : NULL);
        break;
    case TR_KIND_OPAQUE: // only in transient fields
    case TR_KIND_STRUCT: // the walk opens these
    case TR_KIND_UNION:
    case TR_KIND_LIST:
    case TR_KIND_ARRAY:
        break;
    }
}

static void begin_record(void *user, const TrField *member) {
    tr_json_begin_object(&((TrDump *)user)->json, tr_json_key(member), TR_JSON_LINES);
}

static void begin_items(void *user, const TrField *member, const TrType *element, size_t count) {
    (void)count;
    bool numbers = element->kind == TR_KIND_INT || element->kind == TR_KIND_UINT || element->kind == TR_KIND_FLOAT;
    tr_json_begin_array(&((TrDump *)user)->json, tr_json_key(member), numbers ? TR_JSON_FLAT : TR_JSON_LINES);
}

TrVisitor tr_dump_visitor(TrDump *dump) {
    return (TrVisitor){
        .user = dump,
        .skipped = TR_FIELD_PRIVATE | TR_FIELD_SHADOWED,
        .leaf = dump_leaf,
        .begin_record = begin_record,
        .end_record = tr_json_end_record,
        .begin_items = begin_items,
        .end_items = tr_json_end_items,
    };
}
