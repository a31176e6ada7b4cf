// Replaces the running engine with one of a new build, or with one that has the state of an earlier era.
#include "live/session.h"

#include "app/failures.h"
#include "app/report.h"
#include "engine/runner.h"
#include "live/carry.h"
#include "live/merge/merge.h"
#include "state/instance.h"
#include "state/names.h"
#include "state/restore.h"
#include "state/save/files.h"
#include "state/save/requests.h"
#include "state/save/save.h"
#include "systems/input/system.h"

typedef struct Swap {
    TrLive *live;
    TrEra *source, *era;
    TrLoader *loader;
    TrMerge merge;
    TrString notes;
} Swap;

static TrEra *begin_era(TrLive *live, TrLiveModule *module) {
    TrEra *era = tr_era_after(live->era, module, &live->library);
    tr_carry_settings(era->engine, live->era->engine);
    tr_files_listen(era->engine,
                    live->app.flags.headless ? tr_failures_judge_file_result : tr_failures_print_file_result);
    return era;
}

static void follow_step(TrApp *app, const TrGame *earlier) {
    if (app->game->step != earlier->step && app->flags.step == earlier->step) {
        double step = app->flags.step = app->game->step;
        tr_engine_set_clock(app->engine, app->flags.headless ? tr_clock_constant(tr_flags_step(&app->flags))
                                         : step > 0          ? tr_clock_paced(step)
                                                             : tr_clock_wall(TR_DEFAULT_MAX_DELTA));
    }
}

static void change_game(TrLive *live, const TrGame *earlier) {
    TrApp *app = &live->app;
    app->game = app->asset_log.game = app->video.game = app->audio_file.game = app->engine->game;
    for (size_t i = 0; i < app->script.steps.count; i++) {
        TrScriptStep *step = &app->script.steps.items[i];
        if (step->command == TR_SCRIPT_ACTION) {
            step->action =
                tr_name_find(app->game, &tr_type_TrAction, tr_name_of(earlier, &tr_type_TrAction, step->action));
            step->command = step->action > 0 ? TR_SCRIPT_ACTION : TR_SCRIPT_POINTER; // with no point, it does nothing
        }
    }
    follow_step(app, earlier);
    if (!app->audio && !app->flags.headless && !earlier->cue_count) {
        app->audio = tr_audio_open(app->engine);
    }
    tr_audio_change_game(app->audio, earlier, app->engine);
    tr_audio_change_game(app->video.mix, earlier, app->engine);
    tr_audio_change_game(app->audio_file.mix, earlier, app->engine);
    tr_timeline_change_game(&live->timeline, app->game);
    live->version++;
}

// Takes over the caller's use of the era.
static void adopt(TrLive *live, TrEra *era) {
    TrEra *earlier = live->era;
    live->era = era;
    live->app.engine = era->engine;
    if (era->module != earlier->module) {
        change_game(live, earlier->module->game);
        tr_hand_changes_change_game(&live->hand_changes, earlier->engine, era->engine);
        tr_module_retire(earlier->module);
    }
    tr_display_start_afresh(live->app.display, live->app.game);
    tr_era_release(earlier);
}

// They belong to the player's machine, and no earlier moment brings back its own.
static void keep_locals(TrEngine *engine, const TrEngine *earlier) {
    TrString cause = {0}, notes = {0};
    size_t size = 0;
    char *text = tr_instance_has_locals(earlier->instance->tr_class)
                     ? tr_save_write(earlier, TR_SAVE_INSTANCE, &size, &cause)
                     : NULL;
    if (text) {
        tr_save_read(engine, text, size, (TrLoadOptions){.scope = TR_SAVE_INSTANCE, .only_local = true}, &cause,
                     &notes);
    }
    free(text);
    tr_string_free(&cause);
    tr_string_free(&notes);
}

static void bring_to_life(void *user) {
    Swap *swap = user;
    TrEngine *engine = swap->era->engine, *earlier = swap->live->era->engine;
    engine->busy = tr_placements_of(engine)->given = swap->live->library.in_edit = true;
    tr_loader_commit(swap->loader, false, &swap->notes);
    swap->live->library.in_edit = false;
    tr_merge_begin(&swap->merge, swap->source, swap->era, &swap->live->hand_changes, &swap->notes);
    if (swap->source->engine == earlier) {
        // A press that no frame has seen yet.
        tr_carry_input_frame(tr_input_of(engine)->pending, engine->game, tr_input_of(earlier)->pending, earlier->game);
        tr_input_of(engine)->pending_changed = true;
    } else {
        keep_locals(engine, earlier);
    }
    tr_carry_requests(engine, earlier);
    tr_carry_callbacks(&(TrCallbackCarry){swap->era, swap->live->era, swap->source, &swap->notes});
    tr_restore_end(engine);
    tr_merge_finish(&swap->merge);
    engine->busy = false;
    TR_TELL_SYSTEMS(engine, replaced, engine);
}

