// The host's turns, from its first message to its exit status.
#include "live/session.h"

#include "os/host_time.h"
#include "os/signals.h"
#include "systems/input/raw.h"
#include "systems/smoothing/smoothing.h"
#include "systems/view/view.h"

#include <signal.h>

static const double USUAL_PATIENCE = 5, IDLE_REST = 0.1;

void tr_live_open(TrLive *live, int socket, int argc, char **argv) {
    *live = (TrLive){.argc = argc, .argv = argv, .driver.socket = socket, .answers = json_array()};
    const char *patience = getenv("TROUPE_LIVE_PATIENCE");
    tr_guard_install(patience ? strtod(patience, NULL) : USUAL_PATIENCE);
}

// A fault leaves the callbacks out of every picture, until the game goes on.
bool tr_live_attempt_picture(TrLive *live, void (*draw)(void *user), void *user) {
    bool drawn = tr_live_attempt(live, live->era, draw, user);
    tr_smoothing_unblend(live->app.engine);
    if (drawn) {
        return true;
    }
    TrViewSettings *view = &tr_view_of(live->app.engine)->settings;
    live->draws_nothing = view->skips_game_code;
    view->skips_game_code = true;
    tr_display_start_afresh(live->app.display, live->app.game);
    if (live->app.started) {
        tr_live_hold(live);
    }
    return false;
}

static void draw(void *user) {
    TrApp *app = user;
    tr_smoothing_blend(app->engine, app->started ? app->fraction : 1);
    tr_display_draw(app->display, app->engine);
}

static void keep_touches(TrLive *live) {
    if (live->touched && live->app.started) {
        tr_live_keep_moment(live);
    }
}

void tr_live_draw_game(TrLive *live) {
    live->draws_nothing &= tr_view_of(live->app.engine)->settings.skips_game_code;
    if (!live->draws_nothing) {
        tr_live_attempt_picture(live, draw, &live->app);
    }
}

static bool take_input(TrLive *live) {
    TrApp *app = &live->app;
    bool hears = !app->flags.input && !live->paused && !live->repeating && !tr_live_is_held(live);
    if (live->hears_devices && !hears) {
        tr_input_release_all(app->engine);
    }
    live->hears_devices = hears;
    return tr_display_poll(app->display, app->engine, hears);
}

static void show(TrLive *live) {
    TrApp *app = &live->app;
    tr_inspector_draw(live->inspector, live);
    live->rest = tr_display_present(app->display, app->engine);
    double now = tr_host_seconds();
    tr_frame_times_add(&app->overlay.times, now - app->frame_began);
    app->frame_began = now;
}

static void gather_errors(TrLive *live) {
    const char *parts[] = {tr_str(live->build_error), tr_str(live->refusal),
                           tr_library_faults(&live->library, live->app.engine)};
    tr_string_set(&live->errors, "");
    for (size_t i = 0; i < TR_COUNT_OF(parts); i++) {
        if (*parts[i]) {
            tr_string_format(&live->errors, "%s%s%s", tr_str(live->errors), tr_string_length(live->errors) ? "\n" : "",
                             parts[i]);
        }
    }
}

bool tr_live_turn(TrLive *live) {
    TrApp *app = &live->app;
    live->rest = IDLE_REST;
    keep_touches(live);
    tr_live_serve_driver(live);
    if (live->era) {
        gather_errors(live);
    }
    if (live->driver.closed && live->era && !tr_signals_stop_asked()) {
        (void)raise(SIGINT);
    }
    if (live->over || live->driver.closed || (live->era && tr_signals_stop_asked()) ||
        (app->started && !tr_app_frames_remain(app))) {
        return false;
    }
    bool has_window = live->era && !app->flags.headless;
    if (has_window && !take_input(live)) {
        return false;
    }
    if (app->started) {
        keep_touches(live);
        tr_live_serve_requests(live);
        tr_live_play(live);
    }
    if (has_window) {
        show(live);
    }
    return true;
}

typedef struct Ending {
    TrApp *app;
    int status;
} Ending;

static void finish_app(void *user) {
    Ending *ending = user;
    ending->status = tr_app_finish(ending->app);
}

static void free_texts(TrLive *live) {
    TrString *texts[] = {&live->build_error, &live->refusal, &live->errors, &live->crash, &live->notes};
    for (size_t i = 0; i < TR_COUNT_OF(texts); i++) {
        tr_string_free(texts[i]);
    }
    json_decref(live->field_notes);
    json_decref(live->answers);
    json_decref(live->answer);
}

int tr_live_finish(TrLive *live) {
    tr_inspector_close(live->inspector);
    tr_hand_changes_free(&live->hand_changes);
    tr_timeline_free(&live->timeline);
    Ending ending = {&live->app, TR_EXIT_FAILED};
    if (live->era) {
        tr_era_drop_meshes(live->era);
        live->library.app = NULL;
        TrFault fault;
        if (!tr_guard_run(live->era->module, finish_app, &ending, &fault)) {
            tr_live_end_at_fault(live, &fault);
        }
        live->era->engine = NULL;
        tr_era_release(live->era);
        tr_library_free(&live->library);
    } else if (live->unopened) {
        finish_app(&ending);
        tr_module_release(live->unopened);
    }
    free_texts(live);
    tr_driver_close(&live->driver);
    tr_guard_remove();
    return ending.status;
}
