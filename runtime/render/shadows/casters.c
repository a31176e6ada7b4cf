#include "render/shadows/casters.h"

#include "render/mesh_look.h"

static const float MIN_CASTER_OPACITY = 0.5F;

_Static_assert(TR_MAX_SHADOW_MAPS <= 16, "a drawable has a bit for each map");

static bool is_kept(const TrDrawable *drawable) {
    return drawable->instance & TR_KEPT_INSTANCE;
}

static bool is_known_by_ball(const TrDrawable *drawable) {
    return !drawable->bounded && !is_kept(drawable);
}

static inline const TrExtent *bounds_of(TrDrawables *drawables, size_t index) {
    TrDrawable *drawable = &drawables->items[index];
    if (is_known_by_ball(drawable)) {
        drawables->bounds[index] = tr_mesh_bounds(tr_look_of(drawables, index), &drawables->instances[index].mesh);
    } else if (!drawable->bounded) {
        const TrKeptDrawable *kept = &drawables->kept_places[drawable->instance & ~TR_KEPT_INSTANCE];
        drawables->bounds[index] = tr_extent_moved(&kept->bounds, glms_vec3_sub(kept->origin, drawables->eye));
    }
    drawable->bounded = true;
    return &drawables->bounds[index];
}

static float distance_to(const TrViewpoint *view, vec3s point) {
    return view->orthographic ? glms_vec3_dot(point, view->forward) : glms_vec3_norm(point);
}

static bool already_cover(TrReceivers receivers, const TrLook *look, const TrMeshPlacement *mesh,
                          const TrViewpoint *view) {
    float distance = distance_to(view, glms_vec3(mesh->position)), radius = tr_mesh_radius(look, mesh);
    return receivers.nearest <= distance - radius && distance + radius <= receivers.farthest;
}

TrReceivers tr_receivers_of(TrDrawables *drawables, const TrViewpoint *view) {
    TrReceivers receivers = {INFINITY, -INFINITY};
    for (size_t i = 0; i < drawables->count; i++) {
        const TrLook *look = tr_look_of(drawables, i);
        if (!drawables->items[i].in_view || !look->shading.receives_shadow || !tr_look_is_lit(look) ||
            (is_known_by_ball(&drawables->items[i]) &&
             already_cover(receivers, look, &drawables->instances[i].mesh, view))) {
            continue;
        }
        TrExtent box = *bounds_of(drawables, i);
        float distance = distance_to(view, box.center);
        float reach = view->orthographic ? tr_extent_reach(box, view->forward) : glms_vec3_norm(box.half);
        receivers.nearest = glm_min(receivers.nearest, distance - reach);
        receivers.farthest = glm_max(receivers.farthest, distance + reach);
    }
    return receivers;
}

static bool casts(const TrDrawables *drawables, size_t index) {
    const TrLook *look = tr_look_of(drawables, index);
    return look->casts_shadow && !look->state.wireframe &&
           (!look->state.transparent || drawables->instances[index].opacity >= MIN_CASTER_OPACITY);
}

static uint16_t maps_of(const TrShadowMaps *maps, TrDrawables *drawables, size_t index) {
    const TrLook *look = tr_look_of(drawables, index);
    const TrMeshPlacement *mesh = &drawables->instances[index].mesh;
    bool by_ball = is_known_by_ball(&drawables->items[index]);
    TrLanes outside = tr_lanes_all(by_ball ? -tr_mesh_radius(look, mesh) : 0);
    unsigned bits = 0;
    for (int i = 0; i < maps->count; i++) {
        const TrFrustum *frustum = &maps->items[i].frustum;
        if (!maps->items[i].needed) {
            continue;
        }
        bool inside = false;
        if (by_ball) {
            TrLanes depths = tr_frustum_depths(frustum, tr_lanes_load(&mesh->position));
            if (tr_lanes_less(depths, outside)) {
                continue;
            }
            inside = look->holds_origin && tr_lanes_less(tr_lanes_all(0), depths) == TR_ALL_LANES;
        }
        bits |= (unsigned)(inside || tr_frustum_sees(frustum, *bounds_of(drawables, index))) << i;
    }
    return (uint16_t)bits;
}

static void queue_map(const TrDrawables *drawables, int map, TrQueue *queue) {
    for (size_t i = 0; i < drawables->looks.count; i++) {
        const TrLook *look = &drawables->looks.items[i];
        TrDrawState state = look->state;
        state.transparent = false;
        state.texture = state.holed ? state.texture : 0;
        state.tiling = state.holed ? state.tiling : 0;
        state.side = look->closed ? state.side : TR_SIDE_BOTH; // a sheet stops light from either side
        tr_queue_add_group(queue, (TrQueueGroup){.state = state});
    }
    for (size_t i = 0; i < drawables->count; i++) {
        if (drawables->items[i].shadow_maps >> map & 1) {
            tr_queue_add(queue, drawables->items[i].look, drawables->items[i].instance);
        }
    }
}

void tr_casters_queue(TrShadowMaps *maps, TrDrawables *drawables, TrQueue *queue) {
    for (size_t i = 0; maps->count && i < drawables->count; i++) {
        if (casts(drawables, i)) {
            drawables->items[i].shadow_maps = maps_of(maps, drawables, i);
        }
    }
    for (int i = 0; i < maps->count; i++) {
        if (maps->items[i].needed) {
            queue_map(drawables, i, queue);
        }
        maps->items[i].casters = tr_queue_finish_pass(queue);
    }
}
