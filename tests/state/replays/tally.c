#include "tally.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Faults faults;

void career_initialize_impl(Career *self) {
    TrEngine *engine = self->engine;
    tr_engine_keep_history(engine, 8);
    tr_engine_load_instance(engine);
    self->launches++;
    tr_engine_save_instance(engine);
}

void count_begin_play_impl(Count *self) {
    tr_game_mode_add_player(self);
    tr_game_mode_add_player(self);
}

static void strike(Counter *self, TrEngine *engine) {
    uint64_t frame = tr_engine_frame(engine);
    self->presses += frame == faults.miscount;
    if (frame == faults.failure) {
        tr_fail(engine, "on purpose");
    }
    if (frame == faults.stray_read) {
        tr_engine_load_instance(engine);
    }
    if (frame == faults.crash) {
        _Exit(0);
    }
}

void counter_tick_impl(Counter *self, float dt) {
    TrEngine *engine = self->engine;
    const TrInput *input = self->input;
    self->presses += tr_input_pressed(input, ACTION_FIRE);
    self->releases += tr_input_released(input, ACTION_FIRE);
    self->clicks += tr_input_mouse_button_down(input, TR_MOUSE_RIGHT) +
                    2 * tr_input_mouse_button_pressed(input, TR_MOUSE_RIGHT) +
                    4 * tr_input_mouse_button_released(input, TR_MOUSE_RIGHT);
    self->distance += tr_input_value(input, ACTION_THRUST) * dt;
    self->luck += tr_world_random(self->world);
    self->mouse = glms_vec2_add(glms_vec2_add(self->mouse, tr_input_pointer(input)),
                                glms_vec2_add(tr_input_mouse_motion(input), tr_input_wheel(input)));
    if (tr_input_pressed(input, ACTION_SAVE)) {
        tr_engine_request_save(engine, QUICK_SAVE);
    }
    if (tr_input_pressed(input, ACTION_LOAD)) {
        tr_engine_request_load(engine, QUICK_SAVE);
    }
    if (tr_input_value(input, ACTION_REWIND) > 0) {
        tr_engine_request_rewind(engine, 1);
    }
    strike(self, engine);
}

Counter *player(const TrEngine *engine, int seat) {
    TR_EACH(Counter, counter, tr_world_players(tr_engine_world(engine))) {
        if (seat-- == 0) {
            return counter;
        }
    }
    return NULL;
}

static void fidget(TrEngine *engine, uint32_t dice) {
    bool on = dice >> 4 & 1;
    float amount = (float)(dice >> 8 & 255) / 255;
    switch (dice % 8) {
    case 0:
        tr_engine_inject_key(engine, TR_KEY_SPACE, on);
        break;
    case 1:
        tr_engine_inject_action(engine, on, ACTION_THRUST, amount);
        break;
    case 2:
        tr_engine_inject_action(engine, 1, ACTION_FIRE, 1);
        tr_engine_inject_action(engine, 1, ACTION_FIRE, 0);
        break;
    case 3:
        tr_engine_inject_mouse_button(engine, TR_MOUSE_RIGHT, on);
        break;
    case 4:
        tr_engine_inject_pointer(engine, tr_vec2(amount, -amount));
        break;
    case 5:
        tr_engine_inject_mouse_motion(engine, tr_vec2(1, amount));
        tr_engine_inject_wheel(engine, tr_vec2(0, -amount));
        break;
    default:
        break;
    }
}

void play(TrEngine *engine, int frames, uint64_t seed, uint64_t *hashes) {
    tr_engine_capture_cursor(engine, true);
    tr_engine_set_clock(engine, tr_clock_jitter(0.005, 0.03, seed));
    for (int i = 0; i < frames; i++) {
        seed = seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
        fidget(engine, (uint32_t)(seed >> 33));
        assert_true(tr_engine_advance(engine, 1));
        if (hashes) {
            hashes[i] = tr_engine_hash(engine);
        }
    }
}

uint64_t record(int frames) {
    TrEngine *engine = tr_engine_create(&tally_game, .seed = 7, .level = LEVEL_SECOND);
    assert_true(tr_engine_record(engine, RECORDING));
    assert_true(tr_engine_initialize(engine));
    play(engine, frames, 1, NULL);
    uint64_t hash = tr_engine_hash(engine);
    assert_true(tr_engine_stop_recording(engine));
    tr_engine_destroy(engine);
    return hash;
}

TrEngine *replay(const char *path) {
    TrEngine *engine = tr_engine_create(&tally_game);
    tr_engine_replay(engine, path);
    while (tr_engine_replay_status(engine).replaying) {
        tr_engine_replay_frame(engine);
    }
    return engine;
}

void read_file(const char *path, Bytes *bytes) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    bytes->size = fread(bytes->data, 1, sizeof bytes->data, file);
    assert_true(feof(file));
    assert_int_equal(fclose(file), 0);
}

void write_file(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void assert_cause_has(const TrEngine *engine, const char *part) {
    const char *cause = tr_engine_replay_status(engine).cause;
    if (!strstr(cause, part)) {
        fail_msg("'%s' is not in '%s'", part, cause);
    }
}
