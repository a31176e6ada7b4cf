// The third-person camera.
#include "arena.gen.h"

// How much of a move the camera can make before it meets scenery.
static float room_for(const Boom *self, vec3s from, vec3s move) {
    TrQueryHit wall = tr_world_sweep(self->world, tr_sphere(self->clearance), from, TR_QUAT_IDENTITY, move,
                                     .channels = tr_channels(CHANNEL_SCENERY));
    return wall.actor ? fmaxf(wall.distance - 0.01F, 0) / glms_vec3_norm(move) : 1;
}

// A new pawn is seen through its boom before either has ticked.
void boom_begin_play_impl(Boom *self) {
    boom_tick_impl(self, 0);
}

void boom_tick_impl(Boom *self, float dt) {
    TrTransform actor = self->actor->transform;
    float sideways =
        room_for(self, tr_transform_point(actor, self->head), tr_quat_rotate(actor.rotation, self->shoulder));
    vec3s pivot = glms_vec3_muladds(self->shoulder, sideways, self->head);
    self->sight = tr_transform_point(actor, pivot);

    self->offset.rotation = tr_quat_from_euler(0, self->pitch, 0);
    vec3s back = tr_quat_rotate(self->offset.rotation, tr_vec3(0, 0, self->reach));
    float room = self->reach * room_for(self, self->sight, tr_quat_rotate(actor.rotation, back));
    self->length = fminf(room, self->length + 6 * dt); // in at once, out gently
    self->offset.position = glms_vec3_muladds(back, self->length / self->reach, pivot);
}
