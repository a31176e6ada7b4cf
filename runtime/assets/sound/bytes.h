// The part of a file on disk that a decoder is shown, perhaps behind a header of our own.
#ifndef TR_ASSETS_SOUND_BYTES_H
#define TR_ASSETS_SOUND_BYTES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct TrSoundBytes {
    FILE *file;
    const uint8_t *header;
    size_t header_size;
    size_t begin, end; // in the file
    size_t at;         // from the start of the header
} TrSoundBytes;

size_t tr_sound_bytes_read(TrSoundBytes *bytes, void *into, size_t size);

// As fseek, but false for a place outside the bytes.
bool tr_sound_bytes_seek(TrSoundBytes *bytes, int64_t offset, int whence);

// False unless all of it lies in the file.
bool tr_sound_peek(FILE *file, size_t offset, void *into, size_t size);

#endif
