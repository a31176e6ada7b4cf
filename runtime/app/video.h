// A recording of the picture and the sound that plays at the game's own speed, however long each frame took to run.
// Each call that fails has said why on standard error.
#ifndef TR_APP_VIDEO_H
#define TR_APP_VIDEO_H

#include "app/display.h"
#include "app/ffmpeg.h"
#include "audio/audio.h"

// All zeros is no recording, with which every call succeeds.
typedef struct TrVideo {
    const TrGame *game;
    TrDisplay *display;
    TrFfmpeg *ffmpeg;
    TrAudio *mix; // NULL if it is silent
    const char *path;
    TrVideoFormat format;
    uint64_t pictures;
    bool failed;
} TrVideo;

// `step` is the constant delta, or 0 for the usual clock.
bool tr_video_start(TrVideo *video, TrEngine *engine, TrDisplay *display, const char *path, double step);

// Adds the world as it stands, as many times as have come due: perhaps none. A failure ends the recording.
bool tr_video_record(TrVideo *video, TrEngine *engine);

// Completes the file, which for a world that ran no frame holds one picture. False if anything ever failed.
bool tr_video_finish(TrVideo *video, TrEngine *engine);

#endif
