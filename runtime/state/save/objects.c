#include "state/save/objects.h"

#include "state/instance.h"
#include "state/names.h"
#include "state/save/identical.h"
#include "world/component.h"
#include "world/engine.h"
#include "world/object.h"

// A record that is opened only once it has a member.
typedef struct Group {
    struct Group *parent;
    const char *key;
    bool open;
} Group;

// What is being written, and against what.
typedef struct Subject {
    const TrObject *object;
    const TrObject *usual; // its defaults; or NULL to write it whole
    bool is_defaults;      // `object` is a class's defaults itself
} Subject;

static TrJsonWriter *inside(TrSaver *saver, Group *group) {
    if (group && !group->open) {
        tr_json_begin_object(inside(saver, group->parent), group->key, TR_JSON_LINES);
        group->open = true;
    }
    return &saver->json;
}

static void close_group(TrSaver *saver, const Group *group) {
    if (group->open) {
        tr_json_end_object(&saver->json);
    }
}

static void save_field(TrSaver *saver, Group *group, const TrField *field, const char *record, const char *usual) {
    if (!usual || !tr_values_are_identical(field->type, record + field->offset, usual + field->offset)) {
        inside(saver, group);
        tr_walk_field(&saver->visitor, field, record);
    } else if (field->type->flags & TR_TYPE_OWNS) {
        saver->memory += tr_save_list_memory(field->type, record + field->offset);
    }
}

// Most actors have moved, and few have been scaled.
static void save_transform(TrSaver *saver, Group *builtin, const TrField *field, Subject subject) {
    Group group = {builtin, field->name.text, false};
    for (uint32_t i = 0; i < field->type->count; i++) {
        save_field(saver, &group, &field->type->fields[i], (const char *)subject.object + field->offset,
                   (const char *)subject.usual + field->offset);
    }
    close_group(saver, &group);
}

// Only those that have all of `flags`.
static void save_fields(TrSaver *saver, Group *record, Subject subject, bool builtin, uint32_t flags) {
    const TrClass *type = subject.object->tr_class;
    Group group = {record, builtin ? "builtin" : "fields", false};
    inside(saver, subject.usual ? NULL : &group);
    for (uint32_t depth = 1; depth <= type->depth; depth++) {
        const TrClass *owner = type->ancestors[depth];
        for (uint32_t i = 0; i < owner->field_count && !(owner->flags & TR_CLASS_BUILTIN) == !builtin; i++) {
            const TrField *field = &owner->fields[i];
            if (!tr_class_field_is_saved(owner, field) || (field->flags & flags) != flags) {
                continue;
            }
            if (subject.usual && owner == tr_class(TrActor) && field->type == &tr_type_TrTransform) {
                save_transform(saver, &group, field, subject);
            } else {
                save_field(saver, &group, field, (const char *)subject.object, (const char *)subject.usual);
            }
        }
    }
    close_group(saver, &group);
}

static void save_class(TrJsonWriter *json, const TrClass *type) {
    TrBuiltinName room;
    tr_json_text(json, "class", tr_name_of_class(type, &room));
}

// What every object has, but for its class and its serial number.
static void save_body(TrSaver *saver, Group *record, Subject subject) {
    const TrClass *type = subject.object->tr_class;
    bool begun = subject.is_defaults || subject.object->tr_stage != TR_STAGE_NEW;
    if (!subject.usual || !begun) {
        tr_json_bool(inside(saver, record), "begun", begun);
    }
    if (type->root == TR_ROOT_COMPONENT || type->root == TR_ROOT_ACTOR || type->root == TR_ROOT_CONTROLLER) {
        bool gone = subject.object->tr_flags & (type->root == TR_ROOT_COMPONENT ? TR_FLAG_DETACHED : TR_FLAG_DESTROYED);
        if (!subject.usual || gone) {
            tr_json_bool(inside(saver, record), "gone", gone);
        }
    }
    save_fields(saver, record, subject, true, 0);
    if (!(type->flags & TR_CLASS_BUILTIN)) {
        save_fields(saver, record, subject, false, 0);
    }
}

