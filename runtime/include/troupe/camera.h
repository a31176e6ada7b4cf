// The world's camera. Its fields are plain data: assign them, or let it follow an actor.
// Logical units have their origin at the top left, with y down.
#ifndef TR_CAMERA_H
#define TR_CAMERA_H

#include <troupe/object.h>

/// Where a world point lands in the picture.
typedef struct TrProjected {
    vec2s point;  ///< In logical units.
    float depth;  ///< World units in front of the camera; negative behind it.
    bool visible; ///< Inside the picture, and between the clipping planes.
} TrProjected;

/// The world's camera, good until the level closes. In a networked game, a player who has a camera of their own gets
/// that in the methods of their controller and pawn, and drawing code gets the one that this machine shows.
TrCamera *tr_world_camera(TrWorld *world);

/// What a seat of a networked game sees through: a copy of the world's camera, until it is changed or follows an actor.
/// Every peer has them all. In a local game, it is the world's camera.
TrCamera *tr_world_seat_camera(TrWorld *world, int seat);

/// Turns the camera, upright, to face a point.
void tr_camera_look_at(TrCamera *camera, vec3s point);

/// At the end of each frame, takes the pose and fov of the actor's first enabled CameraComponent, or the actor's own
/// pose if it has none. NULL stops following, as does the actor's death. In a networked game, following a player's
/// pawn gives that player a camera of their own, and following anything else for the whole game takes those away.
#define tr_camera_follow(camera, actor) tr_camera_follow_(camera, TR_UP_CONST_(TrActor, actor))

/// Makes an arm skip its lag at the end of this frame, as tr_actor_teleport does.
#define tr_arm_snap(arm) tr_arm_snap_(TR_UP_(TrArmComponent, arm))

/// At the end of each frame, keeps the camera's position inside a box.
void tr_camera_set_bounds(TrCamera *camera, vec3s min, vec3s max);
void tr_camera_clear_bounds(TrCamera *camera);

/// Finds a world point in the picture, as for a label over an actor.
TrProjected tr_camera_project(const TrCamera *camera, vec3s point);

/// The ray into the world through a point of the picture.
TrRay tr_camera_ray(const TrCamera *camera, vec2s point);

/// World space to the camera's space.
mat4s tr_camera_view_matrix(const TrCamera *camera);

/// The camera's space to OpenGL's clip space.
mat4s tr_camera_projection_matrix(const TrCamera *camera);

void tr_camera_follow_(TrCamera *camera, const TrActor *actor);
void tr_arm_snap_(TrArmComponent *arm);

#endif
