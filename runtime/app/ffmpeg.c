#include "app/ffmpeg.h"

#include "app/matroska.h"
#include "audio/audio.h"
#include "base/memory.h"
#include "os/draft.h"
#include "os/process.h"

#include <errno.h>
#include <string.h>

struct TrFfmpeg {
    TrProcess *process;
    TrDraft output;
    TrVideoFormat format;
    uint64_t pictures, sound_size; // sent so far
    bool fed, broken;
};

static TrProcess *start_encoder(const TrDraft *draft, TrVideoFormat format, char *why, size_t why_size) {
    char rate[32];
    (void)snprintf(rate, sizeof rate, "%d/%d", format.pictures, format.seconds);
    // ffmpeg can only seek back and fill in the length if it is given a name.
    // The prefix "file:" keeps it from taking a folder such as "a:b/" for a protocol.
    const char *temporary = tr_str(draft->temporary);
    TrString output = {0};
    tr_string_format(&output, "%s%s", *temporary ? "file:" : "pipe:1", temporary);
    // clang-format off
    const char *arguments[] = {
        "ffmpeg", "-nostdin", "-loglevel", "error", "-y",
        "-xerror", // or its status would be 0 although the last bytes were not written
        "-f", "matroska", "-r", rate, "-i", "pipe:0",
        "-vf", "vflip,scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p",
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
        "-c:v", "libvpx-vp9", "-deadline", "realtime", "-cpu-used", "8", "-row-mt", "1", "-crf", "24", "-b:v", "0",
        "-c:a", "libopus", "-b:a", "128k",
        "-f", "webm", tr_str(output), NULL};
    // clang-format on
    TrProcess *process = tr_process_start(arguments, draft->stream);
    if (!process) {
        (void)snprintf(why, why_size, "cannot start ffmpeg: %s",
                       errno == ENOENT ? "it is not on the PATH; install the ffmpeg package" : strerror(errno));
    }
    tr_string_free(&output);
    return process;
}

TrFfmpeg *tr_ffmpeg_start(const char *path, TrVideoFormat format, char *why, size_t why_size) {
    TrDraft output;
    if (!tr_draft_begin(&output, path, TR_AWAIT_READER)) {
        (void)snprintf(why, why_size, "%s", strerror(errno));
        return NULL;
    }
    TrProcess *process = start_encoder(&output, format, why, why_size);
    if (!process) {
        tr_draft_discard(&output);
        return NULL;
    }
    TrFfmpeg *ffmpeg = tr_alloc(sizeof *ffmpeg);
    *ffmpeg = (TrFfmpeg){.process = process, .output = output, .format = format};
    return ffmpeg;
}

static void send_bytes(TrFfmpeg *ffmpeg, const void *bytes, size_t size) {
    ffmpeg->broken = ffmpeg->broken || !tr_process_send(ffmpeg->process, bytes, size);
}

static bool send_block(TrFfmpeg *ffmpeg, TrTrack track, double seconds, const void *bytes, size_t size) {
    if (!ffmpeg->fed) {
        TrMatroskaBytes header = tr_matroska_header(ffmpeg->format);
        send_bytes(ffmpeg, header.bytes, header.size);
        ffmpeg->fed = true;
    }
    TrMatroskaBytes prefix = tr_matroska_prefix(track, seconds, size);
    send_bytes(ffmpeg, prefix.bytes, prefix.size);
    send_bytes(ffmpeg, bytes, size);
    return !ffmpeg->broken;
}

bool tr_ffmpeg_send(TrFfmpeg *ffmpeg, const void *pixels) {
    TrVideoFormat format = ffmpeg->format;
    double seconds = (double)ffmpeg->pictures++ * format.seconds / format.pictures;
    return send_block(ffmpeg, TR_TRACK_PICTURES, seconds, pixels, (size_t)format.width * (size_t)format.height * 4);
}

bool tr_ffmpeg_send_sound(TrFfmpeg *ffmpeg, const void *piece, size_t size) {
    double seconds = (double)ffmpeg->sound_size / TR_AUDIO_PAIR_SIZE / TR_AUDIO_RATE;
    ffmpeg->sound_size += size;
    return send_block(ffmpeg, TR_TRACK_SOUND, seconds, piece, size);
}

static bool ended_well(const TrFfmpeg *ffmpeg, TrProcessEnd end, char *why, size_t why_size) {
    if (end.signal != 0) {
        (void)snprintf(why, why_size, "ffmpeg was ended by signal %d", end.signal);
    } else if (end.status != 0) {
        (void)snprintf(why, why_size, "ffmpeg failed with status %d", end.status);
    } else if (ffmpeg->broken) {
        (void)snprintf(why, why_size, "ffmpeg stopped before the game did");
    } else {
        return true;
    }
    return false;
}

bool tr_ffmpeg_finish(TrFfmpeg *ffmpeg, char *why, size_t why_size) {
    if (!ffmpeg->fed) {
        tr_process_kill(ffmpeg->process);
    }
    TrProcessEnd end = tr_process_finish(ffmpeg->process);
    bool finished = !ffmpeg->fed || ended_well(ffmpeg, end, why, why_size);
    if (!finished || !ffmpeg->fed) {
        tr_draft_discard(&ffmpeg->output);
    } else if (!tr_draft_finish(&ffmpeg->output, true)) {
        (void)snprintf(why, why_size, "%s", strerror(errno));
        finished = false;
    }
    free(ffmpeg);
    return finished;
}
