#include "audio/mixer.h"

#include "audio/audio.h"
#include "audio/player.h"

#include <math.h>
#include <miniaudio.h>
#include <string.h>

// A voice that is heard counts as this much louder, so that two which are alike do not keep changing places.
static const float INCUMBENCY = 1.25F;
// The part of its loss that the limiter gives back in each frame: most of it in a tenth of a second.
static const float RECOVERY = 10.0F / TR_AUDIO_RATE;

struct TrMixer {
    ma_spinlock lock; // of the next three, and held only while they are copied
    TrPlan posted;
    bool is_new, sounding;

    ma_spinlock rendering; // of the rest
    TrPlan plan;
    TrPlayer players[TR_MAX_VOICES];
    float dying[TR_GLIDE_FRAMES][2]; // what stopped players have left for the next frames
    float reduction;                 // by the limiter, from 0 to 1
};

TrMixer *tr_mixer_create(void) {
    return tr_alloc_zeroed(1, sizeof(TrMixer));
}

void tr_mixer_post(TrMixer *mixer, const TrPlan *plan) {
    ma_spinlock_lock(&mixer->lock);
    mixer->posted = *plan;
    mixer->is_new = true;
    ma_spinlock_unlock(&mixer->lock);
}

void tr_mixer_replace_sound(TrMixer *mixer, const TrSoundData *sound, const TrSoundData *copy) {
    ma_spinlock_lock(&mixer->rendering);
    for (size_t i = 0; i < TR_MAX_VOICES; i++) {
        if (mixer->players[i].part.sound == sound && !copy) {
            tr_player_stop(&mixer->players[i], mixer->dying);
        }
        TrPart *parts[] = {&mixer->posted.parts[i], &mixer->plan.parts[i], &mixer->players[i].part};
        for (size_t n = 0; n < sizeof parts / sizeof(TrPart *); n++) {
            parts[n]->sound = parts[n]->sound == sound ? copy : parts[n]->sound;
        }
    }
    ma_spinlock_unlock(&mixer->rendering);
}

static void follow_plan(TrMixer *mixer) {
    ma_spinlock_lock(&mixer->lock);
    bool is_new = mixer->is_new;
    if (is_new) {
        mixer->plan = mixer->posted;
    }
    mixer->is_new = false;
    ma_spinlock_unlock(&mixer->lock);

    for (size_t i = 0; is_new && i < TR_MAX_VOICES; i++) {
        TrPlayer *player = &mixer->players[i];
        const TrPart *part = &mixer->plan.parts[i];
        if (part->take != player->part.take || part->sound != player->part.sound) {
            tr_player_stop(player, mixer->dying);
            tr_player_start(player, part);
        }
        player->part = *part;
    }
}

typedef struct Rank {
    float loudness;
    TrPlayer *player;
} Rank;

static int loudest_first(const void *left, const void *right) {
    const Rank *a = left, *b = right;
    if (a->loudness != b->loudness) {
        return a->loudness > b->loudness ? -1 : 1;
    }
    return (a->player->part.take < b->player->part.take) - (a->player->part.take > b->player->part.take);
}

static void choose_heard(TrMixer *mixer) {
    Rank ranks[TR_MAX_VOICES];
    size_t count = 0;
    for (TrPlayer *player = mixer->players; player < mixer->players + TR_MAX_VOICES; player++) {
        if (tr_player_is_live(player)) {
            bool is_favoured = tr_gains_total(player->goal) > 0 || player->position == 0;
            ranks[count++] = (Rank){tr_gains_total(player->part.gains) * (is_favoured ? INCUMBENCY : 1), player};
        }
    }
    if (count > TR_MAX_HEARD_VOICES) {
        qsort(ranks, count, sizeof *ranks, loudest_first);
    }
    for (size_t i = 0; i < count; i++) {
        tr_player_aim(ranks[i].player, i < TR_MAX_HEARD_VOICES ? ranks[i].player->part.gains : (TrGains){0});
    }
}

static void take_dying(TrMixer *mixer, float (*mix)[2], size_t frames) {
    memcpy(mix, mixer->dying, frames * sizeof *mix);
    memmove(mixer->dying, mixer->dying + frames, (TR_GLIDE_FRAMES - frames) * sizeof *mix);
    memset(mixer->dying + (TR_GLIDE_FRAMES - frames), 0, frames * sizeof *mix);
}

// Turns a mix that would clip down at once, and slowly up again. True if there was any sound.
static bool limit(TrMixer *mixer, float (*mix)[2], size_t frames) {
    bool sounding = false;
    for (size_t i = 0; i < frames; i++) {
        float peak = fabsf(mix[i][0]) > fabsf(mix[i][1]) ? fabsf(mix[i][0]) : fabsf(mix[i][1]);
        mixer->reduction = mixer->reduction > 1e-6F ? mixer->reduction * (1 - RECOVERY) : 0;
        float gain = 1 - mixer->reduction;
        if (peak * gain > 1) {
            gain = 1 / peak;
            mixer->reduction = 1 - gain;
        }
        mix[i][0] *= gain;
        mix[i][1] *= gain;
        sounding = sounding || peak > 0;
    }
    return sounding;
}

void tr_mixer_render(TrMixer *mixer, float *samples, size_t frames) {
    ma_spinlock_lock(&mixer->rendering);
    follow_plan(mixer);
    choose_heard(mixer);
    bool sounding = false;
    for (size_t done = 0; done < frames; done += TR_GLIDE_FRAMES) {
        float mix[TR_GLIDE_FRAMES][2];
        size_t count = frames - done < TR_GLIDE_FRAMES ? frames - done : TR_GLIDE_FRAMES;
        take_dying(mixer, mix, count);
        for (size_t i = 0; i < TR_MAX_VOICES; i++) {
            tr_player_mix(&mixer->players[i], mix, (int)count);
        }
        sounding = limit(mixer, mix, count) || sounding;
        memcpy(samples + 2 * done, mix, count * sizeof *mix);
    }
    ma_spinlock_unlock(&mixer->rendering);
    ma_spinlock_lock(&mixer->lock);
    mixer->sounding = sounding;
    ma_spinlock_unlock(&mixer->lock);
}

bool tr_mixer_is_sounding(TrMixer *mixer) {
    ma_spinlock_lock(&mixer->lock);
    bool sounding = mixer->sounding;
    ma_spinlock_unlock(&mixer->lock);
    return sounding;
}

void tr_mixer_destroy(TrMixer *mixer) {
    for (size_t i = 0; i < TR_MAX_VOICES; i++) {
        tr_sound_reader_close(mixer->players[i].reader);
    }
    free(mixer);
}
