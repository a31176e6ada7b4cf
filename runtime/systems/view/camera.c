#include "systems/view/camera.h"

#include "systems/view/seat_cameras.h"

#include <troupe/actor.h>
#include <troupe/game.h>

#include <math.h>

static const float MIN_FOV = 0.01F;
static const float MAX_FOV = 179.9F;
static const float MIN_LENGTH = 1e-6F;
static const float MAX_LENGTH = 1e18F;

// The camera's fields, brought into the range where a projection exists.
typedef struct Lens {
    bool perspective;
    vec2s half_size; // of the view in world units; in perspective, at depth 1
    float near_clip, far_clip;
} Lens;

// Unlike glm_clamp, it takes NaN to `low`.
static float clamp(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

static Lens lens_of(const TrCamera *camera) {
    Lens lens = {.perspective = camera->projection != TR_PROJECTION_ORTHOGRAPHIC};
    lens.half_size.y = lens.perspective ? tanf(glm_rad(clamp(camera->fov, MIN_FOV, MAX_FOV)) / 2)
                                        : clamp(camera->height, MIN_LENGTH, MAX_LENGTH) / 2;
    lens.half_size.x = lens.half_size.y * (camera->tr_logical_size.x / camera->tr_logical_size.y);
    lens.near_clip = clamp(camera->near_clip, lens.perspective ? MIN_LENGTH : -MAX_LENGTH, MAX_LENGTH);
    lens.far_clip = clamp(camera->far_clip, lens.near_clip + MIN_LENGTH * (1 + fabsf(lens.near_clip)), 2 * MAX_LENGTH);
    return lens;
}

static versors inverse_rotation(const TrCamera *camera) {
    return (versors){{-camera->rotation.x, -camera->rotation.y, -camera->rotation.z, camera->rotation.w}};
}

static void take_pose_of(TrCamera *camera, const TrActor *target) {
    TrTransform pose = target->transform;
    TR_EACH(TrCameraComponent, eye, tr_actor_components_of(target, TrCameraComponent)) {
        if (eye->enabled) {
            pose = tr_component_world_transform(eye);
            const TrArmComponent *arm = tr_cast(TrArmComponent, eye);
            if (arm) {
                pose.position = arm->eye;
                pose.rotation = arm->aim;
            } else if (pose.scale.z < 0) { // its forward axis is mirrored
                pose.rotation = tr_quat_mul(pose.rotation, (versors){{0, 1, 0, 0}});
            }
            camera->fov = eye->fov;
            break;
        }
    }
    camera->position = pose.position;
    camera->rotation = pose.rotation;
}

void tr_camera_update(TrCamera *camera, const TrWorld *world) {
    const TrActor *target = tr_get(TrActor, world, camera->tr_target);
    if (target) {
        take_pose_of(camera, target);
    }
    for (int axis = 0; camera->tr_bounded && axis < 3; axis++) {
        camera->position.raw[axis] =
            clamp(camera->position.raw[axis], camera->tr_bounds_min.raw[axis], camera->tr_bounds_max.raw[axis]);
    }
}

void tr_camera_look_at(TrCamera *camera, vec3s point) {
    if (camera) {
        camera->rotation = tr_quat_facing(glms_vec3_sub(point, camera->position));
    }
}

void tr_camera_follow_(TrCamera *camera, const TrActor *actor) {
    if (camera) {
        camera->tr_target = tr_ref(TrActor, actor);
        tr_cameras_note_following(camera, actor);
    }
}

void tr_camera_set_bounds(TrCamera *camera, vec3s min, vec3s max) {
    if (camera) {
        camera->tr_bounded = true;
        camera->tr_bounds_min = glms_vec3_minv(min, max);
        camera->tr_bounds_max = glms_vec3_maxv(min, max);
    }
}

void tr_camera_clear_bounds(TrCamera *camera) {
    if (camera) {
        camera->tr_bounded = false;
    }
}

TrProjected tr_camera_project(const TrCamera *camera, vec3s point) {
    if (!camera) {
        return (TrProjected){0};
    }
    Lens lens = lens_of(camera);
    vec3s seen = tr_quat_rotate(inverse_rotation(camera), glms_vec3_sub(point, camera->position));
    float depth = -seen.z;
    // By magnitude, so that a point behind the camera keeps its side, as an off-screen marker needs.
    float spread = lens.perspective ? fmaxf(fabsf(depth), MIN_LENGTH) : 1;
    float x = seen.x / (spread * lens.half_size.x);
    float y = seen.y / (spread * lens.half_size.y);
    return (TrProjected){
        .point = tr_vec2((1 + x) / 2 * camera->tr_logical_size.x, (1 - y) / 2 * camera->tr_logical_size.y),
        .depth = depth,
        .visible = fabsf(x) <= 1 && fabsf(y) <= 1 && depth >= lens.near_clip && depth <= lens.far_clip,
    };
}

TrRay tr_camera_ray(const TrCamera *camera, vec2s point) {
    if (!camera) {
        return (TrRay){.direction = TR_FORWARD};
    }
    Lens lens = lens_of(camera);
    vec3s across = tr_vec3((2 * point.x / camera->tr_logical_size.x - 1) * lens.half_size.x,
                           (1 - 2 * point.y / camera->tr_logical_size.y) * lens.half_size.y, 0);
    if (lens.perspective) {
        vec3s direction = tr_quat_rotate(camera->rotation, glms_vec3_add(across, TR_FORWARD));
        return (TrRay){camera->position, tr_vec3_normalize(direction)};
    }
    return (TrRay){glms_vec3_add(camera->position, tr_quat_rotate(camera->rotation, across)),
                   tr_vec3_normalize(tr_quat_rotate(camera->rotation, TR_FORWARD))};
}

mat4s tr_camera_view_matrix(const TrCamera *camera) {
    TrTransform view = TR_TRANSFORM_IDENTITY;
    if (camera) {
        view.rotation = inverse_rotation(camera);
        view.position = tr_quat_rotate(view.rotation, glms_vec3_negate(camera->position));
    }
    return tr_transform_matrix(view);
}

mat4s tr_camera_projection_matrix(const TrCamera *camera) {
    mat4s matrix = glms_mat4_identity();
    if (!camera) {
        return matrix;
    }
    Lens lens = lens_of(camera);
    // In doubles, so that a far plane at infinity overflows nothing.
    double span = (double)lens.far_clip - lens.near_clip;
    float middle = (float)(-((double)lens.far_clip + lens.near_clip) / span);
    matrix.m00 = 1 / lens.half_size.x;
    matrix.m11 = 1 / lens.half_size.y;
    if (lens.perspective) {
        matrix.m22 = middle;
        matrix.m23 = -1;
        matrix.m32 = (float)(-2.0 * lens.far_clip * lens.near_clip / span);
        matrix.m33 = 0;
    } else {
        matrix.m22 = (float)(-2 / span);
        matrix.m32 = middle;
    }
    return matrix;
}
