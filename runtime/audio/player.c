#include "audio/player.h"

#include "audio/audio.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    TAPS = 4,          // the frames that one of the mix is made from: one before the position, and two after
    ENDING_FRAMES = 96 // of the mix, over which a file that ends in mid-wave is brought to nothing
};

float tr_gains_total(TrGains gains) {
    return gains.of[0][0] + gains.of[0][1] + gains.of[1][0] + gains.of[1][1];
}

void tr_player_start(TrPlayer *player, const TrPart *part) {
    *player = (TrPlayer){.part = *part};
    if (part->sound) {
        double length = (double)part->sound->frames / part->sound->rate;
        player->position =
            (part->looping ? fmod(part->start, length) : fmin(part->start, length + 1)) * part->sound->rate;
    }
}

bool tr_player_is_live(const TrPlayer *player) {
    return player->part.sound && (player->part.looping || player->position < (double)player->part.sound->frames);
}

void tr_player_aim(TrPlayer *player, TrGains goal) {
    bool changed = false;
    for (int i = 0; i < 4; i++) {
        changed = changed || goal.of[i / 2][i % 2] != player->goal.of[i / 2][i % 2];
    }
    player->goal = goal;
    if (player->position == 0) { // a sound keeps its own attack
        player->gains = goal;
    } else if (changed) {
        player->glide_left = TR_GLIDE_FRAMES;
    }
}

static void close_reader(TrPlayer *player) {
    tr_sound_reader_close(player->reader);
    player->reader = NULL;
}

// Frames that cannot be read are left as they are.
static void read_frames(TrPlayer *player, size_t first, int16_t *samples, size_t count) {
    const TrSoundData *sound = player->part.sound;
    if (sound->samples) {
        memcpy(samples, sound->samples + first * sound->channels, count * sound->channels * sizeof *samples);
        return;
    }
    if (!player->reader && !player->unreadable) {
        player->reader = tr_sound_reader_open(sound->file);
    }
    size_t done = player->reader ? tr_sound_reader_read(player->reader, first, samples, count) : 0;
    // Some formats say only roughly where they end.
    bool cut_short = !done && first + count + sound->file->slack < sound->frames;
    if ((!player->reader || cut_short) && !player->unreadable) {
        player->unreadable = true;
        (void)fprintf(stderr, "note: cannot play %s: it has gone or changed since it was loaded\n", sound->file->path);
    }
}

// Moves the window on to hold `first` and its TAPS. It leaves no frame out on the way, since a stream would have to
// seek.
static void move_window(TrPlayer *player, int64_t first) {
    int64_t channels = player->part.sound->channels;
    int64_t length = (int64_t)player->part.sound->frames;
    int64_t kept = 0;
    if (player->window_end > player->window_start && first < player->window_end + TR_WINDOW_FRAMES / 2) {
        kept = TAPS;
        first = player->window_end - TAPS;
        memmove(player->window, player->window + (TR_WINDOW_FRAMES - TAPS) * channels,
                (size_t)(TAPS * channels) * sizeof *player->window);
    }
    player->window_start = first;
    player->window_end = first + TR_WINDOW_FRAMES;
    memset(player->window + kept * channels, 0,
           (size_t)((TR_WINDOW_FRAMES - kept) * channels) * sizeof *player->window);
    for (int64_t at = first + kept > 0 ? first + kept : 0;
         at < player->window_end && (player->part.looping || at < length);) {
        int64_t to_end = length - at % length;
        int64_t count = to_end < player->window_end - at ? to_end : player->window_end - at;
        read_frames(player, (size_t)(at % length), player->window + (at - first) * channels, (size_t)count);
        at += count;
    }
}

// A Catmull-Rom curve through four samples, between the middle two.
static float interpolate(const int16_t *samples, size_t stride, float t) {
    float a = samples[0], b = samples[stride], c = samples[2 * stride], d = samples[3 * stride];
    return (b + 0.5F * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 32768;
}

static void glide(TrPlayer *player) {
    for (int i = 0; i < 4; i++) {
        float *gain = &player->gains.of[i / 2][i % 2];
        float goal = player->goal.of[i / 2][i % 2];
        *gain = player->glide_left > 1 ? *gain + (goal - *gain) / (float)player->glide_left : goal;
    }
    player->glide_left--;
}

static void mix_frame(TrPlayer *player, double step, float *pair) {
    const TrSoundData *sound = player->part.sound;
    int64_t whole = (int64_t)player->position;
    if (whole - 1 + TAPS > player->window_end) {
        move_window(player, whole - 1);
    }
    const int16_t *taps = player->window + (whole - 1 - player->window_start) * sound->channels;
    float t = (float)(player->position - (double)whole);
    float left = interpolate(taps, sound->channels, t);
    float right = sound->channels == 2 ? interpolate(taps + 1, 2, t) : left;
    double to_end = (double)sound->frames - player->position;
    float ending =
        !player->part.looping && to_end < ENDING_FRAMES * step ? (float)(to_end / (ENDING_FRAMES * step)) : 1;
    for (int side = 0; side < 2; side++) {
        pair[side] += ending * (player->gains.of[side][0] * left + player->gains.of[side][1] * right);
    }
}

void tr_player_mix(TrPlayer *player, float (*mix)[2], int frames) {
    if (!tr_player_is_live(player)) {
        return;
    }
    double step = (double)player->part.pitch * player->part.sound->rate / TR_AUDIO_RATE;
    bool silent = tr_gains_total(player->gains) == 0 && tr_gains_total(player->goal) == 0;
    if (silent) {
        player->position += step * frames;
    }
    for (int i = 0; !silent && i < frames && tr_player_is_live(player); i++) {
        if (player->glide_left > 0) {
            glide(player);
        }
        mix_frame(player, step, mix[i]);
        player->position += step;
    }
    if (silent || !tr_player_is_live(player)) {
        close_reader(player);
    }
}

void tr_player_stop(TrPlayer *player, float (*mix)[2]) {
    player->goal = (TrGains){0};
    player->glide_left = TR_GLIDE_FRAMES;
    tr_player_mix(player, mix, TR_GLIDE_FRAMES);
    close_reader(player);
    player->part = (TrPart){0};
}
