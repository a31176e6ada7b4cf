// The camera's part in the life of a world.
#ifndef TR_SYSTEMS_VIEW_CAMERA_H
#define TR_SYSTEMS_VIEW_CAMERA_H

#include <troupe/camera.h>

// Gives a new world's camera its defaults.
void tr_camera_reset(TrCamera *camera, const TrGame *game);

// Step 10 of a frame: follows the target, then stays inside the bounds.
void tr_camera_update(TrCamera *camera, const TrWorld *world);

#endif
