#include "net/sync/surroundings.h"

#include "net/leftovers.h"
#include "state/settings/settings.h"

#include <troupe/diagnostics.h>
#include <troupe/sound.h>

#include <string.h>

static TrFileOutcome copy_of(const TrFileOutcome *outcome) {
    TrFileOutcome copy = {.status = outcome->status};
    if (outcome->bytes) {
        copy.bytes = tr_duplicate_bytes(outcome->bytes, outcome->size);
        copy.size = outcome->size;
    }
    tr_string_set(&copy.cause, tr_str(outcome->cause));
    return copy;
}

static void witness(void *user, TrFileAccess access, const char *path, const TrFileOutcome *outcome) {
    TrSurroundings *surroundings = user;
    TR_PUSH(surroundings->accesses, (TrNotedAccess){access, tr_duplicate_text(path), copy_of(outcome)});
}

static void answer(void *user, TrFileAccess access, const char *path, TrFileOutcome *outcome) {
    TrSurroundings *surroundings = user;
    for (size_t i = surroundings ? surroundings->answered : 0; surroundings && i < surroundings->accesses.count; i++) {
        const TrNotedAccess *noted = &surroundings->accesses.items[i];
        if (noted->access == access && strcmp(noted->path, path) == 0) {
            surroundings->answered = i + 1;
            *outcome = copy_of(&noted->outcome);
            return;
        }
    }
    *outcome = tr_file_failure(TR_FILE_MISSING, "the first run did not ask for it");
}

static void forget_accesses(TrSurroundings *surroundings) {
    while (surroundings->accesses.count) {
        TrNotedAccess *noted = &surroundings->accesses.items[--surroundings->accesses.count];
        free(noted->path);
        tr_file_outcome_free(&noted->outcome);
    }
}

void tr_surroundings_note(TrSurroundings *surroundings, TrEngine *engine) {
    free(surroundings->settings);
    surroundings->settings = tr_settings_write(engine, TR_SETTINGS_ALL);
    surroundings->volumes.count = 0;
    for (TrBus bus = 0; (uint32_t)bus <= engine->game->bus_count; bus++) {
        TR_PUSH(surroundings->volumes, bus ? tr_engine_bus_volume(engine, bus) : tr_engine_volume(engine));
    }
    surroundings->muted = tr_engine_muted(engine);
    surroundings->overlay = tr_engine_overlay_shown(engine);
    surroundings->cursor_captured = tr_engine_cursor_captured(engine);
    surroundings->cursor = tr_engine_cursor(engine);
    tr_leftovers_take(engine, &surroundings->leftovers);
    forget_accesses(surroundings);
    tr_storage_set_witness(tr_storage_of(engine), witness, surroundings);
}

void tr_surroundings_give(TrSurroundings *surroundings, TrEngine *engine) {
    TrString cause = {0};
    tr_settings_read(engine, TR_SETTINGS_ALL, surroundings->settings, strlen(surroundings->settings), &cause);
    tr_string_free(&cause);
    tr_engine_set_volume(engine, surroundings->volumes.items[0]);
    for (TrBus bus = 1; (size_t)bus < surroundings->volumes.count; bus++) {
        tr_engine_set_bus_volume(engine, bus, surroundings->volumes.items[bus]);
    }
    tr_engine_set_muted(engine, surroundings->muted);
    tr_engine_show_overlay(engine, surroundings->overlay);
    tr_engine_capture_cursor(engine, surroundings->cursor_captured);
    tr_engine_set_cursor(engine, surroundings->cursor);
    tr_leftovers_put_back(engine, (TrSpan){(const char *)surroundings->leftovers.items, surroundings->leftovers.count});
    surroundings->answered = 0;
    tr_storage_set_tap(tr_storage_of(engine), (TrStorageTap){.answer = answer, .user = surroundings});
}

void tr_surroundings_take_away(TrEngine *engine) {
    tr_storage_set_tap(tr_storage_of(engine), (TrStorageTap){.answer = answer});
}

void tr_surroundings_free(TrSurroundings *surroundings) {
    forget_accesses(surroundings);
    free(surroundings->accesses.items);
    free(surroundings->settings);
    free(surroundings->volumes.items);
    free(surroundings->leftovers.items);
}
