#include "assets/sound/reader.h"

#include "os/disk.h"

#include <math.h>

enum { BLOCK_FRAMES = 512 };

static const uint64_t NOWHERE = UINT64_MAX;

struct TrSoundReader {
    const TrSoundFile *file;
    TrSoundBytes bytes;
    TrSoundShape shape;
    void *decoder;
    uint64_t next; // the frame that the decoder would give
    float block[BLOCK_FRAMES * TR_MAX_SOUND_CHANNELS];
};

TrSoundReader *tr_sound_reader_open(const TrSoundFile *file) {
    TrSoundReader *reader = tr_alloc_zeroed(1, sizeof *reader);
    reader->file = file;
    reader->bytes = (TrSoundBytes){
        .header = file->header.items, .header_size = file->header.count, .begin = file->begin, .end = file->end};
    TrFileOutcome opened = tr_disk_open_regular(file->path, SIZE_MAX, &reader->bytes.file);
    bool is_same = reader->bytes.file && opened.size == file->size;
    tr_file_outcome_free(&opened);
    reader->decoder = is_same ? file->codec->open(file, &reader->bytes, &reader->shape) : NULL;
    if (!reader->decoder) {
        tr_sound_reader_close(reader);
        return NULL;
    }
    return reader;
}

TrSoundShape tr_sound_reader_shape(const TrSoundReader *reader) {
    return reader->shape;
}

// Lossy and floating-point files overshoot, and would wrap around.
static int16_t quantise(float sample) {
    float scaled = sample * 32768;
    if (scaled > INT16_MIN && scaled < INT16_MAX) {
        return (int16_t)(scaled + (scaled < 0 ? -0.5F : 0.5F));
    }
    return (int16_t)(isnan(scaled) ? 0 : scaled < 0 ? INT16_MIN : INT16_MAX);
}

static void mix_down(const float *block, size_t mixed, int16_t *samples, size_t count) {
    for (size_t i = 0; i < count; i++) {
        float sum = 0;
        for (size_t each = 0; each < mixed; each++) {
            sum += block[i * mixed + each];
        }
        samples[i] = quantise(sum / (float)mixed);
    }
}

size_t tr_sound_reader_read(TrSoundReader *reader, uint64_t first, int16_t *samples, size_t frames) {
    const TrSoundFile *file = reader->file;
    if (reader->shape.channels != file->shape.channels || reader->shape.rate != file->shape.rate ||
        (first != reader->next && !file->codec->seek(reader->decoder, first))) {
        reader->next = NOWHERE;
        return 0;
    }
    size_t kept = file->shape.channels == 2 ? 2 : 1;
    size_t done = 0;
    for (size_t count = 1; count > 0 && done < frames; done += count) {
        size_t left = frames - done;
        count = file->codec->read(reader->decoder, reader->block, left < BLOCK_FRAMES ? left : BLOCK_FRAMES);
        mix_down(reader->block, file->shape.channels / kept, samples + done * kept, count * kept);
    }
    reader->next = first + done;
    return done;
}

void tr_sound_reader_close(TrSoundReader *reader) {
    if (reader && reader->decoder) {
        reader->file->codec->close(reader->decoder);
    }
    if (reader && reader->bytes.file) {
        (void)fclose(reader->bytes.file);
    }
    free(reader);
}
