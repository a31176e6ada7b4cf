#include "live/inspector/stage/bounds.h"

#include "app/overlay/pick.h"
#include "render/model/model_shape.h"
#include "systems/model/model.h"
#include "world/component.h"

enum { CORNERS = 8 };

// In the component's own space.
typedef struct Box {
    TrTransform pose;
    TrExtent extent;
} Box;

static TrExtent extent_of_points(const vec3s *points, size_t count) {
    vec3s low = count ? points[0] : glms_vec3_zero(), high = low;
    for (size_t i = 1; i < count; i++) {
        low = glms_vec3_minv(low, points[i]);
        high = glms_vec3_maxv(high, points[i]);
    }
    return tr_extent_between(low, high);
}

static TrExtent extent_of_mesh(const TrGeometry *geometry) {
    vec3s half;
    switch (geometry->kind) {
    case TR_GEOMETRY_BOX:
        half = glms_vec3_scale(geometry->box.size, 0.5F);
        break;
    case TR_GEOMETRY_SPHERE:
        half = glms_vec3_fill(geometry->sphere.radius);
        break;
    case TR_GEOMETRY_CYLINDER:
        half = tr_vec3(geometry->cylinder.radius, geometry->cylinder.height / 2, geometry->cylinder.radius);
        break;
    case TR_GEOMETRY_CAPSULE:
        half = glms_vec3_fill(fabsf(geometry->capsule.radius));
        half.y += fabsf(geometry->capsule.height) / 2;
        break;
    case TR_GEOMETRY_PLANE:
        half = tr_vec3(geometry->plane.size.x / 2, geometry->plane.size.y / 2, 0);
        break;
    default:
        return extent_of_points(geometry->custom.positions.items, geometry->custom.positions.count);
    }
    return (TrExtent){.half = glms_vec3_abs(half)};
}

static bool extent_of_model(const TrModelComponent *model, TrExtent *extent) {
    TrModelPose pose = {0};
    if (tr_model_data(model)) {
        tr_model_pose(&pose, tr_model_data(model), model);
    }
    size_t count = pose.parts.count;
    for (size_t i = 0; i < count; i++) {
        TrExtent part = tr_extent_transform(pose.parts.items[i].bounds, &pose.parts.items[i].matrix);
        *extent = i ? tr_extent_union(*extent, part) : part;
    }
    tr_model_pose_free(&pose);
    return count > 0;
}

static bool box_of(const TrLens *lens, const TrComponent *component, Box *box) {
    const TrRenderComponent *drawn = tr_cast(TrRenderComponent, component);
    const TrMeshComponent *mesh = tr_cast(TrMeshComponent, component);
    const TrModelComponent *model = tr_cast(TrModelComponent, component);
    if (!(mesh || model) || !drawn->alive || !drawn->enabled || !drawn->visible) {
        return false;
    }
    box->pose = tr_component_world_transform(component);
    if (mesh) {
        box->extent = extent_of_mesh(&mesh->geometry);
        box->pose.rotation = mesh->billboard ? lens->camera.rotation : box->pose.rotation;
    }
    return mesh || extent_of_model(model, &box->extent);
}

// Distances along it are as they were.
static TrRay ray_within(TrTransform pose, TrRay ray) {
    versors back = glms_quat_conjugate(pose.rotation);
    for (int axis = 0; axis < 3; axis++) {
        pose.scale.raw[axis] = pose.scale.raw[axis] != 0 ? pose.scale.raw[axis] : 1e-6F;
    }
    return (TrRay){glms_vec3_div(tr_quat_rotate(back, glms_vec3_sub(ray.origin, pose.position)), pose.scale),
                   glms_vec3_div(tr_quat_rotate(back, ray.direction), pose.scale)};
}

static float distance_to_triangles(const TrGeometry *geometry, TrRay ray) {
    vec3s *points = geometry->custom.positions.items;
    const uint32_t *indices = geometry->custom.indices.count ? geometry->custom.indices.items : NULL;
    size_t limit = geometry->custom.positions.count, count = indices ? geometry->custom.indices.count : limit;
    float nearest = INFINITY, distance = 0;
    for (size_t i = 0; i + 2 < count; i += 3) {
        size_t a = indices ? indices[i] : i, b = indices ? indices[i + 1] : i + 1, c = indices ? indices[i + 2] : i + 2;
        if (a < limit && b < limit && c < limit &&
            glm_ray_triangle(ray.origin.raw, ray.direction.raw, points[a].raw, points[b].raw, points[c].raw,
                             &distance)) {
            nearest = fminf(nearest, distance);
        }
    }
    return nearest;
}

