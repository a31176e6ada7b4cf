#include "world/object.h"

#include "world/component.h"
#include "world/ownership.h"
#include "world/seats.h"

// Not for a component, which has no `engine` field and uses its actor's.
static TrEngine **engine_field(TrObject *object) {
    switch (object->tr_class->root) {
    case TR_ROOT_ACTOR:
        return &((TrActor *)object)->engine;
    case TR_ROOT_CONTROLLER:
        return &((TrController *)object)->engine;
    case TR_ROOT_GAME_MODE:
        return &((TrGameMode *)object)->engine;
    case TR_ROOT_GAME_STATE:
        return &((TrGameState *)object)->engine;
    case TR_ROOT_PLAYER_STATE:
        return &((TrPlayerState *)object)->engine;
    default:
        return &((TrGameInstance *)object)->engine;
    }
}

TrEngine *tr_object_engine(const TrObject *object) {
    if (object->world) {
        return object->world->engine;
    }
    if (object->tr_class->root == TR_ROOT_COMPONENT) {
        return ((const TrComponent *)object)->actor->engine;
    }
    return *engine_field((TrObject *)object);
}

static bool declares(const TrGame *game, const TrClass *type) {
    if (type->flags & TR_CLASS_BUILTIN) {
        return true;
    }
    uint32_t position = type->index - tr_framework_.class_count;
    return position < game->module.class_count && game->module.classes[position] == type;
}

bool tr_class_is_buildable(TrEngine *engine, const TrClass *type, const TrClass *base, const char *purpose) {
    if (!type) {
        tr_fail(engine, "cannot %s: the class is NULL", purpose);
    } else if (!tr_class_is(type, base)) {
        tr_fail(engine, "cannot %s: %s does not extend %s", purpose, type->name.text, base->name.text);
    } else if (type->flags & TR_CLASS_ABSTRACT) {
        tr_fail(engine, "cannot %s: %s is abstract", purpose, type->name.text);
    } else if (!declares(engine->game, type)) {
        tr_fail(engine, "cannot %s: %s belongs to another game", purpose, type->name.text);
    } else {
        return true;
    }
    return false;
}

TrObject *tr_object_new(TrEngine *engine, const TrClass *type) {
    if (type->root == TR_ROOT_ACTOR) {
        // The tags after the first 64, and for a fixed actor its hash.
        size_t tail_words = engine->world.actors.tag_words - !(type->flags & TR_CLASS_FIXED);
        TrActor *actor = (TrActor *)tr_store_new(&engine->store, type, tail_words * sizeof(uint64_t));
        actor->engine = engine;
        for (uint32_t i = 0; i < type->tag_count; i++) {
            uint32_t bit = (uint32_t)type->tags[i] - 1;
            *tr_actor_tag_word(actor, bit / 64) |= tr_bit(bit);
        }
        for (uint32_t i = 0; i < type->component_count; i++) {
            tr_schema_component(actor, i)->actor = actor;
            tr_schema_component(actor, i)->tr_flags = TR_FLAG_JOINED;
        }
        return tr_as(TrObject, actor);
    }
    bool reads_input = tr_class_is(type, tr_class(TrPlayerController));
    TrObject *object = tr_store_new(&engine->store, type, reads_input ? tr_input_size(engine->game) : 0);
    if (type->root != TR_ROOT_COMPONENT) {
        *engine_field(object) = engine;
    }
    if (reads_input) {
        TrPlayerController *player = (TrPlayerController *)object;
        player->input = tr_object_tail(object);
        player->input->engine = engine;
        player->input->seat = player->input->last_seat = -1;
    }
    return object;
}

static void construct(TrEngine *engine, TrObject *object) {
    if (object->tr_class->vtable->construct) {
        TR_CALL(engine, TrObjectVTable, object, construct, object);
    }
}

