#include "app/video.h"

#include "app/report.h"
#include "engine/runner.h"
#include "world/engine.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { USUAL_RATE = 60, HIGHEST_RATE = 120, PRECISION = 1000, LONGEST_HEARD_STEP = 60, WHY_SIZE = 1024 };

// One picture for each step, unless that is more than players can show.
static TrVideoFormat choose_format(const TrEngine *engine, double step) {
    TrVideoFormat format = {.pictures = USUAL_RATE, .seconds = 1};
    tr_display_picture_size(engine, &format.width, &format.height);
    if (step > 1) {
        format.pictures = PRECISION;
        format.seconds = (int)fmin(round(step * PRECISION), INT_MAX);
    } else if (step >= 1.0 / HIGHEST_RATE) {
        format.pictures = (int)lround(PRECISION / step);
        format.seconds = PRECISION;
    }
    return format;
}

static bool fail(TrVideo *video, const char *why) {
    video->failed = true;
    return tr_report_error(video->game, "cannot record %s: %s", video->path, why);
}

static void stop(TrVideo *video) {
    char why[WHY_SIZE] = "";
    if (video->ffmpeg && !tr_ffmpeg_finish(video->ffmpeg, why, sizeof why)) {
        fail(video, why);
    }
    video->ffmpeg = NULL;
    tr_audio_close(video->mix);
    video->mix = NULL;
}

bool tr_video_start(TrVideo *video, TrEngine *engine, TrDisplay *display, const char *path, double step) {
    char why[WHY_SIZE] = "";
    *video = (TrVideo){
        .game = tr_engine_game(engine), .display = display, .path = path, .format = choose_format(engine, step)};
    video->mix = video->game->cue_count && step <= LONGEST_HEARD_STEP ? tr_audio_open_loopback(engine) : NULL;
    video->format.has_sound = video->mix != NULL;
    video->ffmpeg = tr_ffmpeg_start(path, video->format, why, sizeof why);
    return video->ffmpeg || fail(video, why);
}

static bool record_up_to(TrVideo *video, TrEngine *engine, double due) {
    if (!video->ffmpeg || (double)video->pictures >= due) {
        return true;
    }
    char why[WHY_SIZE] = "";
    uint8_t *pixels = tr_display_capture(video->display, engine, why, sizeof why);
    bool sent = pixels || fail(video, why);
    for (; sent && (double)video->pictures < due; video->pictures++) {
        sent = tr_ffmpeg_send(video->ffmpeg, pixels);
    }
    free(pixels);
    if (!sent) {
        stop(video);
    }
    return sent;
}

static bool record_sound(TrVideo *video, const TrEngine *engine) {
    tr_audio_update(video->mix, engine);
    uint8_t piece[TR_AUDIO_PIECE_SIZE];
    for (size_t size; (size = tr_audio_take(video->mix, engine, piece)) > 0;) {
        if (!tr_ffmpeg_send_sound(video->ffmpeg, piece, size)) {
            stop(video);
            return false;
        }
    }
    return true;
}

bool tr_video_record(TrVideo *video, TrEngine *engine) {
    if (!video->ffmpeg) {
        return true;
    }
    double due = round(tr_runner_of(engine)->elapsed.seconds * video->format.pictures / video->format.seconds);
    return record_up_to(video, engine, due) && record_sound(video, engine);
}

bool tr_video_finish(TrVideo *video, TrEngine *engine) {
    if (video->ffmpeg && tr_engine_world(engine)) {
        record_up_to(video, engine, 1);
    }
    stop(video);
    return !video->failed;
}