static const TrObject *part_of(const TrObject *actor, const TrComponentSlot *slot) {
    return actor ? (const void *)((const char *)actor + slot->offset) : NULL;
}

static void save_components(TrSaver *saver, Subject actor) {
    const TrClass *type = actor.object->tr_class;
    Group all = {NULL, "components", false};
    for (uint32_t i = 0; i < type->component_count; i++) {
        const TrComponentSlot *slot = &type->components[i];
        Subject part = {part_of(actor.object, slot), part_of(actor.usual, slot), actor.is_defaults};
        Group record = {&all, slot->name.text, false};
        uint64_t serial = tr_handle_serial(part.object->tr_handle);
        if (actor.is_defaults) {
            save_class(inside(saver, &record), slot->type);
            tr_json_unsigned(&saver->json, "serial_offset", i + 1);
        } else if (serial != tr_handle_serial(actor.object->tr_handle) + i + 1) {
            tr_json_unsigned(inside(saver, &record), "serial", serial);
        }
        save_body(saver, &record, part);
        close_group(saver, &record);
    }
    close_group(saver, &all);
}

static bool has_tag_bit(const TrActor *actor, uint32_t bit) {
    return *tr_actor_tag_word(actor, bit / 64) & tr_bit(bit);
}

static bool has_usual_tags(const TrActor *actor) {
    const TrClass *type = actor->tr_class;
    for (uint32_t word = 0; word < actor->engine->world.actors.tag_words; word++) {
        uint64_t usual = 0;
        for (uint32_t i = 0; i < type->tag_count; i++) {
            uint32_t bit = (uint32_t)type->tags[i] - 1;
            usual |= bit / 64 == word ? tr_bit(bit) : 0;
        }
        if (*tr_actor_tag_word(actor, word) != usual) {
            return false;
        }
    }
    return true;
}

static bool class_has_tag(const TrClass *type, TrTag tag) {
    for (uint32_t i = 0; i < type->tag_count; i++) {
        if (type->tags[i] == tag) {
            return true;
        }
    }
    return false;
}

// The class's, if there is no actor.
static void save_tags(TrSaver *saver, const TrClass *type, const TrActor *actor) {
    const TrGame *game = saver->engine->game;
    tr_json_begin_array(&saver->json, "tags", TR_JSON_FLAT);
    for (uint32_t bit = 0; bit < game->tag_count; bit++) {
        if (actor ? has_tag_bit(actor, bit) : class_has_tag(type, (TrTag)bit + 1)) {
            tr_json_text(&saver->json, NULL, game->tags[bit].text);
        }
    }
    tr_json_end_array(&saver->json);
}

static void save_link(TrSaver *saver, const char *key, const TrObject *target) {
    if (target) {
        tr_json_unsigned(&saver->json, key, tr_handle_serial(target->tr_handle));
    }
}

// Leaves its record open. One of many takes a line, and one of a kind is written whole.
static void begin_object(TrSaver *saver, const char *key, Subject subject) {
    tr_json_begin_object(&saver->json, key, subject.usual ? TR_JSON_FLAT : TR_JSON_LINES);
    save_class(&saver->json, subject.object->tr_class);
    save_link(saver, "serial", subject.object);
    save_body(saver, NULL, subject);
}

static Subject one_of_many(const TrObject *object) {
    return (Subject){object, object->tr_class->defaults, false};
}

static void save_whole(TrSaver *saver, const char *key, const TrObject *object) {
    const TrClass *type = object->tr_class;
    begin_object(saver, key, (Subject){object, NULL, false});
    if (type->options) {
        tr_walk_value(&saver->visitor, TR_MEMBER("options"), type->options,
                      (const char *)object + type->options_offset);
    }
    tr_json_end_object(&saver->json);
}

