// Running the frames of a shared game. A prediction that would have an effect is only marked, and runs again for real.
#include "net/ring.h"

#include "net/leftovers.h"
#include "state/replay/recording.h"
#include "state/save/requests.h"
#include "state/snapshot/snapshot.h"
#include "systems/assets/assets.h"
#include "systems/menu/menus.h"
#include "systems/storage/prediction.h"

#include <troupe/save.h>

#include <string.h>

// While rollbacks come this many confirmed frames apart or fewer, a prediction much further ahead is sure to be run
// again, and is not hashed.
enum { STORM_GAP = 2 };

static void hear_files(TrFrames *frames, TrBytes *answers, const TrSpan *told) {
    TrAccess *access = tr_access_of(frames->engine);
    access->agree = answers ? tr_answers_agree : NULL;
    access->user = &frames->answers;
    frames->answers.given = answers;
    frames->answers.told = told;
    frames->answers.position = 0;
    if (answers) {
        answers->count = 0;
    }
}

TrHush tr_ring_hush(TrFrames *frames, TrBytes *answers, TrBytes *accesses) {
    TrEngine *engine = frames->engine;
    TrHush hush = {engine->options.on_trace};
    engine->options.on_trace = NULL;
    *tr_prediction_of(engine) = (TrPrediction){.shared = true, .predicting = true};
    hear_files(frames, answers, NULL);
    accesses->count = 0;
    tr_recording_divert(engine, accesses);
    return hush;
}

void tr_ring_unhush(TrFrames *frames, TrHush hush) {
    frames->engine->options.on_trace = hush.on_trace;
    tr_prediction_of(frames->engine)->predicting = false;
    hear_files(frames, NULL, NULL);
    tr_recording_divert(frames->engine, NULL);
}

// An error from between frames is this machine's alone, and must not keep the next one from running.
static void report_stray_error(TrEngine *engine) {
    if (engine->call.failed) {
        tr_engine_report_error(engine);
        engine->call.failed = engine->failure.shown = false;
    }
}

void tr_ring_show(TrFrames *frames, uint64_t frame) {
    TrEngine *engine = frames->engine;
    TrHush hush = tr_ring_hush(frames, &frames->unwanted, &frames->unwanted);
    engine->busy = true;
    tr_snapshot_read_whole(tr_ring_at(frames, frame)->state);
    engine->busy = false;
    tr_ring_unhush(frames, hush);
    report_stray_error(engine);
    tr_runner_of(engine)->elapsed = tr_ring_at(frames, frame)->elapsed;
}

// A frame that changes the leftovers is deferred, so those of the last confirmed one are right for all that can stand.
void tr_ring_go_back(TrFrames *frames, uint64_t frame) {
    tr_ring_show(frames, frame);
    tr_leftovers_put_back(frames->engine, tr_span_of(frames->leftovers));
    tr_menu_system.replaced(frames->engine);
    tr_runner_of(frames->engine)->rollbacks++;
    frames->latest = frame;
}

static void go_back(TrFrames *frames, uint64_t frame) {
    if (frame != frames->latest) {
        tr_ring_go_back(frames, frame);
        frames->stormy = frames->confirmed - frames->went_back_at <= STORM_GAP;
        frames->went_back_at = frames->confirmed;
    }
}

static void keep_state(TrFrames *frames, TrRingFrame *frame) {
    TrEngine *engine = frames->engine;
    frame->state = frame->state ? frame->state : tr_snapshot_create(engine);
    engine->busy = true;
    frame->cost = tr_snapshot_write_whole(frame->state);
    engine->busy = false;
    frame->hashed = !frames->stormy || frames->confirmed - frames->went_back_at > STORM_GAP ||
                    frames->latest - frames->confirmed <= STORM_GAP + 1;
    frame->hash = frame->hashed ? tr_engine_hash(engine) : 0;
    frame->elapsed = tr_runner_of(engine)->elapsed;
}

void tr_ring_start(TrFrames *frames, uint64_t frame) {
    frames->first = frames->confirmed = frames->latest = frames->furthest = frames->assets_changed_at = frame;
    frames->oldest_state = frame;
    frames->cost = 0;
    frames->quit = false;
    tr_ring_at(frames, frame)->answers.count = 0;
    keep_state(frames, tr_ring_at(frames, frame));
    tr_leftovers_take(frames->engine, &frames->leftovers);
}

static bool has_run_with(const TrFrames *frames, uint64_t frame, const TrFrameInput *input) {
    const TrFrameInput *used = tr_ring_at(frames, frame)->input;
    return frame <= frames->latest && used->delta == input->delta &&
           memcmp(used->frame, input->frame, tr_input_frame_size(input->game)) == 0;
}

// Runs the frame after the latest. False if it failed.
static bool run(TrFrames *frames, const TrFrameInput *input, bool *quit) {
    TrEngine *engine = frames->engine;
    TrRunner *runner = tr_runner_of(engine);
    TrRingFrame *frame = tr_ring_at(frames, ++frames->latest);
    frames->run_again += frames->latest <= frames->furthest;
    frames->furthest = frames->latest > frames->furthest ? frames->latest : frames->furthest;
    frame->input = frame->input ? frame->input : tr_frame_input_create(engine->game);
    frame->input->delta = input->delta;
    memcpy(frame->input->frame, input->frame, tr_input_frame_size(engine->game));

    bool host_quit = runner->quit;
    runner->quit = false;
    bool ran = tr_engine_run_frame(engine, frame->input);
    *quit = runner->quit;
    runner->quit = host_quit;
    keep_state(frames, frame);
    return ran;
}

