#include "trials.h"

#include "systems/smoothing/smoothing.h"

#include <inttypes.h>
#include <stdio.h>

#define SAVE FILES "/host.save"
#define RECORDING FILES "/host.replay"

#define CHECK(host, condition, cause)                                                                             \
    do {                                                                                                          \
        if (!(condition)) {                                                                                       \
            fail_msg("MIXED_FIRST_SEED=%" PRIu64 ", %s: %s: %s", (host)->seed, (host)->trial, #condition, cause); \
        }                                                                                                         \
    } while (0)

uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15U;
    return (bits ^ bits >> 29) * 0xD6E8FEB86659FD93U >> 32;
}

// From 0 to count - 1.
static int roll(Host *host, int count) {
    return (int)(scramble(++host->random) % (uint64_t)count);
}

static const char *error_of(const TrEngine *engine) {
    return tr_engine_error(engine) ? tr_engine_error(engine)->message : "no error";
}

void fill_input(TrFrameInput *input, uint64_t number) {
    uint64_t bits = scramble(number);
    tr_frame_input_set_delta(input, (double)(1 + bits % 3) / 60);
    tr_frame_input_set_action(input, 0, ACTION_PUSH, (TrActionInput){.value = (float)(bits >> 8 & 1)});
    uint32_t down = bits >> 9 & 1;
    vec2s pointer = tr_vec2((float)(24 + (bits >> 10) % 400), (float)(24 + (bits >> 20) % 150));
    tr_frame_input_set_mouse(input, (TrMouseInput){.pointer = pointer, .down = down, .pressed = down & bits >> 7});
    tr_frame_input_set_text(input, bits >> 30 & 7 ? "" : "typed");
}

// The input follows from the frame's number, so a frame that runs again gets the same.
static void run_frame(Host *host, TrEngine *engine) {
    fill_input(host->input, tr_engine_frame(engine) + 1);
    CHECK(host, tr_engine_run_frame(engine, host->input), error_of(engine));
    // A host's query warms caches, and must change nothing, even in a picture between two frames.
    if (!roll(host, 4)) {
        tr_smoothing_blend(engine, tr_engine_frame(engine) % 2 ? 0.5 : 1);
        tr_world_raycast(tr_engine_world(engine), tr_vec3(0, 9, 0), tr_vec3(0, -1, 0), 20);
        tr_smoothing_unblend(engine);
    }
}

// Runs a frame in which the game makes a request.
static void run_frame_with(Host *host, TrAction action, float value) {
    tr_frame_input_set_action(host->input, 0, action, (TrActionInput){.value = value});
    run_frame(host, host->engine);
    tr_frame_input_set_action(host->input, 0, action, (TrActionInput){0});
}

static Stretch run_stretch(Host *host) {
    Stretch stretch = {{tr_engine_hash(host->engine)}, 1 + roll(host, LONGEST_STRETCH)};
    for (int frame = 1; frame <= stretch.frames; frame++) {
        run_frame(host, host->engine);
        stretch.hashes[frame] = tr_engine_hash(host->engine);
    }
    return stretch;
}

static void expect_stretch(Host *host, TrEngine *engine, const Stretch *stretch) {
    for (int frame = 0; frame <= stretch->frames; frame++) {
        if (frame) {
            run_frame(host, engine);
        }
        char when[48];
        (void)snprintf(when, sizeof when, "%d frames later", frame);
        CHECK(host, tr_engine_hash(engine) == stretch->hashes[frame], when);
    }
}

static void save(Host *host) {
    CHECK(host, tr_engine_save(host->engine, SAVE), tr_engine_save_result(host->engine).cause);
}

static void load(Host *host, TrEngine *engine) {
    CHECK(host, tr_engine_load(engine, SAVE), tr_engine_save_result(engine).cause);
    CHECK(host, !*tr_engine_save_result(engine).notes, tr_engine_save_result(engine).notes);
}

static void restore_a_snapshot(Host *host) {
    TrSnapshot *snapshot = tr_snapshot_create(host->engine);
    assert_true(tr_snapshot_take(snapshot));
    Stretch stretch = run_stretch(host);
    for (int times = 1 + roll(host, 2); times > 0; times--) {
        assert_true(tr_snapshot_restore(snapshot));
        expect_stretch(host, host->engine, &stretch);
    }
    tr_snapshot_destroy(snapshot);
}

