// The player's settings, which no restore moves.
#include "systems/input/lent.h"
#include "systems/input/seat.h"
#include "systems/input/settings.h"
#include "systems/sound/sound.h"
#include "systems/storage/storage.h"

#include <math.h>

static void set_volume(TrEngine *engine, float *setting, float volume) {
    if (isnan(volume)) {
        tr_fail(engine, "the volume cannot be %g", volume);
    } else if (tr_peers_acts_here(engine)) {
        tr_setting_will_change(engine, setting, sizeof *setting);
        *setting = fminf(fmaxf(volume, 0), 1);
    }
}

static bool is_bus(const TrEngine *engine, TrBus bus) {
    return engine && bus >= 1 && (uint32_t)bus <= engine->game->bus_count;
}

void tr_engine_set_muted(TrEngine *engine, bool muted) {
    if (engine && tr_setting_write(engine, TR_SEAT_MUTED, muted)) {
        tr_setting_will_change(engine, &tr_sounds_of(engine)->settings.muted, sizeof muted);
        tr_sounds_of(engine)->settings.muted = muted;
    }
}

bool tr_engine_muted(const TrEngine *engine) {
    return engine && tr_setting_read(engine, TR_SEAT_MUTED, tr_sounds_of(engine)->settings.muted);
}

void tr_engine_set_volume(TrEngine *engine, float volume) {
    if (engine) {
        tr_setting_write(engine, TR_SEAT_QUIETNESS, tr_to_steps(1 - fminf(fmaxf(volume, 0), 1), TR_VALUE_STEPS));
        set_volume(engine, &tr_sounds_of(engine)->settings.volume, volume);
    }
}

float tr_engine_volume(const TrEngine *engine) {
    if (engine && engine->peers.sharing) {
        return tr_from_steps(TR_VALUE_STEPS - tr_setting_read(engine, TR_SEAT_QUIETNESS, 0), TR_VALUE_STEPS);
    }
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
    if (!is_bus(engine, bus)) {
        return 0;
    }
    return engine->peers.sharing ? 1 : tr_sounds_of(engine)->settings.bus_volumes[bus];
}

void tr_engine_keep_volumes(TrEngine *engine) {
    if (!engine || tr_settings_are_lent(engine)) {
        return;
    }
    TrSounds *sounds = tr_sounds_of(engine);
    tr_settings_swap_lent(engine);
    sounds->kept.muted = sounds->settings.muted;
    sounds->kept.volumes = tr_realloc(sounds->kept.volumes, engine->game->bus_count + 1, sizeof(float));
    for (uint32_t bus = 0; bus <= engine->game->bus_count; bus++) {
        sounds->kept.volumes[bus] = bus ? sounds->settings.bus_volumes[bus] : sounds->settings.volume;
    }
    tr_settings_swap_lent(engine);
    tr_storage_note_setting(engine);
}
