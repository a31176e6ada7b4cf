#include "world/fixed.h"

#include "world/actor.h"
#include "world/component.h"

static void note_change(TrWorld *world, const TrActor *actor, int loosened) {
    TrStore *store = &world->engine->store;
    if (store->layouts[actor->tr_class->index].fixed) {
        store->fixed.loose += (size_t)loosened;
        store->fixed.edition = 0;
    }
    uint64_t version = ++world->last_frozen_version;
    world->frozen_steps[version % TR_FROZEN_STEPS] = (TrFrozenStep){world->frozen_version, version, actor->tr_order};
    world->frozen_version = version;
}

// Restores make the versions a tree, so both are followed back to where they meet.
bool tr_frozen_changes(const TrWorld *world, uint64_t since, TrFrozenChanges *changes) {
    changes->count = 0;
    for (uint64_t now = world->frozen_version; now != since;) {
        uint64_t *later = now > since ? &now : &since;
        const TrFrozenStep *step = &world->frozen_steps[*later % TR_FROZEN_STEPS];
        if (step->to != *later) {
            return false;
        }
        changes->rows[changes->count++] = step->row;
        *later = step->from;
    }
    return true;
}

void tr_actor_freeze(TrWorld *world, TrActor *actor, uint64_t (*hash_of)(const TrActor *actor)) {
    // Making the first reference to an object writes in it.
    tr_ref_handle_(tr_as(TrObject, actor));
    for (uint32_t i = 0; i < actor->tr_class->component_count; i++) {
        tr_ref_handle_(tr_as(TrObject, tr_schema_component(actor, i)));
    }
    world->frozen_sum += *tr_frozen_hash(actor) = hash_of(actor);
    tr_bitset_remove(world->actors.thawed, actor->tr_order);
    tr_bitset_add(world->actors.frozen, actor->tr_order);
    note_change(world, actor, -1);
}

void tr_actor_thaw_fixed(TrActor *actor) {
    TrWorld *world = &actor->engine->world;
    if (actor->alive && actor->tr_flags & TR_FLAG_JOINED && tr_bitset_has(world->actors.frozen, actor->tr_order)) {
        world->frozen_sum -= *tr_frozen_hash(actor);
        tr_bitset_remove(world->actors.frozen, actor->tr_order);
        tr_bitset_add(world->actors.thawed, actor->tr_order);
        note_change(world, actor, 1);
    }
}

void tr_actor_refresh_(TrActor *actor) {
    if (!actor || !actor->alive || !(actor->tr_flags & TR_FLAG_JOINED)) {
        return;
    }
    tr_actor_thaw(actor);
    TR_EACH_STORED_COMPONENT(component, actor) {
        TR_TELL_SOME_SYSTEMS(actor->engine, tr_systems_holding(actor->world, component), component_refreshed,
                             component);
    }
}