static void keep_a_snapshot(Host *host) {
    assert_true(tr_snapshot_take(host->keepsake));
    host->after_keepsake = run_stretch(host);
}

static void restore_an_old_snapshot(Host *host) {
    assert_true(tr_snapshot_restore(host->keepsake));
    expect_stretch(host, host->engine, &host->after_keepsake);
}

static void rewind_from_the_game(Host *host) {
    run_frame(host, host->engine); // the history may be empty
    Stretch stretch = run_stretch(host);
    run_frame_with(host, ACTION_REWIND, (float)stretch.frames / HISTORY);
    expect_stretch(host, host->engine, &stretch);
}

static void load_into_this_engine(Host *host) {
    save(host);
    Stretch stretch = run_stretch(host);
    load(host, host->engine);
    expect_stretch(host, host->engine, &stretch);
}

static void load_into_a_fresh_engine(Host *host) {
    save(host);
    Stretch stretch = run_stretch(host);
    TrEngine *fresh = tr_engine_create(&fair_game, .seed = host->seed + 1);
    if (roll(host, 2)) {
        CHECK(host, tr_engine_initialize(fresh), error_of(fresh));
    }
    load(host, fresh);
    expect_stretch(host, fresh, &stretch);
    tr_engine_destroy(fresh);
}

static int levels_opened(const Host *host) {
    return fair_of(tr_engine_world(host->engine))->levels;
}

static void save_and_load_from_the_game(Host *host) {
    // A save in a frame that changes level may hold the state from before the change.
    for (int levels = -1; levels != levels_opened(host);) {
        levels = levels_opened(host);
        run_frame_with(host, ACTION_SAVE, 1);
    }
    Stretch stretch = run_stretch(host);
    run_frame_with(host, ACTION_LOAD, 1);
    expect_stretch(host, host->engine, &stretch);
}

// Ends the recording, after a stretch with a rewind and a load in it.
static void expect_replay(Host *host) {
    rewind_from_the_game(host);
    save_and_load_from_the_game(host);
    CHECK(host, tr_engine_stop_recording(host->engine), tr_engine_replay_status(host->engine).cause);
    TrEngine *fresh = tr_engine_create(&fair_game);
    CHECK(host, tr_engine_replay(fresh, RECORDING), tr_engine_replay_status(fresh).cause);
    while (tr_engine_replay_status(fresh).replaying) {
        CHECK(host, tr_engine_replay_frame(fresh), tr_engine_replay_status(fresh).cause);
    }
    Stretch stretch = run_stretch(host);
    expect_stretch(host, fresh, &stretch);
    tr_engine_destroy(fresh);
}

static void replay_from_a_save(Host *host) {
    CHECK(host, tr_engine_record(host->engine, RECORDING), tr_engine_replay_status(host->engine).cause);
    expect_replay(host);
}

Host host_open(uint64_t seed) {
    Host host = {tr_engine_create(&fair_game, .seed = seed), tr_frame_input_create(&fair_game), seed,
                 .random = seed << 32, .trial = "replay_from_the_seed"};
    CHECK(&host, tr_engine_record(host.engine, RECORDING), tr_engine_replay_status(host.engine).cause);
    CHECK(&host, tr_engine_initialize(host.engine), error_of(host.engine));
    host.keepsake = tr_snapshot_create(host.engine);
    keep_a_snapshot(&host);
    expect_replay(&host);
    return host;
}

void host_close(Host *host) {
    tr_snapshot_destroy(host->keepsake);
    tr_engine_destroy(host->engine);
    tr_frame_input_destroy(host->input);
}

typedef struct Trial {
    const char *name;
    void (*run)(Host *host);
} Trial;

#define TRIAL(name) \
    { #name, name }

void host_run_trials(Host *host) {
    Trial trials[] = {
        TRIAL(restore_a_snapshot),          TRIAL(keep_a_snapshot),       TRIAL(restore_an_old_snapshot),
        TRIAL(rewind_from_the_game),        TRIAL(load_into_this_engine), TRIAL(load_into_a_fresh_engine),
        TRIAL(save_and_load_from_the_game), TRIAL(replay_from_a_save),
    };
    for (int left = COUNT_OF(trials); left > 0; left--) {
        Trial *trial = &trials[roll(host, left)];
        host->trial = trial->name;
        trial->run(host);
        *trial = trials[left - 1];
    }
}
