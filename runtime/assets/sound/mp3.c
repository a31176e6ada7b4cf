// miniaudio decodes an MP3's blocks. It knows nothing of tags, of the silence that an encoder adds at each end, or of
// where a block lies, which are what a loop without a gap and a quick seek need.
#include "assets/sound/format.h"

#include "assets/byte_order.h"

#include <string.h>

enum {
    HEADER_SIZE = 4,
    MAX_LEAD = 1 << 16, // the bytes of padding or junk that may come before a block
    DECODER_DELAY = 529,
    RUN_UP = 32, // blocks: one may keep its bits in those before it
    SKIP_FRAMES = 512,
};

typedef struct Block {
    size_t size; // 0 if there is none
    uint32_t rate, channels, frames;
} Block;

size_t tr_id3_skip(FILE *stream, size_t offset, size_t end) {
    enum { FLAGS = 5, HAS_FOOTER = 0x10, SIZE = 6 };
    uint8_t tag[10];
    while (offset < end && tr_sound_peek(stream, offset, tag, sizeof tag) && memcmp(tag, "ID3", 3) == 0) {
        size_t size = 0;
        for (size_t i = SIZE; i < sizeof tag; i++) {
            size = size << 7 | (tag[i] & 0x7f);
        }
        offset += sizeof tag + size + (tag[FLAGS] & HAS_FOOTER ? sizeof tag : 0);
    }
    return offset < end ? offset : end;
}

