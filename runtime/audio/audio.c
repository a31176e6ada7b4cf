// Each slot of the table has an OpenAL source, which is brought into line with whatever the slot now holds.
#include "audio/audio.h"

#include "audio/buffers.h"
#include "systems/sound/sound.h"
#include "systems/view/view.h"
#include "world/engine.h"

#include <troupe/camera.h>

#include <math.h>
#include <stdio.h>

// A voice first seen this many seconds late still plays from its start, and one that jumps by less is not moved.
static const double SLACK = 0.25;
static const float MAX_GAIN = 1e6F;
static const float MAX_DISTANCE = 1e12F;

typedef struct Player {
    ALuint source, buffer;
    TrVoiceSlot voice; // as it was last seen
} Player;

struct TrAudio {
    ALCcontext *context;
    Player players[TR_MAX_VOICES];
    TrCueBuffers *buffers; // by cue
    uint32_t cue_count;
    bool prepared;
    mat4s view; // the last camera's
};

// The context is current only inside these functions and on their thread, which leaves a host's own alone.
static ALCcontext *enter(const TrAudio *audio) {
    ALCcontext *outer = alcGetThreadContext();
    alcSetThreadContext(audio->context);
    return outer;
}

static TrAudio *open_audio(const TrEngine *engine, bool loopback) {
    ALCcontext *context = tr_audio_device_open(loopback);
    if (!context) {
        fputs("No sound device could be opened, so the game is silent.\n", stderr);
        return NULL;
    }
    TrAudio *audio = tr_alloc_zeroed(1, sizeof *audio);
    audio->context = context;
    audio->cue_count = engine->game->cue_count;
    audio->buffers = tr_alloc_zeroed(audio->cue_count + 1, sizeof *audio->buffers);
    audio->view = glms_mat4_identity();

    ALCcontext *outer = enter(audio);
    alDistanceModel(AL_INVERSE_DISTANCE_CLAMPED);
    for (size_t i = 0; i < TR_MAX_VOICES; i++) {
        alGenSources(1, &audio->players[i].source);
        alSourcef(audio->players[i].source, AL_MAX_GAIN, MAX_GAIN);
        // Stereo goes straight to the two speakers, as it was mixed.
        alSourcei(audio->players[i].source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    }
    alcSetThreadContext(outer);
    return audio;
}

// OpenAL's listener stays at its origin, facing -Z, and the world is brought to it.
static void place(const TrAudio *audio, ALuint source, const TrVoiceSlot *voice) {
    vec3s heard = voice->placed ? glms_mat4_mulv3(audio->view, voice->position, 1) : glms_vec3_zero();
    for (int axis = 0; axis < 3; axis++) {
        heard.raw[axis] = fminf(fmaxf(heard.raw[axis], -MAX_DISTANCE), MAX_DISTANCE);
    }
    alSourcefv(source, AL_POSITION, heard.raw);
}

static void start(Player *player, ALuint buffer, double offset, double length) {
    alSourceRewind(player->source);
    alSourcei(player->source, AL_BUFFER, (ALint)buffer);
    player->buffer = buffer;
    if (buffer && (player->voice.looping || offset < length)) {
        alSourcei(player->source, AL_LOOPING, player->voice.looping);
        alSourcef(player->source, AL_SEC_OFFSET, (float)fmod(offset, length));
        alSourcePlay(player->source);
    }
}

static void follow(TrAudio *audio, const TrEngine *engine, Player *player, const TrVoiceSlot *voice) {
    TrVoiceSlot seen = player->voice;
    player->voice = *voice;
    if (!voice->id) {
        if (seen.id) {
            start(player, 0, 0, 0);
        }
        return;
    }
    alSourcef(player->source, AL_GAIN, fminf(voice->gain * tr_cue_info(engine, voice->cue)->gain, MAX_GAIN));
    alSourcef(player->source, AL_PITCH, voice->pitch);
    place(audio, player->source, voice);

    ALuint buffer = tr_cue_buffer(&audio->buffers[voice->cue], engine, voice->cue, voice->placed);
    double slack = SLACK * voice->pitch;
    double length = tr_cue_length(engine, voice->cue);
    // Ids come round again when an earlier table is put back.
    bool same = voice->id == seen.id && voice->cue == seen.cue && voice->looping == seen.looping &&
                fabs(voice->played - seen.played) <= 2 * slack;
    if (!same) {
        start(player, buffer, voice->played <= slack ? 0 : voice->played, length);
    } else if (buffer != player->buffer) {
        start(player, buffer, voice->played, length);
    }
}

// Files are loaded by the first update. Making every buffer then spares the frame in which a cue is first played.
static void prepare(TrAudio *audio, const TrEngine *engine) {
    for (TrCue cue = 1; (uint32_t)cue <= audio->cue_count; cue++) {
        tr_cue_buffer(&audio->buffers[cue], engine, cue, false);
    }
    audio->prepared = true;
}

void tr_audio_update(TrAudio *audio, const TrEngine *engine) {
    if (!audio) {
        return;
    }
    if (tr_engine_world(engine)) {
        audio->view = tr_camera_view_matrix(&tr_view_of(engine)->state.camera);
    }
    const TrSounds *sounds = tr_sounds_of(engine);
    ALCcontext *outer = enter(audio);
    if (!audio->prepared) {
        prepare(audio, engine);
    }
    alListenerf(AL_GAIN, sounds->settings.muted ? 0 : sounds->settings.volume);
    for (size_t i = 0; i < TR_MAX_VOICES; i++) {
        follow(audio, engine, &audio->players[i], &sounds->state.voices[i]);
    }
    alcSetThreadContext(outer);
}

void tr_audio_render(TrAudio *audio, float *samples, int frames) {
    if (audio) {
        alcRenderSamplesSOFT(alcGetContextsDevice(audio->context), samples, frames);
    }
}

void tr_audio_close(TrAudio *audio) {
    if (!audio) {
        return;
    }
    ALCcontext *outer = enter(audio);
    for (size_t i = 0; i < TR_MAX_VOICES; i++) {
        alDeleteSources(1, &audio->players[i].source);
    }
    for (uint32_t cue = 1; cue <= audio->cue_count; cue++) {
        tr_cue_buffers_free(&audio->buffers[cue]);
    }
    alcSetThreadContext(outer);
    tr_audio_device_close(audio->context);
    free(audio->buffers);
    free(audio);
}

TrAudio *tr_audio_open(const TrEngine *engine) {
    return engine->game->cue_count ? open_audio(engine, false) : NULL;
}

TrAudio *tr_audio_open_loopback(const TrEngine *engine) {
    return open_audio(engine, true);
}
