// Makes an engine's table of voices heard. It only reads the engine.
#ifndef TR_AUDIO_AUDIO_H
#define TR_AUDIO_AUDIO_H

#include <troupe/engine.h>

enum { TR_AUDIO_RATE = 48000 };

typedef struct TrAudio TrAudio;

// Plays one engine on the default device, whenever there is one; if there is none now, one line on stderr says so.
// NULL, which the other functions accept, for a game that has no cues or a build that has no sound.
TrAudio *tr_audio_open(const TrEngine *engine);

// The same mix with no device, to be taken with tr_audio_render or tr_audio_take. NULL in a build that has no sound.
TrAudio *tr_audio_open_loopback(const TrEngine *engine);

// Follows the table as it now is. Call it after each frame that is to be heard.
void tr_audio_update(TrAudio *audio, const TrEngine *engine);

// Silence, until an update starts every voice again from where the table has it.
void tr_audio_pause(TrAudio *audio);

// For a host that edits a running game: the engine is now one of another version of it, and a sound is about to be
// freed.
struct TrSoundData;
void tr_audio_change_game(TrAudio *audio, const TrGame *earlier, const TrEngine *engine);
void tr_audio_forget_sound(TrAudio *audio, const struct TrSoundData *sound);

// Mixes the next `frames` pairs of left and right samples, at TR_AUDIO_RATE.
void tr_audio_render(TrAudio *audio, float *samples, int frames);

enum { TR_AUDIO_PAIR_SIZE = 4, TR_AUDIO_PIECE_SIZE = 1024 * TR_AUDIO_PAIR_SIZE };

// Mixes the next piece of the time that the engine has run, as little-endian pairs of 16 bits. Gives its size in bytes,
// which is 0 once it has caught up.
size_t tr_audio_take(TrAudio *audio, const TrEngine *engine, uint8_t piece[TR_AUDIO_PIECE_SIZE]);

// Call it before the engine is destroyed.
void tr_audio_close(TrAudio *audio);

#endif
