// How a shared game begins and ends on one engine, and its state as bytes: the frame's number, the sizes of its
// leftovers and of any local fields that are shared, those two, and a save.
#include "net/ring.h"

#include "net/leftovers.h"
#include "net/locals.h"
#include "state/instance.h"
#include "state/replay/recording.h"
#include "state/restore.h"
#include "state/save/requests.h"
#include "state/snapshot/history.h"
#include "systems/assets/assets.h"
#include "systems/storage/prediction.h"

enum { NUMBER_SIZE = 8, HEAD_SIZE = 3 * NUMBER_SIZE };

typedef struct Parts {
    uint64_t frame;
    TrSpan leftovers, locals, save;
} Parts;

static TrFrames *create(TrEngine *engine) {
    TrFrames *frames = tr_alloc_zeroed(1, sizeof *frames);
    frames->engine = engine;
    tr_access_confine(engine);
    return frames;
}

void tr_ring_share(TrFrames *frames, uint64_t frame) {
    TrEngine *engine = frames->engine;
    tr_prediction_of(engine)->shared = true;
    tr_history_clear(engine);
    tr_requests_drop_rewind(engine);
    tr_assets_keep_spares(engine, true);
    tr_recording_ask_for_save(engine);
    tr_recording_catch_up(engine);
    tr_ring_start(frames, frame);
}

TrFrames *tr_frames_host(TrEngine *engine) {
    TrFrames *frames = create(engine);
    tr_ring_share(frames, 0);
    return frames;
}

// Of the game, or else of the instance's file.
static char *write_save(TrFrames *frames, uint64_t frame, TrSaveScope scope, size_t *size, TrString *cause) {
    TrEngine *engine = frames->engine;
    if (frame != frames->latest) {
        tr_ring_show(frames, frame);
    }
    char *text =
        scope == TR_SAVE_GAME ? tr_save_write_shared(engine, size, cause) : tr_save_write(engine, scope, size, cause);
    if (frame != frames->latest) {
        tr_ring_show(frames, frames->latest);
    }
    return text;
}

char *tr_frames_state(TrFrames *frames, size_t *size, TrString *cause) {
    bool has_locals = tr_access_of(frames->engine)->own_locals != NULL;
    size_t locals_size = 0;
    char *locals = has_locals ? write_save(frames, frames->confirmed, TR_SAVE_INSTANCE, &locals_size, cause) : NULL;
    char *text = locals || !has_locals ? write_save(frames, frames->confirmed, TR_SAVE_GAME, size, cause) : NULL;
    TrBytes state = {0};
    if (text) {
        tr_bytes_add_fixed(&state, frames->confirmed, NUMBER_SIZE);
        tr_bytes_add_fixed(&state, frames->leftovers.count, NUMBER_SIZE);
        tr_bytes_add_fixed(&state, locals_size, NUMBER_SIZE);
        tr_bytes_add(&state, frames->leftovers.items, frames->leftovers.count);
        tr_bytes_add(&state, locals, locals_size);
        tr_bytes_add(&state, text, *size);
        *size = state.count;
    }
    free(locals);
    free(text);
    return (char *)state.items;
}

bool tr_frames_save(TrFrames *frames, uint64_t frame, const char *path, TrString *cause) {
    if (frame < frames->oldest_state || frame > frames->confirmed) {
        tr_string_set(cause, "that frame is no longer kept");
        return false;
    }
    size_t size = 0;
    char *text = write_save(frames, frame, TR_SAVE_GAME, &size, cause);
    if (!text) {
        return false;
    }
    TrFileOutcome outcome = tr_storage_write(tr_storage_of(frames->engine), TR_FOR_HOST, path, text, size);
    bool written = outcome.status == TR_FILE_OK;
    tr_string_set(cause, tr_str(outcome.cause));
    tr_file_outcome_free(&outcome);
    free(text);
    return written;
}

static bool split(TrSpan state, Parts *parts) {
    if (state.size < HEAD_SIZE) {
        return false;
    }
    uint64_t frame = tr_fixed_read(state.start, NUMBER_SIZE);
    uint64_t leftovers = tr_fixed_read(state.start + NUMBER_SIZE, NUMBER_SIZE);
    uint64_t locals = tr_fixed_read(state.start + HEAD_SIZE - NUMBER_SIZE, NUMBER_SIZE);
    size_t rest = state.size - HEAD_SIZE;
    if (frame > INT64_MAX || leftovers > rest || locals > rest - leftovers) {
        return false;
    }
    const char *at = state.start + HEAD_SIZE;
    *parts = (Parts){frame,
                     {at, (size_t)leftovers},
                     {at + leftovers, (size_t)locals},
                     {at + leftovers + locals, rest - (size_t)(leftovers + locals)}};
    return true;
}

