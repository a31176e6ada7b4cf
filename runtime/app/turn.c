// One turn of the host's loop.
#include "app/app.h"

#include "app/failures.h"
#include "app/sync_test.h"
#include "engine/clock.h"
#include "engine/runner.h"
#include "os/host_time.h"
#include "os/signals.h"
#include "systems/smoothing/smoothing.h"
#include "world/engine.h"

#include <troupe/replay.h>

#include <math.h>

static void time_frame(TrApp *app) {
    double now = tr_host_seconds();
    tr_frame_times_add(&app->overlay.times, now - app->frame_began);
    app->frame_began = now;
}

// This and the script count the frames that have run, since tr_engine_frame goes back when a game rewinds or loads.
static uint64_t frames_run(const TrApp *app) {
    return tr_runner_of(app->engine)->elapsed.frames + app->net.frame_offset;
}

bool tr_app_frames_remain(const TrApp *app) {
    if (app->net.is_over || tr_netplay_is_in_charge(&app->net)) {
        return !app->net.is_over;
    }
    return !tr_engine_quit_requested(app->engine) && (!app->flags.has_frames || frames_run(app) < app->flags.frames) &&
           (!app->flags.replay || tr_engine_replay_status(app->engine).replaying);
}

static void play_script(TrApp *app) {
    tr_script_play(&app->script, app->engine, app->loaded_frame + frames_run(app) + 1);
}

// It goes on past a frame that fails, as the recorded game did, unless the run differs or has lost its world.
static bool replay_frame(TrApp *app) {
    bool ran = tr_engine_replay_frame(app->engine);
    if (!ran && (*tr_engine_replay_status(app->engine).cause || !tr_engine_world(app->engine))) {
        app->last_frame_failed = false;
        return tr_app_report_replay(app);
    }
    app->last_frame_failed = !ran && tr_engine_error(app->engine);
    if (app->last_frame_failed) {
        tr_engine_report_error(app->engine);
    }
    return true;
}

static void follow_frame(TrApp *app) {
    tr_audio_update(app->audio, app->engine);
    // A recording that fails does not end a player's game. The exit status will report it.
    tr_audio_file_record(&app->audio_file, app->engine);
    tr_video_record(&app->video, app->engine);
}

static bool advance_frame(TrApp *app) {
    return tr_engine_advance(app->engine, 1) || tr_app_report_failure(app);
}

// Runs a frame if the clock has one due.
static bool tick_frame(TrApp *app, double now) {
    TrEngine *engine = app->engine;
    uint64_t frames = tr_runner_of(engine)->elapsed.frames;
    uint64_t failures = engine->failure.count;
    bool running = tr_engine_run_tick(engine, now);
    if (tr_runner_of(engine)->elapsed.frames != frames) {
        app->last_frame_failed = engine->failure.count != failures;
    }
    if (running) {
        follow_frame(app);
    }
    return running || !tr_engine_error(engine) || tr_app_report_failure(app);
}

// Every frame of a local game comes through here. `now` is for a window's clock. False if the run has failed.
static bool run_frame(TrApp *app, double now) {
    play_script(app);
    tr_sync_test_before(app->sync_test);
    bool ran = app->flags.replay ? replay_frame(app) : app->flags.headless ? advance_frame(app) : tick_frame(app, now);
    return ran && tr_app_check_sync(app);
}

static bool turn_headless(TrApp *app) {
    if (tr_netplay_turn(app, tr_host_seconds())) {
        return true;
    }
    if (!run_frame(app, 0) || !tr_audio_file_record(&app->audio_file, app->engine) ||
        !tr_video_record(&app->video, app->engine)) {
        return false;
    }
    if (app->display) {
        time_frame(app);
    }
    return true;
}

// Runs the steps that have come due.
static bool play_in_window(TrApp *app, double now) {
    const TrClock *clock = &tr_runner_of(app->engine)->clock;
    bool played = run_frame(app, now);
    while (played && tr_app_frames_remain(app) && tr_clock_is_behind(clock, now) &&
           tr_host_seconds() < now + TR_DEFAULT_MAX_DELTA) {
        played = run_frame(app, now);
    }
    app->fraction = tr_clock_fraction(clock, now);
    return played;
}

// Runs the recorded frames that have come due. It gives up on catching up before the window stops answering.
static bool replay_in_window(TrApp *app, double seconds_passed) {
    double deadline = tr_host_seconds() + TR_DEFAULT_MAX_DELTA;
    app->replay_due =
        fmin(app->replay_due + seconds_passed, tr_runner_of(app->engine)->elapsed.seconds + TR_DEFAULT_MAX_DELTA);
    while (tr_app_frames_remain(app) && tr_runner_of(app->engine)->elapsed.seconds <= app->replay_due &&
           tr_host_seconds() < deadline) {
        double began = tr_runner_of(app->engine)->elapsed.seconds;
        if (!run_frame(app, 0)) {
            return false;
        }
        app->replay_delta = tr_runner_of(app->engine)->elapsed.seconds - began;
        follow_frame(app);
    }
    double ahead = tr_runner_of(app->engine)->elapsed.seconds - app->replay_due;
    app->fraction = app->replay_delta > 0 ? 1 - ahead / app->replay_delta : 1;
    return true;
}

static bool turn_in_window(TrApp *app) {
    bool is_paced = app->flags.replay || app->net.session || tr_clock_is_paced(&tr_runner_of(app->engine)->clock);
    double now = is_paced ? tr_pacer_time(&app->pacer, tr_host_seconds()) : tr_host_seconds();
    app->fraction = 1;
    if (!tr_netplay_turn(app, now) &&
        !(app->flags.replay ? replay_in_window(app, now - app->turn_began) : play_in_window(app, now))) {
        return false;
    }
    app->turn_began = now;
    tr_smoothing_blend(app->engine, app->fraction);
    tr_display_draw(app->display, app->engine);
    tr_smoothing_unblend(app->engine);
    app->rest = tr_display_present(app->display, app->engine);
    time_frame(app);
    return true;
}

bool tr_app_turn(TrApp *app) {
    if (app->status != TR_EXIT_OK || !app->started || tr_signals_stop_asked() || !tr_app_frames_remain(app)) {
        return false;
    }
    bool is_live = !app->flags.input && !app->flags.replay;
    if (!app->flags.headless && !tr_display_poll(app->display, app->engine, is_live)) {
        return false;
    }
    if (!(app->flags.headless ? turn_headless(app) : turn_in_window(app))) {
        app->status = TR_EXIT_FAILED;
    }
    return app->status == TR_EXIT_OK;
}
