#include "state/save/walk_game.h"

#include "state/names.h"
#include "state/save/value.h"
#include "world/component.h"
#include "world/object.h"

static const TrType CLASS = {.kind = TR_KIND_CLASS, .size = sizeof(const TrClass *)};
static const TrType RECORD = {.kind = TR_KIND_STRUCT};

#define LEAF(visitor, key, type, value) (visitor)->leaf((visitor)->user, TR_MEMBER(key), type, value)

static void walk_flag(const TrVisitor *visitor, const TrObject *object, uint8_t flag) {
    LEAF(visitor, "gone", &tr_type_bool, &(bool){(object->tr_flags & flag) != 0});
}

// Only those that have all of `flags`.
static void walk_class_fields(const TrVisitor *visitor, const TrField *member, const TrObject *object, bool builtin,
                              uint32_t flags) {
    const TrClass *type = object->tr_class;
    visitor->begin_record(visitor->user, member);
    for (uint32_t depth = 1; depth <= type->depth; depth++) {
        const TrClass *owner = type->ancestors[depth];
        for (uint32_t i = 0; i < owner->field_count && !(owner->flags & TR_CLASS_BUILTIN) == !builtin; i++) {
            if (tr_class_field_is_saved(owner, &owner->fields[i]) && (owner->fields[i].flags & flags) == flags) {
                tr_walk_field(visitor, &owner->fields[i], object);
            }
        }
    }
    visitor->end_record(visitor->user);
}

void tr_walk_game_fields(const TrVisitor *visitor, const TrObject *object, uint32_t flags) {
    static const TrField FIELDS = {.name.text = "fields"};
    walk_class_fields(visitor, &FIELDS, object, false, flags);
}

static void walk_object(const TrVisitor *visitor, const TrField *member, const TrObject *object);

static void walk_tags(const TrVisitor *visitor, const TrActor *actor) {
    static const TrField TAGS = {.name.text = "tags"};
    visitor->begin_items(visitor->user, &TAGS, &tr_type_TrTag, actor->engine->game->tag_count);
    for (uint32_t word = 0; word < actor->engine->world.actors.tag_words; word++) {
        for (uint64_t bits = *tr_actor_tag_word(actor, word); bits; bits &= bits - 1) {
            visitor->leaf(visitor->user, NULL, &tr_type_TrTag, &(TrTag){(TrTag)(word * 64 + tr_lowest_bit(bits) + 1)});
        }
    }
    visitor->end_items(visitor->user);
}

static void walk_components(const TrVisitor *visitor, const TrActor *actor) {
    const TrClass *type = actor->tr_class;
    if (type->component_count) {
        visitor->begin_record(visitor->user, TR_MEMBER("components"));
        for (uint32_t i = 0; i < type->component_count; i++) {
            walk_object(visitor, TR_MEMBER(type->components[i].name.text),
                        tr_as(TrObject, tr_schema_component(actor, i)));
        }
        visitor->end_record(visitor->user);
    }
    const TrAttachedList *attached = actor->tr_attached;
    if (attached && attached->count) {
        visitor->begin_items(visitor->user, TR_MEMBER("attached"), &RECORD, attached->count);
        for (uint32_t i = 0; i < attached->count; i++) {
            walk_object(visitor, NULL, tr_as(TrObject, attached->items[i].component));
        }
        visitor->end_items(visitor->user);
    }
}

static void walk_links(const TrVisitor *visitor, const TrObject *object) {
    const TrPawn *pawn = tr_cast(TrPawn, object);
    const TrController *controller = tr_cast(TrController, object);
    if (pawn && pawn->tr_last_holder) {
        LEAF(visitor, "last_holder", &tr_type_bare_serial, &pawn->tr_last_holder->tr_handle);
    }
    if (controller) {
        LEAF(visitor, "pawn", &tr_type_bare_serial, &(uint64_t){controller->pawn ? controller->pawn->tr_handle : 0});
        walk_object(visitor, TR_MEMBER("player_state"), tr_as(TrObject, controller->player_state));
    }
}

