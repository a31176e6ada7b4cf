// Frames: new ones, and those of the timeline.
#include "live/session.h"

#include "app/report.h"
#include "engine/clock.h"
#include "engine/runner.h"
#include "live/spared_files.h"
#include "os/host_time.h"
#include "state/snapshot/snapshot.h"
#include "systems/input/raw.h"
#include "systems/input/system.h"
#include "systems/input/value.h"
#include "systems/net/net.h"
#include "systems/storage/storage.h"
#include "systems/view/view.h"

// A host that is further behind than this gives up on catching up.
static const double MOST_BACKLOG = 0.25;

static TrProgress progress_of(const TrLive *live) {
    return (TrProgress){tr_runner_of(live->app.engine)->elapsed.frames, live->app.script.played,
                        live->hand_changes.last_number, live->app.engine->state.next_serial};
}

void tr_live_keep_moment(TrLive *live) {
    tr_timeline_keep(&live->timeline, live->era, progress_of(live));
    live->touched = false;
}

static void silence(const TrApp *app) {
    tr_audio_pause(app->audio);
    tr_audio_pause(app->video.mix);
    tr_audio_pause(app->audio_file.mix);
}

void tr_live_arrive(TrLive *live) {
    TrApp *app = &live->app;
    TrProgress progress = tr_timeline_at(&live->timeline, live->timeline.shown)->progress;
    tr_runner_of(app->engine)->elapsed.frames = progress.frames;
    tr_runner_of(app->engine)->quit = false;
    app->script.played = progress.script_played;
    // The window will never report the release of a key that was down then.
    if (!app->flags.headless && !app->flags.input) {
        tr_input_release_all(app->engine);
    }
    silence(app);
}

static void leave_error(const TrError *error, void *user) {
    (void)error;
    (void)user;
}

// A run would go on past a frame that fails, and forget its error.
static void tick(void *user) {
    TrLive *live = user;
    TrEngine *engine = live->app.engine;
    uint64_t failures = engine->failure.count - engine->call.failed;
    tr_engine_run_tick(engine, live->now);
    engine->failure.shown = engine->failure.count != failures;
}

static bool run_anew(TrLive *live) {
    TrEngineOptions *options = &live->app.engine->options, usual = *options;
    options->on_error = leave_error;
    bool ran = tr_live_attempt(live, live->era, tick, live);
    options->on_error = usual.on_error;
    return ran;
}

static void run_old_frame(void *user) {
    TrLive *live = user;
    TrEngine *engine = live->app.engine;
    uint64_t first_serial = engine->state.next_serial;
    tr_engine_run_frame(engine, tr_timeline_at(&live->timeline, live->timeline.shown + 1)->input);
    tr_hand_changes_apply_to_newborn(&live->hand_changes, engine, first_serial);
    tr_input_expire(engine->game, tr_input_of(engine)->pending); // what a script has pressed meanwhile
}

static bool run_again(TrLive *live) {
    TrEngine *engine = live->app.engine;
    if (tr_engine_replay_status(engine).recording) {
        tr_engine_stop_recording(engine);
    }
    tr_spare_files(engine, engine);
    bool ran = tr_live_attempt(live, live->era, run_old_frame, live);
    tr_storage_set_tap(tr_storage_of(engine), (TrStorageTap){0});
    return ran;
}

// Those that every snapshot holds, unless running again may make their objects anew.
static void forget_old_hand_changes(TrLive *live) {
    uint64_t last = live->hand_changes.last_number;
    for (size_t i = 0; live->hand_changes.items.count && i < live->timeline.moments.count; i++) {
        const TrMoment *moment = &live->timeline.moments.items[i];
        last = moment->era && moment->progress.hand_changes < last ? moment->progress.hand_changes : last;
    }
    tr_hand_changes_forget(&live->hand_changes, last, live->timeline.moments.items->progress.next_serial);
}

static void record_video(void *user) {
    TrApp *app = user;
    tr_video_record(&app->video, app->engine);
}

static void refuse_netplay(const TrApp *app) {
    static const char WHY[] = "a game that is being edited cannot be shared";
    TrNetRequestKind kind = tr_net_take_request(app->engine).kind;
    if (kind == TR_REQUEST_LEAVE) {
        tr_net_report(app->engine, (TrNetStatus){.phase = TR_NET_OFF});
    } else if (kind != TR_REQUEST_NONE) {
        tr_report_note(app->game, "cannot %s: %s", kind == TR_REQUEST_HOST ? "host" : "join", WHY);
        tr_net_report(app->engine, (TrNetStatus){.phase = TR_NET_ENDED, .cause = WHY});
    }
}

// False if the clock declined, or the game is now held.
static bool run_frame(TrLive *live) {
    TrApp *app = &live->app;
    TrTimeline *timeline = &live->timeline;
    uint64_t frames = tr_runner_of(app->engine)->elapsed.frames;
    bool is_old = timeline->shown < tr_timeline_last(timeline);
    tr_script_play(&app->script, app->engine, app->loaded_frame + frames + 1);
    if (!(is_old ? run_again(live) : run_anew(live))) {
        tr_live_hold(live);
        return false;
    }
    if (tr_runner_of(app->engine)->elapsed.frames == frames) {
        return false;
    }
    tr_era_drop_meshes(live->era);
    tr_timeline_advance(timeline, live->era, progress_of(live));
    forget_old_hand_changes(live);
    refuse_netplay(app);
    if (is_old && timeline->shown == tr_timeline_last(timeline)) {
        live->paused = true;
        live->repeating = false;
    }
    tr_audio_update(app->audio, app->engine);
    tr_audio_file_record(&app->audio_file, app->engine);
    return !app->flags.video || tr_live_attempt_picture(live, record_video, app);
}

