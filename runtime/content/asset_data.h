// What files decode into: plain data that never changes once it is loaded.
#ifndef TR_CONTENT_ASSET_DATA_H
#define TR_CONTENT_ASSET_DATA_H

#include <troupe/object.h>

#include <stdio.h>

// sRGB with straight alpha, four bytes to a pixel, top row first.
typedef struct TrImageData {
    uint32_t width, height;
    uint8_t *pixels;
    float *radiance; // of a Radiance file, else NULL: linear and unclipped, three to a pixel
} TrImageData;

typedef struct TrFontData TrFontData;   // content/font_data.h
typedef struct TrModelData TrModelData; // content/model_data.h
typedef struct TrSoundFile TrSoundFile; // assets/sound/format.h

typedef struct TrSoundData {
    uint32_t rate, channels;
    size_t frames;
    int16_t *samples;  // interleaved; NULL for a long sound, which is read from its file as it plays
    TrSoundFile *file; // NULL if it is synthesised
} TrSoundData;

typedef struct TrAssetFile {
    const char *path;     // as the game gave it
    const uint8_t *bytes; // freed once it is decoded
    size_t size;
    FILE *stream;          // a sound has this in place of bytes,
    const char *disk_path; // and this by which to open it again
    // Reads a file that this one names, under the same limits. Its path may hold `..` if it stays in the asset root.
    // The caller frees it. NULL sets `cause`.
    uint8_t *(*read_beside)(const struct TrAssetFile *file, const char *relative_path, size_t *size, TrString *cause);
    const void *reader;
} TrAssetFile;

typedef struct TrDecoder {
    void *(*decode)(const TrAssetFile *file, TrString *cause); // NULL, with the cause, for a file that will not do
    void (*release)(void *data);
} TrDecoder;

// The core links no file format's library: runtime/assets provides these. One left out of the build is all zeros.
typedef struct TrDecoders {
    const TrDecoder *image, *model, *font, *sound;
    const unsigned char *builtin_font;
    const size_t *builtin_font_size;
    // The asset folder of the running executable.
    void (*find_root)(const char *game_name, TrString *root);
} TrDecoders;

#endif
