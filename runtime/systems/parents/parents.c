// Making, finding and dropping links.
#include "systems/parents/parents.h"

#include "base/check.h"

#include <inttypes.h>

// A destroyed actor is still there until its frame ends.
static bool is_present(const TrStore *store, uint64_t handle) {
    uint32_t slot = tr_handle_slot(handle);
    const TrObject *object = slot < store->slots.count ? store->slots.items[slot] : NULL;
    return object && object->tr_handle == handle;
}

static TrKin *enrol(TrParents *parents, uint64_t handle) {
    uint32_t slot = tr_handle_slot(handle);
    while (parents->by_slot.count <= slot) {
        TR_PUSH(parents->by_slot, (TrKin){0});
    }
    TrKin *kin = &parents->by_slot.items[slot];
    if (kin->handle != handle) {
        *kin = (TrKin){.handle = handle};
    }
    return kin;
}

static void index_next_link(TrParents *parents, const TrStore *store) {
    const TrParentLink *link = &parents->state.links.items[parents->next_sibling.count];
    TR_PUSH(parents->next_sibling, 0);
    uint32_t number = (uint32_t)parents->next_sibling.count;
    if (is_present(store, link->child.tr_handle) && is_present(store, link->parent.tr_handle)) {
        enrol(parents, link->child.tr_handle)->as_child = number;
        TrKin *parent = enrol(parents, link->parent.tr_handle);
        *(parent->last_child ? &parents->next_sibling.items[parent->last_child - 1] : &parent->first_child) = number;
        parent->last_child = number;
    }
}

static TrKin known_kin(const TrParents *parents, uint64_t handle) {
    uint32_t slot = tr_handle_slot(handle);
    bool known = slot < parents->by_slot.count && parents->by_slot.items[slot].handle == handle;
    return known ? parents->by_slot.items[slot] : (TrKin){0};
}

static TrKin kin_of(const TrActor *actor) {
    TrParents *parents = tr_parents_of(actor->engine);
    if (!parents->indexed) {
        parents->by_slot.count = parents->next_sibling.count = 0;
        parents->indexed = true;
    }
    while (parents->next_sibling.count < parents->state.links.count) {
        index_next_link(parents, &actor->engine->store);
    }
    return known_kin(parents, actor->tr_handle);
}

static TrParentLink *link_at(const TrEngine *engine, uint32_t number) {
    return &tr_parents_of(engine)->state.links.items[number - 1];
}

uint32_t tr_parents_link_of(const TrActor *actor) {
    uint32_t number = kin_of(actor).as_child;
    const TrParentLink *link = number ? link_at(actor->engine, number) : NULL;
    return link && link->child.tr_handle && tr_linked_actor(actor->engine, link->parent) ? number : 0;
}

static TrActor *parent_of(const TrActor *actor) {
    uint32_t number = tr_parents_link_of(actor);
    return number ? tr_linked_actor(actor->engine, link_at(actor->engine, number)->parent) : NULL;
}

// The count of steps ends a circle that an edited save has brought.
static bool descends_from(const TrActor *actor, const TrActor *ancestor) {
    size_t steps = kin_of(ancestor).first_child ? tr_parents_of(actor->engine)->state.links.count : 0;
    for (; actor && actor != ancestor && steps; steps--) {
        actor = parent_of(actor);
    }
    return actor == ancestor;
}

void tr_actor_set_parent_(TrActor *child, TrActor *parent) {
    if (!child || !child->alive || !tr_world_is_open(&child->engine->world)) {
        return;
    }
    TrEngine *engine = child->engine;
    parent = parent && parent->alive ? parent : NULL;
    if (parent && parent->engine != engine) {
        tr_fail(child, "tr_actor_set_parent: the parent, a %s, is in another engine", parent->tr_class->name.text);
        return;
    }
    if (parent && descends_from(parent, child)) {
        tr_fail(child, "tr_actor_set_parent: %s %" PRIu64 " cannot follow %s %" PRIu64 ": that would make a circle",
                child->tr_class->name.text, child->id, parent->tr_class->name.text, parent->id);
        return;
    }
    if (parent == parent_of(child)) {
        return;
    }
    uint32_t old = tr_parents_link_of(child);
    if (old) {
        link_at(engine, old)->child.tr_handle = 0;
    }
    if (parent) {
        TrParentLink link = tr_parent_link(child, parent);
        tr_list_push(&tr_parents_of(engine)->state.links, link);
    }
}

