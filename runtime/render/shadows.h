// Decides what each shadow map looks at, and what is drawn into it. No OpenGL.
#ifndef TR_RENDER_SHADOWS_H
#define TR_RENDER_SHADOWS_H

#include "lights.h"
#include "queue.h"

enum {
    TR_SHADOW_MAP_SIDE = 1024,
    TR_CASCADES = 4, // a sun's maps
    TR_MAX_SHADOW_MAPS = TR_MAX_SUN_SHADOWS * TR_CASCADES + TR_MAX_SPOT_SHADOWS,
};

// `Shadow` in shaders/common.glsl.
typedef struct TrShadow {
    float to_light[4][4];
    vec4s ends, scale, offset_x, offset_y, layer;
} TrShadow;

typedef struct TrShadowMap {
    bool needed; // something in the picture may read it
    float to_clip[4][4];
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
    const TrDrawables *drawables;
    TrReceivers receivers;
    TrQueue *queue;
    TrShadowMaps *maps;
} TrShadowPlanner;

void tr_receivers_add(TrReceivers *receivers, TrExtent box, const TrViewpoint *view);

// Adds a light's maps, with a pass of the queue for each.
TrShadow tr_shadow_plan(const TrShadowPlanner *planner, const TrDirectLight *light);

#endif
