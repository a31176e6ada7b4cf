// How loud a voice is at the listener, and so which gives way when the table is full.
#include "systems/sound/sound.h"
#include "systems/view/seat_cameras.h"
#include "systems/view/view.h"

#include <troupe/camera.h>

#include <math.h>

void tr_world_set_listener_(TrWorld *world, const TrActor *actor, const TrListenerOptions *options) {
    if (world) {
        TrSoundState *state = &tr_sounds_of(world->engine)->state;
        state->listener = tr_ref(TrActor, actor);
        state->listener_faces_as_camera = actor && options->faces_as_camera;
    }
}

TrEars tr_ears_of(const TrEngine *engine) {
    const TrSoundState *state = &tr_sounds_of(engine)->state;
    const TrCamera *camera = &tr_view_of(engine)->state.camera;
    const TrActor *actor = tr_get(TrActor, &engine->world, state->listener);
    // Each peer hears as its own player, but which voices give way in a frame must be the same for all.
    if (engine->peers.connected && !engine->peers.sharing) {
        camera = tr_world_camera((TrWorld *)&engine->world);
        bool is_player = tr_peers_seat_of(tr_as(TrObject, actor)) != TR_NO_SEAT;
        actor = is_player ? tr_seat_pawn(&engine->world, tr_peers_shown_seat(engine)) : actor;
    }
    return (TrEars){actor ? actor->transform.position : camera->position,
                    actor && !state->listener_faces_as_camera ? actor->transform.rotation : camera->rotation};
}

double tr_voice_loudness(const TrEngine *engine, const TrVoiceSlot *voice, vec3s listener) {
    if (voice->heard_by > 0 && !engine->peers.sharing && !tr_peers_shows(engine, voice->heard_by - 1)) {
        return 0;
    }
    const TrCueInfo *cue = tr_cue_info(engine, voice->cue);
    double gain = (double)voice->gain * cue->gain * (1 - voice->faded_out);
    float distance = voice->placed ? glms_vec3_distance(voice->position, listener) : 0;
    if (cue->range == 0) {
        return gain / fmaxf(distance, 1);
    }
    double full_within = fmin(1, cue->range / 2.0);
    double nearness = fmin(fmax((cue->range - distance) / (cue->range - full_within), 0), 1);
    return gain * nearness * nearness;
}

// What taking a slot would cost the listener: first by kind, then by amount. A slot that is SPARE is free too, but
// taking a finished one first keeps the table short in a save.
typedef struct Loss {
    enum { FREE, FINISHED, SPARE, SOUNDING, LOOPING } kind;
    double amount, loudness;
} Loss;

static Loss loss_of(const TrEngine *engine, TrVoiceSlot voice, vec3s listener) {
    double seconds_left = (tr_cue_length(engine, voice.cue) - voice.played) / voice.pitch;
    if (!voice.looping && seconds_left <= 0) {
        return (Loss){FINISHED, seconds_left, 0};
    }
    voice.gain = fmaxf(voice.gain, voice.fade_to); // one that is fading in is about to be heard
    double loudness = tr_voice_loudness(engine, &voice, listener);
    return voice.looping ? (Loss){LOOPING, loudness, loudness} : (Loss){SOUNDING, seconds_left * loudness, loudness};
}

// A loop that is cut off never comes back, so only another loop takes the place of one that is as loud.
static bool gives_way(Loss held, Loss newcomer) {
    if (held.kind < SOUNDING) {
        return true;
    }
    if (held.kind == LOOPING) {
        return newcomer.kind == LOOPING ? newcomer.loudness >= held.loudness : newcomer.loudness > held.loudness;
    }
    return newcomer.kind == LOOPING || newcomer.loudness >= held.loudness || newcomer.amount >= held.amount;
}

typedef struct Choice {
    TrVoiceSlot *slot;
    Loss loss;
} Choice;

static void consider(Choice *best, TrVoiceSlot *slot, Loss loss) {
    Loss least = best->loss;
    if (!best->slot || loss.kind < least.kind ||
        (loss.kind == least.kind &&
         (loss.amount < least.amount || (loss.amount == least.amount && slot->id < best->slot->id)))) {
        *best = (Choice){slot, loss};
    }
}

TrVoiceSlot *tr_sounds_choose_slot(TrEngine *engine, const TrVoiceSlot *newcomer) {
    TrVoiceSlot *slots = tr_sounds_of(engine)->state.voices;
    vec3s listener = tr_ears_of(engine).position;
    Choice best = {0};
    Choice unheard_loop = {0};
    for (size_t i = 0; i < TR_MAX_VOICES && (!best.slot || best.loss.kind != FREE); i++) {
        Loss loss =
            slots[i].id ? loss_of(engine, slots[i], listener) : (Loss){.kind = i < TR_MAX_HEARD_VOICES ? FREE : SPARE};
        consider(&best, &slots[i], loss);
        if (loss.kind == LOOPING && loss.loudness == 0) {
            consider(&unheard_loop, &slots[i], loss);
        }
    }
    // Or loops that are out of range would leave the near sounds to cut one another off.
    if (best.loss.kind == SOUNDING && best.loss.loudness > 0 && unheard_loop.slot) {
        best = unheard_loop;
    }
    return gives_way(best.loss, loss_of(engine, *newcomer, listener)) ? best.slot : NULL;
}
