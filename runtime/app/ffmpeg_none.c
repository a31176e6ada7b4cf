// The encoder of a build without video. It never starts, so nothing else here is reached.
#include "app/ffmpeg.h"

#include <stdio.h>

static void explain(char *why, size_t why_size) {
    (void)snprintf(why, why_size, "this build has no video: it was configured with TROUPE_VIDEO=OFF");
}

TrFfmpeg *tr_ffmpeg_start(const char *path, TrVideoFormat format, char *why, size_t why_size) {
    (void)path;
    (void)format;
    explain(why, why_size);
    return NULL;
}

bool tr_ffmpeg_send(TrFfmpeg *ffmpeg, const void *pixels) {
    (void)ffmpeg;
    (void)pixels;
    return false;
}

bool tr_ffmpeg_send_sound(TrFfmpeg *ffmpeg, const void *piece, size_t size) {
    (void)ffmpeg;
    (void)piece;
    (void)size;
    return false;
}

bool tr_ffmpeg_finish(TrFfmpeg *ffmpeg, char *why, size_t why_size) {
    (void)ffmpeg;
    explain(why, why_size);
    return false;
}
