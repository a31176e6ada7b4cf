#include "render/shadows/shadows.h"

#include <string.h>

static const float CASCADE_RATIO = 3;       // how much farther each of a sun's maps reaches than the last
static const float BLEND_START = 0.85F;     // where a map starts to give way to the next; also in shaders/shadows.glsl
static const float MARGIN = 1.02F;          // room at a map's edge for snapping and filtering
static const float MAX_CASTER_REACH = 20;   // in shadow distances, towards a sun
static const float MIN_SPOT_COSINE = 0.25F; // a flat map cannot hold a much wider cone
static const float SPOT_NEAR_CLIP = 0.05F;

bool tr_shadow_maps_meet(const TrShadowMaps *maps, vec4s ball) {
    for (int i = 0; i < maps->count; i++) {
        if (maps->items[i].needed && !tr_frustum_misses_ball(&maps->items[i].frustum, ball)) {
            return true;
        }
    }
    return false;
}

static void add_map(const TrShadowPlanner *planner, const mat4s *to_clip, TrShadowMap map) {
    memcpy(map.to_clip, to_clip->raw, sizeof map.to_clip);
    planner->maps->items[planner->maps->count++] = map;
}

// Looks along a light from `position`.
static mat4s view_from(vec3s position, const TrDirectLight *light) {
    vec3s back = glms_vec3(light->direction);
    return glms_look(position, glms_vec3_negate(back), fabsf(back.y) < 0.99F ? TR_UP : TR_FORWARD);
}

// A ball around all that the camera sees between two distances. Its radius does not depend on where the camera is or
// how it is turned, and changes with the lens only in steps, so a texel keeps its size.
static vec4s ball_around(const TrViewpoint *view, float start, float end) {
    float depth = (start + end) / 2;
    float radius = hypotf(view->half_diagonal, (end - start) / 2);
    if (!view->orthographic) {
        float cosine = 1 / hypotf(1, view->half_diagonal);
        bool wide = view->half_diagonal > 1;
        depth = wide ? end * cosine : end / (2 * cosine);
        radius = wide ? depth * view->half_diagonal : depth;
    }
    const float steps_to_double = 4;
    radius = exp2f(ceilf(log2f(radius * MARGIN) * steps_to_double) / steps_to_double);
    return glms_vec4(glms_vec3_scale(view->forward, depth), radius);
}

// Where a map's middle lies along one of its axes, moved to a whole texel of the world so that shadows do not crawl.
static float snapped(vec3s axis, vec4s ball, vec3s eye) {
    double texel = 2.0 * ball.w / TR_SHADOW_MAP_SIDE;
    double origin = (double)axis.x * eye.x + (double)axis.y * eye.y + (double)axis.z * eye.z;
    return (float)(round((origin + glms_vec3_dot(axis, glms_vec3(ball))) / texel) * texel - origin);
}

// Makes z run from 0 at `top` to 1 at `bottom`.
static mat4s depth_between(float top, float bottom) {
    mat4s matrix = glms_mat4_identity();
    matrix.m22 = -1 / (top - bottom);
    matrix.m32 = top / (top - bottom);
    return matrix;
}

static void plan_sun(const TrShadowPlanner *planner, const TrDirectLight *light, TrShadow *shadow) {
    const TrViewpoint *view = planner->view;
    float reach = ball_around(view, 0, light->cone.z).w + light->cone.z;
    mat4s to_view = view_from(glms_vec3_zero(), light);
    mat4s to_light = glms_mat4_mul(depth_between(MAX_CASTER_REACH * reach, -reach), to_view);
    memcpy(shadow->to_light, to_light.raw, sizeof shadow->to_light);

    for (int i = 0; i < TR_CASCADES; i++) {
        float end = light->cone.z / powf(CASCADE_RATIO, (float)(TR_CASCADES - 1 - i));
        float start = i ? BLEND_START * end / CASCADE_RATIO : 0;
        vec4s ball = ball_around(view, start, end);
        float x = snapped(glms_vec3(tr_matrix_row(&to_light, 0)), ball, view->eye);
        float y = snapped(glms_vec3(tr_matrix_row(&to_light, 1)), ball, view->eye);
        shadow->ends.raw[i] = end;
        shadow->scale.raw[i] = 0.5F / ball.w;
        shadow->offset_x.raw[i] = 0.5F - 0.5F * x / ball.w;
        shadow->offset_y.raw[i] = 0.5F - 0.5F * y / ball.w;

        mat4s crop = glms_translate_make(tr_vec3(-x / ball.w, -y / ball.w, -1));
        crop = glms_scale(crop, tr_vec3(1 / ball.w, 1 / ball.w, 2));
        mat4s to_clip = glms_mat4_mul(crop, to_light);
        bool needed = planner->receivers.nearest <= end && planner->receivers.farthest >= start;
        add_map(planner, &to_clip, (TrShadowMap){needed, .frustum = tr_frustum_of(&to_clip)});
    }
}

static void plan_spot(const TrShadowPlanner *planner, const TrDirectLight *light, TrShadow *shadow) {
    const float narrowest = 0.01F;
    float half_angle = fmaxf(acosf(fmaxf(light->cone.x, MIN_SPOT_COSINE)) * MARGIN, narrowest);
    float far_clip = light->direction.w > 0 ? fminf(light->direction.w, light->cone.z) : light->cone.z;
    mat4s projection = glms_perspective(2 * half_angle, 1, fminf(SPOT_NEAR_CLIP, far_clip / 2), far_clip);
    mat4s to_clip = glms_mat4_mul(projection, view_from(glms_vec3(light->position), light));
    memcpy(shadow->to_light, to_clip.raw, sizeof shadow->to_light);
    shadow->scale.x = projection.m00 / 2;
    add_map(planner, &to_clip, (TrShadowMap){.needed = true, .frustum = tr_frustum_of(&to_clip)});
}

TrShadow tr_shadow_plan(const TrShadowPlanner *planner, const TrDirectLight *light) {
    TrShadow shadow = {.layer = tr_vec4((float)planner->maps->count, 0, 0, 0)};
    (light->position.w == 0 ? plan_sun : plan_spot)(planner, light, &shadow);
    return shadow;
}
