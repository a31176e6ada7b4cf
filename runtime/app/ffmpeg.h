// An ffmpeg process that turns raw pictures and sound into a WebM file. A call that can fail writes one line to `why`.
#ifndef TR_APP_FFMPEG_H
#define TR_APP_FFMPEG_H

#include <stdbool.h>
#include <stddef.h>

typedef struct TrFfmpeg TrFfmpeg;

typedef struct TrVideoFormat {
    int width, height;
    int pictures, seconds; // the rate, as a fraction
    bool has_sound;
} TrVideoFormat;

// NULL if the file cannot be written, there is no ffmpeg on the PATH, or this build has no video.
TrFfmpeg *tr_ffmpeg_start(const char *path, TrVideoFormat format, char *why, size_t why_size);

// Sends one RGBA picture, bottom row first. False if ffmpeg has gone, which tr_ffmpeg_finish then explains.
bool tr_ffmpeg_send(TrFfmpeg *ffmpeg, const void *pixels);

// The same for the next piece of sound, as tr_audio_take gives it.
bool tr_ffmpeg_send_sound(TrFfmpeg *ffmpeg, const void *piece, size_t size);

// Waits for the file to be complete, and frees. After a failure, or if no picture was sent, the old file stays.
bool tr_ffmpeg_finish(TrFfmpeg *ffmpeg, char *why, size_t why_size);

#endif
