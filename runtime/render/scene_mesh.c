// This runs for every mesh in every picture, so it leaves the arithmetic to the shader, and branches on no shape.
#include "finite.h"
#include "mesh_look.h"
#include "scene_parts.h"

#include <float.h>
#include <string.h>

// Below this, no sum or product that places a mesh overflows.
static const float MODERATE = 1e9F;
// A quaternion that is not quite of length 1 also scales what it turns. While its squared length is below NEARLY_UNIT,
// it multiplies a squared distance by less than ROTATION_SLACK.
static const float NEARLY_UNIT = 1.01F, ROTATION_SLACK = 1.05F;

// How a kind of geometry scales its unit mesh. Each lane is the float at `offsets` in the TrGeometry, times `used`,
// plus `fixed`. An unused lane repeats the offset of a used one, since any other float may be NaN, and NaN * 0 is NaN.
typedef struct Sizing {
    size_t offsets[TR_LANES];
    float used[TR_LANES], fixed[TR_LANES];
} Sizing;

#define AT(member) offsetof(TrGeometry, member)

static const Sizing SIZINGS[] = {
    [TR_GEOMETRY_BOX] = {{AT(box.size.x), AT(box.size.y), AT(box.size.z), AT(box.size.x)}, {1, 1, 1}, {0}},
    [TR_GEOMETRY_SPHERE] = {{AT(sphere.radius), AT(sphere.radius), AT(sphere.radius), AT(sphere.radius)},
                            {1, 1, 1},
                            {0}},
    [TR_GEOMETRY_CYLINDER] = {{AT(cylinder.radius), AT(cylinder.height), AT(cylinder.radius), AT(cylinder.radius)},
                              {1, 1, 1},
                              {0}},
    [TR_GEOMETRY_CAPSULE] = {{AT(capsule.radius), AT(capsule.radius), AT(capsule.radius), AT(capsule.height)},
                             {1, 1, 1, 0.5F},
                             {0}},
    [TR_GEOMETRY_PLANE] = {{AT(plane.size.x), AT(plane.size.y), AT(plane.size.x), AT(plane.size.x)}, {1, 1}, {0, 0, 1}},
    [TR_GEOMETRY_CUSTOM] = {{0}, {0}, {1, 1, 1}},
};

static inline float number_at(const TrGeometry *geometry, size_t offset) {
    float number = 0;
    memcpy(&number, (const char *)geometry + offset, sizeof number);
    return number;
}

static inline TrLanes size_of(const TrGeometry *geometry) {
    const Sizing *sizing = &SIZINGS[geometry->kind];
    TrLanes numbers = tr_lanes(number_at(geometry, sizing->offsets[0]), number_at(geometry, sizing->offsets[1]),
                               number_at(geometry, sizing->offsets[2]), number_at(geometry, sizing->offsets[3]));
    return tr_lanes_add(tr_lanes_mul(tr_lanes_abs(numbers), tr_lanes_load(sizing->used)), tr_lanes_load(sizing->fixed));
}

// NaN gives `low`.
static inline TrLanes limit(TrLanes lanes, TrLanes low, TrLanes high) {
    return tr_lanes_min(tr_lanes_max(lanes, low), high);
}

// A colour is stored as four floats into a member of three, so its alpha overwrites the next member. The order of these
// stores matters: that member is set afterwards.
static inline void set_material(TrInstance *instance, const TrMaterial *material, float opacity) {
    TrLanes black = tr_lanes_all(0), brightest = tr_lanes_all(TR_BRIGHTEST);
    tr_lanes_store(&instance->color, limit(tr_lanes_load(&material->color), black, brightest));
    tr_lanes_store(&instance->emissive, limit(tr_lanes_load(&material->emissive), black, brightest));
    instance->opacity = opacity;
    vec2s repeat = material->texture_repeat;
    TrLanes finish = tr_lanes(material->metalness, material->roughness, repeat.x, repeat.y);
    tr_lanes_store(&instance->metalness,
                   limit(finish, tr_lanes(0, 0, -FLT_MAX, -FLT_MAX), tr_lanes(1, 1, FLT_MAX, FLT_MAX)));
    if (!isfinite(repeat.x + repeat.y)) {
        instance->texture_repeat = tr_vec2(1, 1);
    }
}

