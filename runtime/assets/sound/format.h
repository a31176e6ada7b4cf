// Each format has an inspection, which finds the sound in a file and sees that it is whole, and a codec that reads it.
// The libraries would take a file that is cut short or damaged for a shorter sound.
#ifndef TR_ASSETS_SOUND_FORMAT_H
#define TR_ASSETS_SOUND_FORMAT_H

#include "assets/sound/bytes.h"
#include "base/memory.h"
#include "content/asset_data.h"

enum { TR_MAX_SOUND_CHANNELS = 8 };

typedef struct TrSoundShape {
    uint32_t rate, channels;
    uint64_t frames; // 0 if the file does not say
} TrSoundShape;

typedef struct TrSoundCodec {
    // Gives a decoder, which goes on using `bytes`, or NULL.
    void *(*open)(const TrSoundFile *file, TrSoundBytes *bytes, TrSoundShape *shape);
    size_t (*read)(void *decoder, float *samples, size_t frames); // at most that many, and 0 at the end
    bool (*seek)(void *decoder, uint64_t frame);
    void (*close)(void *decoder);
} TrSoundCodec;

struct TrSoundFile {
    char *path;
    size_t size;
    const TrSoundCodec *codec;
    TrSoundShape shape;
    size_t begin, end; // of what the codec is shown
    TR_ARRAY(uint8_t) header;
    uint32_t slack;    // by how many frames it may fall short of its length
    bool seeks_slowly; // so it is never streamed
    bool in_doubt;     // only decoding all of it will tell whether it is whole
    struct {
        TR_ARRAY(uint32_t) offsets; // of its blocks, which the standard calls frames
        uint32_t block_frames;
        uint32_t delay; // the frames before the sound begins
    } mp3;
};

// Each starts with `begin` and `end` about the whole file, less any ID3 tag in front. False sets the cause.
bool tr_wav_inspect(TrSoundFile *file, FILE *stream, TrString *cause);
bool tr_ogg_inspect(TrSoundFile *file, FILE *stream, TrString *cause);
bool tr_flac_inspect(TrSoundFile *file, FILE *stream, TrString *cause);
bool tr_mp3_inspect(TrSoundFile *file, FILE *stream, TrString *cause);

// Where the ID3 tags that start at `offset` end.
size_t tr_id3_skip(FILE *stream, size_t offset, size_t end);

// False, with the cause, for a rate or a number of channels that is past a limit.
bool tr_sound_check_shape(TrSoundShape shape, TrString *cause);

// Sets the cause, and gives false.
bool tr_sound_refuse_broken(TrString *cause);

extern const TrSoundCodec tr_wav_codec, tr_flac_codec, tr_mp3_block_codec;

#endif
