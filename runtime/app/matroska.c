#include "app/matroska.h"

#include "audio/audio.h"

#include <math.h>
#include <string.h>

// The ids of the elements.
enum {
    EBML = 0x1a45dfa3,
    DOC_TYPE = 0x4282,
    SEGMENT = 0x18538067,
    INFO = 0x1549a966,
    TIMESTAMP_SCALE = 0x2ad7b1,
    TRACKS = 0x1654ae6b,
    TRACK_ENTRY = 0xae,
    TRACK_NUMBER = 0xd7,
    TRACK_TYPE = 0x83,
    DEFAULT_DURATION = 0x23e383,
    CODEC_ID = 0x86,
    VIDEO = 0xe0,
    PIXEL_WIDTH = 0xb0,
    PIXEL_HEIGHT = 0xba,
    PIXEL_FORMAT = 0x2eb524,
    AUDIO = 0xe1,
    SAMPLING_FREQUENCY = 0xb5,
    CHANNELS = 0x9f,
    BIT_DEPTH = 0x6264,
    CLUSTER = 0x1f43b675,
    TIMESTAMP = 0xe7,
    SIMPLE_BLOCK = 0xa3,
};

enum { SIZE_SIZE = 8, NANOSECONDS_A_TICK = 1000 };

static const uint64_t SIZE_MARK = UINT64_C(1) << 56; // one less is a size that is not known

static void put(TrMatroskaBytes *out, uint64_t number, size_t size) {
    while (size--) {
        out->bytes[out->size++] = (uint8_t)(number >> 8 * size);
    }
}

// Gives where its contents start.
static size_t begin(TrMatroskaBytes *out, uint32_t id, uint64_t size) {
    put(out, id, id >> 24 ? 4 : id >> 16 ? 3 : id >> 8 ? 2 : 1);
    put(out, SIZE_MARK | size, SIZE_SIZE);
    return out->size;
}

// Fills in the size of an element, of which `more` bytes are yet to be sent.
static void end(TrMatroskaBytes *out, size_t start, size_t more) {
    size_t size = out->size;
    out->size = start - SIZE_SIZE;
    put(out, SIZE_MARK | (size - start + more), SIZE_SIZE);
    out->size = size;
}

static void put_number(TrMatroskaBytes *out, uint32_t id, uint64_t number) {
    begin(out, id, sizeof number);
    put(out, number, sizeof number);
}

static void put_text(TrMatroskaBytes *out, uint32_t id, const char *text) {
    begin(out, id, strlen(text));
    for (; *text; text++) {
        put(out, (uint8_t)*text, 1);
    }
}

// Each track's number is also that of its type.
static size_t begin_track(TrMatroskaBytes *out, TrTrack track, const char *codec) {
    size_t entry = begin(out, TRACK_ENTRY, 0);
    put_number(out, TRACK_NUMBER, track);
    put_number(out, TRACK_TYPE, track);
    put_text(out, CODEC_ID, codec);
    return entry;
}

static void put_picture_track(TrMatroskaBytes *out, TrVideoFormat format) {
    size_t entry = begin_track(out, TR_TRACK_PICTURES, "V_UNCOMPRESSED");
    put_number(out, DEFAULT_DURATION, (uint64_t)round(1e9 * format.seconds / format.pictures));
    size_t video = begin(out, VIDEO, 0);
    put_number(out, PIXEL_WIDTH, (uint64_t)format.width);
    put_number(out, PIXEL_HEIGHT, (uint64_t)format.height);
    put_text(out, PIXEL_FORMAT, "RGBA");
    end(out, video, 0);
    end(out, entry, 0);
}

static void put_sound_track(TrMatroskaBytes *out) {
    const double rate = TR_AUDIO_RATE;
    uint64_t rate_bits;
    memcpy(&rate_bits, &rate, sizeof rate_bits);
    size_t entry = begin_track(out, TR_TRACK_SOUND, "A_PCM/INT/LIT");
    size_t audio = begin(out, AUDIO, 0);
    put_number(out, SAMPLING_FREQUENCY, rate_bits);
    put_number(out, CHANNELS, 2);
    put_number(out, BIT_DEPTH, 16);
    end(out, audio, 0);
    end(out, entry, 0);
}

TrMatroskaBytes tr_matroska_header(TrVideoFormat format) {
    TrMatroskaBytes out = {0};
    size_t ebml = begin(&out, EBML, 0);
    put_text(&out, DOC_TYPE, "matroska");
    end(&out, ebml, 0);
    begin(&out, SEGMENT, SIZE_MARK - 1);
    size_t info = begin(&out, INFO, 0);
    put_number(&out, TIMESTAMP_SCALE, NANOSECONDS_A_TICK);
    end(&out, info, 0);
    size_t tracks = begin(&out, TRACKS, 0);
    put_picture_track(&out, format);
    if (format.has_sound) {
        put_sound_track(&out);
    }
    end(&out, tracks, 0);
    return out;
}

TrMatroskaBytes tr_matroska_prefix(TrTrack track, double seconds, size_t size) {
    enum { ONE_BYTE_NUMBER = 0x80, KEY_FRAME = 0x80 };
    TrMatroskaBytes out = {0};
    size_t cluster = begin(&out, CLUSTER, 0);
    put_number(&out, TIMESTAMP, (uint64_t)round(seconds * 1e9 / NANOSECONDS_A_TICK));
    size_t block = begin(&out, SIMPLE_BLOCK, 0);
    put(&out, ONE_BYTE_NUMBER | (unsigned)track, 1);
    put(&out, 0, 2); // its time within the cluster
    put(&out, KEY_FRAME, 1);
    end(&out, block, size);
    end(&out, cluster, size);
    return out;
}
