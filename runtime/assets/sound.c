// WAV and Ogg files, decoded whole by libsndfile.
#include "base/memory.h"
#include "content/asset_data.h"

#include <math.h>
#include <sndfile.h>
#include <string.h>

enum {
    MAX_CHANNELS = 8,
    MIN_RATE = 1000,
    MAX_RATE = 384000,
    MAX_SAMPLES = 128 << 20, // once decoded, over all channels
    BLOCK_FRAMES = 1024,
};

typedef struct Cursor {
    const TrAssetFile *file;
    sf_count_t at;
} Cursor;

static sf_count_t cursor_length(void *user) {
    return (sf_count_t)((const Cursor *)user)->file->size;
}

static sf_count_t cursor_tell(void *user) {
    return ((const Cursor *)user)->at;
}

static sf_count_t cursor_seek(sf_count_t offset, int whence, void *user) {
    Cursor *cursor = user;
    sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? cursor->at : cursor_length(user);
    if (offset < -from || offset > SF_COUNT_MAX - from) {
        return -1;
    }
    cursor->at = from + offset;
    return cursor->at;
}

static sf_count_t cursor_read(void *into, sf_count_t count, void *user) {
    Cursor *cursor = user;
    sf_count_t left = cursor_length(user) - cursor->at;
    count = count < left ? count : left;
    if (count <= 0) {
        return 0;
    }
    memcpy(into, cursor->file->bytes + cursor->at, (size_t)count);
    cursor->at += count;
    return count;
}

static uint32_t little_endian(const uint8_t *bytes) {
    return (uint32_t)(bytes[0] | bytes[1] << 8 | bytes[2] << 16) | (uint32_t)bytes[3] << 24;
}

// libsndfile takes a file that is cut short for a shorter sound, so this checks that the file is as long as it says.
static bool wav_is_whole(const TrAssetFile *file) {
    enum { FIRST_CHUNK = 12, CHUNK_HEADER = 8, UNKNOWN_SIZE = 0x7fff0000 }; // as programs that stream write it
    for (uint64_t at = FIRST_CHUNK; at + CHUNK_HEADER <= file->size;) {
        const uint8_t *chunk = file->bytes + at;
        uint64_t size = little_endian(chunk + 4);
        at += CHUNK_HEADER + size;
        if (memcmp(chunk, "data", 4) == 0) {
            return at <= file->size || size >= UNKNOWN_SIZE;
        }
        at += size % 2;
    }
    return false;
}

// libsndfile skips a damaged page without a word.
static bool ogg_page_is_intact(const uint8_t *page, size_t size) {
    enum { CHECKSUM = 22, POLYNOMIAL = 0x04c11db7 };
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum ^= i >= CHECKSUM && i < CHECKSUM + sizeof sum ? 0 : (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++) {
            sum = sum << 1 ^ (sum >> 31) * POLYNOMIAL;
        }
    }
    return sum == little_endian(page + CHECKSUM);
}

static bool ogg_is_whole(const TrAssetFile *file) {
    enum { FLAGS = 5, SEGMENT_COUNT = 26, PAGE_HEADER = 27, LAST_PAGE = 4 };
    for (size_t at = 0; at + PAGE_HEADER <= file->size && memcmp(file->bytes + at, "OggS", 4) == 0;) {
        const uint8_t *page = file->bytes + at;
        at += PAGE_HEADER + page[SEGMENT_COUNT];
        for (size_t i = 0; at <= file->size && i < page[SEGMENT_COUNT]; i++) {
            at += page[PAGE_HEADER + i];
        }
        if (at > file->size || !ogg_page_is_intact(page, (size_t)(file->bytes + at - page))) {
            return false;
        }
        if (page[FLAGS] & LAST_PAGE) {
            return true;
        }
    }
    return false;
}

