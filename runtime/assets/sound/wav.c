// miniaudio is shown a WAV's samples behind a plain header with true sizes, which many files lack.
#include "assets/sound/format.h"

#include "assets/byte_order.h"

#include <string.h>

enum { FIRST_CHUNK = 12, CHUNK_HEADER = 8, MIN_FORMAT = 16, MAX_FORMAT = 256, UNKNOWN_SIZE = 0x7fff0000 };
enum { PCM = 1, MS_ADPCM = 2, FLOATS = 3, A_LAW = 6, MU_LAW = 7, IMA_ADPCM = 0x11, MP3 = 0x55, EXTENSIBLE = 0xfffe };

typedef struct Format {
    uint8_t bytes[MAX_FORMAT];
    size_t size;
} Format;

// Narrows the file to its samples. A program that streams, or was interrupted, leaves their size huge or 0.
static bool find_chunks(TrSoundFile *file, FILE *stream, Format *format) {
    uint8_t chunk[CHUNK_HEADER];
    bool unfinished = tr_sound_peek(stream, file->begin, chunk, sizeof chunk) &&
                      tr_little_endian(chunk + 4, 4) < FIRST_CHUNK + CHUNK_HEADER + MIN_FORMAT;
    for (size_t at = file->begin + FIRST_CHUNK; at + CHUNK_HEADER <= file->end;) {
        if (!tr_sound_peek(stream, at, chunk, sizeof chunk)) {
            return false;
        }
        at += CHUNK_HEADER;
        size_t size = tr_little_endian(chunk + 4, 4);
        bool is_data = memcmp(chunk, "data", 4) == 0;
        size = is_data && (size >= UNKNOWN_SIZE || (size == 0 && unfinished)) ? file->end - at : size;
        if (size > file->end - at) {
            return false;
        }
        if (is_data) {
            file->begin = at;
            file->end = at + size;
            return format->size >= MIN_FORMAT;
        }
        if (memcmp(chunk, "fmt ", 4) == 0) {
            format->size = size < MAX_FORMAT ? size : MAX_FORMAT;
            format->size = tr_sound_peek(stream, at, format->bytes, format->size) ? format->size : 0;
        }
        at += size + size % 2;
    }
    return false;
}

static void append(TrSoundFile *file, const void *bytes, size_t size) {
    TR_RESERVE(file->header, file->header.count + size);
    memcpy(file->header.items + file->header.count, bytes, size);
    file->header.count += size;
}

static void append_chunk_header(TrSoundFile *file, const char *name, size_t size) {
    append(file, name, 4);
    append(file, (uint8_t[]){(uint8_t)size, (uint8_t)(size >> 8), (uint8_t)(size >> 16), (uint8_t)(size >> 24)}, 4);
}

static void make_header(TrSoundFile *file, Format *format, bool extended) {
    enum { EXTENSION_SIZE = 16, EXTENDED_FORMAT = 40 };
    size_t size = extended ? EXTENDED_FORMAT : MIN_FORMAT;
    format->bytes[EXTENSION_SIZE] = EXTENDED_FORMAT - EXTENSION_SIZE - 2;
    format->bytes[EXTENSION_SIZE + 1] = 0;
    append_chunk_header(file, "RIFF", FIRST_CHUNK + size + CHUNK_HEADER + (file->end - file->begin));
    append(file, "WAVE", 4);
    append_chunk_header(file, "fmt ", size);
    append(file, format->bytes, size);
    append_chunk_header(file, "data", file->end - file->begin);
}

bool tr_wav_inspect(TrSoundFile *file, FILE *stream, TrString *cause) {
    enum { CHANNELS = 2, RATE = 4, BLOCK_SIZE = 12, TRUE_ENCODING = 24 };
    Format format = {0};
    if (!find_chunks(file, stream, &format)) {
        return tr_sound_refuse_broken(cause);
    }
    TrSoundShape shape = {tr_little_endian(format.bytes + RATE, 4), tr_little_endian(format.bytes + CHANNELS, 2), 0};
    bool extended = tr_little_endian(format.bytes, 2) == EXTENSIBLE;
    uint32_t encoding = tr_little_endian(format.bytes + (extended ? TRUE_ENCODING : 0), 2);
    if (!tr_sound_check_shape(shape, cause)) {
        return false;
    }
    if (encoding == MP3) {
        return tr_mp3_inspect(file, stream, cause);
    }
    file->seeks_slowly = encoding == MS_ADPCM || encoding == IMA_ADPCM;
    if (!file->seeks_slowly && encoding != PCM && encoding != FLOATS && encoding != A_LAW && encoding != MU_LAW) {
        tr_string_format(cause,
                         "its samples are in the encoding 0x%04x, and must be PCM, floats, A-law, mu-law, ADPCM or MP3",
                         (unsigned)encoding);
        return false;
    }
    file->slack = file->seeks_slowly ? 2 * tr_little_endian(format.bytes + BLOCK_SIZE, 2) : 0;
    file->codec = &tr_wav_codec;
    make_header(file, &format, extended);
    return true;
}
