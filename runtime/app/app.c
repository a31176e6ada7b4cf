// A game's main: from the flags to a run, and from the run to its files and exit status.
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE // without it glibc's signal() drops a handler after one call, and breaks off writes
#endif

#include "app/asset_log.h"
#include "app/display.h"
#include "app/flags.h"
#include "app/report.h"
#include "app/results.h"
#include "app/saves.h"
#include "app/script.h"
#include "app/video.h"
#include "audio/audio.h"
#include "sim/clock.h"
#include "sim/engine.h"

#include <troupe/app.h>
#include <troupe/diagnostics.h>
#include <troupe/replay.h>
#include <troupe/save.h>

#include <math.h>
#include <signal.h>

enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2, STATUS_INTERRUPTED = 130 };
enum { WHY_SIZE = 1024 };

typedef struct App {
    const TrGame *game;
    TrFlags flags;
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
    bool stopped_by_failure;
} App;

// A signal handler can reach nothing but a global.
static volatile sig_atomic_t interrupted;

// Not behind the engine's `user`, which a game may take for a host's own. A shutdown can fail too.
static bool game_failed;

// A third Ctrl-C ends a game that is stuck. Not the second: wrappers such as timeout(1) send each signal twice.
static void on_interrupt(int number) {
    interrupted++;
    (void)signal(number, interrupted < 2 ? on_interrupt : SIG_DFL);
}

static void print_trace(const char *line, void *user) {
    (void)user;
    (void)fprintf(stderr, "%s\n", line);
}

static void print_failure(const TrError *error, void *user) {
    (void)user;
    tr_error_print(error, "");
    game_failed = true;
}

static bool report_failure(App *app) {
    print_failure(tr_engine_error(app->engine), NULL);
    app->stopped_by_failure = true;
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
        tr_engine_set_clock(engine, tr_clock_constant(flags->step));
    } else if (!flags->headless) {
        tr_engine_set_clock(engine, tr_clock_wall(TR_DEFAULT_MAX_DELTA));
    }
    if (!flags->headless) {
        tr_saves_use_data_folder(engine);
    }
    tr_saves_print_results(engine);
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

static bool start_game(App *app) {
    if (app->flags.replay) {
        return tr_engine_replay(app->engine, app->flags.replay) || report_replay(app);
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

static bool run_headless(App *app) {
    while (!interrupted && frames_remain(app)) {
        play_script(app);
        if (!(app->flags.replay ? tr_engine_replay_frame(app->engine) : tr_engine_advance(app->engine, 1))) {
            return app->flags.replay ? report_replay(app) : report_failure(app);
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

static bool play_in_window(App *app) {
    play_script(app);
    if (!tr_engine_run_once(app->engine, tr_host_seconds())) {
        return !tr_engine_error(app->engine) || report_failure(app);
    }
    follow_frame(app);
    return true;
}

// Runs the recorded frames that have come due. It gives up on catching up before the window stops answering.
static bool replay_in_window(App *app, double seconds_passed) {
    double deadline = tr_host_seconds() + TR_DEFAULT_MAX_DELTA;
    app->replay_due = fmin(app->replay_due + seconds_passed, app->engine->elapsed.seconds + TR_DEFAULT_MAX_DELTA);
    while (frames_remain(app) && app->engine->elapsed.seconds <= app->replay_due && tr_host_seconds() < deadline) {
        if (!tr_engine_replay_frame(app->engine)) {
            if (*tr_engine_replay_status(app->engine).cause || !tr_engine_world(app->engine)) {
                return report_replay(app);
            }
            tr_engine_report_error(app->engine); // and goes on, as the recorded game did
        }
        follow_frame(app);
    }
    return true;
}

static bool run_in_window(App *app) {
    bool live = !app->flags.input && !app->flags.replay;
    double turn_began = tr_host_seconds();
    while (!interrupted && frames_remain(app) && tr_display_poll(app->display, live)) {
        double now = tr_host_seconds();
        if (!(app->flags.replay ? replay_in_window(app, now - turn_began) : play_in_window(app))) {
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
    if (app->flags.save && app->stopped_by_failure) {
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
    bool saved = write_save(app);
    bool recorded = !app->flags.record || tr_engine_stop_recording(app->engine) || report_recording(app);
    // Also after a failed frame, when the world is most worth a look.
    if (!tr_results_write(&app->flags, app->engine, app->display) || !ran || !saved || !recorded) {
        return STATUS_FAILED;
    }
    bool has_end = app->flags.has_frames || app->flags.replay;
    return interrupted && has_end && frames_remain(app) ? STATUS_INTERRUPTED : STATUS_OK;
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
    if (app.flags.input && !tr_script_load(&app.script, game, app.flags.input)) {
        return STATUS_USAGE;
    }

    interrupted = 0;
    game_failed = false;
    void (*previous_handler)(int) = signal(SIGINT, on_interrupt);
#ifdef SIGXFSZ
    (void)signal(SIGXFSZ, SIG_IGN); // a limit on file size is then an error to report, as a full disk is
#endif
    app.engine = create_engine(&app);
    app.overlay = (TrOverlay){.engine = app.engine, .inspected = app.flags.inspect};
    tr_asset_log_attach(&app.asset_log, app.engine);
    int status = run(&app);
    tr_audio_close(app.audio);
    bool filmed = tr_video_finish(&app.video);
    tr_display_close(app.display);
    tr_engine_destroy(app.engine);
    tr_asset_log_free(&app.asset_log);
    tr_script_free(&app.script);
    if (previous_handler != SIG_ERR) {
        (void)signal(SIGINT, previous_handler);
    }
    return game_failed || !filmed ? STATUS_FAILED : status;
}