static bool check_container(const TrAssetFile *file, TrString *cause) {
    bool wav = file->size >= 4 && memcmp(file->bytes, "RIFF", 4) == 0;
    bool ogg = file->size >= 4 && memcmp(file->bytes, "OggS", 4) == 0;
    if (!wav && !ogg) {
        tr_string_set(cause, "it is not a WAV or Ogg file");
        return false;
    }
    if (!(wav ? wav_is_whole(file) : ogg_is_whole(file))) {
        tr_string_set(cause, "it is cut short or damaged");
        return false;
    }
    return true;
}

static bool check_limits(const SF_INFO *info, TrString *cause) {
    if (info->channels < 1 || info->channels > MAX_CHANNELS) {
        tr_string_format(cause, "it has %d channels, and the limit is %d", info->channels, MAX_CHANNELS);
    } else if (info->samplerate < MIN_RATE || info->samplerate > MAX_RATE) {
        tr_string_format(cause, "its rate is %d Hz, and must be from %d to %d", info->samplerate, MIN_RATE, MAX_RATE);
    } else if (info->frames < 1) {
        tr_string_set(cause, "it holds no sound");
    } else if (info->frames == SF_COUNT_MAX) {
        tr_string_set(cause, "it is damaged: its length cannot be found");
    } else if (info->frames > MAX_SAMPLES / info->channels) {
        tr_string_format(cause, "it is too long: the limit is %d samples over all channels", MAX_SAMPLES);
    } else {
        return true;
    }
    return false;
}

// Lossy and floating-point files overshoot, and would wrap around if libsndfile made the integers.
static int16_t quantise(float sample) {
    return isnan(sample) ? 0 : (int16_t)lrintf(fminf(fmaxf(sample * 32768, -32768), 32767));
}

// More channels than two are mixed into one.
static void read_samples(SNDFILE *sound, const SF_INFO *info, TrSoundData *data) {
    size_t mixed = (size_t)info->channels / data->channels;
    float block[BLOCK_FRAMES * MAX_CHANNELS];
    while (data->frames < (size_t)info->frames) {
        sf_count_t left = info->frames - (sf_count_t)data->frames;
        sf_count_t count = sf_readf_float(sound, block, left < BLOCK_FRAMES ? left : BLOCK_FRAMES);
        if (count <= 0) {
            return;
        }
        int16_t *samples = data->samples + data->frames * data->channels;
        for (size_t i = 0; i < (size_t)count * data->channels; i++) {
            float sum = 0;
            for (size_t each = 0; each < mixed; each++) {
                sum += block[i * mixed + each];
            }
            samples[i] = quantise(sum / (float)mixed);
        }
        data->frames += (size_t)count;
    }
}

static void release(void *memory) {
    TrSoundData *data = memory;
    if (data) {
        free(data->samples);
        free(data);
    }
}

static TrSoundData *read_sound(SNDFILE *sound, const SF_INFO *info, TrString *cause) {
    TrSoundData *data = tr_alloc_zeroed(1, sizeof *data);
    data->rate = (uint32_t)info->samplerate;
    data->channels = info->channels == 2 ? 2 : 1;
    data->samples = tr_alloc_zeroed((size_t)info->frames * data->channels, sizeof *data->samples);
    read_samples(sound, info, data);
    if (data->frames < (size_t)info->frames) {
        tr_string_format(cause, "it is damaged: only %zu of its %zu samples can be read", data->frames,
                         (size_t)info->frames);
        release(data);
        return NULL;
    }
    return data;
}

static void *decode(const TrAssetFile *file, TrString *cause) {
    if (!check_container(file, cause)) {
        return NULL;
    }
    SF_VIRTUAL_IO io = {.get_filelen = cursor_length, .seek = cursor_seek, .read = cursor_read, .tell = cursor_tell};
    Cursor cursor = {.file = file};
    SF_INFO info = {0};
    SNDFILE *sound = sf_open_virtual(&io, SFM_READ, &info, &cursor);
    if (!sound) {
        tr_string_format(cause, "it cannot be decoded: %s", sf_strerror(NULL));
        return NULL;
    }
    TrSoundData *data = check_limits(&info, cause) ? read_sound(sound, &info, cause) : NULL;
    sf_close(sound);
    return data;
}

const TrDecoder tr_sound_decoder = {decode, release};
