// The actors that an edit adds to the open level, takes from it, or gives another parent.
#include "live/merge/merge.h"

#include "live/merge/rows.h"
#include "object/value.h"
#include "systems/parents/parents.h"
#include "world/actor.h"
#include "world/teardown.h"

static void build_added(TrMerge *merge) {
    const TrLevelInfo *level = merge->levels[TR_NEW];
    merge->added = (TrActor **)tr_alloc_zeroed(level->actor_count + 1, sizeof(TrActor *));
    merge->baselines[TR_NEW].unborn = merge->added;
    for (uint32_t row = 0; row < level->actor_count; row++) {
        if (!merge->rows.partners[TR_NEW][row]) {
            merge->added[row] = tr_world_create_class(&merge->engines[TR_NEW]->world, level->actors[row].type);
            merge->added_count++;
        }
    }
}

static void join(TrMerge *merge, TrActor *actor, uint32_t row) {
    const TrLevelInfo *level = merge->levels[TR_NEW];
    const TrLevelActor *written = &level->actors[row];
    const char *baseline = tr_written_row(&merge->baselines[TR_NEW], row, written->type->defaults);
    for (uint32_t i = 0; i < written->value_count; i++) {
        const TrLevelValue *value = &level->values[written->first_value + i];
        tr_value_assign_(value->type, (char *)actor + value->offset, baseline + value->offset);
    }
    for (uint32_t i = 0; i < written->tag_count; i++) {
        tr_actor_add_tag(actor, level->tags[written->first_tag + i]);
    }
    tr_actor_join(actor->world, actor);
    tr_placements_of(actor->engine)->rows.items[row] = tr_placement_of(actor);
}

static TrTransform written_transform(const TrLevelInfo *level, uint32_t row) {
    return tr_row_transform(level, row, ((const TrActor *)level->actors[row].type->defaults)->transform);
}

// A level writes a child in world space, beside its parent as that is written. Play may have moved the parent since.
static void link(const TrMerge *merge, TrActor *child, uint32_t row) {
    const TrLevelInfo *level = merge->levels[TR_NEW];
    uint32_t parent_row = level->actors[row].parent;
    TrActor *parent = parent_row ? tr_placed_actor(child->engine, parent_row - 1) : NULL;
    if (parent) {
        TrTransform stands = parent->transform;
        child->transform = written_transform(level, row);
        parent->transform = written_transform(level, parent_row - 1);
        tr_actor_set_parent(child, parent);
        parent->transform = stands;
        tr_actor_refresh(child);
    }
}

static bool line_has_moved(const TrMerge *merge, uint32_t row) {
    while (!merge->moved[row] && merge->levels[TR_NEW]->actors[row].parent) {
        row = merge->levels[TR_NEW]->actors[row].parent - 1;
    }
    return merge->moved[row];
}

// Not if play has given it another parent.
static bool needs_link(const TrMerge *merge, uint32_t row) {
    uint32_t old_row = merge->rows.partners[TR_NEW][row], parent = merge->levels[TR_NEW]->actors[row].parent;
    if (!old_row) {
        return parent;
    }
    uint32_t old_parent = merge->levels[TR_OLD]->actors[old_row - 1].parent;
    uint32_t same_parent = old_parent ? merge->rows.partners[TR_OLD][old_parent - 1] : 0;
    if (same_parent == parent && !(parent && line_has_moved(merge, row))) {
        return false;
    }
    const TrEngine *old = merge->engines[TR_OLD];
    return tr_actor_parent(tr_placed_actor(old, old_row - 1)) ==
           (old_parent ? tr_placed_actor(old, old_parent - 1) : NULL);
}

// All are let go first, or two that change places would make a circle.
static void link_children(const TrMerge *merge) {
    TrEngine *engine = merge->engines[TR_NEW];
    bool any = merge->moved_count;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t row = 0; row < merge->levels[TR_NEW]->actor_count; row++) {
            TrActor *child = needs_link(merge, row) ? tr_placed_actor(engine, row) : NULL;
            any |= child != NULL;
            if (child && pass) {
                link(merge, child, row);
            } else if (child) {
                tr_actor_set_parent_(child, NULL);
            }
        }
    }
    if (any) {
        tr_parents_follow(&engine->world);
    }
}

void tr_merge_finish(TrMerge *merge) {
    TrEngine *engine = merge->engines[TR_NEW];
    uint32_t count = merge->levels[TR_NEW]->actor_count;
    tr_merge_load_assets(merge);
    for (size_t i = 0; i < merge->removed.count; i++) {
        tr_actor_destroy(merge->removed.items[i]);
    }
    build_added(merge);
    if (merge->added_count) {
        tr_merge_link_added(merge);
    }
    tr_played_sort(merge->values.played);
    for (uint32_t row = 0; row < count; row++) {
        if (merge->added[row] && merge->added[row]->alive) {
            join(merge, merge->added[row], row);
        }
    }
    link_children(merge);
    for (uint32_t row = 0; row < count; row++) {
        if (merge->added[row] && merge->added[row]->id) {
            TR_ANNOUNCE(engine, TrActorSpawnedEvent, .actor = merge->added[row]);
        }
    }
    for (uint32_t row = 0; row < count && !engine->call.failed; row++) {
        if (merge->added[row]) {
            tr_actor_begin(engine, merge->added[row]);
        }
    }
    if (merge->removed.count) {
        tr_teardown_destroyed(&engine->world);
    }
    tr_parents_tidy(&engine->world);
    tr_reach_end_watch(&engine->world);
    tr_objects_release(engine);
}
