// From the end of a run to its files and its exit status.
#include "app/app.h"

#include "app/failures.h"
#include "app/report.h"
#include "net/locals.h"
#include "os/draft.h"
#include "os/signals.h"
#include "state/save/files.h"

#include <troupe/dump.h>
#include <troupe/replay.h>

#include <errno.h>
#include <string.h>

enum { WHY_SIZE = 1024 };

static bool dump_to_path(TrWorld *world, const char *path) {
    TrDraft draft;
    return tr_draft_begin(&draft, path, TR_AWAIT_READER) && tr_draft_finish(&draft, tr_world_dump(world, draft.stream));
}

static bool write_dump(const TrGame *game, TrWorld *world, const char *path) {
    bool piped = strcmp(path, "-") == 0;
    return (piped ? tr_world_dump(world, stdout) : dump_to_path(world, path)) ||
           tr_report_error(game, "cannot write the dump to %s: %s", piped ? "standard output" : path, strerror(errno));
}

static bool write_screenshot(const TrApp *app) {
    char why[WHY_SIZE] = "";
    return tr_display_screenshot(app->display, app->engine, app->flags.screenshot, why, sizeof why) ||
           tr_report_error(app->game, "%s", why);
}

static bool write_save(const TrApp *app) {
    if (app->flags.save && app->last_frame_failed) {
        return tr_report_error(app->game, "%s is left as it was, since the game failed", app->flags.save);
    }
    return !app->flags.save || tr_engine_save(app->engine, app->flags.save);
}

// Each file is tried whatever became of the others. A world is dumped and shot even after a failed frame.
static bool write_results(const TrApp *app) {
    const TrFlags *flags = &app->flags;
    tr_signals_outlast_readers();
    bool saved = write_save(app);
    bool recorded = !flags->record || tr_engine_stop_recording(app->engine) || tr_app_report_recording(app);
    TrWorld *world = tr_engine_world(app->engine);
    bool dumped = !world || !flags->dump || write_dump(app->game, world, flags->dump);
    bool shot = !world || !flags->screenshot || write_screenshot(app);
    return saved && recorded && dumped && shot;
}

static bool was_interrupted(const TrApp *app) {
    bool has_end = app->flags.has_frames || app->flags.replay;
    return tr_signals_stop_asked() && has_end && tr_app_frames_remain(app);
}

// False if the video or the sound's file could not be completed, or if the game failed at any time, its shutdown
// included.
static bool close_engine(TrApp *app) {
    tr_sync_test_destroy(app->sync_test);
    tr_audio_close(app->audio);
    bool filmed = tr_video_finish(&app->video, app->engine);
    bool taped = tr_audio_file_finish(&app->audio_file, app->started);
    tr_display_close(app->display);
    tr_files_listen(app->engine, tr_failures_judge_file_result);
    tr_locals_keep_aside(app->engine);
    tr_netplay_free(&app->net);
    tr_engine_destroy(app->engine);
    tr_asset_log_free(&app->asset_log);
    tr_signals_release();
    return filmed && taped && !tr_failures_occurred();
}

int tr_app_finish(TrApp *app) {
    tr_netplay_stop(app);
    TrExitStatus status = app->status;
    if (app->started && !write_results(app)) {
        status = TR_EXIT_FAILED;
    } else if (app->engine && status == TR_EXIT_OK && was_interrupted(app)) {
        status = TR_EXIT_INTERRUPTED;
    }
    if (app->engine && !close_engine(app)) {
        status = TR_EXIT_FAILED;
    }
    tr_script_free(&app->script);
    tr_flag_files_free(&app->files);
    *app = (TrApp){0};
    return (int)status;
}
