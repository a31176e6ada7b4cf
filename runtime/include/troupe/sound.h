// Cues and the voices that play them. All of it behaves the same with no sound device, and lasts from level to level.
// In each macro, `from` is a world or an engine. A voice that is over, or is no voice, is ignored.
#ifndef TR_SOUND_H
#define TR_SOUND_H

#include <troupe/world.h>

#include <float.h>

/// How many voices can play at once. Beyond that, the one that would be missed least is stopped.
#define TR_MAX_VOICES 256

/// How many of them are heard: the loudest. The rest go on in silence, and are heard once they are among those.
#define TR_MAX_HEARD_VOICES 64

/// The named options of tr_cue_play and tr_cue_loop.
typedef struct TrCueOptions {
    vec3s position;     ///< A world point, heard from the listener. Without one, the sound is heard as it is.
    float gain;         ///< Multiplies the cue's own; 1 by default.
    float pitch;        ///< 2 is an octave up and twice as fast; 1 by default, and kept from 1/16 to 16.
    float fade_in;      ///< The seconds that it takes to rise to its gain.
    float start;        ///< The seconds of the cue to skip.
    const void *follow; ///< An actor of any class, in place of a position: see tr_voice_follow.
    int seat;           ///< In a networked game, the one seat that hears it. By default TR_EVERY_SEAT.
} TrCueOptions;

/// The named options of tr_world_set_listener.
typedef struct TrListenerOptions {
    bool faces_as_camera; ///< Left and right are those of the picture, however the actor turns.
} TrListenerOptions;

/// `TrVoice tr_cue_play(from, cue, options...)`: plays it once, and emits CuePlayed. Cue 0 gives no voice.
#define tr_cue_play(...) TR_CUE_START_(false, __VA_ARGS__, )

/// `TrVoice tr_cue_loop(from, cue, options...)`: plays it until it is stopped, and emits CueLooped.
#define tr_cue_loop(...) TR_CUE_START_(true, __VA_ARGS__, )

/// `tr_cue_stop(from, cue)`: stops every voice of that cue.
#define tr_cue_stop(from, cue) tr_cue_stop_(TR_SOUND_ENGINE_(from), cue)

/// `tr_voice_stop(from, voice)`: emits CueStopped if it was playing.
#define tr_voice_stop(from, voice) tr_voice_stop_(TR_SOUND_ENGINE_(from), voice)

/// `tr_voice_move(from, voice, position)`: puts it at a world point, even if it began without one. It follows no more.
#define tr_voice_move(from, voice, ...) tr_voice_move_(TR_SOUND_ENGINE_(from), voice, (__VA_ARGS__))

/// `tr_voice_follow(from, voice, actor)`: keeps it at the actor. Once that has gone a loop stops, and any other voice
/// finishes where it is. NULL leaves it where it is.
#define tr_voice_follow(from, voice, actor) \
    tr_voice_follow_(TR_SOUND_ENGINE_(from), voice, TR_UP_CONST_(TrActor, actor))

/// `tr_voice_fade(from, voice, gain, seconds)`: takes it evenly to that gain, in place of any earlier fade or fade-out.
#define tr_voice_fade(from, voice, gain, seconds) tr_voice_fade_(TR_SOUND_ENGINE_(from), voice, gain, seconds)

/// `tr_voice_fade_out(from, voice, seconds)`: takes it evenly to silence, and stops it. Asking again never delays that.
#define tr_voice_fade_out(from, voice, seconds) tr_voice_fade_out_(TR_SOUND_ENGINE_(from), voice, seconds)

/// `tr_voice_set_gain(from, voice, gain)`: ends a fade, but not a fade-out.
#define tr_voice_set_gain(from, voice, gain) tr_voice_set_gain_(TR_SOUND_ENGINE_(from), voice, gain)

/// `tr_voice_set_pitch(from, voice, pitch)`
#define tr_voice_set_pitch(from, voice, pitch) tr_voice_set_pitch_(TR_SOUND_ENGINE_(from), voice, pitch)

/// `bool tr_voice_playing(from, voice)`: by the engine's time, so every run gives the same answer.
#define tr_voice_playing(from, voice) tr_voice_playing_(TR_SOUND_ENGINE_(from), voice)

/// `tr_world_set_listener(world, actor, options...)`: sounds are heard from the actor, and as it faces. With NULL, or
/// once it has gone, they are heard from the camera.
#define tr_world_set_listener(...) TR_SET_LISTENER_(__VA_ARGS__, )

/// Stops every voice.
void tr_engine_stop_sounds(TrEngine *engine);

/// Silences everything at once. Voices go on unheard.
void tr_engine_set_muted(TrEngine *engine, bool muted);
bool tr_engine_muted(const TrEngine *engine);

/// Multiplies every sound. It is kept from 0 to 1, and begins at 1.
void tr_engine_set_volume(TrEngine *engine, float volume);
float tr_engine_volume(const TrEngine *engine);

/// Multiplies the cues of one bus, such as BUS_MUSIC. It is kept from 0 to 1, and begins at 1.
void tr_engine_set_bus_volume(TrEngine *engine, TrBus bus, float volume);
float tr_engine_bus_volume(const TrEngine *engine, TrBus bus);

/// Keeps the volumes and the mute, as they are now, with the player's settings. Call it when the player has set them.
void tr_engine_keep_volumes(TrEngine *engine);

#define TR_UNPLACED_ FLT_MAX

static inline TrEngine *tr_same_engine_(const TrEngine *engine) {
    return (TrEngine *)engine;
}

#define TR_SOUND_ENGINE_(from) \
    _Generic((from), TrEngine * : tr_same_engine_, const TrEngine * : tr_same_engine_, default : tr_world_engine)(from)

#define TR_CUE_START_(looping, from, cue, ...) \
    TR_NAMED_CALL_(tr_cue_start_(              \
        TR_SOUND_ENGINE_(from), cue, looping,  \
        &(const TrCueOptions){.position = {{TR_UNPLACED_}}, .gain = 1, .pitch = 1, .seat = -1, __VA_ARGS__}))

#define TR_SET_LISTENER_(world, actor, ...)                                    \
    TR_NAMED_CALL_(tr_world_set_listener_(world, TR_UP_CONST_(TrActor, actor), \
                                          &(const TrListenerOptions){.faces_as_camera = false, __VA_ARGS__}))

void tr_world_set_listener_(TrWorld *world, const TrActor *actor, const TrListenerOptions *options);
void tr_voice_follow_(TrEngine *engine, TrVoice voice, const TrActor *actor);
void tr_voice_fade_(TrEngine *engine, TrVoice voice, float gain, float seconds);
void tr_voice_fade_out_(TrEngine *engine, TrVoice voice, float seconds);
TrVoice tr_cue_start_(TrEngine *engine, TrCue cue, bool looping, const TrCueOptions *options);
void tr_cue_stop_(TrEngine *engine, TrCue cue);
void tr_voice_stop_(TrEngine *engine, TrVoice voice);
void tr_voice_move_(TrEngine *engine, TrVoice voice, vec3s position);
void tr_voice_set_gain_(TrEngine *engine, TrVoice voice, float gain);
void tr_voice_set_pitch_(TrEngine *engine, TrVoice voice, float pitch);
bool tr_voice_playing_(const TrEngine *engine, TrVoice voice);

#endif
