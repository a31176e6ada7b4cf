#include "live/carry.h"

#include "engine/runner.h"
#include "state/instance.h"
#include "state/names.h"
#include "state/save/requests.h"
#include "state/settings/settings.h"
#include "state/snapshot/history.h"
#include "state/snapshot/ring.h"
#include "systems/input/system.h"
#include "systems/navigation/navigation.h"
#include "systems/net/net.h"
#include "systems/sound/sound.h"
#include "systems/storage/storage.h"
#include "systems/view/view.h"
#include "systems/view/window.h"

#include <troupe/diagnostics.h>
#include <troupe/save.h>

static void carry_volumes(TrEngine *engine, const TrEngine *earlier) {
    const TrSounds *old = tr_sounds_of(earlier);
    TrSounds *sounds = tr_sounds_of(engine);
    sounds->settings.muted = old->settings.muted;
    sounds->settings.volume = old->settings.volume;
    const TrType buses = {.kind = TR_KIND_ENUM, .count = engine->game->bus_count, .names = engine->game->buses};
    for (uint32_t i = 0; i < earlier->game->bus_count; i++) {
        int32_t now = tr_name_find(engine->game, &buses, earlier->game->buses[i].text);
        if (now >= 0) {
            sounds->settings.bus_volumes[now + 1] = old->settings.bus_volumes[i + 1];
        }
    }
}

static void carry_devices(TrEngine *engine, const TrEngine *earlier) {
    const TrInputSystem *old = tr_input_of(earlier);
    TrInputSystem *input = tr_input_of(engine);
    input->settings.dead_zone = old->settings.dead_zone;
    input->settings.touch_controls_off = old->settings.touch_controls_off;
    input->touch_screen = old->touch_screen;
    TrWindowSystem *window = tr_window_of(engine);
    window->settings.cursor = tr_window_of(earlier)->settings.cursor;
    if (window->settings.cursor == earlier->game->window.cursor) {
        window->settings.cursor = engine->game->window.cursor;
    }
    window->width = tr_window_of(earlier)->width;
    window->height = tr_window_of(earlier)->height;
}

void tr_carry_settings(TrEngine *engine, const TrEngine *earlier) {
    char *text = tr_settings_write(earlier, TR_SETTINGS_ALL);
    TrString cause = {0};
    tr_settings_read(engine, TR_SETTINGS_ALL, text, strlen(text), &cause);
    tr_string_free(&cause);
    free(text);
    carry_volumes(engine, earlier);
    carry_devices(engine, earlier);
    tr_view_of(engine)->settings = tr_view_of(earlier)->settings;
    tr_view_of(engine)->settings.skips_game_code = false;
    tr_engine_show_overlay(engine, tr_engine_overlay_shown(earlier));
    tr_net_of(engine)->hidden = tr_net_of(earlier)->hidden;
    tr_engine_set_overlay_key(engine, tr_engine_overlay_key(earlier));
    tr_engine_set_history_budget(engine, ((const TrHistory *)tr_system_data(earlier, &tr_history_system))->budget);
    tr_runner_of(engine)->clock = tr_runner_of(earlier)->clock;
    tr_runner_of(engine)->elapsed = tr_runner_of(earlier)->elapsed;
}

static void exchange(TrEngine *engine, TrEngine *earlier, const TrSystem *system) {
    tr_swap_bytes(tr_system_data(engine, system), tr_system_data(earlier, system), system->size);
}

void tr_carry_exchange(TrEngine *engine, TrEngine *earlier) {
    exchange(engine, earlier, &tr_storage_system);
    exchange(engine, earlier, &tr_settings_system);
    exchange(engine, earlier, &tr_navigation_system);
    tr_navigation_of(&engine->world)->round++;
    tr_navigation_of(&engine->world)->neighbours.listed = false;
}

void tr_carry_requests(TrEngine *engine, const TrEngine *earlier) {
    TrFileAccess access;
    const char *path;
    for (size_t n = 0; (path = tr_requests_waiting(earlier, n, &access)) != NULL; n++) {
        (access == TR_FILE_WRITE ? tr_engine_request_save : tr_engine_request_load)(engine, path);
    }
}

void tr_carry_input_frame(TrInputFrame *frame, const TrGame *game, const TrInputFrame *old, const TrGame *old_game) {
    memset(frame, 0, tr_input_frame_size(game));
    memcpy(frame, old, sizeof *frame);
    for (size_t was = 0; was < old_game->action_count; was++) {
        TrAction action = tr_name_find(game, &tr_type_TrAction, old_game->actions[was].name.text);
        for (size_t seat = 0; action > 0 && seat < TR_MAX_SEATS; seat++) {
            frame->actions[seat * game->action_count + (size_t)action - 1] =
                old->actions[seat * old_game->action_count + was];
        }
    }
}
