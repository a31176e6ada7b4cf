// What is heard of a shared game's predicted frames.
#include "net/frames.h"

#include "studio.h"

enum { PAIRS = TR_AUDIO_RATE / 60, FRAMES = 40, NEVER = 0 };

typedef struct Heard {
    float samples[FRAMES * PAIRS][2];
} Heard;

// An input cannot play a cue in this game, but a focus can.
static void on_focus(const TrFocusGainedEvent *event, void *user) {
    tr_cue_play(engine, CUE_TONE);
}

// The tone is thought to begin in one frame, until it turns out in frame `learnt` to begin in another.
static void listen(Heard *heard, uint64_t guessed, uint64_t learnt, uint64_t truth) {
    close_studio(NULL);
    open_studio(NULL);
    tr_engine_subscribe(engine, TrFocusGainedEvent, on_focus, NULL);
    audio = tr_audio_open_loopback(engine);
    TrFrames *frames = tr_frames_host(engine);
    TrFrameInput *input = tr_frame_input_create(&noisy_game);
    for (uint64_t now = 1; now <= FRAMES; now++) {
        for (uint64_t frame = tr_frames_confirmed(frames) + 1; frame <= now; frame++) {
            input->frame->notices = frame == (now < learnt ? guessed : truth) ? TR_NOTICE_FOCUS_GAINED : 0;
            assert_true(now > learnt ? tr_frames_confirm(frames, input, (TrSpan){0})
                                     : tr_frames_predict(frames, frame, input));
        }
        tr_audio_update(audio, engine);
        tr_audio_render(audio, heard->samples[(now - 1) * PAIRS], PAIRS);
    }
    tr_frames_end(frames);
    tr_frame_input_destroy(input);
}

static Heard expected, got;

TEST(a_sound_that_a_rollback_moves_plays_on_undisturbed, studio) {
    listen(&expected, 5, 1, 5);
    for (uint64_t learnt = 6; learnt <= 9; learnt++) {
        for (uint64_t truth = 3; truth <= 7; truth++) {
            listen(&got, 5, learnt, truth);
            assert_memory_equal(&got, &expected, sizeof got);
        }
    }
}

TEST(a_sound_that_only_the_corrected_frames_start_is_heard_whole, studio) {
    listen(&expected, 25, 1, 25);
    listen(&got, NEVER, 25, 2);
    assert_memory_equal(&got, &expected, sizeof got);
}

TEST(a_sound_that_was_wrongly_predicted_stops_with_no_click, studio) {
    listen(&got, 5, 6, NEVER);
    float peak_before = 0;
    for (int i = 1; i < FRAMES * PAIRS; i++) {
        assert_true(fabsf(got.samples[i][LEFT] - got.samples[i - 1][LEFT]) < 0.02F);
        assert_true(i < 10 * PAIRS || got.samples[i][LEFT] == 0);
        peak_before = fmaxf(peak_before, got.samples[i][LEFT]);
    }
    assert_true(peak_before > 0.1F);
}