static float distance_to(const TrComponent *component, const Box *box, TrRay ray) {
    ray = ray_within(box->pose, ray);
    float in = -INFINITY, out = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        float to_center = box->extent.center.raw[axis] - ray.origin.raw[axis], half = box->extent.half.raw[axis];
        float a = (to_center - half) / ray.direction.raw[axis], b = (to_center + half) / ray.direction.raw[axis];
        in = fmaxf(in, fminf(a, b));
        out = fminf(out, fmaxf(a, b));
    }
    const TrMeshComponent *mesh = tr_cast(TrMeshComponent, component);
    if (in <= out && mesh && mesh->geometry.kind == TR_GEOMETRY_CUSTOM) {
        return distance_to_triangles(&mesh->geometry, ray);
    }
    // A model fills little of its box, so what stands inside that comes first.
    return in > out || in <= 0 ? INFINITY : mesh ? in : (in + out) / 2;
}

TrActor *tr_bounds_hit(TrWorld *world, const TrLens *lens, TrRay ray, float *distance) {
    TrActor *nearest = NULL;
    *distance = INFINITY;
    TR_EACH(TrActor, actor, tr_world_actors(world)) {
        TR_EACH_STORED_COMPONENT(component, actor) {
            Box box;
            float away = box_of(lens, component, &box) ? distance_to(component, &box, ray) : INFINITY;
            if (away < *distance) {
                *distance = away;
                nearest = actor;
            }
        }
    }
    return nearest;
}

TrActor *tr_bounds_pick(TrWorld *world, const TrLens *lens, TrUiPoint pixel) {
    float distance = 0;
    TrActor *actor = tr_bounds_hit(world, lens, tr_lens_ray(lens, pixel), &distance);
    if (!actor) {
        TrCamera own = *tr_world_camera(world);
        *tr_world_camera(world) = lens->camera;
        actor = (TrActor *)tr_pick_at(world, tr_lens_logical(lens, pixel));
        *tr_world_camera(world) = own;
    }
    return actor;
}

static vec3s corner_of(const Box *box, int corner) {
    vec3s signs = tr_vec3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
    return tr_transform_point(box->pose, glms_vec3_add(box->extent.center, glms_vec3_mul(signs, box->extent.half)));
}

static void draw_edge(const TrLens *lens, vec3s from, vec3s to, float width) {
    float a = tr_lens_clearance(lens, from), b = tr_lens_clearance(lens, to);
    if (isfinite(a + b) && (a > 0 || b > 0)) {
        vec3s cut = glms_vec3_lerp(from, to, a / (a - b));
        tr_ui_line(tr_lens_pixel(lens, a > 0 ? from : cut), tr_lens_pixel(lens, b > 0 ? to : cut),
                   TR_UI_ACCENT & 0xFFFFFFB0U, width);
    }
}

void tr_bounds_outline(const TrLens *lens, const TrActor *actor, float width) {
    TR_EACH_STORED_COMPONENT(component, actor) {
        Box box;
        for (int corner = box_of(lens, component, &box) ? 0 : CORNERS; corner < CORNERS; corner++) {
            for (int side = 1; side < CORNERS; side *= 2) {
                if (!(corner & side)) {
                    draw_edge(lens, corner_of(&box, corner), corner_of(&box, corner | side), width);
                }
            }
        }
    }
}

float tr_bounds_radius(const TrLens *lens, const TrActor *actor) {
    float radius = 0;
    TR_EACH_STORED_COMPONENT(component, actor) {
        Box box;
        for (int corner = box_of(lens, component, &box) ? 0 : CORNERS; corner < CORNERS; corner++) {
            radius = fmaxf(radius, glms_vec3_distance(corner_of(&box, corner), actor->transform.position));
        }
    }
    return radius;
}
