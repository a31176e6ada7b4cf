// A WAV file of what is heard, as long as the frames that have run. Each call that fails has said why on standard
// error.
#ifndef TR_APP_AUDIO_FILE_H
#define TR_APP_AUDIO_FILE_H

#include "audio/audio.h"
#include "os/draft.h"

// All zeros is no file, with which every call succeeds.
typedef struct TrAudioFile {
    const TrGame *game;
    const char *path;
    TrAudio *mix; // NULL once it has ended
    TrDraft draft;
    uint32_t size; // of the samples
    bool failed;
} TrAudioFile;

bool tr_audio_file_start(TrAudioFile *file, const TrEngine *engine, const char *path);

// Adds the sound of the frame that has just run. A failure ends the recording.
bool tr_audio_file_record(TrAudioFile *file, const TrEngine *engine);

// Puts the file in place, if it is `wanted`. False if anything ever failed, which leaves an older file as it was.
bool tr_audio_file_finish(TrAudioFile *file, bool wanted);

#endif
