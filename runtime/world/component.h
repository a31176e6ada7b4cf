// An actor's components: those of its class lie inside it, and those attached at run time are listed beside it.
#ifndef TR_WORLD_COMPONENT_H
#define TR_WORLD_COMPONENT_H

#include "object/store.h"

#include <troupe/actor.h>

typedef struct TrAttachment {
    TrComponent *component;
    uint64_t frame;  // it first ticks in a later one
    uint64_t serial; // loops that began before it skip it
} TrAttachment;

// Lies in the pool. In attachment order, which is also the order of tr_order.
typedef struct TrAttachedList {
    uint32_t count, capacity;
    uint32_t last_order;
    TrAttachment items[];
} TrAttachedList;

static inline size_t tr_attached_list_size(uint32_t capacity) {
    return sizeof(TrAttachedList) + capacity * sizeof(TrAttachment);
}

// The schema components, detached or not, and then the attached ones; NULL past the end.
static inline TrComponent *tr_stored_component(const TrActor *actor, uint32_t position) {
    uint32_t schema_count = actor->tr_class->component_count;
    if (position < schema_count) {
        return tr_schema_component(actor, position);
    }
    const TrAttachedList *attached = actor->tr_attached;
    return attached && position - schema_count < attached->count ? attached->items[position - schema_count].component
                                                                 : NULL;
}

// For a loop that runs no game code.
#define TR_EACH_STORED_COMPONENT(name, actor)                                   \
    for (uint32_t name##_at = 0, name##_once = 1; name##_once; name##_once = 0) \
        for (TrComponent * name; (name = tr_stored_component(actor, name##_at)) != NULL; name##_at++)

// The place of a loop whose body may attach and detach. All zeros is the start.
typedef struct TrComponentWalk {
    uint32_t last_order;
    uint32_t hint;
} TrComponentWalk;

// The next attachment made at run time, or NULL.
const TrAttachment *tr_next_attachment(const TrActor *actor, TrComponentWalk *walk);

// The next component that the actor holds, or NULL.
static inline TrComponent *tr_next_component(const TrActor *actor, TrComponentWalk *walk) {
    while (walk->last_order < actor->tr_class->component_count) {
        TrComponent *component = tr_schema_component(actor, walk->last_order++);
        if (!(component->tr_flags & TR_FLAG_DETACHED)) {
            return component;
        }
    }
    const TrAttachment *attachment = actor->tr_attached ? tr_next_attachment(actor, walk) : NULL;
    return attachment ? attachment->component : NULL;
}

// Clears `alive` on the actor and on all its components.
static inline void tr_actor_mark_dead(TrActor *actor) {
    actor->alive = false;
    actor->tr_irregular = true;
    for (uint32_t i = 0, count = actor->tr_class->component_count; i < count; i++) {
        tr_schema_component(actor, i)->alive = false;
    }
    for (uint32_t i = 0; actor->tr_attached && i < actor->tr_attached->count; i++) {
        actor->tr_attached->items[i].component->alive = false;
    }
}

// From now on its class alone does not say which components it holds.
static inline void tr_actor_mark_recomposed(TrActor *actor) {
    actor->tr_flags |= TR_FLAG_RECOMPOSED_;
    actor->tr_irregular = true;
}

void tr_components_release_attached(TrEngine *engine, TrActor *actor);

#endif
