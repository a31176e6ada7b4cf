// Components that follow a model's nodes.
#include "systems/model/model.h"
#include "world/fixed.h"

#include <string.h>

// The component's position among the riders, or their count if it is not one.
static size_t find_rider(const TrModelComponent *self, const TrComponent *rider) {
    size_t at = 0;
    while (at < self->tr_riders.count && tr_model_rider(self, at) != rider) {
        at++;
    }
    return at;
}

static bool carries(const TrComponent *carrier, const TrComponent *sought, int depth) {
    const TrModelComponent *model = tr_cast(TrModelComponent, carrier);
    for (size_t i = 0; model && depth < TR_MAX_RIDING_DEPTH && i < model->tr_riders.count; i++) {
        if (carries(tr_model_rider(model, i), sought, depth + 1)) {
            return true;
        }
    }
    return carrier == sought;
}

static vec3s unscale(vec3s v, vec3s scale) {
    return tr_vec3(scale.x != 0 ? v.x / scale.x : 0, scale.y != 0 ? v.y / scale.y : 0,
                   scale.z != 0 ? v.z / scale.z : 0);
}

// The offset that `parent` composes into `placed`.
static TrTransform offset_within(TrTransform parent, TrTransform placed) {
    versors back = {{-parent.rotation.x, -parent.rotation.y, -parent.rotation.z, parent.rotation.w}};
    return (TrTransform){unscale(tr_quat_rotate(back, glms_vec3_sub(placed.position, parent.position)), parent.scale),
                         tr_quat_mirror_(tr_quat_mul(back, placed.rotation), parent.scale),
                         unscale(placed.scale, parent.scale)};
}

// The game may have no hand in a change to the riders, so a fixed carrier needs no refresh for one.
static void remove_rider(TrModelComponent *self, size_t at) {
    tr_actor_thaw(self->actor);
    tr_list_remove(&self->tr_riders, at);
}

// A rider that stays put is not written, since it may be frozen.
static void set_offset(TrComponent *rider, TrTransform offset) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): the same bits are meant
    if (memcmp(&rider->offset, &offset, sizeof offset) != 0) {
        rider->offset = offset;
    }
}

static void place_riders(TrModelComponent *self, int depth) {
    for (size_t at = 0; at < self->tr_riders.count;) {
        const TrNodeRider *seat = &self->tr_riders.items[at];
        TrComponent *rider = tr_model_rider(self, at);
        int32_t node;
        if (!rider || !tr_model_require_node(self, tr_str(seat->node), &node)) {
            remove_rider(self, at);
            continue;
        }
        TrTransform held = seat->grip;
        if (node != TR_MODEL_NONE) {
            held = tr_transform_compose(tr_pose_node(tr_model_data(self), self, node), held);
        }
        TrTransform placed = tr_transform_compose(tr_component_world_transform(self), held);
        set_offset(rider, rider->actor == self->actor ? tr_transform_compose(self->offset, held)
                                                      : offset_within(rider->actor->transform, placed));
        TrModelComponent *model = tr_cast(TrModelComponent, rider);
        if (model && depth < TR_MAX_RIDING_DEPTH) {
            place_riders(model, depth + 1);
        }
        at++;
    }
}

void tr_model_place_riders(TrModelComponent *self) {
    place_riders(self, 0);
}

static void leave_other_models(const TrModelComponent *self, TrComponent *rider) {
    const TrWorld *world = self->world;
    const TrBitset *modelled = tr_system_actors(world, &tr_model_system);
    TrRowSpan span = rider->world == world ? tr_carriers_find(rider) : (TrRowSpan){0};
    for (uint32_t row = span.first; tr_bitset_gather(modelled, row, &row, 1) && row < span.end; row++) {
        tr_model_system_of(world->engine)->actors_visited++;
        TR_EACH(TrModelComponent, model, tr_actor_components_of(world->actors.rows.items[row], TrModelComponent)) {
            if (model != self) {
                tr_model_unmount_(model, rider);
            }
        }
    }
}

void tr_model_mount_(TrModelComponent *self, const char *node, TrComponent *rider) {
    int32_t index;
    if (!self || !rider || !tr_model_require_node(self, tr_str(node), &index)) {
        return;
    }
    if (!self->world || !self->actor || !rider->world || !rider->actor) {
        tr_fail(self,
                "tr_model_mount needs both components to be attached and in the world, as they are in begin_play");
        return;
    }
    if (carries(rider, tr_as(TrComponent, self), 0)) {
        tr_fail(self, "tr_model_mount would make a model ride itself, at the node \"%s\"", tr_str(node));
        return;
    }
    tr_actor_thaw(self->actor);
    size_t at = find_rider(self, rider);
    if (at == self->tr_riders.count) {
        leave_other_models(self, rider);
        tr_list_push(&self->tr_riders, (TrNodeRider){.rider = tr_ref(TrComponent, rider), .grip = rider->offset});
        tr_carriers_note(self, rider);
    }
    tr_string_set(&self->tr_riders.items[at].node, node);
    tr_model_place_riders(self);
}

void tr_model_unmount_(TrModelComponent *self, TrComponent *rider) {
    if (!self || !rider) {
        return;
    }
    size_t at = find_rider(self, rider);
    if (at < self->tr_riders.count) {
        rider->offset = self->tr_riders.items[at].grip;
        remove_rider(self, at);
    }
}