TrActor *tr_actor_parent_(const TrActor *actor) {
    TrActor *parent = actor ? parent_of(actor) : NULL;
    if (parent) {
        TR_REACH(&actor->engine->world, parent);
    }
    return parent;
}

size_t tr_actor_children_(const TrActor *actor, TrActor **children, size_t capacity) {
    size_t count = 0;
    for (uint32_t number = actor ? kin_of(actor).first_child : 0; number;
         number = tr_parents_of(actor->engine)->next_sibling.items[number - 1]) {
        TrActor *child = tr_linked_actor(actor->engine, link_at(actor->engine, number)->child);
        if (child && children && count < capacity) {
            TR_REACH(&actor->engine->world, child);
            children[count] = child;
        }
        count += child != NULL;
    }
    return count;
}

void tr_parents_tidy(TrWorld *world) {
    TrParents *parents = tr_parents_of(world->engine);
    TrParentLink *links = parents->state.links.items;
    size_t kept = 0;
    for (size_t i = 0; i < parents->state.links.count; i++) {
        if (tr_linked_actor(world->engine, links[i].child) && tr_linked_actor(world->engine, links[i].parent)) {
            if (kept != i) {
                links[kept] = links[i];
            }
            kept++;
        }
    }
    if (kept != parents->state.links.count) {
        tr_list_resize(&parents->state.links, kept);
        parents->indexed = false;
    }
}

static void forget_index(TrEngine *engine) {
    tr_parents_of(engine)->indexed = false;
}

static void start_afresh(TrEngine *engine, const TrLevelInfo *level) {
    (void)level;
    tr_list_clear(&tr_parents_of(engine)->state.links);
    forget_index(engine);
}

static void link_level(TrEngine *engine, const TrLevelInfo *level, TrActor *const *actors) {
    (void)engine;
    for (uint32_t row = 0; row < level->actor_count; row++) {
        if (level->actors[row].parent) {
            tr_actor_set_parent_(actors[row], actors[level->actors[row].parent - 1]);
        }
    }
}

static void rebuild(TrEngine *engine, TrLoaded loaded) {
    (void)loaded;
    forget_index(engine);
}

static void go_back(TrEngine *engine, TrTape *tape) {
    if (tape->reading) {
        forget_index(engine);
    }
}

static void validate(const TrEngine *engine) {
    const TrParents *parents = tr_parents_of(engine);
    for (size_t i = 0; parents->indexed && i < parents->next_sibling.count; i++) {
        TR_CHECK(i < parents->state.links.count);
        const TrParentLink *link = &parents->state.links.items[i];
        if (tr_linked_actor(engine, link->child) && tr_linked_actor(engine, link->parent)) {
            TR_CHECK(known_kin(parents, link->child.tr_handle).as_child > i);
            TR_CHECK(known_kin(parents, link->parent.tr_handle).last_child > i);
        }
    }
}

static void destroy(TrEngine *engine) {
    TrParents *parents = tr_parents_of(engine);
    free(parents->by_slot.items);
    free(parents->next_sibling.items);
    free(parents->visited.items);
    free(parents->chain.items);
}

const TrSystem tr_parents_system = {
    .name = "parents",
    .size = sizeof(TrParents),
    .state = &tr_type_TrParentsState,
    .destroy = destroy,
    .level_opening = start_afresh,
    .level_placed = link_level,
    .level_cleared = forget_index,
    .rebuild = rebuild,
    .tape = go_back,
    .validate = validate,
};
