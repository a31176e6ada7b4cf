// A game's main: from the flags to a run, and from the run to its files and exit status.
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE // without it glibc's signal() drops a handler after one call, and breaks off writes
#endif

#include "app/asset_log.h"
#include "app/display.h"
#include "app/flags.h"
#include "app/report.h"
#include "app/results.h"
#include "app/script.h"
#include "app/video.h"
#include "audio/audio.h"
#include "sim/clock.h"

#include <troupe/app.h>
#include <troupe/diagnostics.h>
#include <troupe/engine.h>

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
    double frame_began; // in the host's seconds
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
    size_t size = (size_t)tr_error_format(error, NULL, 0) + 1;
    char *line = tr_alloc(size);
    tr_error_format(error, line, size);
    (void)fprintf(stderr, "error: %s\n", line);
    free(line);
    game_failed = true;
}

static bool report_failure(const App *app) {
    print_failure(tr_engine_error(app->engine), NULL);
    return false;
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

static void time_frame(App *app) {
    double now = tr_host_seconds();
    tr_frame_times_add(&app->overlay.times, now - app->frame_began);
    app->frame_began = now;
}

static bool frames_remain(const App *app) {
    return !tr_engine_quit_requested(app->engine) &&
           (!app->flags.has_frames || tr_engine_frame(app->engine) < app->flags.frames);
}

static void play_script(App *app) {
    tr_script_play(&app->script, app->engine, tr_engine_frame(app->engine) + 1);
}

static bool run_headless(App *app) {
    while (!interrupted && frames_remain(app)) {
        play_script(app);
        if (!tr_engine_advance(app->engine, 1)) {
            return report_failure(app);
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

static bool run_in_window(App *app) {
    while (!interrupted && frames_remain(app) && tr_display_poll(app->display, !app->flags.input)) {
        play_script(app);
        if (!tr_engine_run_once(app->engine, tr_host_seconds())) {
            return !tr_engine_error(app->engine) || report_failure(app);
        }
        tr_audio_update(app->audio, app->engine);
        tr_video_record(&app->video); // a player's game outlives its recording; the status tells of the failure
        tr_display_draw(app->display);
        tr_display_present(app->display);
        time_frame(app);
    }
    return true;
}

static int run(App *app) {
    // First, since it must come before the threads that a graphics driver starts.
    app->audio = app->flags.headless ? NULL : tr_audio_open(app->engine);
    if (!open_display(app) || !start_video(app)) {
        return STATUS_FAILED;
    }
    if (!tr_engine_initialize(app->engine)) {
        report_failure(app);
        return STATUS_FAILED;
    }
    app->frame_began = tr_host_seconds();
    bool ran = app->flags.headless ? run_headless(app) : run_in_window(app);
    // Also after a failed frame, when the world is most worth a look.
    if (!tr_results_write(&app->flags, app->engine, app->display) || !ran) {
        return STATUS_FAILED;
    }
    return interrupted && app->flags.has_frames && frames_remain(app) ? STATUS_INTERRUPTED : STATUS_OK;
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
    app.engine = create_engine(&app);
    app.overlay = (TrOverlay){.engine = app.engine, .inspected = app.flags.inspect};
    tr_asset_log_attach(&app.asset_log, app.engine);
    int status = run(&app);
    tr_audio_close(app.audio);
    bool recorded = tr_video_finish(&app.video);
    tr_display_close(app.display);
    tr_engine_destroy(app.engine);
    tr_asset_log_free(&app.asset_log);
    tr_script_free(&app.script);
    if (previous_handler != SIG_ERR) {
        (void)signal(SIGINT, previous_handler);
    }
    return game_failed || !recorded ? STATUS_FAILED : status;
}
