#include "net/sync/sync_test.h"

#include "engine/runner.h"
#include "net/sync/surroundings.h"
#include "object/value.h"
#include "state/instance.h"
#include "state/restore.h"
#include "state/save/difference.h"
#include "state/save/save.h"
#include "state/snapshot/history.h"
#include "state/snapshot/snapshot.h"
#include "systems/assets/assets.h"
#include "systems/input/seat.h"
#include "systems/storage/prediction.h"

#include <troupe/save.h>

#include <string.h>

// While frames change more than this, most go back only one.
enum { COSTLY_BYTES = 1 << 20 };

typedef struct Frame {
    TrFrameInput *input;
    TrSurroundings surroundings;
    uint64_t hash;     // the game's, after it
    TrSnapshot *state; // the double's, which had that hash
} Frame;

struct TrSyncTest {
    TrEngine *game, *twin;
    Frame frames[TR_SYNC_TEST_DEPTH + 1];
    bool in_step;         // the double has started from a save since the game last jumped
    uint64_t first, last; // the frame of that save, and the last that has been tried
    uint64_t jumps;
    bool is_costly; // the last frame was
    bool told_of_local;
    TrFrameInput *networked; // this and the next are for trying other local fields
    TrSnapshot *spare;
    TrString difference;
};

static Frame *frame_at(TrSyncTest *test, uint64_t number) {
    return &test->frames[number % TR_COUNT_OF(test->frames)];
}

static void ignore_error(const TrError *error, void *user) {
    (void)error, (void)user;
}

TrSyncTest *tr_sync_test_create(TrEngine *engine) {
    TrSyncTest *test = tr_alloc_zeroed(1, sizeof *test);
    TrEngineOptions options = engine->options;
    options.on_error = ignore_error;
    options.on_trace = NULL;
    options.user_folder = NULL;
    options.asset_root = tr_str(tr_assets_files(engine)->root);
    test->game = engine;
    test->twin = tr_engine_create_(engine->game, &options);
    tr_prediction_of(test->twin)->shared = true;
    tr_assets_keep_spares(test->twin, true);
    for (size_t i = 0; i < TR_COUNT_OF(test->frames); i++) {
        test->frames[i].input = tr_frame_input_create(engine->game);
        test->frames[i].state = tr_snapshot_create(test->twin);
    }
    test->networked = tr_frame_input_create(engine->game);
    test->spare = tr_snapshot_create(test->twin);
    return test;
}

// The double never began play, and does not end it.
void tr_sync_test_destroy(TrSyncTest *test) {
    if (!test) {
        return;
    }
    tr_storage_set_witness(tr_storage_of(test->game), NULL, NULL);
    tr_surroundings_take_away(test->twin);
    test->twin->busy = true;
    if (test->twin->instance) {
        tr_restore_begin(test->twin);
        tr_restore_clear(test->twin);
    }
    tr_engine_free(test->twin);
    for (size_t i = 0; i < TR_COUNT_OF(test->frames); i++) {
        tr_frame_input_destroy(test->frames[i].input);
        tr_snapshot_destroy(test->frames[i].state);
        tr_surroundings_free(&test->frames[i].surroundings);
    }
    tr_frame_input_destroy(test->networked);
    tr_snapshot_destroy(test->spare);
    tr_string_free(&test->difference);
    free(test);
}

static void go_back(TrSyncTest *test, const TrSnapshot *state) {
    tr_surroundings_take_away(test->twin);
    test->twin->busy = true;
    tr_snapshot_read_whole(state);
    test->twin->busy = test->twin->call.failed = false;
}

// Gives the hash. A frame that fails does so in the game too, or else differs.
static uint64_t run(TrSyncTest *test, uint64_t number, const TrFrameInput *input) {
    tr_surroundings_give(&frame_at(test, number)->surroundings, test->twin);
    tr_runner_of(test->twin)->quit = false;
    tr_engine_run_frame(test->twin, input);
    return tr_engine_hash(test->twin);
}

// The double is not as it was in a snapshot, or with NULL as the game is.
static void explain(TrSyncTest *test, const TrSnapshot *expected) {
    TrString cause = tr_string_view("it is nothing that a save holds");
    size_t size = 0;
    char *again = tr_save_write_shared(test->twin, &size, &cause);
    if (expected) {
        go_back(test, expected);
    }
    char *first = tr_save_write_shared(expected ? test->twin : test->game, &size, &cause);
    if (!first || !again || !tr_saves_first_difference(first, again, &test->difference)) {
        tr_string_format(&test->difference, "what differs cannot be named: %s", tr_str(cause));
    }
    free(first);
    free(again);
    tr_string_free(&cause);
}

static void start_from_save(TrSyncTest *test) {
    TrEngine *twin = test->twin;
    TrString cause = {0}, notes = {0};
    size_t size = 0;
    char *text = tr_save_write(test->game, TR_SAVE_EVERYTHING, &size, &cause);
    tr_surroundings_take_away(twin);
    twin->busy = true;
    test->in_step =
        text && tr_save_read(twin, text, size, (TrLoadOptions){.scope = TR_SAVE_EVERYTHING}, &cause, &notes);
    twin->busy = twin->call.failed = false;
    test->first = test->last = tr_runner_of(test->game)->elapsed.frames;
    if (!test->in_step) {
        tr_string_format(&test->difference, "the game cannot be given to a joiner: %s", tr_str(cause));
    } else if (tr_engine_hash(twin) != tr_engine_hash(test->game)) {
        explain(test, NULL);
    } else {
        tr_snapshot_write_whole(frame_at(test, test->last)->state);
    }
    free(text);
    tr_string_free(&cause);
    tr_string_free(&notes);
}

