// An OpenAL Soft context, on a device of its own.
#ifndef TR_AUDIO_DEVICE_H
#define TR_AUDIO_DEVICE_H

#include <stdbool.h>

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

// NULL if there is no device. It prints nothing, unless ALSOFT_LOGLEVEL asks for OpenAL's log.
ALCcontext *tr_audio_device_open(bool loopback);

void tr_audio_device_close(ALCcontext *context);

#endif
