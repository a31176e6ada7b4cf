// A camera of the inspector's own, which the game knows nothing of.
#ifndef TR_LIVE_INSPECTOR_STAGE_FREE_CAMERA_H
#define TR_LIVE_INSPECTOR_STAGE_FREE_CAMERA_H

#include "live/inspector/stage/lens.h"

// All zeros is off.
typedef struct TrFreeCamera {
    bool on;
    bool looking, sliding; // the right or the middle button went down in the picture
    vec3s position;
    versors rotation;
    float height; // of an orthographic view
    float reach;  // how far away the things of interest are, which sets its pace
    TrUiPoint mouse;
} TrFreeCamera;

// Starts where the lens is.
void tr_free_camera_start(TrFreeCamera *camera, TrWorld *world, const TrLens *lens);

// Follows the mouse and the keys, which also start it.
void tr_free_camera_steer(TrFreeCamera *camera, TrWorld *world, const TrLens *lens, const TrUiInput *input);

void tr_free_camera_frame(TrFreeCamera *camera, TrWorld *world, const TrLens *lens, const TrActor *actor);

// The camera to draw with.
TrCamera tr_free_camera_view(const TrFreeCamera *camera, const TrCamera *games);

#endif
