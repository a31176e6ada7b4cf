// Components that follow a model's nodes.
#include "systems/model/model.h"
#include "world/engine.h"
#include "world/world.h"

static TrComponent *rider_at(const TrModelComponent *self, size_t at) {
    return tr_get(TrComponent, self->world, self->tr_riders.items[at].rider);
}

// The component's position among the riders, or their count if it is not one.
static size_t find_rider(const TrModelComponent *self, const TrComponent *rider) {
    size_t at = 0;
    while (at < self->tr_riders.count && rider_at(self, at) != rider) {
        at++;
    }
    return at;
}

static bool carries(const TrComponent *carrier, const TrComponent *sought, int depth) {
    const TrModelComponent *model = tr_cast(TrModelComponent, carrier);
    for (size_t i = 0; model && depth < TR_MAX_RIDING_DEPTH && i < model->tr_riders.count; i++) {
        if (carries(rider_at(model, i), sought, depth + 1)) {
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
                         tr_quat_mirror(tr_quat_mul(back, placed.rotation), parent.scale),
                         unscale(placed.scale, parent.scale)};
}

static void place_riders(TrModelComponent *self, int depth) {
    for (size_t at = 0; at < self->tr_riders.count;) {
        const TrNodeRider *seat = &self->tr_riders.items[at];
        TrComponent *rider = rider_at(self, at);
        int32_t node;
        if (!rider || !tr_model_require_node(self, tr_str(seat->node), &node)) {
            tr_list_remove(&self->tr_riders, at);
            continue;
        }
        TrTransform held = seat->grip;
        if (node != TR_MODEL_NONE) {
            held = tr_transform_compose(tr_pose_node(tr_model_data(self), self, node), held);
        }
        TrTransform placed = tr_transform_compose(tr_component_world_transform(self), held);
        rider->offset = rider->actor == self->actor ? tr_transform_compose(self->offset, held)
                                                    : offset_within(rider->actor->transform, placed);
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
    enum { BATCH = 256 };
    const TrActorIndex *index = &self->world->actors;
    const TrBitset *modelled = tr_system_actors(self->world, &tr_model_system);
    uint32_t rows[BATCH];
    uint32_t count = tr_bitset_gather(modelled, 0, rows, BATCH);
    for (; count; count = tr_bitset_gather(modelled, rows[count - 1] + 1, rows, BATCH)) {
        for (uint32_t i = 0; i < count; i++) {
            TR_EACH(TrModelComponent, model, tr_actor_components_of(index->rows.items[rows[i]], TrModelComponent)) {
                if (model != self) {
                    tr_model_unmount_(model, rider);
                }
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
    size_t at = find_rider(self, rider);
    if (at == self->tr_riders.count) {
        leave_other_models(self, rider);
        tr_list_push(&self->tr_riders, (TrNodeRider){.rider = tr_ref(TrComponent, rider), .grip = rider->offset});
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
        tr_list_remove(&self->tr_riders, at);
    }
}