static inline float opacity_of(const TrMeshComponent *component) {
    float own = component->opacity, material = component->material.opacity, alpha = component->material.color.a;
    return own >= 1 && material >= 1 && alpha >= 1 ? 1 : tr_limit(own, 1) * tr_limit(material, 1) * tr_limit(alpha, 1);
}

typedef enum Sight { SIGHT_UNSURE, SIGHT_IN, SIGHT_OUT } Sight;

// Culls a mesh without working out its bounds, where it can: most have their origin in view, or far outside it.
static inline Sight glance(const TrFrustum *frustum, const TrLook *look, const TrMeshPlacement *placement) {
    TrLanes position = tr_lanes_load(&placement->position), rotation = tr_lanes_load(&placement->rotation);
    TrLanes scale = tr_lanes_load(&placement->scale);
    TrLanes sizes = tr_lanes_add(tr_lanes_add(tr_lanes_abs(position), tr_lanes_abs(rotation)), tr_lanes_abs(scale));
    if (tr_lanes_less(sizes, tr_lanes_all(MODERATE)) != TR_ALL_LANES) {
        return SIGHT_UNSURE;
    }
    TrLanes heights = tr_frustum_depths(frustum, position);
    if (tr_lanes_less(tr_lanes_all(0), heights) == TR_ALL_LANES) {
        return look->holds_origin && !look->state.transparent ? SIGHT_IN : SIGHT_UNSURE;
    }
    TrLanes reach = tr_lanes_mul(tr_lanes_sum(tr_lanes_mul(scale, scale)), tr_lanes_all(-ROTATION_SLACK * look->reach));
    uint32_t beyond = tr_lanes_less(tr_lanes_mul(heights, tr_lanes_abs(heights)), reach);
    return beyond & tr_lanes_less(tr_lanes_sum(tr_lanes_mul(rotation, rotation)), tr_lanes_all(NEARLY_UNIT))
               ? SIGHT_OUT
               : SIGHT_UNSURE;
}

void tr_scene_add_mesh(TrScene *scene, TrResources *resources, const TrEngine *engine,
                       const TrMeshComponent *component) {
    TrMeshTraits traits = {.mesh = (uint32_t)component->geometry.kind};
    TrInstance *instance = tr_scene_next(scene);
    const TrTransform *pose = &component->actor->transform;
    TrTransform composed;
    if (tr_has_offset(&component->offset)) {
        composed = tr_component_world_transform(component);
        pose = &composed;
    }
    float opacity = opacity_of(component);
    if (!(opacity > 0) || traits.mesh > TR_GEOMETRY_CUSTOM) {
        return;
    }
    set_material(instance, &component->material, opacity);
    traits.faded = opacity < 1;
    traits.mirrored = (pose->scale.x < 0) ^ (pose->scale.y < 0) ^ (pose->scale.z < 0); // even if it is scaled flat
    TrMeshPlacement *placement = &instance->mesh;
    vec3s eye = scene->view.eye;
    TrLanes scale = tr_lanes(pose->scale.x, pose->scale.y, pose->scale.z, pose->scale.y);
    tr_lanes_store(&placement->position, tr_lanes_sub(tr_lanes_load(pose), tr_lanes(eye.x, eye.y, eye.z, 0)));
    tr_lanes_store(&placement->scale, tr_lanes_mul(scale, size_of(&component->geometry)));
    tr_lanes_store(&placement->rotation, tr_lanes_load(component->billboard ? &scene->view.rotation : &pose->rotation));
    if (traits.mesh == TR_GEOMETRY_CUSTOM) {
        traits.mesh = tr_meshes_find_custom(&resources->meshes, component);
    }

    uint32_t number = 0;
    if (!tr_scene_find_look(scene, tr_mesh_look_key(component, traits), &number)) {
        number = tr_scene_add_look(scene, tr_mesh_look(resources, engine, component, traits));
    }
    const TrLook *look = &scene->drawables.looks.items[number];
    instance->shading = look->shading;
    Sight sight = glance(&scene->view.frustum, look, placement);
    if (sight == SIGHT_UNSURE) {
        tr_scene_keep_within(scene, (TrDrawable){.look = number}, tr_mesh_bounds(look, placement));
    } else {
        tr_scene_keep(scene, (TrDrawable){number, .in_view = sight == SIGHT_IN});
    }
}