static void walk_object(const TrVisitor *visitor, const TrField *member, const TrObject *object) {
    static const TrField BUILTIN = {.name.text = "builtin"};
    const TrClass *type = object->tr_class;
    visitor->begin_record(visitor->user, member);
    LEAF(visitor, "class", &CLASS, &type);
    LEAF(visitor, "serial", &tr_type_bare_serial, &object->tr_handle);
    LEAF(visitor, "begun", &tr_type_bool, &(bool){object->tr_stage != TR_STAGE_NEW});
    if (type->root == TR_ROOT_COMPONENT) {
        walk_flag(visitor, object, TR_FLAG_DETACHED);
    } else if (type->root == TR_ROOT_ACTOR || type->root == TR_ROOT_CONTROLLER) {
        walk_flag(visitor, object, TR_FLAG_DESTROYED);
    }
    walk_class_fields(visitor, &BUILTIN, object, true, 0);
    if (!(type->flags & TR_CLASS_BUILTIN)) {
        tr_walk_game_fields(visitor, object, 0);
    }
    if (type->options) {
        tr_walk_value(visitor, TR_MEMBER("options"), type->options, (const char *)object + type->options_offset);
    }
    walk_links(visitor, object);
    if (type->root == TR_ROOT_ACTOR) {
        walk_tags(visitor, (const TrActor *)object);
        walk_components(visitor, (const TrActor *)object);
    }
    visitor->end_record(visitor->user);
}

static void walk_objects(const TrVisitor *visitor, const TrWorld *world) {
    walk_object(visitor, TR_MEMBER("mode"), tr_as(TrObject, world->mode));
    walk_object(visitor, TR_MEMBER("state"), tr_as(TrObject, world->game_state));
    visitor->begin_items(visitor->user, TR_MEMBER("actors"), &RECORD, world->actors.rows.count);
    for (size_t row = 0; row < world->actors.rows.count; row++) {
        if (world->actors.rows.items[row]) {
            walk_object(visitor, NULL, tr_as(TrObject, world->actors.rows.items[row]));
        }
    }
    visitor->end_items(visitor->user);
    visitor->begin_items(visitor->user, TR_MEMBER("controllers"), &RECORD, world->controllers.count);
    for (size_t i = 0; i < world->controllers.count; i++) {
        walk_object(visitor, NULL, tr_as(TrObject, world->controllers.items[i]));
    }
    visitor->end_items(visitor->user);
}

static void walk_request(const TrVisitor *visitor, const TrGame *game, TrLevelRequest request) {
    if (request.level) {
        visitor->begin_record(visitor->user, TR_MEMBER("next_level"));
        LEAF(visitor, "level", &tr_type_TrLevel, &request.level);
        if (request.options) {
            tr_walk_value(visitor, TR_MEMBER("options"), game->levels[request.level - 1].mode->options,
                          request.options);
        }
        visitor->end_record(visitor->user);
    }
}

// Nothing, if every subscription has lapsed.
static void walk_audience(const TrVisitor *visitor, const TrEngine *engine, uint32_t index) {
    const TrAudience *audience = &engine->events.audiences[index];
    bool begun = false;
    for (size_t i = 0; i < audience->objects.count; i++) {
        const uint64_t *handle = &audience->objects.items[i].object;
        if (!tr_store_resolve(&engine->store, *handle)) {
            continue;
        }
        if (!begun) {
            TrBuiltinName room;
            const char *name = tr_name_of_event(tr_event_at(engine->game, index), &room);
            visitor->begin_record(visitor->user, NULL);
            LEAF(visitor, "event", &tr_type_text, &name);
            visitor->begin_items(visitor->user, TR_MEMBER("listeners"), &tr_type_bare_serial, audience->objects.count);
            begun = true;
        }
        visitor->leaf(visitor->user, NULL, &tr_type_bare_serial, handle);
    }
    if (begun) {
        visitor->end_items(visitor->user);
        visitor->end_record(visitor->user);
    }
}

void tr_walk_game(const TrVisitor *visitor, const TrEngine *engine) {
    walk_object(visitor, TR_MEMBER("instance"), tr_as(TrObject, engine->instance));
    walk_request(visitor, engine->game, engine->world.request);
    walk_objects(visitor, &engine->world);
    visitor->begin_items(visitor->user, TR_MEMBER("subscriptions"), &RECORD, engine->events.count);
    for (uint32_t index = 0; index < engine->events.count; index++) {
        walk_audience(visitor, engine, index);
    }
    visitor->end_items(visitor->user);
}

void tr_walk_timer(const TrVisitor *visitor, const TrTimerEntry *timer) {
    visitor->begin_record(visitor->user, NULL);
    LEAF(visitor, "serial", &tr_type_bare_serial, &timer->handle);
    LEAF(visitor, "owner", &tr_type_bare_serial, &timer->owner);
    LEAF(visitor, "method", &tr_type_text, &timer->method->name.text);
    tr_walk_struct_fields(visitor, &tr_type_TrTimerTimes, &timer->times);
    if (timer->arguments) {
        tr_walk_value(visitor, TR_MEMBER("arguments"), timer->method->arguments, timer->arguments);
    }
    visitor->end_record(visitor->user);
}
