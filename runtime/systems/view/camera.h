// The camera's part in the life of a world.
#ifndef TR_SYSTEMS_VIEW_CAMERA_H
#define TR_SYSTEMS_VIEW_CAMERA_H

#include <troupe/camera.h>

// Follows the target, then stays inside the bounds.
void tr_camera_update(TrCamera *camera, const TrWorld *world);

// Its lens takes the place of a scale.
static inline TrTransform tr_camera_pose(const TrCamera *camera) {
    return (TrTransform){camera->position, camera->rotation, tr_vec3(camera->fov, camera->height, 1)};
}

#endif
