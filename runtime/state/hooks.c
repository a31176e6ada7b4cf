#include "sim/state_hooks.h"

#include "state/files.h"
#include "state/history.h"
#include "state/recording.h"
#include "state/requests.h"

void tr_state_after_start(TrEngine *engine) {
    tr_requests_serve(engine);
    tr_history_after_frame(engine);
    tr_recording_after_start(engine);
}

void tr_state_after_frame(TrEngine *engine) {
    tr_history_after_frame(engine);
    tr_requests_serve(engine);
    tr_recording_after_frame(engine);
}

void tr_state_destroy(TrEngine *engine) {
    tr_history_destroy(engine);
    tr_requests_destroy(engine);
    tr_files_destroy(engine);
    tr_recording_destroy(engine);
}
