#include "app/sync_test.h"

#include "app/report.h"

#include <inttypes.h>

bool tr_app_check_sync(TrApp *app) {
    TrSyncVerdict verdict = tr_sync_test_after(app->sync_test);
    uint64_t frame = app->loaded_frame + verdict.frame;
    if (verdict.local) {
        tr_report_note(app->game,
                       "frame %" PRIu64 " depends on the local field %s, so a networked game would use its default: %s",
                       frame, verdict.local, verdict.difference);
        return true;
    }
    return !verdict.difference ||
           tr_report_error(app->game,
                           "frame %" PRIu64 " differs when it is run again: %s\n"
                           "Something outside the state decides it: a static or global variable, a transient field, "
                           "rand(), the clock or a file.",
                           frame, verdict.difference);
}
