// Raw pictures and sound as one Matroska stream, so that both can go down an encoder's one pipe.
#ifndef TR_APP_MATROSKA_H
#define TR_APP_MATROSKA_H

#include "app/ffmpeg.h"

#include <stdint.h>

typedef enum TrTrack { TR_TRACK_PICTURES = 1, TR_TRACK_SOUND } TrTrack;

typedef struct TrMatroskaBytes {
    uint8_t bytes[512];
    size_t size;
} TrMatroskaBytes;

// What the stream starts with.
TrMatroskaBytes tr_matroska_header(TrVideoFormat format);

// What goes before one picture, or one piece of sound, of `size` bytes.
TrMatroskaBytes tr_matroska_prefix(TrTrack track, double seconds, size_t size);

#endif