bool tr_frames_predict(TrFrames *frames, uint64_t number, const TrFrameInput *input) {
    if (frames->quit || number <= frames->confirmed || number > frames->latest + 1 ||
        number - frames->confirmed > TR_FRAMES_AHEAD) {
        return false;
    }
    if (has_run_with(frames, number, input)) {
        return true;
    }
    TrEngine *engine = frames->engine;
    report_stray_error(engine);
    go_back(frames, number - 1);
    TrRingFrame *frame = tr_ring_at(frames, number);
    uint64_t failures = engine->failure.count;
    TrHush hush = tr_ring_hush(frames, &frame->answers, &frame->accesses);
    bool quit = false, ran = run(frames, input, &quit);
    frame->deferred =
        !ran || quit || hush.on_trace || tr_prediction_of(engine)->deferred || tr_requests_are_waiting(engine);
    tr_ring_unhush(frames, hush);
    engine->failure.count = failures;
    engine->failure.shown = false;
    return true;
}

static bool stands(const TrFrames *frames, uint64_t number, const TrFrameInput *input, TrSpan told) {
    const TrRingFrame *frame = tr_ring_at(frames, number);
    if (!has_run_with(frames, number, input) || frame->deferred || !frame->hashed || frames->watcher ||
        tr_recording_awaits_save(frames->engine)) {
        return false;
    }
    return !frames->answers.joined ||
           (told.size == frame->answers.count && (!told.size || !memcmp(told.start, frame->answers.items, told.size)));
}

static bool run_for_real(TrFrames *frames, const TrFrameInput *input, TrSpan told) {
    TrEngine *engine = frames->engine;
    report_stray_error(engine);
    tr_frames_settle(frames);
    hear_files(frames, &tr_ring_at(frames, frames->latest + 1)->answers, &told);
    bool ran = run(frames, input, &frames->quit);
    hear_files(frames, NULL, NULL);
    tr_leftovers_take(engine, &frames->leftovers);
    if (frames->quit) {
        tr_engine_quit(engine);
    }
    return ran;
}

static void free_old_states(TrFrames *frames) {
    frames->cost += tr_ring_at(frames, frames->confirmed)->cost;
    while (frames->cost > TR_FRAMES_BUDGET || frames->confirmed - frames->oldest_state >= TR_FRAMES_KEPT) {
        tr_snapshot_empty(tr_ring_at(frames, frames->oldest_state++)->state);
        frames->cost -= tr_ring_at(frames, frames->oldest_state)->cost;
    }
}

// Once no rollback can reach back past the last change.
static void free_spare_assets(TrFrames *frames) {
    if (frames->asset_changes != tr_assets_changes(frames->engine)) {
        frames->asset_changes = tr_assets_changes(frames->engine);
        frames->assets_changed_at = frames->furthest + 1;
    } else if (frames->confirmed == frames->assets_changed_at) {
        tr_assets_keep_spares(frames->engine, true);
    }
}

bool tr_frames_confirm(TrFrames *frames, const TrFrameInput *input, TrSpan answers) {
    if (frames->quit) {
        return true;
    }
    const TrRingFrame *frame = tr_ring_at(frames, frames->confirmed + 1);
    bool ran = true;
    if (stands(frames, frames->confirmed + 1, input, answers)) {
        tr_recording_add_frame(frames->engine, frame->input, tr_span_of(frame->accesses), frame->hash);
    } else {
        ran = run_for_real(frames, input, answers);
    }
    frames->confirmed++;
    free_old_states(frames);
    free_spare_assets(frames);
    if (frames->watcher) {
        frames->watcher(frames->watcher_user);
    }
    return ran;
}

void tr_frames_settle(TrFrames *frames) {
    go_back(frames, frames->confirmed);
    tr_recording_catch_up(frames->engine);
}

TrSpan tr_frames_answers(const TrFrames *frames) {
    return tr_span_of(tr_ring_at(frames, frames->confirmed)->answers);
}

void tr_frames_watch(TrFrames *frames, void (*watcher)(void *user), void *user) {
    frames->watcher = watcher;
    frames->watcher_user = user;
}

uint64_t tr_frames_confirmed(const TrFrames *frames) {
    return frames->confirmed;
}

uint64_t tr_frames_latest(const TrFrames *frames) {
    return frames->latest;
}

uint64_t tr_frames_run_again(const TrFrames *frames) {
    return frames->run_again;
}

uint64_t tr_frames_oldest(const TrFrames *frames) {
    return frames->oldest_state;
}

bool tr_frames_hash(const TrFrames *frames, uint64_t frame, uint64_t *hash) {
    bool kept = frame >= frames->first && frame <= frames->confirmed && frames->confirmed - frame < TR_FRAMES_KEPT;
    *hash = kept ? tr_ring_at(frames, frame)->hash : 0;
    return kept;
}
