// A frame's lights, in the form that the shaders read.
#ifndef TR_RENDER_LIGHTS_H
#define TR_RENDER_LIGHTS_H

#include <troupe/actor.h>

// Directional, point and spot lights together. Ambient and hemisphere lights are summed, so they have no limit.
enum { TR_MAX_LIGHTS = 32 };

// `Light` in shaders/common.glsl.
typedef struct TrDirectLight {
    vec4s position, direction, color, cone;
} TrDirectLight;

// The end of `Frame` in shaders/common.glsl. All zeros is darkness.
typedef struct TrLights {
    vec4s ambient;
    vec4s ambient_axes[3];
    TrDirectLight direct[TR_MAX_LIGHTS];
    int32_t direct_count;
    int32_t padding[3];
} TrLights;

// Beyond the limit, the light that is faintest at `eye` is left out.
void tr_lights_add(TrLights *lights, const TrLightComponent *component, vec3s eye);

#endif
