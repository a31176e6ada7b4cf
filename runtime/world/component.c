#include "world/component.h"

#include "base/check.h"
#include "world/actor.h"
#include "world/fixed.h"

#include <string.h>

// The position of the first attachment whose order is above `order`.
static uint32_t position_after(const TrAttachedList *list, uint32_t order) {
    uint32_t low = 0;
    uint32_t high = list->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (list->items[middle].component->tr_order <= order) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const TrAttachment *tr_next_attachment(const TrActor *actor, TrComponentWalk *walk) {
    const TrAttachedList *list = actor->tr_attached;
    if (!list) {
        return NULL;
    }
    uint32_t at = walk->hint;
    if (at > list->count || (at && list->items[at - 1].component->tr_order != walk->last_order)) {
        at = position_after(list, walk->last_order);
    }
    if (at == list->count) {
        return NULL;
    }
    *walk = (TrComponentWalk){list->items[at].component->tr_order, at + 1};
    return &list->items[at];
}

void *tr_actor_search_components_(const TrActor *actor, const TrClass *type) {
    TR_EACH_STORED_COMPONENT(component, actor) {
        if (tr_class_is(component->tr_class, type) && !(component->tr_flags & TR_FLAG_DETACHED)) {
            return component;
        }
    }
    return NULL;
}

void tr_components_release_attached(TrEngine *engine, TrActor *actor) {
    TrAttachedList *list = actor->tr_attached;
    if (list) {
        for (uint32_t i = 0; i < list->count; i++) {
            tr_store_delete(&engine->store, tr_as(TrObject, list->items[i].component));
        }
        tr_pool_give(&engine->store.pool, list, tr_attached_list_size(list->capacity));
    }
}

TrComponent *tr_component_create_(TrActor *actor, const TrClass *type) {
    if (!actor) {
        return NULL;
    }
    TrEngine *engine = actor->engine;
    bool buildable = tr_class_is_buildable(engine, type, tr_class(TrComponent), "create a component");
    if (!buildable || !tr_call_may_nest(engine, "creating", type->name.text)) {
        TrComponent *dead = (TrComponent *)tr_object_stillborn(engine, type, tr_class(TrComponent));
        dead->actor = actor;
        return dead;
    }
    TrComponent *component = (TrComponent *)tr_object_new(engine, type);
    component->actor = actor;
    TR_PUSH(engine->created, tr_as(TrObject, component));
    tr_object_construct(engine, tr_as(TrObject, component), actor->world);
    return component;
}

static TrAttachedList *list_with_room(TrEngine *engine, TrActor *actor) {
    TrAttachedList *old = actor->tr_attached;
    if (old && old->count < old->capacity) {
        return old;
    }
    uint32_t capacity = old ? 2 * old->capacity : 2;
    TrAttachedList *list = tr_pool_take(&engine->store.pool, tr_attached_list_size(capacity));
    if (old) {
        memcpy(list, old, tr_attached_list_size(old->capacity));
        tr_pool_give(&engine->store.pool, old, tr_attached_list_size(old->capacity));
    } else {
        *list = (TrAttachedList){.last_order = actor->tr_class->component_count};
    }
    list->capacity = capacity;
    actor->tr_attached = list;
    return list;
}

void tr_actor_attach_(TrActor *actor, TrComponent *component) {
    if (!actor || !component || !tr_world_is_open(&actor->engine->world)) {
        return;
    }
    TrEngine *engine = actor->engine;
    const char *name = component->tr_class->name.text;
    if (component->tr_flags & TR_FLAG_JOINED) {
        tr_fail(actor, "this %s has been attached before: a component belongs to one actor for life", name);
        return;
    }
    if (component->actor->engine != engine) {
        tr_fail(actor, "this %s was created in another engine", name);
        return;
    }
    if (!actor->alive || !component->alive || !tr_call_may_nest(engine, "attaching", name)) {
        return;
    }
    tr_actor_thaw(actor);
    TrAttachedList *list = list_with_room(engine, actor);
    list->items[list->count++] = (TrAttachment){component, engine->state.frame, engine->state.next_serial++};
    component->tr_order = ++list->last_order;
    component->tr_flags |= TR_FLAG_JOINED;
    component->actor = actor;
    component->world = actor->world;
    tr_actor_mark_recomposed(actor);
    if (actor->tr_flags & TR_FLAG_JOINED) {
        tr_actor_index_note_component(&engine->world.actors, component);
        TR_TELL_SOME_SYSTEMS(engine, tr_systems_of(&engine->world, component), component_joined, &engine->world,
                             component);
        tr_reach_pin(&engine->world, actor); // it may have been reached while nobody wanted to know
    }
    if (actor->tr_flags & TR_FLAG_PLAYING) {
        tr_object_begin(engine, tr_as(TrObject, component));
    }
}

void tr_actor_detach_(TrActor *actor, TrComponent *component) {
    if (!actor || !component || component->actor != actor ||
        (component->tr_flags & (TR_FLAG_JOINED | TR_FLAG_LEAVING)) != TR_FLAG_JOINED) {
        return;
    }
    tr_actor_thaw(actor);
    component->tr_flags |= TR_FLAG_LEAVING;
    TrWorld *world = &actor->engine->world;
    uint32_t systems = actor->tr_flags & TR_FLAG_JOINED ? tr_systems_of(world, component) : 0;
    TR_TELL_SOME_SYSTEMS(actor->engine, component->alive ? systems : 0, component_left, world, component);
    TR_TELL_SOME_SYSTEMS(actor->engine, systems, component_ending, world, actor, component);
    tr_object_end(actor->engine, tr_as(TrObject, component), TR_END_DESTROYED);
    component->tr_flags |= TR_FLAG_DETACHED;
    tr_actor_mark_recomposed(actor);
    if (component->tr_order > actor->tr_class->component_count) {
        TrAttachedList *list = actor->tr_attached;
        uint32_t next = position_after(list, component->tr_order);
        TR_CHECK(next > 0 && list->items[next - 1].component == component);
        memmove(&list->items[next - 1], &list->items[next], (list->count - next) * sizeof *list->items);
        list->count--;
        tr_object_depart(actor->engine, tr_as(TrObject, component));
    }
}

TrTransform tr_component_world_transform_(const TrComponent *component) {
    return component ? tr_transform_compose(component->actor->transform, component->offset) : TR_TRANSFORM_IDENTITY;
}
