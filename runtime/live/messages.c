// What the driver asks of the host. Each change is answered once, as taken or as refused.
#include "live/session.h"

#include "app/report.h"
#include "os/host_time.h"

#include <inttypes.h>

// The flags are read for the first build of the game.
static bool open_app(TrLive *live, TrLiveModule *module) {
    if (!tr_app_open(&live->app, module->game, live->argc, live->argv)) {
        live->unopened = module;
        module->users++;
        live->over = true;
        return false;
    }
    live->era = tr_era_first(live->app.engine, module);
    tr_library_init(&live->library, &live->app);
    tr_inspector_show_status(live);
    live->inspector = live->app.flags.headless ? NULL : tr_inspector_open(live);
    return true;
}

static bool take_module(TrLive *live, const char *path) {
    live->building = false;
    tr_string_set(&live->build_error, "");
    tr_string_set(&live->refusal, "");
    TrString cause = {0};
    TrLiveModule *module = tr_module_open(path, &cause);
    if (!module) {
        tr_string_format(&live->refusal, "the new code cannot be loaded: %s", tr_str(cause));
        (void)fprintf(stderr, "%s: error: %s\n", live->era ? live->app.game->name : "troupe dev",
                      tr_str(live->refusal));
        tr_string_free(&cause);
        return false;
    }
    bool taken = (live->era || open_app(live, module)) && tr_live_take_module(live, module);
    tr_module_release(module);
    return taken;
}

static void take_assets(TrLive *live, const json_t *list) {
    TrPaths paths = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        TR_PUSH(paths, (char *)tr_text_or_empty_(json_string_value(json_array_get(list, i))));
    }
    tr_library_renew(&live->library, live->app.engine, &paths);
    free((void *)paths.items);
    tr_string_set(&live->notes, "");
    live->version++;
}

static void answer(TrLive *live, bool taken, const char *what, double began) {
    if (!taken) {
        json_t *why = json_string(tr_str(tr_string_length(live->refusal) ? live->refusal : live->crash));
        tr_driver_send(&live->driver, "refused", json_pack("{so}", "message", why ? why : json_string("")));
        return;
    }
    uint64_t frame = tr_engine_frame(live->app.engine);
    double milliseconds = 1000 * (tr_host_seconds() - began);
    if (what) {
        (void)fprintf(stderr, "%s: took in %s at frame %" PRIu64 " (%.0f ms)\n", live->app.game->name, what, frame,
                      milliseconds);
    }
    tr_driver_send(&live->driver, "taken",
                   json_pack("{sIsIsf}", "frame", (json_int_t)frame, "gl_objects",
                             (json_int_t)tr_display_gl_objects(live->app.display), "milliseconds", milliseconds));
}

static void take_change(TrLive *live, const char *path, const json_t *assets) {
    double began = tr_host_seconds();
    bool had_game = live->era != NULL, taken = had_game;
    if (live->era && json_array_size(assets)) {
        take_assets(live, assets);
    }
    if (path) {
        taken = take_module(live, path);
    } else if (live->era && tr_live_is_held(live)) {
        tr_live_take_module(live, live->era->module); // the file may be what was wrong
    }
    answer(live, taken, !had_game || !live->app.started ? NULL : path ? "the edit" : "the assets", began);
}

static void serve(TrLive *live, json_t *message) {
    json_t *value = json_object_get(message, "notes");
    if (value) {
        json_decref(live->field_notes);
        live->field_notes = json_incref(value);
    }
    value = json_object_get(message, "edited");
    if (value) {
        json_array_append(live->answers, value);
    }
    live->building |= json_is_true(json_object_get(message, "building"));
    const char *error = json_string_value(json_object_get(message, "error"));
    if (error) {
        live->building = false;
        tr_string_set(&live->build_error, error);
    }
    const char *path = json_string_value(json_object_get(message, "load"));
    if (path || json_object_get(message, "assets")) {
        take_change(live, path, json_object_get(message, "assets"));
    }
}

void tr_live_serve_driver(TrLive *live) {
    for (json_t *message; !live->over && (message = tr_driver_receive(&live->driver)) != NULL;) {
        serve(live, message);
        json_decref(message);
    }
}
