// A short sound is decoded whole. A long one is only checked, and is read from its file as it plays.
#include "assets/decoders.h"
#include "assets/sound/reader.h"

#include <inttypes.h>
#include <string.h>

enum {
    MIN_RATE = 1000,
    MAX_RATE = 384000,
    MAX_SAMPLES = 128 << 20,    // over all channels
    MAX_HELD_SAMPLES = 1 << 19, // likewise
    PIECE = 4096,
};

bool tr_sound_refuse_broken(TrString *cause) {
    tr_string_set(cause, "it is cut short or damaged");
    return false;
}

bool tr_sound_check_shape(TrSoundShape shape, TrString *cause) {
    if (shape.channels < 1 || shape.channels > TR_MAX_SOUND_CHANNELS) {
        tr_string_format(cause, "it has %" PRIu32 " channels, and the limit is %d", shape.channels,
                         TR_MAX_SOUND_CHANNELS);
    } else if (shape.rate < MIN_RATE || shape.rate > MAX_RATE) {
        tr_string_format(cause, "its rate is %" PRIu32 " Hz, and must be from %d to %d", shape.rate, MIN_RATE,
                         MAX_RATE);
    } else if (shape.frames > MAX_SAMPLES / shape.channels) {
        tr_string_format(cause, "it is too long: the limit is %d samples over all channels", MAX_SAMPLES);
    } else {
        return true;
    }
    return false;
}

static bool inspect(TrSoundFile *file, FILE *stream, TrString *cause) {
    char signature[4] = "";
    file->begin = tr_id3_skip(stream, 0, file->end);
    if (file->begin == file->end) {
        return tr_sound_refuse_broken(cause);
    }
    (void)tr_sound_peek(stream, file->begin, signature, sizeof signature);
    if (memcmp(signature, "RIFF", 4) == 0) {
        return tr_wav_inspect(file, stream, cause);
    }
    if (memcmp(signature, "OggS", 4) == 0) {
        return tr_ogg_inspect(file, stream, cause);
    }
    return (memcmp(signature, "fLaC", 4) == 0 ? tr_flac_inspect : tr_mp3_inspect)(file, stream, cause);
}

// Decodes from `first` on, and gives where the sound ends, or `limit`.
static uint64_t find_end(TrSoundReader *reader, uint64_t first, uint64_t limit) {
    int16_t unwanted[2 * PIECE];
    uint64_t end = first;
    for (size_t count = PIECE; count == PIECE && end < limit; end += count) {
        count = tr_sound_reader_read(reader, end, unwanted, limit - end < PIECE ? (size_t)(limit - end) : PIECE);
    }
    return end;
}

// For a file that does not say how long it is. One whose blocks are in doubt then has nothing to be held to.
static bool count_frames(TrSoundFile *file, TrString *cause) {
    TrSoundReader *reader = tr_sound_reader_open(file);
    file->shape.frames = reader ? find_end(reader, 0, MAX_SAMPLES / file->shape.channels + 1) : 0;
    tr_sound_reader_close(reader);
    if (file->in_doubt) {
        return tr_sound_refuse_broken(cause);
    }
    if (file->shape.frames == 0) {
        tr_string_set(cause, "it holds no sound");
        return false;
    }
    return tr_sound_check_shape(file->shape, cause);
}

static bool read_sound(TrSoundData *data, TrSoundReader *reader, TrString *cause) {
    TrSoundFile *file = data->file;
    file->shape = tr_sound_reader_shape(reader);
    if (!tr_sound_check_shape(file->shape, cause) || (file->shape.frames == 0 && !count_frames(file, cause))) {
        return false;
    }
    size_t frames = (size_t)file->shape.frames;
    data->rate = file->shape.rate;
    data->channels = file->shape.channels == 2 ? 2 : 1;
    if (file->seeks_slowly || frames * file->shape.channels <= MAX_HELD_SAMPLES) {
        data->samples = tr_alloc_zeroed(frames * data->channels, sizeof *data->samples);
        data->frames = tr_sound_reader_read(reader, 0, data->samples, frames);
    } else {
        size_t ending = file->slack + PIECE;
        data->frames = (size_t)find_end(reader, file->in_doubt ? 0 : frames - ending, frames);
    }
    if (data->frames == 0 || data->frames + file->slack < frames) {
        tr_string_format(cause, "it is cut short or damaged: not all of its %zu samples can be read", frames);
        return false;
    }
    return true;
}

static void release(void *memory) {
    TrSoundData *data = memory;
    free(data->file->path);
    free(data->file->header.items);
    free(data->file->mp3.offsets.items);
    free(data->file);
    free(data->samples);
    free(data);
}

static bool load(TrSoundData *data, FILE *stream, TrString *cause) {
    if (!inspect(data->file, stream, cause)) {
        return false;
    }
    TrSoundReader *reader = tr_sound_reader_open(data->file);
    if (!reader) {
        tr_string_set(cause, "it cannot be decoded: its header is cut short or damaged");
        return false;
    }
    bool read = read_sound(data, reader, cause);
    tr_sound_reader_close(reader);
    return read;
}

static void *decode(const TrAssetFile *file, TrString *cause) {
    TrSoundData *data = tr_alloc_zeroed(1, sizeof *data);
    data->file = tr_alloc(sizeof *data->file);
    *data->file = (TrSoundFile){.path = tr_duplicate_text(file->disk_path), .size = file->size, .end = file->size};
    if (!load(data, file->stream, cause)) {
        release(data);
        return NULL;
    }
    return data;
}

const TrDecoder tr_sound_decoder = {.decode = decode, .release = release};
