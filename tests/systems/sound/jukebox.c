#include "jukebox.gen.h"

// A low hum is on in frames 10 to 19, 30 to 39 and so on.
void stopper_tick_impl(Stopper *self, float dt) {
    (void)dt;
    uint64_t frame = tr_engine_frame(self->engine);
    if (frame % 20 == 10) {
        self->hum = tr_cue_play(self->world, CUE_HUM);
    } else if (frame % 20 == 0) {
        tr_voice_stop(self->world, self->hum);
    }
}

// Rewind is held from 1.6 seconds into a tone back to 0.4, a frame at a time.
void rewinder_tick_impl(Rewinder *self, float dt) {
    (void)dt;
    static enum { PLAYING, REWINDING, DONE } stage; // outside the game, so that it is not rewound
    uint64_t frame = tr_engine_frame(self->engine);
    if (frame == 1) {
        tr_engine_keep_history(self->engine, 1000);
        tr_cue_play(self->world, CUE_TONE);
    }
    if ((stage == PLAYING && frame > 96) || (stage == REWINDING && frame < 26)) {
        stage++;
    }
    if (stage == REWINDING) {
        tr_engine_request_rewind(self->engine, 1);
    }
    if (frame > 140) {
        tr_engine_quit(self->engine);
    }
}