// A moment of an earlier era comes by way of a save, which gives it the edits since.
static bool go_to(TrLive *live, uint64_t number) {
    TrTimeline *timeline = &live->timeline;
    const TrMoment *moment = tr_timeline_at(timeline, number);
    if (moment->era != live->era) {
        tr_snapshot_put_back(moment->snapshot, TR_FIELD_LOCAL);
        if (!tr_live_take_over(live, moment->era, live->era->module)) {
            return false;
        }
        timeline->shown = number;
        tr_live_arrive(live);
    } else {
        timeline->shown = number;
        tr_string_set(&live->crash, "");
        tr_live_release_transients(live);
        tr_live_put_back(live);
        tr_live_resume_transients(live);
    }
    tr_hand_changes_apply(&live->hand_changes, live->app.engine, moment->progress.hand_changes);
    tr_timeline_visit(timeline, live->era, progress_of(live));
    return !tr_live_is_held(live);
}

// An engine that has crashed gives way to a new one before it runs again.
static bool make_ready(TrLive *live) {
    if (live->era->has_crashed || tr_view_of(live->app.engine)->settings.skips_game_code) {
        return tr_live_take_module(live, live->era->module);
    }
    tr_string_set(&live->crash, "");
    return true;
}

static void step(TrLive *live) {
    TrClock *clock = &tr_runner_of(live->app.engine)->clock, usual = *clock;
    if (tr_clock_is_real_time(clock)) {
        *clock = tr_clock_constant(tr_flags_step(&live->app.flags));
    }
    TrClock stepping = *clock;
    tr_timeline_cut(&live->timeline, true);
    run_frame(live);
    if (tr_clock_is_real_time(&usual) && clock->tr_kind == stepping.tr_kind &&
        clock->tr_seconds == stepping.tr_seconds) {
        *clock = usual;
    }
}

void tr_live_serve_requests(TrLive *live) {
    TrTimeline *timeline = &live->timeline;
    TrLiveRequests requests = live->requests;
    live->requests = (TrLiveRequests){0};
    if (requests.scrubs) {
        uint64_t moment = tr_timeline_nearest(timeline, requests.moment);
        live->repeating = false;
        if (moment == timeline->shown || go_to(live, moment)) {
            timeline->anchor = moment;
        }
    }
    if (requests.runs_again && go_to(live, tr_timeline_nearest(timeline, timeline->anchor)) && make_ready(live)) {
        timeline->anchor = timeline->shown;
        tr_timeline_cut(timeline, true);
        live->repeating = timeline->shown < tr_timeline_last(timeline);
        live->paused = !live->repeating;
    }
    if (requests.resumes && make_ready(live)) {
        if (!live->repeating && timeline->shown < tr_timeline_last(timeline)) {
            tr_hand_changes_forget_unborn(&live->hand_changes, live->app.engine);
        }
        tr_timeline_cut(timeline, live->repeating);
    }
    for (uint32_t i = 0; i < requests.steps && tr_app_frames_remain(&live->app) && make_ready(live); i++) {
        step(live);
    }
}

static bool is_playing(const TrLive *live) {
    return !live->paused && !tr_live_is_held(live) && tr_app_frames_remain(&live->app);
}

// With no monitor to wait for, and for frames that have their length already, each takes as long as it simulates.
static void keep_time(TrLive *live, double now) {
    live->frame_due = live->frame_due < now - MOST_BACKLOG ? now : live->frame_due;
    while (is_playing(live) && live->frame_due <= now && tr_host_seconds() < now + TR_DEFAULT_MAX_DELTA) {
        bool has_length = live->repeating || !tr_clock_is_real_time(&tr_runner_of(live->app.engine)->clock);
        double delta = run_frame(live) && has_length ? tr_input_of(live->app.engine)->delta : 0;
        live->frame_due += delta > 0 ? delta : 1.0 / 60;
    }
    live->rest = live->frame_due - tr_host_seconds();
}

// Runs the steps that have come due.
static void follow_clock(TrLive *live, double now) {
    TrApp *app = &live->app;
    const TrClock *clock = &tr_runner_of(app->engine)->clock;
    live->now = tr_clock_is_paced(clock) ? tr_pacer_time(&app->pacer, now) : now;
    bool is_behind = true;
    while (is_behind && run_frame(live)) {
        is_behind =
            is_playing(live) && tr_clock_is_behind(clock, live->now) && tr_host_seconds() < now + TR_DEFAULT_MAX_DELTA;
    }
    app->fraction = is_playing(live) ? tr_clock_fraction(clock, live->now) : 1;
}

void tr_live_play(TrLive *live) {
    double now = live->now = tr_host_seconds();
    live->app.fraction = 1;
    if (!is_playing(live)) {
        tr_audio_pause(live->app.audio);
        live->frame_due = 0;
    } else if (live->app.flags.headless || live->repeating) {
        keep_time(live, now);
    } else {
        follow_clock(live, now);
    }
}
