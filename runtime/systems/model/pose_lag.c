#include "systems/model/pose_lag.h"

// The cosine of half of 120 degrees. An arc that changes by more in one frame does so because a clip has a cut in it.
static const float LARGEST_STEP = 0.5F;
// The cosine of half of 60 degrees. A shorter arc is more than the largest step away from half a turn.
static const float SHORT_ARC = 0.866F;

static versors inverse(versors q) {
    return (versors){{-q.x, -q.y, -q.z, q.w}};
}

static versors negated(versors q) {
    return (versors){{-q.x, -q.y, -q.z, -q.w}};
}

static float dot(versors a, versors b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

static versors shorter_arc(versors from, versors to) {
    versors arc = tr_quat_mul(inverse(from), to);
    return arc.w < 0 ? negated(arc) : arc;
}

// A share of a rotation, about the same axis. The rotation may be longer than half a turn.
static versors part_of(versors arc, float share) {
    double sine = sqrt((double)arc.x * arc.x + (double)arc.y * arc.y + (double)arc.z * arc.z);
    double angle = atan2(sine, arc.w) * share;
    float scale = sine > 0 ? (float)(sin(angle) / sine) : 0;
    return (versors){{arc.x * scale, arc.y * scale, arc.z * scale, (float)cos(angle)}};
}

static TrNodeLag *lag_of(TrModelComponent *self, uint32_t node) {
    while (self->tr_lags.count <= node) {
        tr_list_push(&self->tr_lags, (TrNodeLag){.rotation = TR_QUAT_IDENTITY});
    }
    return &self->tr_lags.items[node];
}

static void hold_rotation(TrNodeLag *lag, versors wanted, versors blended) {
    lag->rotation = tr_quat_mul(lag->rotation, tr_quat_mul(wanted, inverse(blended)));
}

void tr_lag_hold_pose(TrModelComponent *self, const TrPoseMix *before) {
    TrPoseMix now = tr_pose_mix(before->model, self);
    for (uint32_t node = 0; node < now.model->node_count; node++) {
        TrTransform wanted = tr_pose_blend(before, node), blended = tr_pose_blend(&now, node);
        TrNodeLag *lag = lag_of(self, node);
        lag->position = glms_vec3_add(lag->position, glms_vec3_sub(wanted.position, blended.position));
        lag->scale = glms_vec3_add(lag->scale, glms_vec3_sub(wanted.scale, blended.scale));
        hold_rotation(lag, wanted.rotation, blended.rotation);
    }
}

// Notes in `arcs` the way from each blend of a node's rotations to the next layer. With `earlier` arcs it keeps to
// their sides. True if that took it the longer way. `whole` gets the last blend, and may be NULL.
static bool blend_arcs(const TrPoseMix *mix, uint32_t node, const versors *earlier, versors *arcs, versors *whole) {
    bool longer = false;
    float total = mix->layers[0].weight;
    versors blended = tr_pose_sample_rotation(mix, 0, node);
    for (size_t i = 1; i < mix->count; i++) {
        arcs[i] = shorter_arc(blended, tr_pose_sample_rotation(mix, i, node));
        if (earlier && dot(arcs[i], earlier[i]) < -LARGEST_STEP) {
            arcs[i] = negated(arcs[i]);
            longer = true;
        }
        total += mix->layers[i].weight;
        if (whole || i + 1 < mix->count) {
            blended = tr_quat_mul(blended, part_of(arcs[i], mix->layers[i].weight / total));
        }
    }
    if (whole) {
        *whole = blended;
    }
    return longer;
}

void tr_lag_follow_turns(TrModelComponent *self, const TrPoseMix *before) {
    TrPoseMix now = tr_pose_mix(before->model, self);
    // The newest clip may have had no share before. Any side will do for it.
    if (now.count < 2 || before->count < 2 || now.count < before->count) {
        return;
    }
    for (uint32_t node = 0; node < now.model->node_count; node++) {
        versors arcs[TR_MAX_FADES + 1], earlier[TR_MAX_FADES + 1] = {0}, blended, wanted;
        blend_arcs(&now, node, NULL, arcs, NULL);
        bool wide = false;
        for (size_t i = 1; i < now.count; i++) {
            wide |= arcs[i].w < SHORT_ARC;
        }
        if (wide) {
            blend_arcs(before, node, NULL, earlier, NULL);
            if (blend_arcs(&now, node, earlier, arcs, &wanted)) {
                blend_arcs(&now, node, NULL, arcs, &blended);
                hold_rotation(lag_of(self, node), wanted, blended);
            }
        }
    }
}

void tr_lag_shrink(TrModelComponent *self, float share) {
    for (size_t i = 0; i < self->tr_lags.count; i++) {
        TrNodeLag *lag = &self->tr_lags.items[i];
        *lag = (TrNodeLag){glms_vec3_scale(lag->position, share), tr_quat_slerp(TR_QUAT_IDENTITY, lag->rotation, share),
                           glms_vec3_scale(lag->scale, share)};
    }
}
