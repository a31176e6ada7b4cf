// A frame's lights, in the form that the shaders read.
#ifndef TR_RENDER_LIGHTS_H
#define TR_RENDER_LIGHTS_H

#include "viewpoint.h"

#include <troupe/actor.h>

// Directional, point and spot lights together. Ambient and hemisphere lights are summed, so they have no limit.
enum { TR_MAX_LIGHTS = 32 };

// Lights that cast shadows. A sun is a directional light.
enum { TR_MAX_SUN_SHADOWS = 2, TR_MAX_SPOT_SHADOWS = 4, TR_MAX_SHADOWS = TR_MAX_SUN_SHADOWS + TR_MAX_SPOT_SHADOWS };

// `Light` in shaders/frame.glsl.
typedef struct TrDirectLight {
    vec4s position, direction, color, cone;
} TrDirectLight;

// The end of `Frame` in shaders/frame.glsl. All zeros is darkness.
typedef struct TrLights {
    vec4s ambient;
    vec4s ambient_axes[3];
    TrDirectLight direct[TR_MAX_LIGHTS];
    int32_t direct_count;
    int32_t shadowed_suns_end, shadowed_end; // `direct` starts with the suns that cast shadows, and then the spots
    int32_t padding;
} TrLights;

// Beyond the limit, the light that is faintest at the eye is left out.
void tr_lights_add(TrLights *lights, const TrLightComponent *component, const TrViewpoint *view);

// After the last light is added. Of those that ask for shadows, the brightest at the eye get them.
void tr_lights_choose_shadowed(TrLights *lights);

#endif
