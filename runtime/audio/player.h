// Plays one part of a plan: it reads the sound, changes its rate, and glides to each new gain.
#ifndef TR_AUDIO_PLAYER_H
#define TR_AUDIO_PLAYER_H

#include "assets/sound/reader.h"
#include "audio/plan.h"

// A change of gain is spread over this many frames of the mix, so that it makes no click.
enum { TR_GLIDE_FRAMES = 384, TR_WINDOW_FRAMES = 512 };

// All zeros plays nothing.
typedef struct TrPlayer {
    TrPart part;
    double position; // in frames of the sound; a loop's counts on past the end
    TrGains gains, goal;
    int glide_left;
    TrSoundReader *reader; // while a streamed sound is heard
    bool unreadable;
    int64_t window_start, window_end;
    int16_t window[2 * TR_WINDOW_FRAMES]; // the frames about the position
} TrPlayer;

// It must be playing nothing. It is silent until it is aimed.
void tr_player_start(TrPlayer *player, const TrPart *part);

// Whether it has more to play.
bool tr_player_is_live(const TrPlayer *player);

void tr_player_aim(TrPlayer *player, TrGains goal);

// Adds its next frames to `mix`. While it is silent, it only keeps time.
void tr_player_mix(TrPlayer *player, float (*mix)[2], int frames);

// Adds its dying away, TR_GLIDE_FRAMES long, to `mix`. Then it plays nothing.
void tr_player_stop(TrPlayer *player, float (*mix)[2]);

// The sum of the gains; 0 is silence.
float tr_gains_total(TrGains gains);

#endif
