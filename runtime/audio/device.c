#include "audio/device.h"

#include "audio/audio.h"
#include "os/environment.h"
#include "os/streams.h"

#include <string.h>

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
    // ALSA and JACK write to stderr while OpenAL tries them, and have no setting to stop it.
    bool muted = strcmp(tr_os_default_variable("ALSOFT_LOGLEVEL", "0"), "0") == 0;
    int real_stderr = muted ? tr_os_mute_stderr() : 0;
    ALCdevice *device = loopback ? alcLoopbackOpenDeviceSOFT(NULL) : alcOpenDevice(NULL);
    ALCcontext *context = device ? alcCreateContext(device, loopback ? LOOPBACK_FORMAT : NULL) : NULL;
    if (device && !context) {
        alcCloseDevice(device);
    }
    if (muted) {
        tr_os_restore_stderr(real_stderr);
    }
    return context;
}

void tr_audio_device_close(ALCcontext *context) {
    ALCdevice *device = alcGetContextsDevice(context);
    alcDestroyContext(context);
    alcCloseDevice(device);
}