static void save_actor(TrSaver *saver, const TrActor *actor) {
    Subject subject = one_of_many(tr_as(TrObject, actor));
    begin_object(saver, NULL, subject);
    const TrPawn *pawn = tr_cast(TrPawn, actor);
    if (pawn) {
        save_link(saver, "last_holder", (const TrObject *)pawn->tr_last_holder);
    }
    if (!has_usual_tags(actor)) {
        save_tags(saver, actor->tr_class, actor);
    }
    save_components(saver, subject);
    const TrAttachedList *attached = actor->tr_attached;
    if (attached && attached->count) {
        tr_json_begin_array(&saver->json, "attached", TR_JSON_FLAT);
        for (uint32_t i = 0; i < attached->count; i++) {
            begin_object(saver, NULL, one_of_many(tr_as(TrObject, attached->items[i].component)));
            tr_json_end_object(&saver->json);
        }
        tr_json_end_array(&saver->json);
    }
    tr_json_end_object(&saver->json);
}

static void save_controller(TrSaver *saver, const TrController *controller) {
    begin_object(saver, NULL, one_of_many(tr_as(TrObject, controller)));
    save_link(saver, "pawn", (const TrObject *)controller->pawn);
    begin_object(saver, "player_state", one_of_many(tr_as(TrObject, controller->player_state)));
    tr_json_end_object(&saver->json);
    tr_json_end_object(&saver->json);
}

static void save_defaults_once(TrSaver *saver, const TrClass *type, TrBitset *written) {
    if (tr_bitset_has(written, type->index)) {
        return;
    }
    tr_bitset_add(written, type->index);
    TrBuiltinName room;
    Subject subject = {type->defaults, NULL, true};
    tr_json_begin_object(&saver->json, tr_name_of_class(type, &room), TR_JSON_LINES);
    save_body(saver, NULL, subject);
    if (type->root == TR_ROOT_ACTOR) {
        save_tags(saver, type, NULL);
        save_components(saver, subject);
    }
    tr_json_end_object(&saver->json);
}

static void save_defaults(TrSaver *saver, const TrWorld *world) {
    TrBitset written = {0};
    tr_json_begin_object(&saver->json, "defaults", TR_JSON_LINES);
    for (size_t row = 0; row < world->actors.rows.count; row++) {
        const TrActor *actor = world->actors.rows.items[row];
        if (!actor) {
            continue;
        }
        save_defaults_once(saver, actor->tr_class, &written);
        for (uint32_t i = 0; actor->tr_attached && i < actor->tr_attached->count; i++) {
            save_defaults_once(saver, actor->tr_attached->items[i].component->tr_class, &written);
        }
    }
    for (size_t i = 0; i < world->controllers.count; i++) {
        save_defaults_once(saver, world->controllers.items[i]->tr_class, &written);
        save_defaults_once(saver, world->controllers.items[i]->player_state->tr_class, &written);
    }
    tr_json_end_object(&saver->json);
    tr_bitset_free(&written);
}

void tr_save_objects(TrSaver *saver) {
    const TrWorld *world = &saver->engine->world;
    save_whole(saver, "instance", tr_as(TrObject, saver->engine->instance));
    save_whole(saver, "mode", tr_as(TrObject, world->mode));
    save_whole(saver, "state", tr_as(TrObject, world->game_state));
    save_defaults(saver, world);
    tr_json_begin_array(&saver->json, "actors", TR_JSON_LINES);
    for (size_t row = 0; row < world->actors.rows.count; row++) {
        if (world->actors.rows.items[row]) {
            save_actor(saver, world->actors.rows.items[row]);
        }
    }
    tr_json_end_array(&saver->json);
    tr_json_begin_array(&saver->json, "controllers", TR_JSON_LINES);
    for (size_t i = 0; i < world->controllers.count; i++) {
        save_controller(saver, world->controllers.items[i]);
    }
    tr_json_end_array(&saver->json);
}

void tr_save_instance_alone(TrSaver *saver) {
    const TrObject *instance = tr_as(TrObject, saver->engine->instance);
    tr_json_begin_object(&saver->json, "instance", TR_JSON_LINES);
    save_class(&saver->json, instance->tr_class);
    save_fields(saver, NULL, (Subject){instance, NULL, false}, false,
                tr_instance_has_locals(instance->tr_class) ? TR_FIELD_LOCAL : 0);
    tr_json_end_object(&saver->json);
}
