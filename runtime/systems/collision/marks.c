#include "systems/collision/marks.h"

#include "systems/collision/bodies.h"
#include "systems/collision/rules.h"
#include "world/component.h"

// A body's notes say which of the lists it is on.
enum { MARKED = 1, LAGGING = 2 };

// NULL if the body has left the movers since it was listed.
static inline TrWatch *mover_of(TrCollision *collision, uint32_t id) {
    const TrBody *body = &collision->bodies.items[id];
    return body->collider && !body->settled ? &collision->movers.items[body->watch] : NULL;
}

void tr_marks_add(TrCollision *collision, uint32_t id) {
    TrMarks *marks = &collision->marks;
    if (marks->in_use && !(marks->notes.items[id] & MARKED)) {
        marks->notes.items[id] |= MARKED;
        marks->unheld = true;
        TR_PUSH(marks->marked, id);
    }
}

// Whether it has changed with no mark, in a way that a query would have missed.
static inline bool has_slipped(const TrMarks *marks, const TrWatch *watch) {
    const TrColliderComponent *collider = watch->collider;
    uint8_t notes = marks->notes.items[watch->body];
    if (notes & MARKED || !collider->enabled) {
        return false;
    }
    return (tr_channel_bit(collider->channel) & ~marks->channels) |
               (collider->responses.overlap & ~marks->responses.overlap) |
               (collider->responses.block & ~marks->responses.block) ||
           (!(notes & LAGGING) && !(watch->placed && tr_watch_is_current(watch)));
}

static void report_slip(const TrColliderComponent *collider) {
    tr_fail(collider,
            "a collider of %s was changed through a pointer kept from an earlier callback, where queries may have "
            "missed it: call tr_collider_refresh after the change, or keep a reference instead",
            collider->actor->tr_class->name.text);
}

void tr_marks_check(TrWorld *world, uint32_t id) {
    TrCollision *collision = tr_collision_of(world);
    const TrWatch *watch = collision->marks.trusted ? mover_of(collision, id) : NULL;
    if (watch && has_slipped(&collision->marks, watch)) {
        report_slip(watch->collider);
    }
}

// A mark would hide an earlier slip, so each mover is checked as it gets one.
static inline void mark_actor(TrCollision *collision, const TrActor *actor, bool checked) {
    TR_EACH_STORED_COMPONENT(component, actor) {
        const TrColliderComponent *collider = tr_cast(TrColliderComponent, component);
        uint32_t id = tr_body_of(collider);
        if (!id || collision->marks.notes.items[id] & MARKED) {
            continue;
        }
        const TrWatch *watch = mover_of(collision, id);
        if (watch) {
            if (checked && has_slipped(&collision->marks, watch)) {
                report_slip(collider);
            }
            tr_marks_add(collision, id);
        }
    }
}

static void reached(TrWorld *world, const TrActor *actor) {
    TrCollision *collision = tr_collision_of(world);
    mark_actor(collision, actor, collision->marks.trusted);
}

void tr_colliders_moved(const TrActor *actor) {
    TrCollision *collision = tr_collision_of(&actor->engine->world);
    if (collision->marks.in_use) {
        mark_actor(collision, actor, false);
    }
}

static void clear_list(TrMarks *marks, TrBodyIds *list) {
    for (size_t i = 0; i < list->count; i++) {
        marks->notes.items[list->items[i]] = 0;
    }
    list->count = 0;
}

// Names the oldest of the movers that have slipped.
static void ended(TrWorld *world) {
    enum { AHEAD = 24 };
    TrCollision *collision = tr_collision_of(world);
    TrMarks *marks = &collision->marks;
    const TrColliderComponent *first = NULL;
    for (size_t i = 0; marks->trusted && i < collision->movers.count; i++) {
        const TrWatch *watch = &collision->movers.items[i];
        if (i + AHEAD < collision->movers.count) {
            TR_PREFETCH(&watch[AHEAD].collider->enabled);
            TR_PREFETCH(&watch[AHEAD].collider->responses.block);
        }
        if (has_slipped(marks, watch) && (!first || tr_collider_comes_before(watch->collider, first))) {
            first = watch->collider;
        }
    }
    if (first) {
        report_slip(first);
    }
    clear_list(marks, &marks->marked);
    clear_list(marks, &marks->lagging);
    marks->in_use = marks->trusted = false;
}

