// The default sound device, which asks a mixer for its samples. It may come and go while the game runs.
#ifndef TR_AUDIO_DEVICE_H
#define TR_AUDIO_DEVICE_H

#include "audio/mixer.h"

typedef struct TrDevice TrDevice;

// It is not yet open.
TrDevice *tr_device_create(TrMixer *mixer);

// Closes a device that has been lost, and now and then tries to open one. True if it just has: then tr_device_start
// sets it going. `now` is the host's time.
bool tr_device_look(TrDevice *device, double now);
void tr_device_start(TrDevice *device);

bool tr_device_is_open(const TrDevice *device);

void tr_device_destroy(TrDevice *device);

#endif
