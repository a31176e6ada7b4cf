#include "audio/device.h"

#include "audio/audio.h"
#include "base/memory.h"
#include "os/streams.h"

#include <ctype.h>
#include <math.h>
#include <miniaudio.h>

// In seconds. Looking for a device holds the game up a little, so it is done less and less often.
static const double FIRST_WAIT = 1, LONGEST_WAIT = 8, STALL = 2;

struct TrDevice {
    TrMixer *mixer;
    ma_log log;
    ma_context context;
    ma_device output;
    bool is_open, logs;
    double next_try, wait;
    ma_spinlock lock; // of `calls`
    uint64_t calls, calls_seen;
    double seen_at;
};

static void play(ma_device *output, void *samples, const void *input, ma_uint32 frames) {
    (void)input;
    TrDevice *device = output->pUserData;
    tr_mixer_render(device->mixer, samples, frames);
    ma_spinlock_lock(&device->lock);
    device->calls++;
    ma_spinlock_unlock(&device->lock);
}

static void print_log(void *user, ma_uint32 level, const char *line) {
    (void)user;
    (void)level;
    (void)fputs(line, stderr);
}

TrDevice *tr_device_create(TrMixer *mixer) {
    TrDevice *device = tr_alloc_zeroed(1, sizeof *device);
    device->mixer = mixer;
    device->next_try = -INFINITY;
    device->logs = *tr_text_or_empty_(getenv("TROUPE_SOUND_LOG")) && ma_log_init(NULL, &device->log) == MA_SUCCESS;
    if (device->logs) {
        (void)ma_log_register_callback(&device->log, ma_log_callback_init(print_log, NULL));
    }
    return device;
}

// The null driver, which plays to nobody, is used only if it is asked for.
static bool is_wanted(ma_backend backend) {
    const char *wanted = tr_text_or_empty_(getenv("TROUPE_SOUND_DRIVER"));
    if (!*wanted) {
        return backend != ma_backend_null && backend != ma_backend_custom;
    }
    const char *name = ma_get_backend_name(backend);
    for (; *name && tolower((unsigned char)*name) == tolower((unsigned char)*wanted); name++) {
        wanted++;
    }
    return !*name && !*wanted;
}

static bool open_with(TrDevice *device, ma_backend backend) {
    ma_context_config settings = ma_context_config_init();
    settings.pLog = device->logs ? &device->log : NULL;
    if (ma_context_init(&backend, 1, &settings, &device->context) != MA_SUCCESS) {
        return false;
    }
    ma_device_config config = ma_device_config_init(ma_device_type_playback);
    config.playback.format = ma_format_f32;
    config.playback.channels = 2;
    config.sampleRate = TR_AUDIO_RATE;
    config.periodSizeInMilliseconds = 15;
    config.dataCallback = play;
    config.pUserData = device;
    if (ma_device_init(&device->context, &config, &device->output) != MA_SUCCESS) {
        (void)ma_context_uninit(&device->context);
        return false;
    }
    return true;
}

static void open_device(TrDevice *device) {
    // ALSA and JACK write to stderr while they are tried, and have no setting to stop it.
    int real_stderr = device->logs ? 0 : tr_os_mute_stderr();
    for (int backend = 0; !device->is_open && backend < MA_BACKEND_COUNT; backend++) {
        device->is_open = ma_is_backend_enabled((ma_backend)backend) && is_wanted((ma_backend)backend) &&
                          open_with(device, (ma_backend)backend);
    }
    if (!device->logs) {
        tr_os_restore_stderr(real_stderr);
    }
}

static void close_device(TrDevice *device) {
    if (device->is_open) {
        ma_device_uninit(&device->output);
        (void)ma_context_uninit(&device->context);
    }
    device->is_open = false;
    device->calls = device->calls_seen = 0;
}

// Some drivers stop a device that is unplugged, and others just ask for no more. One that has never asked is not lost:
// a browser waits for the player's first click.
static bool is_lost(TrDevice *device, double now) {
    ma_spinlock_lock(&device->lock);
    uint64_t calls = device->calls;
    ma_spinlock_unlock(&device->lock);
    if (calls != device->calls_seen) {
        device->calls_seen = calls;
        device->seen_at = now;
        device->wait = 0;
    }
    return ma_device_get_state(&device->output) == ma_device_state_stopped || (calls && now > device->seen_at + STALL);
}

bool tr_device_look(TrDevice *device, double now) {
    if (device->is_open && is_lost(device, now)) {
        close_device(device);
    }
    if (device->is_open || now < device->next_try) {
        return false;
    }
    device->wait = fmin(fmax(2 * device->wait, FIRST_WAIT), LONGEST_WAIT);
    device->next_try = now + device->wait;
    open_device(device);
    return device->is_open;
}

void tr_device_start(TrDevice *device) {
    (void)ma_device_start(&device->output); // one that fails is stopped, and so lost
}

bool tr_device_is_open(const TrDevice *device) {
    return device->is_open;
}

void tr_device_destroy(TrDevice *device) {
    close_device(device);
    if (device->logs) {
        ma_log_uninit(&device->log);
    }
    free(device);
}
