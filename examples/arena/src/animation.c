// The legs run where the fighter is going, while the spine keeps the gun on its aim.
#include "arena.gen.h"

void fighter_animate_impl(Fighter *self, float dt) {
    vec3s local = tr_quat_rotate(glms_quat_conjugate(self->transform.rotation), self->legs.velocity);
    float pace = hypotf(local.x, local.z) / self->speed;
    float direction = local.z > 1 ? -1 : 1;
    float twist = 0;

    if (self->health <= 0) {
        tr_model_play(&self->body, "die", .once = true, .fade = 0.1F);
    } else if (self->celebrating) {
        tr_model_play(&self->body, "cheer", .fade = 0.3F);
    } else if (!self->legs.grounded && fabsf(local.y) > 1) {
        tr_model_play(&self->body, "jump", .once = true, .fade = 0.12F);
    } else if (pace > 0.15F) {
        tr_model_play(&self->body, "run", .speed = direction * pace, .fade = 0.15F);
        twist = glm_clamp(atan2f(-local.x * direction, fabsf(local.z)), -1, 1);
    } else {
        tr_model_play(&self->body, self->reloading > 0 ? "shoot" : "idle", .fade = 0.1F);
    }

    self->twist = glm_lerp(self->twist, twist, 1 - expf(-10 * dt));
    self->body.offset.rotation = tr_quat_from_euler(self->twist, 0, 0);
    tr_model_turn_node(&self->body, "spine",
                       tr_quat_from_euler(-self->twist, self->health > 0 ? self->intent.pitch : 0, 0));
}
