// Reports a run's failures on standard error, and remembers those that make its exit status 1.
#ifndef TR_APP_FAILURES_H
#define TR_APP_FAILURES_H

#include "app/app.h"
#include "systems/storage/storage.h"

#include <troupe/save.h>

void tr_failures_forget(void);
bool tr_failures_occurred(void);

// An engine's `on_error`, for a run that any error makes a failure.
void tr_failures_print_error(const TrError *error, void *user);

// Listeners for saves and loads. The second also counts a failed save, for when no player is there to try again.
void tr_failures_print_file_result(TrEngine *engine, TrFileAccess access, TrSaveResult result);
void tr_failures_judge_file_result(TrEngine *engine, TrFileAccess access, TrSaveResult result);

// These print the engine's error, the recording's, or whichever of the two a replay has. Each gives false.
bool tr_app_report_failure(TrApp *app);
bool tr_app_report_recording(const TrApp *app);
bool tr_app_report_replay(TrApp *app);

#endif
