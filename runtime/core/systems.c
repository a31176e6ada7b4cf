// Every system of an engine, lowest first.
#include "engine/runner.h"
#include "state/hash.h"
#include "state/promises.h"
#include "state/replay/recording.h"
#include "state/save/access.h"
#include "state/save/files.h"
#include "state/save/requests.h"
#include "state/save/slots.h"
#include "state/settings/settings.h"
#include "state/snapshot/history.h"
#include "systems/arm/arm.h"
#include "systems/assets/assets.h"
#include "systems/character/characters.h"
#include "systems/collision/collision.h"
#include "systems/diagnostics/diagnostics.h"
#include "systems/input/input.h"
#include "systems/menu/menus.h"
#include "systems/model/model.h"
#include "systems/navigation/navigation.h"
#include "systems/net/net.h"
#include "systems/parents/parents.h"
#include "systems/particles/emitter.h"
#include "systems/screen/text_cache.h"
#include "systems/smoothing/smoothing.h"
#include "systems/sound/sound.h"
#include "systems/storage/storage.h"
#include "systems/view/seat_cameras.h"
#include "systems/view/view.h"
#include "systems/view/window.h"

#include <troupe/save.h>

// clang-format off
static const TrSystem *const SYSTEMS[] = {
    &tr_assets_system,
    &tr_storage_system,
    &tr_input_system,
    &tr_view_system,
    &tr_seat_cameras_system,
    &tr_window_system,
    &tr_model_system,
    &tr_particles_system,
    &tr_screen_system,
    &tr_sound_system,
    &tr_diagnostics_system,
    &tr_collision_system,
    &tr_parents_system,
    &tr_character_system,
    &tr_navigation_system,
    &tr_arm_system,
    &tr_net_system,
    &tr_menu_system,
    &tr_smoothing_system,
    &tr_runner_system,
    &tr_hash_system,
    &tr_promises_system,
    &tr_access_system,
    &tr_files_system,
    &tr_slots_system,
    &tr_settings_system,
    &tr_requests_system,
    &tr_history_system,
    &tr_recording_system,
    NULL,
};
// clang-format on

TrEngine *tr_engine_create_(const TrGame *game, const TrEngineOptions *options) {
    // A test's own system goes where a new feature would: before those that run frames and keep them.
    const TrSystem *systems[TR_COUNT_OF(SYSTEMS) + 1] = {0};
    for (size_t from = 0, to = 0; SYSTEMS[from]; from++) {
        if (SYSTEMS[from] == &tr_runner_system && options->tr_system) {
            systems[to++] = options->tr_system;
        }
        systems[to++] = SYSTEMS[from];
    }
    TrEngine *engine = game ? tr_engine_new(game, options, systems) : NULL;
    if (engine) {
        tr_menus_of(engine)->services =
            (TrMenuServices){tr_engine_quit_alone, tr_engine_request_save, tr_engine_request_load,
                             tr_engine_save_exists, tr_engine_save_instance};
    }
    return engine;
}
