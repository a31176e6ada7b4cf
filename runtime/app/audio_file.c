#include "app/audio_file.h"

#include "app/report.h"
#include "engine/runner.h"

#include <errno.h>
#include <string.h>

enum { MAX_HOURS = 6, BYTES_A_SECOND = TR_AUDIO_RATE * TR_AUDIO_PAIR_SIZE }; // a WAV's sizes have 32 bits

static void put(FILE *stream, uint32_t number, int size) {
    for (int i = 0; i < size; i++) {
        (void)fputc((uint8_t)(number >> 8 * i), stream);
    }
}

// A size of UINT32_MAX tells a reader to go on to the end.
static void write_header(FILE *stream, uint32_t size) {
    enum { REST_OF_HEADER = 36, FORMAT_SIZE = 16, PCM = 1, CHANNELS = 2, BITS = 16 };
    (void)fputs("RIFF", stream);
    put(stream, size == UINT32_MAX ? size : size + REST_OF_HEADER, 4);
    (void)fputs("WAVEfmt ", stream);
    put(stream, FORMAT_SIZE, 4);
    put(stream, PCM, 2);
    put(stream, CHANNELS, 2);
    put(stream, TR_AUDIO_RATE, 4);
    put(stream, BYTES_A_SECOND, 4);
    put(stream, TR_AUDIO_PAIR_SIZE, 2);
    put(stream, BITS, 2);
    (void)fputs("data", stream);
    put(stream, size, 4);
}

static void end(TrAudioFile *file) {
    tr_draft_discard(&file->draft);
    tr_audio_close(file->mix);
    file->mix = NULL;
}

static bool fail(TrAudioFile *file, const char *why) {
    file->failed = true;
    tr_report_error(file->game, "cannot record %s: %s", file->path, why);
    end(file);
    return false;
}

bool tr_audio_file_start(TrAudioFile *file, const TrEngine *engine, const char *path) {
    *file = (TrAudioFile){.game = tr_engine_game(engine), .path = path, .mix = tr_audio_open_loopback(engine)};
    if (!file->mix) {
        return fail(file, "this build has no sound: it was configured with TROUPE_SOUND=OFF");
    }
    if (!tr_draft_begin(&file->draft, path, TR_AWAIT_READER)) {
        return fail(file, strerror(errno));
    }
    write_header(file->draft.stream, UINT32_MAX);
    return true;
}

bool tr_audio_file_record(TrAudioFile *file, const TrEngine *engine) {
    if (!file->mix) {
        return true;
    }
    if (tr_runner_of(engine)->elapsed.seconds > MAX_HOURS * 3600) {
        return fail(file, "a WAV file holds at most 6 hours");
    }
    tr_audio_update(file->mix, engine);
    uint8_t piece[TR_AUDIO_PIECE_SIZE];
    for (size_t size; (size = tr_audio_take(file->mix, engine, piece)) > 0; file->size += (uint32_t)size) {
        if (fwrite(piece, 1, size, file->draft.stream) != size) {
            return fail(file, strerror(errno));
        }
    }
    return true;
}

// A pipe or a device cannot be gone back over, and keeps the header that it got.
static bool complete(TrAudioFile *file) {
    if (tr_string_length(file->draft.temporary) > 0) {
        if (fseek(file->draft.stream, 0, SEEK_SET) != 0) {
            return false;
        }
        write_header(file->draft.stream, file->size);
    }
    return tr_draft_finish(&file->draft, true);
}

bool tr_audio_file_finish(TrAudioFile *file, bool wanted) {
    if (file->mix && wanted && !complete(file)) {
        return fail(file, strerror(errno));
    }
    end(file);
    return !file->failed;
}
