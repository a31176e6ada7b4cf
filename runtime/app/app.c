// A game's main: from the flags to a run, and from the run to its files and exit status.
#include "app/asset_log.h"
#include "app/display.h"
#include "app/flag_files.h"
#include "app/report.h"
#include "app/results.h"
#include "app/saves.h"
#include "app/script.h"
#include "app/signals.h"
#include "app/video.h"
#include "audio/audio.h"
#include "engine/clock.h"
#include "os/host_time.h"
#include "state/save/files.h"
#include "world/engine.h"

#include <troupe/app.h>
#include <troupe/diagnostics.h>
#include <troupe/replay.h>
#include <troupe/save.h>

#include <math.h>

enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2, STATUS_INTERRUPTED = 130 };
enum { WHY_SIZE = 1024 };

typedef struct App {
    const TrGame *game;
    TrFlags flags;
    TrFlagFiles files;
    TrScript script;
    TrEngine *engine;
    TrDisplay *display;
    TrAudio *audio;
    TrOverlay overlay;
    TrVideo video;
    TrAssetLog asset_log;
    uint64_t loaded_frame;
    double frame_began; // in the host's seconds
    double replay_due;  // the seconds of the recording that a window should have shown
    bool last_frame_failed;
} App;

// Not behind the engine's `user`, which a game may take for a host's own. A shutdown can fail too.
static bool game_failed;

static void print_trace(const char *line, void *user) {
    (void)user;
    (void)fprintf(stderr, "%s\n", line);
}

static void print_failure(const TrError *error, void *user) {
    (void)user;
    tr_error_print(error, "");
    game_failed = true;
}

static void print_file_result(TrEngine *engine, TrFileAccess access, TrSaveResult result) {
    (void)access;
    tr_saves_print_result(engine->game, result);
}

// For when no player is there to try again. A replay only acts out the game's saves.
static void judge_file_result(TrEngine *engine, TrFileAccess access, TrSaveResult result) {
    print_file_result(engine, access, result);
    if (access == TR_FILE_WRITE && !result.ok && tr_storage_reaches_files(engine->storage, TR_FOR_GAME)) {
        game_failed = true;
    }
}

static bool report_failure(App *app) {
    print_failure(tr_engine_error(app->engine), NULL);
    app->last_frame_failed = true;
    return false;
}

static bool report_recording(const App *app) {
    return tr_report_error(app->game, "%s", tr_engine_replay_status(app->engine).cause);
}

// The game can fail, the run can differ from its recording, or both.
static bool report_replay(App *app) {
    if (tr_engine_error(app->engine)) {
        report_failure(app);
    }
    return *tr_engine_replay_status(app->engine).cause && report_recording(app);
}

static TrEngine *create_engine(const App *app) {
    const TrFlags *flags = &app->flags;
    TrEngine *engine = tr_engine_create(app->game, .tr_debug = app->game->debug, .seed = flags->seed,
                                        .level = flags->level, .on_error = flags->headless ? print_failure : NULL,
                                        .on_trace = flags->trace ? print_trace : NULL);
    if (flags->step > 0) {
        tr_engine_set_clock(engine, flags->headless ? tr_clock_constant(flags->step) : tr_clock_paced(flags->step));
    } else if (!flags->headless) {
        tr_engine_set_clock(engine, tr_clock_wall(TR_DEFAULT_MAX_DELTA));
    }
    if (!flags->headless) {
        tr_saves_use_data_folder(engine->storage, app->game);
    }
    tr_files_listen(engine, flags->headless ? judge_file_result : print_file_result);
    tr_engine_show_overlay(engine, flags->overlay);
    return engine;
}

