#include "lights.h"

#include "finite.h"

static const float MAX_INTENSITY = 1e12F;
static const float MAX_DISTANCE = 1e30F;
static const float MAX_SHADOW_DISTANCE = 1e6F;
static const float MAX_DECAY = 16;
static const float MIN_CONE_FADE = 1e-6F; // smoothstep is undefined between equal edges

static vec3s linear_color(TrColor color, float intensity) {
    return glms_vec3_scale(tr_color_linear(color), intensity);
}

// A hemisphere light is linear in the normal, so any number of them sum to a constant and a matrix.
static void add_hemisphere(TrLights *lights, vec3s sky, vec3s ground, vec3s up) {
    lights->ambient = glms_vec4_muladds(glms_vec4(glms_vec3_add(sky, ground), 0), 0.5F, lights->ambient);
    vec4s difference = glms_vec4(glms_vec3_sub(sky, ground), 0);
    for (int axis = 0; axis < 3; axis++) {
        lights->ambient_axes[axis] = glms_vec4_muladds(difference, up.raw[axis] / 2, lights->ambient_axes[axis]);
    }
}

static vec4s cone_of(const TrLight *light) {
    bool shadowed = light->cast_shadow && light->kind != TR_LIGHT_POINT;
    float shadow_distance = shadowed ? tr_limit(light->shadow_distance, MAX_SHADOW_DISTANCE) : 0;
    if (light->kind != TR_LIGHT_SPOT) {
        return tr_vec4(-3, -2, shadow_distance, 0); // every cosine is inside
    }
    float angle = tr_limit(light->angle, GLM_PIf);
    float outer = cosf(angle);
    float inner = cosf(angle * (1 - tr_limit(light->penumbra, 1)));
    return tr_vec4(outer, fmaxf(inner, outer + MIN_CONE_FADE), shadow_distance, 0);
}

static float brightness_at_eye(const TrDirectLight *light) {
    float brightness = glms_vec3_max(glms_vec3(light->color));
    if (light->position.w == 0) {
        return brightness;
    }
    return brightness / powf(fmaxf(glms_vec3_norm(glms_vec3(light->position)), 1), light->color.w);
}

// A directional light reaches everything, so it outranks any other kind.
static bool matters_less(const TrDirectLight *a, const TrDirectLight *b) {
    if (a->position.w != b->position.w) {
        return a->position.w > b->position.w;
    }
    return brightness_at_eye(a) < brightness_at_eye(b);
}

static void add_direct(TrLights *lights, const TrDirectLight *light) {
    if (lights->direct_count < TR_MAX_LIGHTS) {
        lights->direct[lights->direct_count++] = *light;
        return;
    }
    TrDirectLight *least = &lights->direct[0];
    for (int i = 1; i < TR_MAX_LIGHTS; i++) {
        if (matters_less(&lights->direct[i], least)) {
            least = &lights->direct[i];
        }
    }
    if (matters_less(least, light)) {
        *least = *light;
    }
}

static bool reaches_view(const TrDirectLight *light, const TrViewpoint *view) {
    TrExtent reach = {glms_vec3(light->position), glms_vec3_broadcast(light->direction.w)};
    return light->position.w == 0 || light->direction.w == 0 || tr_frustum_sees(&view->frustum, reach);
}

// One of a pose's axes, which a negative scale turns round.
static vec3s axis_of(const TrTransform *pose, int axis) {
    vec3s along = glms_vec3_zero();
    along.raw[axis] = pose->scale.raw[axis] < 0 ? -1 : 1;
    return tr_vec3_normalize(tr_quat_rotate(pose->rotation, along));
}

void tr_lights_add(TrLights *lights, const TrLightComponent *component, const TrViewpoint *view) {
    const TrLight *light = &component->light;
    TrTransform pose = tr_component_world_transform(component);
    float intensity = tr_limit(light->intensity, MAX_INTENSITY) * tr_limit(component->opacity, 1);
    if (intensity == 0 || !tr_pose_finite(pose.position, pose.rotation)) {
        return;
    }
    vec3s color = linear_color(light->color, intensity);
    if (light->kind == TR_LIGHT_AMBIENT) {
        add_hemisphere(lights, color, color, TR_UP);
    } else if (light->kind == TR_LIGHT_HEMISPHERE) {
        vec3s up = axis_of(&pose, 1);
        add_hemisphere(lights, color, linear_color(light->ground_color, intensity), up);
    } else {
        vec3s back = axis_of(&pose, 2);
        TrDirectLight direct = {
            .position = glms_vec4(glms_vec3_sub(pose.position, view->eye), light->kind == TR_LIGHT_DIRECTIONAL ? 0 : 1),
            .direction = glms_vec4(back, tr_limit(light->distance, MAX_DISTANCE)),
            .color = glms_vec4(color, tr_limit(light->decay, MAX_DECAY)),
            .cone = cone_of(light),
        };
        if (reaches_view(&direct, view)) {
            add_direct(lights, &direct);
        }
    }
}

// Moves the brightest lights of one sort that ask for shadows to `first` and after, and gives where they end.
static int32_t bring_forward(TrLights *lights, int32_t first, int32_t limit, bool directional) {
    int32_t end = first;
    for (; end < first + limit; end++) {
        TrDirectLight *best = NULL;
        for (int32_t i = end; i < lights->direct_count; i++) {
            TrDirectLight *light = &lights->direct[i];
            if (light->cone.z > 0 && (light->position.w == 0) == directional && (!best || matters_less(best, light))) {
                best = light;
            }
        }
        if (!best) {
            break;
        }
        TrDirectLight displaced = lights->direct[end];
        lights->direct[end] = *best;
        *best = displaced;
    }
    return end;
}

void tr_lights_choose_shadowed(TrLights *lights) {
    lights->shadowed_suns_end = bring_forward(lights, 0, TR_MAX_SUN_SHADOWS, true);
    lights->shadowed_end = bring_forward(lights, lights->shadowed_suns_end, TR_MAX_SPOT_SHADOWS, false);
}
