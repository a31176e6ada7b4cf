// A game that holds one of everything that a dump can show, and logs the input that it is given.
#include "sampler.gen.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>

// As a host with a main of its own might, before tr_main.
__attribute__((constructor)) static void take_the_users_locale(void) {
    (void)setlocale(LC_NUMERIC, "");
}

void keeper_initialize_impl(Keeper *self) {
    (void)self;
    (void)fputs("initialize\n", stderr);
}

void keeper_shutdown_impl(Keeper *self) {
    (void)self;
    (void)fputs("shutdown\n", stderr);
}

static void add_numbers(Sample *self) {
    const float floats[] = {0.1f, 100, -0.0f, 1e-7f, 1.0f / 3, FLT_MAX, FLT_TRUE_MIN, NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < sizeof floats / sizeof *floats; i++) {
        tr_list_push(&self->floats, floats[i]);
    }
    const double doubles[] = {0.1, 0.1 + 0.2, 1e300, DBL_TRUE_MIN};
    for (size_t i = 0; i < sizeof doubles / sizeof *doubles; i++) {
        tr_list_push(&self->doubles, doubles[i]);
    }
}

void sample_begin_play_impl(Sample *self) {
    add_numbers(self);
    tr_list_push(&self->texts, "");
    tr_list_push(&self->texts, "\"a\"\\\n\x01 \xc3\xa9\xf0\x9f\x8e\xad");
    tr_list_push(&self->texts, "\xc3\xa9\xff-\xe2\x82");
    self->stray = (Team)7;
    self->alarm = sample_ring_after(self, 2.5);

    TrActor *doomed = tr_world_spawn(self->world, TrActor);
    self->lost = tr_ref(TrActor, doomed);
    tr_actor_destroy(doomed);

    Badge *late = tr_component_create(self, Badge);
    late->number = 3;
    tr_actor_attach(self, late);
    tr_list_push(&self->badges, tr_ref(Badge, &self->kept));
    tr_list_push(&self->badges, tr_ref(Badge, &self->dropped));
    tr_list_push(&self->badges, tr_ref(Badge, late));
    tr_actor_detach(self, &self->dropped);
}

void sample_ring_impl(Sample *self) {
    (void)self;
}

void logger_tick_impl(Logger *self, float dt) {
    (void)dt;
    for (TrAction action = ACTION_FIRE; action <= ACTION_THRUST; action++) {
        Reading reading = {
            .frame = tr_world_frame(self->world),
            .action = action,
            .value = tr_input_value(self->input, action),
            .pressed = tr_input_pressed(self->input, action),
            .released = tr_input_released(self->input, action),
        };
        if (reading.value > 0 || reading.released) {
            tr_list_push(&self->readings, reading);
        }
    }
}

void stage_mode_begin_play_impl(StageMode *self) {
    tr_game_mode_add_player(self, .name = "Ada", .index = 3);
    tr_game_mode_add_bot(self, Bot, .name = "Bot", .no_pawn = true);
    self->leader = tr_ref(TrPlayerState, tr_game_mode_add_player(self, .name = "Bo", .index = 7)->player_state);
    self->luck = tr_world_random(self->world);
}

void ending_mode_begin_play_impl(EndingMode *self) {
    if (tr_world_level(self->world) == LEVEL_FAILS_TO_OPEN) {
        tr_fail(self, "no way in");
    }
}

void ending_mode_tick_impl(EndingMode *self, float dt) {
    (void)dt;
    if (tr_world_frame(self->world) < 3) {
        return;
    }
    if (tr_world_level(self->world) == LEVEL_QUITS) {
        tr_engine_quit(self->engine);
    } else {
        tr_fail(self, "out of %s", "luck");
    }
}

void ending_mode_end_play_impl(EndingMode *self, TrEndPlayReason reason) {
    (void)reason;
    if (tr_world_level(self->world) == LEVEL_FAILS_TO_CLOSE) {
        tr_fail(self, "no way out");
    }
}
