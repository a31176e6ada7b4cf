// Reads any part of a sound's file. It shares nothing that changes, so any thread may have one.
#ifndef TR_ASSETS_SOUND_READER_H
#define TR_ASSETS_SOUND_READER_H

#include "assets/sound/format.h"

typedef struct TrSoundReader TrSoundReader;

// NULL if the file has gone, has changed its size or cannot be decoded.
TrSoundReader *tr_sound_reader_open(const TrSoundFile *file);

TrSoundShape tr_sound_reader_shape(const TrSoundReader *reader);

// Gives how many frames there were: none, if the file has changed its shape. They are stereo if the file is, and
// otherwise mixed into one channel. It is quickest when it goes on from the last read.
size_t tr_sound_reader_read(TrSoundReader *reader, uint64_t first, int16_t *samples, size_t frames);

// It accepts NULL.
void tr_sound_reader_close(TrSoundReader *reader);

#endif
