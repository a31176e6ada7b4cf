// The player's settings, which no restore moves.
#include "systems/sound/sound.h"
#include "systems/storage/storage.h"

#include <math.h>

static void set_volume(TrEngine *engine, float *setting, float volume) {
    if (isnan(volume)) {
        tr_fail(engine, "the volume cannot be %g", volume);
    } else {
        *setting = fminf(fmaxf(volume, 0), 1);
    }
}

static bool is_bus(const TrEngine *engine, TrBus bus) {
    return engine && bus >= 1 && (uint32_t)bus <= engine->game->bus_count;
}

void tr_engine_set_muted(TrEngine *engine, bool muted) {
    if (engine) {
        tr_sounds_of(engine)->settings.muted = muted;
    }
}

bool tr_engine_muted(const TrEngine *engine) {
    return engine && tr_sounds_of(engine)->settings.muted;
}

void tr_engine_set_volume(TrEngine *engine, float volume) {
    if (engine) {
        set_volume(engine, &tr_sounds_of(engine)->settings.volume, volume);
    }
}

float tr_engine_volume(const TrEngine *engine) {
    return engine ? tr_sounds_of(engine)->settings.volume : 0;
}

void tr_engine_set_bus_volume(TrEngine *engine, TrBus bus, float volume) {
    if (is_bus(engine, bus)) {
        set_volume(engine, &tr_sounds_of(engine)->settings.bus_volumes[bus], volume);
    } else if (engine) {
        tr_fail(engine, "cannot set the volume of bus %d: the game has no such bus", (int)bus);
    }
}

float tr_engine_bus_volume(const TrEngine *engine, TrBus bus) {
    return is_bus(engine, bus) ? tr_sounds_of(engine)->settings.bus_volumes[bus] : 0;
}

void tr_engine_keep_volumes(TrEngine *engine) {
    if (!engine) {
        return;
    }
    TrSounds *sounds = tr_sounds_of(engine);
    sounds->kept.muted = sounds->settings.muted;
    sounds->kept.volumes = tr_realloc(sounds->kept.volumes, engine->game->bus_count + 1, sizeof(float));
    for (uint32_t bus = 0; bus <= engine->game->bus_count; bus++) {
        sounds->kept.volumes[bus] = bus ? sounds->settings.bus_volumes[bus] : sounds->settings.volume;
    }
    tr_storage_note_setting(engine);
}
