#include "app/failures.h"

#include "app/report.h"
#include "app/saves.h"
#include "engine/runner.h"
#include "systems/storage/storage.h"
#include "world/engine.h"

#include <troupe/replay.h>

// A global, since the callbacks' only `user` pointer is the engine's, which game code can read and take for its own.
static bool game_failed;

void tr_failures_forget(void) {
    game_failed = false;
}

bool tr_failures_occurred(void) {
    return game_failed;
}

void tr_failures_print_error(const TrError *error, void *user) {
    (void)user;
    tr_error_print(error, "");
    game_failed = true;
}

void tr_failures_print_file_result(TrEngine *engine, TrFileAccess access, TrSaveResult result) {
    if (tr_runner_of(engine)->quit) {
        tr_failures_judge_file_result(engine, access, result); // the player is not there to be told
    } else {
        tr_saves_print_result(engine->game, result);
    }
}

// A replay writes no files, so a save that fails in one was a failure of the recorded run.
void tr_failures_judge_file_result(TrEngine *engine, TrFileAccess access, TrSaveResult result) {
    tr_saves_print_result(engine->game, result);
    if (access == TR_FILE_WRITE && !result.ok && tr_storage_reaches_files(tr_storage_of(engine), TR_FOR_GAME)) {
        game_failed = true;
    }
}

bool tr_app_report_failure(TrApp *app) {
    tr_failures_print_error(tr_engine_error(app->engine), NULL);
    app->last_frame_failed = true;
    return false;
}

bool tr_app_report_recording(const TrApp *app) {
    return tr_report_error(app->game, "%s", tr_engine_replay_status(app->engine).cause);
}

// The game can fail, the run can differ from its recording, or both.
bool tr_app_report_replay(TrApp *app) {
    if (tr_engine_error(app->engine)) {
        tr_app_report_failure(app);
    }
    return *tr_engine_replay_status(app->engine).cause && tr_app_report_recording(app);
}
