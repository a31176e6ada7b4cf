#include "assets/sound/bytes.h"

#include <string.h>

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t size_of(const TrSoundBytes *bytes) {
    return bytes->header_size + (bytes->end - bytes->begin);
}

static size_t read_at(FILE *file, size_t offset, void *into, size_t size) {
    return fseek(file, (long)offset, SEEK_SET) == 0 ? fread(into, 1, size, file) : 0;
}

size_t tr_sound_bytes_read(TrSoundBytes *bytes, void *into, size_t size) {
    size = smaller(size, size_of(bytes) - bytes->at);
    size_t done = 0;
    if (bytes->at < bytes->header_size) {
        done = smaller(size, bytes->header_size - bytes->at);
        memcpy(into, bytes->header + bytes->at, done);
    }
    if (done < size) {
        size_t offset = bytes->begin + (bytes->at + done - bytes->header_size);
        done += read_at(bytes->file, offset, (char *)into + done, size - done);
    }
    bytes->at += done;
    return done;
}

bool tr_sound_bytes_seek(TrSoundBytes *bytes, int64_t offset, int whence) {
    int64_t size = (int64_t)size_of(bytes);
    int64_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? (int64_t)bytes->at : size;
    if (offset < -from || offset > size - from) {
        return false;
    }
    bytes->at = (size_t)(from + offset);
    return true;
}

bool tr_sound_peek(FILE *file, size_t offset, void *into, size_t size) {
    return read_at(file, offset, into, size) == size;
}
