// The game as peers run it, with wrong predictions and late joins, against a straight run.
#include "trials.h"

#include "net/frames.h"
#include "net/sync/sync_test.h"
#include "systems/input/seat.h"
#include "systems/net/net.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define RECORDING FILES "/joiner.replay"

enum { FRAMES = 60, DEEPEST_GUESS = 6 };

// It now and then saves, loads or rewinds.
static const TrFrameInput *input_for(TrFrameInput *input, uint64_t number) {
    fill_input(input, number);
    uint64_t request = scramble(~number) % 40;
    tr_frame_input_set_action(input, 0, ACTION_SAVE, (TrActionInput){.value = request < 3});
    tr_frame_input_set_action(input, 0, ACTION_LOAD, (TrActionInput){.value = request == 3});
    tr_frame_input_set_action(input, 0, ACTION_REWIND, (TrActionInput){.value = request == 4 ? 0.1F : 0});
    return input;
}

// The first seat has that input, and the second comes and goes.
static const TrFrameInput *shared_input(TrFrameInput *input, uint64_t number) {
    TrFrameInput *local = tr_frame_input_create(&fair_game);
    TrSeatInput *own = calloc(1, tr_seat_input_size(&fair_game));
    for (int seat = 0; seat < 2; seat++) {
        const TrInputFrame *frame = input_for(local, number + ((uint64_t)seat << 60))->frame;
        own->devices = (TrSeatDevices){.pointer = frame->pointer,
                                       .pointer_moved = true,
                                       .buttons_down = (uint8_t)frame->buttons_down,
                                       .buttons_pressed = (uint8_t)frame->buttons_pressed};
        memcpy(own->devices.text, frame->text, strlen(frame->text));
        memcpy(own->actions, frame->actions, fair_game.action_count * sizeof *own->actions);
        tr_frame_input_set_seat(input, seat, seat == 0 || number % 32 > 8 ? own : NULL);
    }
    tr_frame_input_set_delta(input, tr_frame_input_delta(local));
    tr_frame_input_destroy(local);
    free(own);
    return input;
}

static TrEngine *start(uint64_t seed) {
    TrEngine *engine = tr_engine_create(&fair_game, .seed = seed);
    assert_true(tr_engine_initialize(engine));
    return engine;
}

static void guess(TrFrames *frames, TrFrameInput *input, uint64_t truth, uint64_t *chance) {
    uint64_t confirmed = tr_frames_confirmed(frames), depth = scramble(++*chance) % (DEEPEST_GUESS + 1);
    for (uint64_t frame = confirmed + 1; frame <= confirmed + depth; frame++) {
        uint64_t number = scramble(++*chance) % 8 ? truth + frame : ~*chance;
        assert_true(tr_frames_predict(frames, frame, shared_input(input, number)));
    }
}

static void expect_hash(const TrFrames *frames, const TrEngine *straight, uint64_t seed, const char *who) {
    uint64_t hash = 0;
    if (!tr_frames_hash(frames, tr_frames_confirmed(frames), &hash) || hash != tr_engine_hash(straight)) {
        fail_msg("MIXED_FIRST_SEED=%" PRIu64 ": the %s differs at %" PRIu64, seed, who, tr_frames_confirmed(frames));
    }
}

static TrFrames *join(TrFrames *host, TrEngine *engine, TrFrames *joined) {
    TrString cause = {0};
    size_t size = 0;
    char *state = tr_frames_state(host, &size, &cause);
    if (joined) {
        tr_frames_rejoin(joined, (TrSpan){state, size}, &cause);
    } else {
        joined = tr_frames_join(engine, (TrSpan){state, size}, &cause);
    }
    assert_string_equal(tr_str(cause), "");
    free(state);
    return joined;
}

static void expect_replay(uint64_t hash) {
    TrEngine *alone = tr_engine_create(&fair_game);
    assert_true(tr_engine_replay(alone, RECORDING));
    while (tr_engine_replay_frame(alone)) {
    }
    assert_string_equal(tr_engine_replay_status(alone).cause, "");
    assert_int_equal(tr_engine_hash(alone), hash);
    tr_engine_destroy(alone);
}

static void play_shared(uint64_t seed) {
    TrEngine *straight = start(seed), *hosting = start(seed), *joining = start(seed + 1);
    TrFrameInput *input = tr_frame_input_create(&fair_game);
    uint64_t truth = seed << 20, chance = seed << 40;
    tr_net_set_local_seat(hosting, 0);
    tr_net_set_local_seat(joining, 1);
    assert_true(tr_engine_record(joining, RECORDING));
    TrFrames *host = tr_frames_host(hosting), *joiner = NULL;
    for (uint64_t frame = 1; frame <= FRAMES; frame++) {
        guess(host, input, truth, &chance);
        joiner = scramble(++chance) % 12 && frame != FRAMES / 2 ? joiner : join(host, joining, joiner);
        assert_true(tr_engine_run_frame(straight, shared_input(input, truth + frame)));
        assert_true(tr_frames_confirm(host, input, (TrSpan){0}));
        expect_hash(host, straight, seed, "host");
        if (joiner) {
            guess(joiner, input, truth, &chance);
            assert_true(tr_frames_confirm(joiner, shared_input(input, truth + frame), tr_frames_answers(host)));
            expect_hash(joiner, straight, seed, "joiner");
        }
    }
    assert_true(tr_engine_stop_recording(joining));
    expect_replay(tr_engine_hash(straight));
    tr_frames_end(host);
    tr_frames_end(joiner);
    tr_frame_input_destroy(input);
    tr_engine_destroy(straight);
    tr_engine_destroy(hosting);
    tr_engine_destroy(joining);
}

TEST(peers_that_guess_wrong_and_join_late_play_the_same_game) {
    uint64_t first = setting("MIXED_FIRST_SEED", 1), count = setting("MIXED_SEEDS", 2);
    for (uint64_t seed = first; seed < first + count; seed++) {
        play_shared(seed);
    }
}

TEST(the_sync_test_finds_nothing) {
    uint64_t first = setting("MIXED_FIRST_SEED", 1), count = setting("MIXED_SEEDS", 1);
    TrFrameInput *input = tr_frame_input_create(&fair_game);
    for (uint64_t seed = first; seed < first + count; seed++) {
        TrEngine *engine = start(seed);
        TrSyncTest *test = tr_sync_test_create(engine);
        for (uint64_t frame = 1; frame <= FRAMES / 2; frame++) {
            tr_sync_test_before(test);
            assert_true(tr_engine_run_frame(engine, input_for(input, (seed << 20) + frame)));
            TrSyncVerdict verdict = tr_sync_test_after(test);
            if (verdict.difference) {
                fail_msg("MIXED_FIRST_SEED=%" PRIu64 ", frame %" PRIu64 ": %s", seed, verdict.frame,
                         verdict.difference);
            }
        }
        tr_sync_test_destroy(test);
        tr_engine_destroy(engine);
    }
    tr_frame_input_destroy(input);
}
