// A long run of the arena, recorded by one build and replayed by the others.
//   TROUPE_ARENA_RECORDING  the file, which is recorded only if it is not there; by default, one of this build's own
//   TROUPE_ARENA_THREADS    how many engines replay it side by side; by default, one
//   TROUPE_ARENA_FRAMES     how many frames each of them replays; by default, all
#include "arena.gen.h"

#include <troupe/replay.h>

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/test.h"

enum { FRAMES = 10000, MAX_THREADS = 16 };

static uint64_t setting(const char *name, uint64_t usual) {
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : usual;
}

static uint32_t roll(uint64_t *dice) {
    *dice = *dice * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(*dice >> 33);
}

// Runs about, looks about and shoots. Between matches it only asks for the next, as running would wander the menus.
static void fidget(TrEngine *engine, uint32_t dice) {
    static const TrKey keys[] = {TR_KEY_W, TR_KEY_W, TR_KEY_A, TR_KEY_D, TR_KEY_SPACE, TR_KEY_LEFT_CONTROL};
    if (dice % 8 == 0) {
        bool in_match = tr_world_level(tr_engine_world(engine)) == LEVEL_MATCH;
        TrKey key = in_match ? keys[(dice >> 4) % (sizeof keys / sizeof *keys)] : TR_KEY_SPACE;
        tr_engine_inject_key(engine, key, dice >> 3 & 1);
    }
    if (dice % 3 == 0) {
        tr_engine_inject_mouse_motion(engine, tr_vec2((float)(dice >> 12 & 63) - 28, (float)(dice >> 20 & 3) - 1.5f));
    }
}

static void record(const char *path) {
    TrEngine *engine = tr_engine_create(&arena_game, .seed = 11, .level = LEVEL_MATCH);
    assert_true(tr_engine_record(engine, path));
    assert_true(tr_engine_initialize(engine));
    tr_engine_set_clock(engine, tr_clock_jitter(0.008, 0.02, 1));
    uint64_t dice = 1;
    int frames_in_play = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        fidget(engine, roll(&dice));
        assert_true(tr_engine_advance(engine, 1));
        TrWorld *world = tr_engine_world(engine);
        frames_in_play += tr_world_level(world) == LEVEL_MATCH && tr_world_state(world)->phase == TR_PHASE_PLAYING;
    }
    assert_in_range(frames_in_play, FRAMES * 8 / 10, FRAMES);
    assert_true(tr_engine_stop_recording(engine));
    tr_engine_destroy(engine);
}

typedef struct Replay {
    pthread_t thread;
    const char *path;
    uint64_t frames;
    TrEngine *engine;
} Replay;

static void *play(void *user) {
    Replay *replay = user;
    replay->engine = tr_engine_create(&arena_game);
    bool going = tr_engine_replay(replay->engine, replay->path);
    for (uint64_t frame = 0; going && frame < replay->frames; frame++) {
        going = tr_engine_replay_frame(replay->engine);
    }
    return NULL;
}

TEST(a_recorded_match_replays_with_identical_hashes) {
    const char *shared = getenv("TROUPE_ARENA_RECORDING");
    const char *path = shared ? shared : "arena.replay";
    if (!shared || access(path, F_OK) != 0) {
        record(path);
    }
    uint64_t threads = setting("TROUPE_ARENA_THREADS", 1);
    assert_in_range(threads, 1, MAX_THREADS);
    Replay replays[MAX_THREADS];
    for (size_t i = 0; i < threads; i++) {
        replays[i] = (Replay){.path = path, .frames = setting("TROUPE_ARENA_FRAMES", FRAMES)};
        assert_int_equal(pthread_create(&replays[i].thread, NULL, play, &replays[i]), 0);
    }
    for (size_t i = 0; i < threads; i++) {
        assert_int_equal(pthread_join(replays[i].thread, NULL), 0);
    }
    for (size_t i = 0; i < threads; i++) {
        TrReplayStatus status = tr_engine_replay_status(replays[i].engine);
        assert_string_equal(status.cause, "");
        assert_null(tr_engine_error(replays[i].engine));
        assert_int_equal(status.frame_count, FRAMES);
        assert_int_equal(status.frame, replays[i].frames);
        tr_engine_destroy(replays[i].engine);
    }
}

// If a change is meant to move these, raise TR_SIMULATION_VERSION too, unless it has risen since the last release.
TEST(a_match_has_the_hashes_that_it_had) {
    static const uint64_t HASHES[] = {UINT64_C(0x05b7eb5ec3b11947), UINT64_C(0x4de142c492491b21),
                                      UINT64_C(0x3f4a076025b70ab6), UINT64_C(0x2e010dc5f8f05a11)};
    TrEngine *engine = tr_engine_create(&arena_game, .seed = 11, .level = LEVEL_MATCH);
    assert_true(tr_engine_initialize(engine));
    uint64_t dice = 1;
    uint64_t hashes[sizeof HASHES / sizeof *HASHES];
    for (size_t i = 0; i < sizeof hashes / sizeof *hashes; i++) {
        hashes[i] = tr_engine_hash(engine);
        print_message("0x%016" PRIx64 "\n", hashes[i]);
        for (int frame = 0; frame < 300; frame++) {
            fidget(engine, roll(&dice));
            assert_true(tr_engine_advance(engine, 1));
        }
    }
    tr_engine_destroy(engine);
    assert_memory_equal(hashes, HASHES, sizeof hashes);
}
