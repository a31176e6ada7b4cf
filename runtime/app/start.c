// From the command line to a game that is ready for its first frame.
#include "app/app.h"

#include "app/failures.h"
#include "app/report.h"
#include "app/saves.h"
#include "os/host_time.h"
#include "os/signals.h"
#include "state/save/files.h"
#include "state/settings/settings.h"
#include "systems/input/raw.h"
#include "systems/storage/storage.h"
#include "world/engine.h"

#include <troupe/diagnostics.h>
#include <troupe/replay.h>

enum { WHY_SIZE = 1024 };

static void print_trace(const char *line, void *user) {
    (void)user;
    (void)fprintf(stderr, "%s\n", line);
}

static TrEngine *create_engine(TrApp *app) {
    const TrFlags *flags = &app->flags;
    TrEngine *engine = tr_engine_create(
        app->game, .tr_debug = app->game->debug, .seed = flags->seed, .level = flags->level,
        .on_error = flags->headless ? tr_failures_print_error : NULL, .on_trace = flags->trace ? print_trace : NULL);
    if (flags->step > 0) {
        tr_engine_set_clock(engine, flags->headless ? tr_clock_constant(flags->step) : tr_clock_paced(flags->step));
    } else if (!flags->headless) {
        tr_engine_set_clock(engine, tr_clock_wall(TR_DEFAULT_MAX_DELTA));
    }
    if (!flags->headless) {
        tr_saves_use_data_folder(tr_storage_of(engine), app->game);
    }
    if (!flags->headless && !flags->replay) {
        tr_settings_load(engine);
    }
    tr_files_listen(engine, flags->headless ? tr_failures_judge_file_result : tr_failures_print_file_result);
    tr_engine_show_overlay(engine, flags->overlay);
    tr_asset_log_attach(&app->asset_log, engine);
    return engine;
}

// Comes before any game code, so that a long run is not wasted on a picture that cannot be taken.
static bool open_display(TrApp *app) {
    char why[WHY_SIZE] = "";
    if (!app->flags.headless) {
        app->display = tr_display_open_window(&app->overlay, app->engine, why, sizeof why);
        return app->display ||
               tr_report_error(app->game, "cannot open a window: %s\nTo run without one, add --headless, as in: %s %s",
                               why, app->game->name, "--headless --frames 300 --screenshot game.png");
    }
    if (app->flags.screenshot || app->flags.video) {
        app->display = tr_display_open_offscreen(&app->overlay, why, sizeof why);
        return app->display || tr_report_error(app->game, "cannot %s: %s",
                                               app->flags.video ? "record a video" : "take a screenshot", why);
    }
    return true;
}

static bool start_video(TrApp *app) {
    const TrFlags *flags = &app->flags;
    return !flags->video || tr_video_start(&app->video, app->engine, app->display, flags->video, flags->step);
}

static bool start_audio_file(TrApp *app) {
    return !app->flags.audio || tr_audio_file_start(&app->audio_file, app->engine, app->flags.audio);
}

// A joiner's starts once it is in, so that one who is refused leaves an older file alone.
static bool start_recording(const TrApp *app) {
    return !app->flags.record || app->flags.join || tr_engine_record(app->engine, app->flags.record) ||
           tr_app_report_recording(app);
}

static bool start_from_save(TrApp *app) {
    if (!tr_engine_load(app->engine, app->flags.load)) {
        return false;
    }
    if (tr_engine_error(app->engine)) {
        return tr_app_report_failure(app);
    }
    app->loaded_frame = tr_engine_frame(app->engine);
    tr_script_skip(&app->script, app->loaded_frame);
    // This window will never report the release of a key that was down when the game was saved.
    if (!app->flags.headless && !app->flags.input) {
        tr_input_release_all(app->engine);
    }
    return true;
}

static bool start_replay(TrApp *app) {
    bool started = tr_engine_replay(app->engine, app->flags.replay);
    if (tr_engine_replay_status(app->engine).unchecked) {
        tr_report_note(app->game, "%s is from another version of the simulation, so it plays but is not being checked",
                       app->flags.replay);
    }
    return started || tr_app_report_replay(app);
}

static bool start_game(TrApp *app) {
    if (app->flags.touch) {
        tr_engine_inject_touch_screen(app->engine, true);
    }
    if (app->flags.replay) {
        return start_replay(app);
    }
    if (app->flags.load) {
        return start_from_save(app) && start_recording(app);
    }
    return start_recording(app) && (tr_engine_initialize(app->engine) || tr_app_report_failure(app));
}

static TrExitStatus read_command_line(TrApp *app, int argc, char **argv) {
    if (!tr_flags_parse(&app->flags, app->game, argc, argv)) {
        return TR_EXIT_USAGE;
    }
    if (app->flags.help) {
        tr_flags_print_help(app->game, stdout);
        return TR_EXIT_OK;
    }
    if (!tr_flag_files_locate(&app->files, &app->flags, app->game) ||
        (app->flags.input && !tr_script_load(&app->script, app->game, app->flags.input)) ||
        !tr_netplay_check_run(app)) {
        return TR_EXIT_USAGE;
    }
    return tr_flag_files_check_outputs(&app->files, app->game) ? TR_EXIT_OK : TR_EXIT_FAILED;
}

bool tr_app_open(TrApp *app, const TrGame *game, int argc, char **argv) {
    *app = (TrApp){.game = game};
    app->status = read_command_line(app, argc, argv);
    if (app->status != TR_EXIT_OK || app->flags.help) {
        return false;
    }
    tr_failures_forget();
    tr_signals_catch();
    app->engine = create_engine(app);
    if (!tr_netplay_open(app)) {
        return false;
    }
    app->overlay.inspected = app->flags.inspect;
    app->audio = app->flags.headless ? NULL : tr_audio_open(app->engine);
    bool opened = open_display(app) && start_video(app) && start_audio_file(app);
    app->status = opened ? TR_EXIT_OK : TR_EXIT_FAILED;
    return opened;
}

bool tr_app_begin(TrApp *app) {
    app->started = start_game(app);
    app->sync_test = app->started && app->flags.sync_test ? tr_sync_test_create(app->engine) : NULL;
    app->status = app->started ? TR_EXIT_OK : TR_EXIT_FAILED;
    app->frame_began = app->turn_began = tr_host_seconds();
    return app->started;
}

bool tr_app_start(TrApp *app, const TrGame *game, int argc, char **argv) {
    return tr_app_open(app, game, argc, argv) && tr_app_begin(app);
}