static TrLoader *read_state(const Swap *swap, TrString *cause) {
    const TrApp *app = &swap->live->app;
    if (app->video.ffmpeg && !glms_vec2_eqv(app->game->size, swap->era->engine->game->size)) {
        tr_string_set(cause, "the video that is being recorded has the old size");
        return NULL;
    }
    size_t size = 0;
    char *text = tr_save_write(swap->source->engine, TR_SAVE_EVERYTHING, &size, cause);
    TrLoadOptions options = {.scope = TR_SAVE_EVERYTHING};
    TrLoader *loader = text ? tr_loader_create(swap->era->engine, text, size, options, cause) : NULL;
    free(text);
    return loader;
}

static void print_notes(const TrLive *live) {
    for (const char *line = tr_str(live->notes); *line; line += strspn(line, "\n")) {
        int length = (int)strcspn(line, "\n");
        tr_report_note(live->app.game, "%.*s", length, line);
        line += length;
    }
}

static bool commit(Swap *swap) {
    TrLive *live = swap->live;
    TrEngine *earlier = live->era->engine;
    // A fault in the code that is leaving is no reason to refuse what may mend it.
    if (!tr_live_release_transients(live)) {
        tr_live_put_back(live);
    }
    if (tr_engine_replay_status(earlier).recording) {
        tr_engine_stop_recording(earlier);
    }
    tr_carry_settings(swap->era->engine, earlier);
    tr_carry_exchange(swap->era->engine, earlier);
    if (!tr_live_attempt(live, swap->era, bring_to_life, swap)) {
        tr_carry_exchange(earlier, swap->era->engine);
        tr_live_hold(live);
        return false;
    }
    tr_string_set(&live->crash, "");
    tr_requests_drop_all(earlier);
    swap->era->has_transients = true;
    bool is_edit = swap->era->module != live->era->module;
    swap->era->users++;
    adopt(live, swap->era);
    if (is_edit) {
        tr_string_set(&live->notes, tr_str(swap->notes));
        print_notes(live);
    }
    return true;
}

bool tr_live_take_over(TrLive *live, TrEra *source, TrLiveModule *module) {
    Swap swap = {.live = live, .source = source, .era = begin_era(live, module)};
    TrString cause = {0};
    swap.loader = read_state(&swap, &cause);
    if (!swap.loader) {
        tr_string_format(&live->refusal, "the running game cannot be carried over: %s", tr_str(cause));
        tr_report_error(live->app.game, "%s", tr_str(live->refusal));
    }
    bool taken = swap.loader && commit(&swap);
    tr_merge_free(&swap.merge);
    tr_era_release(swap.era);
    tr_string_free(&swap.notes);
    tr_string_free(&cause);
    return taken;
}

// An engine that has run no game code, in place of another.
static void renew_blank_engine(TrLive *live, TrLiveModule *module) {
    TrEra *era = begin_era(live, module);
    tr_carry_exchange(era->engine, live->era->engine);
    tr_carry_callbacks(&(TrCallbackCarry){era, live->era, NULL, &live->notes});
    adopt(live, era);
}

static void begin(void *app) {
    tr_app_begin(app);
}

// If the game's code fails, a blank engine waits for the next edit. Any other failure, as of --load, ends the run.
static void start(TrLive *live, TrLiveModule *module) {
    tr_string_set(&live->crash, "");
    tr_failures_forget();
    renew_blank_engine(live, module);
    TrEra *blank = live->era;
    blank->users++;
    renew_blank_engine(live, module);
    if (tr_live_attempt(live, live->era, begin, &live->app)) {
        live->over = !live->app.started;
        live->era->has_transients = true;
        tr_era_release(blank);
    } else {
        tr_carry_exchange(blank->engine, live->era->engine);
        adopt(live, blank);
        live->app.started = false;
        live->app.last_frame_failed = false;
        live->app.status = TR_EXIT_FAILED;
        (void)fprintf(stderr, "%s: it will start after the next edit\n", live->app.game->name);
    }
}

bool tr_live_take_module(TrLive *live, TrLiveModule *module) {
    if (!live->app.started) {
        start(live, module);
    } else if (!tr_live_take_over(live, live->era, module)) {
        return false;
    }
    if (live->app.started) {
        tr_live_keep_moment(live);
    }
    return true;
}
