#include "state/walk_game.h"

#include "state/names.h"
#include "state/save/records.h"
#include "systems/sound/sound.h"
#include "world/component.h"
#include "world/object.h"

static const TrType CLASS = {.kind = TR_KIND_CLASS, .size = sizeof(const TrClass *)};
static const TrType RECORD = {.kind = TR_KIND_STRUCT};

// The keys are static so that the hash, which never looks at them, does not pay for them.
#define LEAF(visitor, key, type, value)                        \
    do {                                                       \
        static const TrField keyed = {.name.text = (key)};     \
        (visitor)->leaf((visitor)->user, &keyed, type, value); \
    } while (0)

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
        LEAF(visitor, "last_holder", &tr_record_serial, &pawn->tr_last_holder->tr_handle);
    }
    if (controller) {
        LEAF(visitor, "pawn", &tr_record_serial, &(uint64_t){controller->pawn ? controller->pawn->tr_handle : 0});
        walk_object(visitor, TR_MEMBER("player_state"), tr_as(TrObject, controller->player_state));
    }
}

static void walk_object(const TrVisitor *visitor, const TrField *member, const TrObject *object) {
    static const TrField BUILTIN = {.name.text = "builtin"};
    const TrClass *type = object->tr_class;
    visitor->begin_record(visitor->user, member);
    LEAF(visitor, "class", &CLASS, &type);
    LEAF(visitor, "serial", &tr_record_serial, &object->tr_handle);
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
    walk_object(visitor, TR_MEMBER("state"), tr_as(TrObject, world->state));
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

static void walk_overlaps(const TrVisitor *visitor, const TrOverlaps *overlaps) {
    visitor->begin_items(visitor->user, TR_MEMBER("overlaps"), &RECORD, overlaps->count);
    for (size_t i = 0; i < overlaps->count; i++) {
        const TrOverlap *overlap = &overlaps->items[i];
        if (overlap->stage != TR_OVERLAP_OVER) {
            visitor->begin_items(visitor->user, NULL, &tr_record_serial, 2);
            visitor->leaf(visitor->user, NULL, &tr_record_serial, &overlap->colliders[0]->tr_handle);
            visitor->leaf(visitor->user, NULL, &tr_record_serial, &overlap->colliders[1]->tr_handle);
            visitor->end_items(visitor->user);
        }
    }
    visitor->end_items(visitor->user);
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
            visitor->begin_items(visitor->user, TR_MEMBER("listeners"), &tr_record_serial, audience->objects.count);
            begun = true;
        }
        visitor->leaf(visitor->user, NULL, &tr_record_serial, handle);
    }
    if (begun) {
        visitor->end_items(visitor->user);
        visitor->end_record(visitor->user);
    }
}

static void walk_voices(const TrVisitor *visitor, const TrVoiceTable *voices) {
    visitor->begin_items(visitor->user, TR_MEMBER("voices"), &RECORD, TR_MAX_VOICES);
    for (uint32_t slot = 0; slot < TR_MAX_VOICES; slot++) {
        if (voices->slots[slot].id) {
            visitor->begin_record(visitor->user, NULL);
            LEAF(visitor, "slot", &tr_type_uint32_t, &slot);
            tr_walk_struct_fields(visitor, &tr_record_voice, &voices->slots[slot]);
            visitor->end_record(visitor->user);
        }
    }
    visitor->end_items(visitor->user);
}

static void walk_seats(const TrVisitor *visitor, const TrWorld *world) {
    if (!tr_seats_are_in_order(world)) {
        visitor->begin_items(visitor->user, TR_MEMBER("seats"), &tr_type_int32_t, TR_MAX_SEATS);
        for (int seat = 0; seat < TR_MAX_SEATS; seat++) {
            visitor->leaf(visitor->user, NULL, &tr_type_int32_t,
                          &(int32_t){(int32_t)((int64_t)world->seats.holders[seat] - 1)});
        }
        visitor->end_items(visitor->user);
    }
}

TrEngineRecord tr_engine_record_of(const TrEngine *engine) {
    return (TrEngineRecord){engine->options.seed,
                            engine->frame,
                            engine->time,
                            engine->levels_opened,
                            engine->store.next_serial,
                            engine->world.timers.last_serial,
                            engine->sounds->table.last_id};
}

TrWorldRecord tr_world_record_of(const TrWorld *world) {
    return (TrWorldRecord){world->level, world->time, world->paused, world->random, world->last_id};
}

void tr_walk_game(const TrVisitor *visitor, const TrEngine *engine) {
    const TrWorld *world = &engine->world;
    if (engine->instance) {
        walk_object(visitor, TR_MEMBER("instance"), tr_as(TrObject, engine->instance));
    }
    TrEngineRecord counts = tr_engine_record_of(engine);
    tr_walk_value(visitor, TR_MEMBER("engine"), &tr_record_engine, &counts);
    if (!tr_world_is_open(world) || !world->state) {
        return;
    }
    TrWorldRecord record = tr_world_record_of(world);
    tr_walk_value(visitor, TR_MEMBER("world"), &tr_record_world, &record);
    tr_walk_value(visitor, TR_MEMBER("camera"), &tr_type_TrCamera, &world->camera);
    walk_request(visitor, engine->game, world->request);
    walk_objects(visitor, world);
    walk_seats(visitor, world);
    walk_overlaps(visitor, &world->collision.overlaps);
    visitor->begin_items(visitor->user, TR_MEMBER("subscriptions"), &RECORD, engine->events.count);
    for (uint32_t index = 0; index < engine->events.count; index++) {
        walk_audience(visitor, engine, index);
    }
    visitor->end_items(visitor->user);
    walk_voices(visitor, &engine->sounds->table);
}

bool tr_timer_is_saved(const TrWorld *world, const TrTimerEntry *timer) {
    const TrObject *owner = timer->handle ? tr_store_resolve(&world->engine->store, timer->owner) : NULL;
    const TrComponent *component = tr_cast(TrComponent, owner);
    const TrActor *actor = component ? component->actor : tr_cast(TrActor, owner);
    // What has been created, but not spawned or attached, is no part of the world.
    return actor ? owner->tr_flags & actor->tr_flags & TR_FLAG_JOINED : owner != NULL;
}

void tr_walk_timer(const TrVisitor *visitor, const TrTimerEntry *timer) {
    visitor->begin_record(visitor->user, NULL);
    LEAF(visitor, "serial", &tr_record_serial, &timer->handle);
    LEAF(visitor, "owner", &tr_record_serial, &timer->owner);
    LEAF(visitor, "method", &tr_type_text, &timer->method->name.text);
    tr_walk_struct_fields(visitor, &tr_record_timer, timer);
    if (timer->arguments) {
        tr_walk_value(visitor, TR_MEMBER("arguments"), timer->method->arguments, timer->arguments);
    }
    visitor->end_record(visitor->user);
}
