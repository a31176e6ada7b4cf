// The camera as the renderer sees it. Everything drawn is placed relative to `eye`, along the world's axes.
#ifndef TR_RENDER_VIEWPOINT_H
#define TR_RENDER_VIEWPOINT_H

#include "frustum.h"

typedef struct TrViewpoint {
    vec3s eye, forward;
    versors rotation;
    bool orthographic;
    float half_diagonal; // of the picture: in world units if orthographic, and otherwise at a depth of 1
    TrFrustum frustum;
} TrViewpoint;

#endif