void tr_sync_test_before(TrSyncTest *test) {
    if (!test || !tr_engine_world(test->game)) {
        return;
    }
    if (!test->in_step) {
        start_from_save(test);
    }
    test->jumps = tr_history_jumps(test->game);
    tr_surroundings_note(&frame_at(test, test->last + 1)->surroundings, test->game);
}

// A little, so that it stays a value that the game could have had.
static void nudge(const TrType *type, void *value, void *unused) {
    if (type->kind == TR_KIND_BOOL) {
        *(bool *)value = !*(bool *)value;
    } else if (type->kind == TR_KIND_FLOAT && type->size == sizeof(float)) {
        *(float *)value = *(float *)value == 0 ? 1 : *(float *)value / 2;
    } else if (type->kind == TR_KIND_FLOAT) {
        *(double *)value = *(double *)value == 0 ? 1 : *(double *)value / 2;
    } else if (type->kind == TR_KIND_INT || type->kind == TR_KIND_UINT) {
        unsigned char *lowest = value;
        *lowest = *lowest ? (unsigned char)(*lowest - 1) : 1;
    } else if (type->kind == TR_KIND_STRING) {
        tr_string_set(value, strcmp(tr_str(*(TrString *)value), "x") == 0 ? "y" : "x");
    } else {
        tr_value_visit_parts(type, value, TR_EVERY_PART, nudge, unused);
    }
}

// Runs the last frame again with this input, as if one local field had been different before it, or with NULL all.
static uint64_t run_with_other_locals(TrSyncTest *test, const TrFrameInput *input, const TrField *only) {
    go_back(test, frame_at(test, test->last - 1)->state);
    TrGameInstance *instance = test->twin->instance;
    for (const TrField *field = tr_instance_next_field(instance->tr_class, NULL); field;
         field = tr_instance_next_field(instance->tr_class, field)) {
        if (field->flags & TR_FIELD_LOCAL && (!only || field == only)) {
            nudge(field->type, (char *)instance + field->offset, NULL);
        }
    }
    return run(test, test->last, input);
}

// The last frame depends on a local field. That is sound if it does not when it is networked.
static TrSyncVerdict try_networked(TrSyncTest *test) {
    TrFrameInput *input = test->networked;
    tr_engine_last_input(test->game, input);
    tr_frame_input_share(input);
    go_back(test, frame_at(test, test->last - 1)->state);
    uint64_t expected = run(test, test->last, input);
    tr_snapshot_write_whole(test->spare);
    if (run_with_other_locals(test, input, NULL) == expected) {
        return (TrSyncVerdict){0};
    }
    explain(test, test->spare);
    test->told_of_local = true;
    TrSyncVerdict verdict = {test->last, tr_str(test->difference), NULL};
    const TrClass *type = test->twin->instance->tr_class;
    for (const TrField *field = tr_instance_next_field(type, NULL); field;
         field = tr_instance_next_field(type, field)) {
        verdict.local = field->flags & TR_FIELD_LOCAL ? field->name.text : verdict.local;
        if (field->flags & TR_FIELD_LOCAL && run_with_other_locals(test, input, field) != expected) {
            break;
        }
    }
    return verdict;
}

static TrSyncVerdict try_other_locals(TrSyncTest *test) {
    const Frame *frame = frame_at(test, test->last);
    bool is_due = !test->told_of_local && tr_instance_has_locals(test->twin->instance->tr_class);
    uint64_t hash = is_due ? run_with_other_locals(test, frame->input, NULL) : frame->hash;
    if (hash == frame->hash) {
        return (TrSyncVerdict){0};
    }
    tr_snapshot_write_whole(test->spare);
    if (run_with_other_locals(test, frame->input, NULL) == hash) {
        return try_networked(test);
    }
    // A fault of another kind has chosen this run to show itself in.
    go_back(test, test->spare);
    explain(test, NULL);
    return (TrSyncVerdict){test->last, tr_str(test->difference), NULL};
}

static TrSyncVerdict run_again(TrSyncTest *test) {
    uint64_t depth = test->is_costly && test->last % TR_SYNC_TEST_DEPTH ? 1 : TR_SYNC_TEST_DEPTH;
    uint64_t number = test->last - test->first > depth ? test->last - depth : test->first;
    go_back(test, frame_at(test, number)->state);
    while (++number <= test->last) {
        const Frame *frame = frame_at(test, number);
        if (run(test, number, frame->input) != frame->hash) {
            explain(test, number == test->last ? NULL : frame->state);
            return (TrSyncVerdict){number, tr_str(test->difference), NULL};
        }
    }
    test->is_costly = tr_snapshot_write_whole(frame_at(test, test->last)->state) > COSTLY_BYTES;
    return try_other_locals(test);
}

TrSyncVerdict tr_sync_test_after(TrSyncTest *test) {
    if (!test) {
        return (TrSyncVerdict){0};
    }
    TrEngine *game = test->game;
    tr_storage_set_witness(tr_storage_of(game), NULL, NULL);
    if (test->first == test->last && tr_string_length(test->difference)) {
        return (TrSyncVerdict){test->first, tr_str(test->difference), NULL};
    }
    // The double has no history, and nobody loads it.
    test->in_step = test->in_step && tr_engine_world(game) && tr_history_jumps(game) == test->jumps;
    tr_string_free(&test->difference);
    if (!test->in_step || tr_runner_of(game)->elapsed.frames == test->last) {
        return (TrSyncVerdict){0};
    }
    Frame *frame = frame_at(test, ++test->last);
    tr_engine_last_input(game, frame->input);
    frame->hash = tr_engine_hash(game);
    return run_again(test);
}
