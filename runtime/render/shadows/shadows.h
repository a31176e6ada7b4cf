// Decides what each shadow map looks at. No OpenGL.
#ifndef TR_RENDER_SHADOWS_SHADOWS_H
#define TR_RENDER_SHADOWS_SHADOWS_H

#include "render/lights.h"
#include "render/queue.h"

enum {
    TR_SHADOW_MAP_SIDE = 1024,
    TR_CASCADES = 4, // a sun's maps
    TR_MAX_SHADOW_MAPS = TR_MAX_SUN_SHADOWS * TR_CASCADES + TR_MAX_SPOT_SHADOWS,
};

// `Shadow` in shaders/frame.glsl.
typedef struct TrShadow {
    float to_light[4][4];
    vec4s ends, scale, offset_x, offset_y, layer;
} TrShadow;

typedef struct TrShadowMap {
    bool needed; // something in the picture may read it
    float to_clip[4][4];
    TrFrustum frustum; // around what casts into it
    TrPass casters;
} TrShadowMap;

typedef struct TrShadowMaps {
    TrShadowMap items[TR_MAX_SHADOW_MAPS];
    int count;
} TrShadowMaps;

// The distances from the camera between which the picture has something for a shadow to fall on.
typedef struct TrReceivers {
    float nearest, farthest;
} TrReceivers;

typedef struct TrShadowPlanner {
    const TrViewpoint *view;
    TrReceivers receivers;
    TrShadowMaps *maps;
} TrShadowPlanner;

// Whether a ball, whose w is its radius, may cast into any map that is needed.
bool tr_shadow_maps_meet(const TrShadowMaps *maps, vec4s ball);

// Adds a light's maps.
TrShadow tr_shadow_plan(const TrShadowPlanner *planner, const TrDirectLight *light);

#endif