// Comes before any game code, so that a long run is not wasted on a picture that cannot be taken.
static bool open_display(App *app) {
    char why[WHY_SIZE] = "";
    if (!app->flags.headless) {
        app->display = tr_display_open_window(&app->overlay, why, sizeof why);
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

static bool start_video(App *app) {
    const TrFlags *flags = &app->flags;
    return !flags->video || tr_video_start(&app->video, app->engine, app->display, flags->video, flags->step);
}

static bool start_recording(const App *app) {
    return !app->flags.record || tr_engine_record(app->engine, app->flags.record) || report_recording(app);
}

static bool start_from_save(App *app) {
    if (!tr_engine_load(app->engine, app->flags.load)) {
        return false;
    }
    if (tr_engine_error(app->engine)) {
        return report_failure(app);
    }
    app->loaded_frame = tr_engine_frame(app->engine);
    tr_script_skip(&app->script, app->loaded_frame);
    // No key that was down at the save will ever come up in this window.
    if (!app->flags.headless && !app->flags.input) {
        tr_engine_inject_focus_lost(app->engine);
    }
    return true;
}

static bool start_replay(App *app) {
    bool started = tr_engine_replay(app->engine, app->flags.replay);
    if (tr_engine_replay_status(app->engine).unchecked) {
        tr_report_note(app->game, "%s is from another version of the simulation, so it plays but is not being checked",
                       app->flags.replay);
    }
    return started || report_replay(app);
}

static bool start_game(App *app) {
    if (app->flags.replay) {
        return start_replay(app);
    }
    if (app->flags.load) {
        return start_from_save(app) && start_recording(app);
    }
    return start_recording(app) && (tr_engine_initialize(app->engine) || report_failure(app));
}

static void time_frame(App *app) {
    double now = tr_host_seconds();
    tr_frame_times_add(&app->overlay.times, now - app->frame_began);
    app->frame_began = now;
}

// Here and for the script, frames are counted as they run: a game that rewinds or loads turns its own count back.
static bool frames_remain(const App *app) {
    return !tr_engine_quit_requested(app->engine) &&
           (!app->flags.has_frames || app->engine->elapsed.frames < app->flags.frames) &&
           (!app->flags.replay || tr_engine_replay_status(app->engine).replaying);
}

static void play_script(App *app) {
    tr_script_play(&app->script, app->engine, app->loaded_frame + app->engine->elapsed.frames + 1);
}

// It goes on past a frame that fails, as the recorded game did, unless the run differs or has lost its world.
static bool replay_frame(App *app) {
    bool ran = tr_engine_replay_frame(app->engine);
    if (!ran && (*tr_engine_replay_status(app->engine).cause || !tr_engine_world(app->engine))) {
        app->last_frame_failed = false;
        return report_replay(app);
    }
    app->last_frame_failed = !ran && tr_engine_error(app->engine);
    if (app->last_frame_failed) {
        tr_engine_report_error(app->engine);
    }
    return true;
}

static bool run_headless(App *app) {
    while (!tr_signals_stop_asked() && frames_remain(app)) {
        play_script(app);
        if (!(app->flags.replay ? replay_frame(app) : tr_engine_advance(app->engine, 1) || report_failure(app))) {
            return false;
        }
        if (!tr_video_record(&app->video)) {
            return false;
        }
        if (app->display) {
            time_frame(app);
        }
    }
    return true;
}

static void follow_frame(App *app) {
    tr_audio_update(app->audio, app->engine);
    tr_video_record(&app->video); // a player's game outlives its video; the status tells of the failure
}

static bool play_frame(App *app, double now) {
    TrEngine *engine = app->engine;
    uint64_t frames = engine->elapsed.frames;
    uint64_t failures = engine->failure_count;
    play_script(app);
    bool running = tr_engine_run_tick(engine, now);
    if (engine->elapsed.frames != frames) {
        app->last_frame_failed = engine->failure_count != failures;
    }
    if (!running) {
        return !tr_engine_error(engine) || report_failure(app);
    }
    follow_frame(app);
    return true;
}

// Runs the steps that have come due. One that is only just due waits for the next turn: a step that matches the
// monitor would otherwise give no frame and two frames by turns.
static bool play_in_window(App *app, double now) {
    bool played = play_frame(app, now);
    while (played && frames_remain(app) && tr_clock_is_behind(&app->engine->clock, now - app->flags.step / 2) &&
           tr_host_seconds() < now + TR_DEFAULT_MAX_DELTA) {
        played = play_frame(app, now);
    }
    return played;
}

// Runs the recorded frames that have come due. It gives up on catching up before the window stops answering.
static bool replay_in_window(App *app, double seconds_passed) {
    double deadline = tr_host_seconds() + TR_DEFAULT_MAX_DELTA;
    app->replay_due = fmin(app->replay_due + seconds_passed, app->engine->elapsed.seconds + TR_DEFAULT_MAX_DELTA);
    while (frames_remain(app) && app->engine->elapsed.seconds <= app->replay_due && tr_host_seconds() < deadline) {
        if (!replay_frame(app)) {
            return false;
        }
        follow_frame(app);
    }
    return true;
}

static bool run_in_window(App *app) {
    bool live = !app->flags.input && !app->flags.replay;
    double turn_began = tr_host_seconds();
    while (!tr_signals_stop_asked() && frames_remain(app) && tr_display_poll(app->display, live)) {
        double now = tr_host_seconds();
        if (!(app->flags.replay ? replay_in_window(app, now - turn_began) : play_in_window(app, now))) {
            return false;
        }
        turn_began = now;
        tr_display_draw(app->display);
        tr_display_present(app->display);
        time_frame(app);
    }
    return true;
}

static bool write_save(const App *app) {
    if (app->flags.save && app->last_frame_failed) {
        return tr_report_error(app->game, "%s is left as it was, since the game failed", app->flags.save);
    }
    return !app->flags.save || tr_engine_save(app->engine, app->flags.save);
}

static int run(App *app) {
    // First, since it must come before the threads that a graphics driver starts.
    app->audio = app->flags.headless ? NULL : tr_audio_open(app->engine);
    if (!open_display(app) || !start_video(app) || !start_game(app)) {
        return STATUS_FAILED;
    }
    app->frame_began = tr_host_seconds();
    bool ran = app->flags.headless ? run_headless(app) : run_in_window(app);
    tr_signals_outlast_readers();
    bool saved = write_save(app);
    bool recorded = !app->flags.record || tr_engine_stop_recording(app->engine) || report_recording(app);
    // Also after a failed frame, when the world is most worth a look.
    if (!tr_results_write(&app->flags, app->engine, app->display) || !ran || !saved || !recorded) {
        return STATUS_FAILED;
    }
    bool has_end = app->flags.has_frames || app->flags.replay;
    return tr_signals_stop_asked() && has_end && frames_remain(app) ? STATUS_INTERRUPTED : STATUS_OK;
}

static int run_and_close(App *app) {
    game_failed = false;
    tr_signals_catch();
    app->engine = create_engine(app);
    app->overlay = (TrOverlay){.engine = app->engine, .inspected = app->flags.inspect};
    tr_asset_log_attach(&app->asset_log, app->engine);
    int status = run(app);
    tr_audio_close(app->audio);
    bool filmed = tr_video_finish(&app->video);
    tr_display_close(app->display);
    tr_files_listen(app->engine, judge_file_result);
    tr_engine_destroy(app->engine);
    tr_asset_log_free(&app->asset_log);
    tr_signals_release();
    return game_failed || !filmed ? STATUS_FAILED : status;
}

int tr_main(const TrGame *game, int argc, char **argv) {
    App app = {.game = game};
    if (!tr_flags_parse(&app.flags, game, argc, argv)) {
        return STATUS_USAGE;
    }
    if (app.flags.help) {
        tr_flags_print_help(game, stdout);
        return STATUS_OK;
    }
    int status = STATUS_USAGE;
    if (tr_flag_files_locate(&app.files, &app.flags, game) &&
        (!app.flags.input || tr_script_load(&app.script, game, app.flags.input))) {
        status = tr_flag_files_check_outputs(&app.files, game) ? run_and_close(&app) : STATUS_FAILED;
    }
    tr_script_free(&app.script);
    tr_flag_files_free(&app.files);
    return status;
}
