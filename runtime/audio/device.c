#define _POSIX_C_SOURCE 200809L

#include "audio/device.h"

#include "audio/audio.h"

#if TROUPE_SOUND

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// ALSA and JACK write to stderr while OpenAL tries them, and have no setting to stop it. Gives the real stderr, or -1.
static int hush(void) {
    setenv("ALSOFT_LOGLEVEL", "0", 0);
    const char *level = getenv("ALSOFT_LOGLEVEL");
    if (level && strcmp(level, "0") != 0) {
        return -1;
    }
    fflush(stderr);
    int real = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere >= 0) {
        if (real >= 0) {
            dup2(nowhere, STDERR_FILENO);
        }
        close(nowhere);
    }
    return real;
}

static void unhush(int real) {
    if (real >= 0) {
        fflush(stderr);
        dup2(real, STDERR_FILENO);
        close(real);
    }
}

ALCcontext *tr_audio_device_open(bool loopback) {
    static const ALCint LOOPBACK_FORMAT[] = {
        ALC_FORMAT_CHANNELS_SOFT,
        ALC_STEREO_SOFT,
        ALC_FORMAT_TYPE_SOFT,
        ALC_FLOAT_SOFT,
        ALC_FREQUENCY,
        TR_AUDIO_RATE,
        0,
    };
    int real_stderr = hush();
    ALCdevice *device = loopback ? alcLoopbackOpenDeviceSOFT(NULL) : alcOpenDevice(NULL);
    ALCcontext *context = device ? alcCreateContext(device, loopback ? LOOPBACK_FORMAT : NULL) : NULL;
    if (device && !context) {
        alcCloseDevice(device);
    }
    unhush(real_stderr);
    return context;
}

void tr_audio_device_close(ALCcontext *context) {
    ALCdevice *device = alcGetContextsDevice(context);
    alcDestroyContext(context);
    alcCloseDevice(device);
}

#endif
