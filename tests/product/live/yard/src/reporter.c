// Prints a line of JSON in each frame, which is how a test sees the game.
#include "yard.gen.h"

#include <stdio.h>

int rule(Reporter *reporter);

void reporter_begin_play_impl(Reporter *self) {
    self->begun++;
    TR_EACH(Crate, crate, tr_world_of_type(self->world, Crate)) {
        if (crate->label == 2) {
            crate->weight = 99;
        }
    }
}

void reporter_tick_impl(Reporter *self, float dt) {
    (void)dt;
    if (++self->ticks % 6 == 0) {
        tr_cue_play(self->world, CUE_CHIME);
    }
    int ruled = rule(self);
    const TrEngine *engine = tr_world_engine(self->world);
    printf("{\"frame\": %d, \"ticks\": %d, \"begun\": %d, \"rule\": %d", (int)tr_world_frame(self->world), self->ticks,
           self->begun, ruled);
    printf(", \"sign\": %g, \"clip\": %g, \"text\": %g, \"crates\": [", tr_engine_texture_size(engine, ASSET_SIGN).x,
           tr_model_clip_duration(&self->statue, "sway"), tr_screen_bounds(&self->caption).width);
    const char *comma = "";
    TR_EACH(Crate, crate, tr_world_of_type(self->world, Crate)) {
        printf("%s[%d, %d, %g]", comma, crate->label, crate->weight, crate->transform.position.x);
        comma = ", ";
    }
    puts("]}");
    (void)fflush(stdout);
}