static void set_world(TrObject *object, TrWorld *world) {
    object->world = world;
    if (object->tr_class->root == TR_ROOT_ACTOR) {
        TR_EACH_STORED_COMPONENT(component, (TrActor *)object) {
            component->world = world;
        }
    }
}

void tr_object_construct(TrEngine *engine, TrObject *object, TrWorld *world) {
    // Components first, so that their actor has the last word on their fields.
    for (uint32_t i = 0; i < object->tr_class->component_count; i++) {
        construct(engine, tr_as(TrObject, tr_schema_component((TrActor *)object, i)));
    }
    construct(engine, object);
    set_world(object, world);
}

TrObject *tr_object_stillborn(TrEngine *engine, const TrClass *type, const TrClass *base) {
    TrObject *object = tr_object_new(engine, tr_class_is(type, base) && declares(engine->game, type) ? type : base);
    set_world(object, &engine->world);
    object->alive = false;
    if (base->root == TR_ROOT_ACTOR) {
        tr_actor_mark_dead((TrActor *)object);
    }
    TR_PUSH(engine->created, object);
    return object;
}

void *tr_object_vet_(const void *object, const TrClass *type) {
    const TrObject *given = object;
    if (given && !tr_class_is(given->tr_class, type)) {
        tr_object_fail_(given, "an object of class %s was passed where %s is needed: tr_cast tests a void *",
                        given->tr_class->name.text, type->name.text);
        return NULL;
    }
    return (void *)object;
}

// Gives a dead stand-in for an object of the wrong class. The caller is about to read its fields, so NULL would crash
// before the error was seen.
void *tr_object_vet_or_replace_(const void *object, const TrClass *type) {
    if (!object || tr_object_vet_(object, type)) {
        return (void *)object;
    }
    TrEngine *engine = tr_object_engine(object);
    return declares(engine->game, type) ? tr_object_stillborn(engine, type, type) : NULL;
}

bool tr_objects_vet(const TrType *type, const void *value) {
    for (uint32_t i = 0; i < type->count; i++) {
        const TrField *field = &type->fields[i];
        const void *object = NULL;
        if (field->type->kind == TR_KIND_OBJECT) {
            memcpy((void *)&object, (const char *)value + field->offset, sizeof object);
        }
        if (object && !tr_object_vet_(object, field->type->target)) {
            return false;
        }
    }
    return true;
}

static void release(TrEngine *engine, TrObject *object) {
    if (object->tr_class->root == TR_ROOT_ACTOR && ((TrActor *)object)->tr_attached) {
        tr_components_release_attached(engine, (TrActor *)object);
    }
    tr_store_delete(&engine->store, object);
}

void tr_objects_release(TrEngine *engine) {
    enum { AHEAD = 16 };
    tr_ownership_check(engine);
    // Sorted out before anything is freed, since a component on this list may be held by an actor on it.
    for (size_t i = 0; i < engine->created.count; i++) {
        if (!(engine->created.items[i]->tr_flags & TR_FLAG_JOINED)) {
            tr_object_depart(engine, engine->created.items[i]);
        }
    }
    engine->created.count = 0;
    for (size_t i = 0; i < engine->departed.count; i++) {
        if (i + AHEAD < engine->departed.count) {
            TR_PREFETCH(engine->departed.items[i + AHEAD]);
        }
        release(engine, engine->departed.items[i]);
    }
    engine->departed.count = 0;
}

uint64_t tr_ref_handle_(const TrObject *object) {
    if (!object || !object->alive) {
        return 0;
    }
    uint64_t handle = tr_store_handle(&tr_object_engine(object)->store, (TrObject *)object);
    if (!handle) {
        tr_fail(object, "more objects have references to them than the limit of %d", TR_SLOT_LIMIT - 1);
    }
    return handle;
}

TrObject *tr_ref_resolve_(const TrWorld *world, uint64_t handle) {
    TrObject *object = world ? tr_store_resolve(&world->engine->store, handle) : NULL;
    if (object) {
        TR_REACH(world, object);
    }
    return object;
}