static Block block_at(FILE *stream, size_t offset, size_t end) {
    static const uint16_t KILOBITS[2][16] = {{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
                                             {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}};
    static const uint16_t RATES[4][4] = {{11025, 12000, 8000}, {0}, {22050, 24000, 16000}, {44100, 48000, 32000}};
    uint8_t header[HEADER_SIZE];
    if (offset + HEADER_SIZE > end || !tr_sound_peek(stream, offset, header, sizeof header) || header[0] != 0xff ||
        (header[1] & 0xe6) != 0xe2) {
        return (Block){0};
    }
    int version = header[1] >> 3 & 3;
    Block block = {.rate = RATES[version][header[2] >> 2 & 3],
                   .channels = header[3] >> 6 == 3 ? 1 : 2,
                   .frames = version == 3 ? 1152 : 576};
    uint32_t bytes_a_second = KILOBITS[version == 3][header[2] >> 4] * 125U;
    block.size = block.rate && bytes_a_second ? block.frames * bytes_a_second / block.rate + (header[2] >> 1 & 1) : 0;
    return block;
}

// Other bytes may look like one header, but not like several in a row. Gives `end` if there are none.
static size_t find_blocks(FILE *stream, size_t from, size_t end) {
    enum { ENOUGH = 4 };
    for (size_t start = from; start < end && start - from < MAX_LEAD; start++) {
        Block first = block_at(stream, start, end);
        size_t at = start;
        int count = 0;
        for (Block block = first; count < ENOUGH && block.size && block.rate == first.rate; count++) {
            at += block.size;
            block = block_at(stream, at, end);
        }
        if (count == ENOUGH || (count > 1 && at == end) || (count > 0 && start == from && at + HEADER_SIZE > end)) {
            return start;
        }
    }
    return end;
}

// What an encoder says of the file, in a first block that holds no sound.
typedef struct Summary {
    bool present;
    uint32_t blocks;         // 0 if it does not say
    uint32_t delay, padding; // the frames that it added
} Summary;

static Summary read_summary(FILE *stream, size_t offset, Block first) {
    enum { HAS_COUNT = 1, HAS_SIZE = 2, HAS_INDEX = 4, HAS_QUALITY = 8, INDEX_SIZE = 100, GAPS = 21 };
    enum { VBRI = 36, VBRI_COUNT = 14 };
    uint8_t block[192] = {0};
    (void)tr_sound_peek(stream, offset, block, first.size < sizeof block ? first.size : sizeof block);
    if (memcmp(block + VBRI, "VBRI", 4) == 0) {
        return (Summary){.present = true, .blocks = tr_big_endian(block + VBRI + VBRI_COUNT, 4)};
    }
    size_t side_info = first.frames == 1152 ? (first.channels == 2 ? 32 : 17) : (first.channels == 2 ? 17 : 9);
    const uint8_t *at = block + HEADER_SIZE + side_info;
    if (memcmp(at, "Xing", 4) != 0 && memcmp(at, "Info", 4) != 0) {
        return (Summary){0};
    }
    uint32_t flags = tr_big_endian(at + 4, 4);
    Summary summary = {.present = true, .blocks = flags & HAS_COUNT ? tr_big_endian(at + 8, 4) : 0};
    at += 8 + (flags & HAS_COUNT ? 4 : 0) + (flags & HAS_SIZE ? 4 : 0) + (flags & HAS_INDEX ? INDEX_SIZE : 0) +
          (flags & HAS_QUALITY ? 4 : 0);
    uint32_t gaps = *at ? tr_big_endian(at + GAPS, 3) : 0; // after the encoder's name
    summary.delay = gaps >> 12;
    summary.padding = gaps & 0xfff;
    return summary;
}

typedef struct Mp3 {
    const TrSoundFile *file;
    TrSoundBytes *bytes;
    void *decoder; // of the blocks from some one on
} Mp3;

static bool open_blocks(Mp3 *mp3, size_t first, size_t end) {
    if (mp3->decoder) {
        tr_mp3_block_codec.close(mp3->decoder);
    }
    *mp3->bytes = (TrSoundBytes){.file = mp3->bytes->file, .begin = mp3->file->mp3.offsets.items[first], .end = end};
    TrSoundShape shape = {0};
    mp3->decoder = tr_mp3_block_codec.open(mp3->file, mp3->bytes, &shape);
    if (mp3->decoder && shape.channels != mp3->file->shape.channels) {
        tr_mp3_block_codec.close(mp3->decoder);
        mp3->decoder = NULL;
    }
    return mp3->decoder != NULL;
}

static size_t read_mp3(void *decoder, float *samples, size_t frames) {
    const Mp3 *mp3 = decoder;
    return mp3->decoder ? tr_mp3_block_codec.read(mp3->decoder, samples, frames) : 0;
}

// Gives how many there were.
static uint64_t skip(Mp3 *mp3, uint64_t frames) {
    float unwanted[2 * SKIP_FRAMES];
    uint64_t done = 0;
    for (size_t count = 1; count > 0 && done < frames; done += count) {
        count = read_mp3(mp3, unwanted, frames - done < SKIP_FRAMES ? (size_t)(frames - done) : SKIP_FRAMES);
    }
    return done;
}

// The decoder drops, with no word, each block of the run-up whose bits lie further back. A trial counts the rest.
static bool seek_mp3(void *decoder, uint64_t frame) {
    Mp3 *mp3 = decoder;
    const TrSoundFile *file = mp3->file;
    uint64_t unwanted = frame + file->mp3.delay;
    size_t block = (size_t)(unwanted / file->mp3.block_frames);
    size_t first = block > RUN_UP ? block - RUN_UP : 0;
    if (block >= file->mp3.offsets.count) {
        return false;
    }
    if (first > 0) {
        unwanted %= file->mp3.block_frames;
        unwanted += open_blocks(mp3, first, file->mp3.offsets.items[block]) ? skip(mp3, UINT64_MAX) : 0;
    }
    return open_blocks(mp3, first, file->end) && skip(mp3, unwanted) == unwanted;
}

static void close_mp3(void *decoder) {
    Mp3 *mp3 = decoder;
    if (mp3->decoder) {
        tr_mp3_block_codec.close(mp3->decoder);
    }
    free(mp3);
}

static void *open_mp3(const TrSoundFile *file, TrSoundBytes *bytes, TrSoundShape *shape) {
    Mp3 *mp3 = tr_alloc(sizeof *mp3);
    *mp3 = (Mp3){.file = file, .bytes = bytes};
    if (!seek_mp3(mp3, 0)) {
        close_mp3(mp3);
        return NULL;
    }
    *shape = file->shape;
    return mp3;
}

static const TrSoundCodec MP3 = {open_mp3, read_mp3, seek_mp3, close_mp3};

// Ends the file with its last whole block. False if more blocks follow what is not one.
static bool list_blocks(TrSoundFile *file, FILE *stream, uint32_t rate) {
    size_t end = file->end;
    size_t at = file->end = file->begin;
    for (Block block; (block = block_at(stream, at, end)).size && block.rate == rate && block.size <= end - at;) {
        TR_PUSH(file->mp3.offsets, (uint32_t)at);
        file->end = at + block.size;
        at = tr_id3_skip(stream, file->end, end);
    }
    return find_blocks(stream, at + 1, end) == end;
}

bool tr_mp3_inspect(TrSoundFile *file, FILE *stream, TrString *cause) {
    file->begin = find_blocks(stream, file->begin, file->end);
    Block first = block_at(stream, file->begin, file->end);
    if (!first.size) {
        tr_string_set(cause, "it is not a WAV or Ogg file, nor FLAC or MP3");
        return false;
    }
    Summary summary = read_summary(stream, file->begin, first);
    file->begin += summary.present ? first.size : 0;
    // Some encoders count the summary's own block, but such a file does not end in a part of one.
    size_t end = file->end;
    bool intact = file->begin < end && list_blocks(file, stream, first.rate);
    size_t count = file->mp3.offsets.count;
    if (!intact || count == 0 || count + !block_at(stream, file->end, end).size < summary.blocks) {
        return tr_sound_refuse_broken(cause);
    }
    file->mp3.block_frames = first.frames;
    file->mp3.delay = summary.delay ? summary.delay + DECODER_DELAY : 0;
    uint64_t all = (uint64_t)count * first.frames;
    uint64_t added = file->mp3.delay + (summary.padding > DECODER_DELAY ? summary.padding - DECODER_DELAY : 0);
    uint32_t channels = block_at(stream, file->begin, end).channels;
    file->shape = (TrSoundShape){first.rate, channels, all > added ? all - added : 0};
    file->slack = 8 * first.frames; // one that was cut from a longer file starts with blocks that cannot be decoded
    file->codec = &MP3;
    return true;
}
