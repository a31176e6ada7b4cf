// The panorama and the fog that one picture has.
#ifndef TR_RENDER_ENVIRONMENT_ATMOSPHERE_H
#define TR_RENDER_ENVIRONMENT_ATMOSPHERE_H

#include "render/environment/environments.h"

#include <troupe/troupe.h>

// Its part of `Frame` in shaders/frame.glsl. All zeros is clear air and no panorama.
typedef struct TrAtmosphereUniforms {
    vec4s to_panorama[3];
    vec4s panorama_color;
    vec4s fog_color, fog_growth;
} TrAtmosphereUniforms;

// All zeros has neither.
typedef struct TrAtmosphere {
    const TrEnvironmentComponent *environment; // of each kind, the last of the highest layer
    const TrFogComponent *fog;
    TrEnvironment textures;
    bool shows_sky;
    vec3s sky_color;
    mat3s sky_directions; // from a place in the picture, from -1 to 1 each way, to the panorama's space
} TrAtmosphere;

// Once its components are chosen, fills in the rest.
TrAtmosphereUniforms tr_atmosphere_finish(TrAtmosphere *atmosphere, TrEnvironments *environments, TrWorld *world);

#endif
