#include "maths.gen.h"
#include "sums.h"

#include <math.h>

static double draw(TrWorld *world) {
    return 0.001 + 0.998 * tr_world_random(world);
}

void reckoner_log_impl(Reckoner *self, float value) {
    self->exp = logf(expf(self->exp) + value);
}

void reckoner_tick_impl(Reckoner *self, float dt) {
    for (int i = 0; i < 8; i++) {
        double a = draw(self->world);
        double b = draw(self->world);
        self->plain = sum_plain(self->plain, a, b);
        self->generic = sum_generic(self->generic, a, b);
        self->vectors = sum_vectors(self->vectors, a, b);
    }
    reckoner_log(self, dt);
    self->transform.rotation = tr_quat_slerp(self->transform.rotation, tr_quat_from_euler(self->exp * 9, 1, dt), 0.1f);
}
