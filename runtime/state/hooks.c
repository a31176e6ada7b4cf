#include "world/state_hooks.h"

#include "state/replay/recording.h"
#include "state/save/files.h"
#include "state/save/requests.h"
#include "state/snapshot/history.h"

void tr_state_after_start(TrEngine *engine) {
    tr_requests_serve(engine);
    tr_history_remember(engine);
    tr_recording_after_start(engine);
}

void tr_state_before_travel(TrEngine *engine) {
    tr_requests_serve_before_travel(engine);
}

void tr_state_before_last_close(TrEngine *engine) {
    tr_requests_serve_last(engine);
}

void tr_state_after_frame(TrEngine *engine) {
    if (!tr_requests_serve(engine)) {
        tr_history_remember(engine);
    }
    tr_recording_after_frame(engine);
}

void tr_state_destroy(TrEngine *engine) {
    tr_requests_destroy(engine);
    tr_history_destroy(engine);
    tr_files_destroy(engine);
    tr_recording_destroy(engine);
}