static TrLoader *read_save(TrEngine *engine, TrSpan state, Parts *parts, TrString *cause) {
    if (!split(state, parts)) {
        tr_string_set(cause, "it is damaged");
        return NULL;
    }
    char *text = tr_duplicate_bytes(parts->save.start, parts->save.size);
    TrLoader *loader = tr_loader_create(engine, text, parts->save.size, (TrLoadOptions){.scope = TR_SAVE_GAME}, cause);
    free(text);
    return loader;
}

// Any that cannot be read keep their defaults, and the hashes will tell.
static void take_locals(TrEngine *engine, TrSpan locals, TrString *notes) {
    if (!locals.size) {
        tr_locals_take_back(engine);
    } else if (tr_locals_set_aside(engine)) {
        TrString cause = {0};
        char *text = tr_duplicate_bytes(locals.start, locals.size);
        tr_save_read(engine, text, locals.size, (TrLoadOptions){.scope = TR_SAVE_INSTANCE, .only_local = true}, &cause,
                     notes);
        free(text);
        tr_string_free(&cause);
    }
}

static void take_state(TrFrames *frames, TrLoader *loader, const Parts *parts) {
    TrEngine *engine = frames->engine;
    TrAccess *access = tr_access_of(engine);
    frames->answers.joined = access->joined = true;
    TrString notes = {0};
    TrHush hush = tr_ring_hush(frames, &frames->unwanted, &frames->unwanted);
    engine->busy = true;
    tr_loader_commit(loader, false, &notes);
    take_locals(engine, parts->locals, &notes);
    tr_restore_end(engine);
    engine->busy = false;
    tr_ring_unhush(frames, hush);
    tr_string_free(&notes);
    tr_leftovers_put_back(engine, parts->leftovers);
    tr_ring_share(frames, parts->frame);
}

TrFrames *tr_frames_join(TrEngine *engine, TrSpan state, TrString *cause) {
    // The saves that the player's own game has asked for.
    engine->busy = true;
    TR_TELL_SYSTEMS(engine, replacing, engine);
    engine->busy = false;
    Parts parts;
    TrLoader *loader = read_save(engine, state, &parts, cause);
    if (!loader) {
        return NULL;
    }
    TrFrames *frames = create(engine);
    if (engine->instance && !tr_instance_has_locals(engine->instance->tr_class)) {
        frames->own_instance = tr_save_write(engine, TR_SAVE_INSTANCE, &frames->own_instance_size, cause);
    }
    tr_access_of(engine)->doubts_locals = engine->instance && tr_instance_has_locals(engine->instance->tr_class);
    tr_access_set_foreign(engine, true);
    take_state(frames, loader, &parts);
    return frames;
}

bool tr_frames_rejoin(TrFrames *frames, TrSpan state, TrString *cause) {
    tr_frames_settle(frames);
    Parts parts;
    TrLoader *loader = read_save(frames->engine, state, &parts, cause);
    if (loader) {
        take_state(frames, loader, &parts);
    }
    return loader != NULL;
}

// Without one to go back to, the instance is still another's, and its file goes on being left alone.
static void take_back_instance(TrFrames *frames) {
    TrEngine *engine = frames->engine;
    TrString cause = {0}, notes = {0};
    bool is_own = !frames->answers.joined || tr_instance_has_locals(engine->instance->tr_class);
    if (frames->own_instance) {
        is_own = tr_save_read(engine, frames->own_instance, frames->own_instance_size,
                              (TrLoadOptions){.scope = TR_SAVE_INSTANCE}, &cause, &notes);
    }
    if (tr_locals_take_back(engine) || frames->own_instance) {
        tr_recording_ask_for_save(engine);
        tr_recording_catch_up(engine);
    }
    tr_access_of(engine)->joined = !is_own;
    tr_string_free(&cause);
    tr_string_free(&notes);
}

void tr_frames_end(TrFrames *frames) {
    if (!frames) {
        return;
    }
    tr_frames_settle(frames);
    *tr_prediction_of(frames->engine) = (TrPrediction){0};
    take_back_instance(frames);
    for (TrRingFrame *frame = frames->ring; frame < frames->ring + TR_RING_SIZE; frame++) {
        tr_snapshot_destroy(frame->state);
        tr_frame_input_destroy(frame->input);
        free(frame->answers.items);
        free(frame->accesses.items);
    }
    tr_assets_keep_spares(frames->engine, false);
    tr_answers_free(&frames->answers);
    free(frames->leftovers.items);
    free(frames->unwanted.items);
    free(frames->own_instance);
    free(frames);
}