static const TrReachWatcher watcher = {reached, ended};

static bool may_meet_movers(const TrMarks *marks, const TrQueryFilter *filter) {
    uint64_t channels = filter->channels.count ? 0 : UINT64_MAX;
    for (size_t i = 0; i < filter->channels.count; i++) {
        channels |= tr_channel_bit(filter->channels.items[i]);
    }
    const TrColliderComponent *like = filter->like;
    if (like) {
        uint64_t overlapping = filter->blocking ? 0 : UINT64_MAX;
        uint64_t answered = marks->responses.block | (marks->responses.overlap & overlapping);
        if (answered & tr_channel_bit(like->channel)) {
            return channels == UINT64_MAX || channels & marks->channels;
        }
        channels &= like->responses.block | (like->responses.overlap & overlapping);
    }
    return channels == UINT64_MAX || channels & marks->channels;
}

// A mover that no callback holds any more loses its mark, and lags until a query needs its pose.
static void drop_released(TrWorld *world, TrCollision *collision) {
    TrMarks *marks = &collision->marks;
    size_t kept = 0;
    for (size_t i = 0; i < marks->marked.count; i++) {
        uint32_t id = marks->marked.items[i];
        const TrWatch *watch = mover_of(collision, id);
        if (watch && tr_reach_holds(&world->reach, watch->actor->tr_order)) {
            marks->marked.items[kept++] = id;
            continue;
        }
        if (!(marks->notes.items[id] & LAGGING)) {
            TR_PUSH(marks->lagging, id);
        }
        marks->notes.items[id] = LAGGING;
    }
    marks->marked.count = kept;
    marks->unheld = false;
    tr_reach_catch_up(&world->reach);
}

static void follow_list(TrWorld *world, TrCollision *collision, const TrBodyIds *list) {
    for (size_t i = 0; i < list->count; i++) {
        TrWatch *watch = mover_of(collision, list->items[i]);
        if (watch) {
            tr_watch_follow(world, collision, watch);
        }
    }
}

static bool follow_marks(TrWorld *world, TrCollision *collision, const TrQueryFilter *filter) {
    TrMarks *marks = &collision->marks;
    marks->trusted = true;
    collision->looks += marks->marked.count;
    for (size_t i = 0; i < marks->marked.count; i++) {
        const TrColliderComponent *collider = collision->bodies.items[marks->marked.items[i]].collider;
        if (collider) {
            tr_marks_cover(marks, collider);
        }
    }
    if (marks->unheld || world->reach.released) {
        drop_released(world, collision);
    }
    if (!may_meet_movers(marks, filter)) {
        return false;
    }
    follow_list(world, collision, &marks->marked);
    follow_list(world, collision, &marks->lagging);
    for (; marks->lagging.count; marks->lagging.count--) {
        marks->notes.items[marks->lagging.items[marks->lagging.count - 1]] &= MARKED;
    }
    tr_index_commit_late(&collision->index);
    return true;
}

TrIndexItemKinds tr_marks_prepare(TrWorld *world, const TrQueryFilter *filter) {
    TrCollision *collision = tr_collision_of(world);
    tr_bodies_follow_models(world, collision);
    if (collision->marks.in_use) {
        return follow_marks(world, collision, filter) ? TR_INDEX_ALL : TR_INDEX_FIXED;
    }
    tr_bodies_look(world, TR_LOOK_FOR_QUERY);
    bool by_host = !world->engine->call.method && !world->engine->in_frame;
    // A closing level has no later look that could find a slip.
    if (!by_host && world->reach.wanted && tr_world_is_open(world)) {
        collision->marks.in_use = true;
        tr_reach_watch(world, &watcher, tr_system_actors(world, &tr_collision_system));
    }
    return may_meet_movers(&collision->marks, filter) ? TR_INDEX_ALL : TR_INDEX_FIXED;
}
