// The page's speakers. miniaudio's own way to them needs threads, or else a
// node that browsers warn of.
#include "audio/device.h"

#include "audio/audio.h"
#include "base/memory.h"

enum { PIECE_PAIRS = 512 };

struct TrDevice {
    TrMixer *mixer;
    bool was_looked_for, is_playing;
    float piece[2 * PIECE_PAIRS];
};

// These are in device.js. The speakers wake at the player's first gesture, and
// sleep while the page is hidden.
bool tr_page_open_speakers(const float *(*mix)(TrDevice *device), TrDevice *device, int pairs, int rate);
bool tr_page_speakers_are_awake(void);
void tr_page_feed_speakers(bool fed);
void tr_page_close_speakers(void);

static const float *mix(TrDevice *device) {
    tr_mixer_render(device->mixer, device->piece, PIECE_PAIRS);
    return device->piece;
}

TrDevice *tr_device_create(TrMixer *mixer) {
    TrDevice *device = tr_alloc_zeroed(1, sizeof *device);
    device->mixer = mixer;
    return device;
}

// Speakers that are asleep at first are not missing. When they wake, they count
// as newly opened.
bool tr_device_look(TrDevice *device, double now) {
    (void)now;
    if (!device->was_looked_for) {
        device->was_looked_for = true;
        return tr_page_open_speakers(mix, device, PIECE_PAIRS, TR_AUDIO_RATE);
    }
    bool was_playing = device->is_playing;
    device->is_playing = tr_page_speakers_are_awake();
    tr_page_feed_speakers(was_playing && device->is_playing);
    return device->is_playing && !was_playing;
}

void tr_device_start(TrDevice *device) {
    tr_page_feed_speakers(device->is_playing);
}

bool tr_device_is_open(const TrDevice *device) {
    return device->is_playing;
}

void tr_device_destroy(TrDevice *device) {
    tr_page_close_speakers();
    free(device);
}
