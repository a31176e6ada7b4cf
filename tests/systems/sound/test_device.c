// Only miniaudio's null driver is ever opened.
#include "audio/device.h"
#include "os/host_time.h"

// The suite's fixture.
#include "studio.h"

#include <miniaudio.h>
#include <stdlib.h>
#include <unistd.h>

static ma_device *last_started;
static int starts;

// NOLINTBEGIN: the linker's names
ma_result __real_ma_device_start(ma_device *device);

ma_result __wrap_ma_device_start(ma_device *device) {
    last_started = device;
    starts++;
    return __real_ma_device_start(device);
}
// NOLINTEND

TEST(no_device_means_one_line_and_silence, studio) {
    FILE *said = tmpfile();
    int real_stderr = dup(STDERR_FILENO);
    dup2(fileno(said), STDERR_FILENO);
    setenv("TROUPE_SOUND_DRIVER", "none", 1);
    TrAudio *none = tr_audio_open(engine);
    tr_cue_play(world, CUE_TONE);
    tr_audio_update(none, engine);
    tr_audio_close(none);
    setenv("TROUPE_SOUND_DRIVER", "null", 1);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);

    char text[512] = "";
    assert_int_equal(fseek(said, 0, SEEK_SET), 0);
    assert_true(fread(text, 1, sizeof text - 1, said) > 0);
    fclose(said);
    assert_string_equal(text, "No sound device could be opened, so the game is silent.\n");
}

TEST(a_device_that_comes_late_or_is_lost_is_opened_and_plays) {
    static int16_t samples[] = {1000, -1000};
    static const TrSoundData buzz = {.rate = 1000, .channels = 1, .frames = 2, .samples = samples};
    static TrPlan plan = {{{.sound = &buzz, .take = 1, .looping = true, .pitch = 1, .gains = {{{1, 0}, {0, 1}}}}}};
    TrMixer *mixer = tr_mixer_create();
    TrDevice *device = tr_device_create(mixer);
    starts = 0;
    setenv("TROUPE_SOUND_DRIVER", "none", 1);
    assert_false(tr_device_look(device, 0));
    setenv("TROUPE_SOUND_DRIVER", "null", 1);
    assert_false(tr_device_look(device, 0.5));
    assert_true(tr_device_look(device, 1.5));
    tr_device_start(device);
    assert_false(tr_device_look(device, 1.6));

    assert_int_equal(ma_device_stop(last_started), MA_SUCCESS);
    assert_true(tr_device_look(device, 10));
    tr_device_start(device);
    assert_int_equal(starts, 2);
    tr_mixer_post(mixer, &plan);
    while (!tr_mixer_is_sounding(mixer)) {
        tr_host_sleep(0.002);
    }
    tr_device_destroy(device);
    tr_mixer_destroy(mixer);
}

TEST(a_game_plays_on_a_device_while_its_voices_come_and_go, studio) {
    starts = 0;
    audio = tr_audio_open(engine);
    assert_int_equal(starts, 1);
    for (int frame = 0; frame < 100; frame++) {
        tr_cue_stop(world, frame % 3 ? CUE_DUET : CUE_TONE);
        tr_cue_loop(world, frame % 2 ? CUE_DUET : CUE_TONE);
        assert_true(tr_engine_advance(engine, 1));
        tr_audio_update(audio, engine);
        tr_host_sleep(0.001);
    }
    assert_int_equal(ma_device_get_state(last_started), ma_device_state_started);
}
