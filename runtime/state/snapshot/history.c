#include "state/snapshot/history.h"

#include "state/snapshot/ring.h"
#include "systems/storage/prediction.h"

static TrHistory *history_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_history_system);
}

TrSnapshots *tr_history_snapshots(TrEngine *engine) {
    return &history_of(engine)->snapshots;
}

void tr_engine_keep_history(TrEngine *engine, uint32_t frames) {
    if (frames > TR_MAX_HISTORY) {
        tr_fail(engine, "cannot keep a history of %lu frames: the limit is %d", (unsigned long)frames, TR_MAX_HISTORY);
    } else if (engine) {
        history_of(engine)->length = frames;
    }
}

uint32_t tr_history_length(const TrEngine *engine) {
    return history_of(engine)->length;
}

uint64_t tr_history_jumps(const TrEngine *engine) {
    return history_of(engine)->jumps;
}

bool tr_history_is_kept(const TrEngine *engine) {
    return history_of(engine)->length && !tr_engine_is_shared(engine);
}

void tr_engine_set_history_budget(TrEngine *engine, size_t bytes) {
    if (engine) {
        history_of(engine)->budget = bytes;
    }
}

static void drop_oldest(TrHistory *history) {
    tr_snapshot_empty(tr_history_frame(history, 0)->snapshot);
    history->oldest = (history->oldest + 1) % history->ring.count;
    history->cost -= --history->count ? tr_history_frame(history, 0)->cost : 0;
}

static void drop_newest(TrHistory *history) {
    const TrKeptFrame *newest = tr_history_frame(history, --history->count);
    tr_snapshot_empty(newest->snapshot);
    history->cost -= history->count ? newest->cost : 0;
}

// Keeps the newest that fit.
static void resize_ring(TrHistory *history, size_t size) {
    while (history->count > size) {
        drop_oldest(history);
    }
    TrKeptFrames ring = {size ? tr_alloc_zeroed(size, sizeof(TrKeptFrame)) : NULL, size, size};
    for (size_t i = 0; i < history->ring.count; i++) {
        if (i < size) {
            ring.items[i] = *tr_history_frame(history, i);
        } else {
            tr_snapshot_destroy(tr_history_frame(history, i)->snapshot);
        }
    }
    free(history->ring.items);
    history->ring = ring;
    history->oldest = 0;
}

static void remember(TrEngine *engine, TrHistory *history) {
    if (history->count == history->ring.count) {
        drop_oldest(history);
        history->trimmed = false;
    }
    TrKeptFrame *frame = tr_history_frame(history, history->count);
    frame->snapshot = frame->snapshot ? frame->snapshot : tr_snapshot_create(engine);
    frame->cost = tr_snapshot_write(frame->snapshot);
    history->cost += history->count++ ? frame->cost : 0;
    while (history->cost / (history->widened ? 4 : 1) > history->budget && history->count > 2) {
        drop_oldest(history);
        history->trimmed = true;
    }
}

// The newest is the start of the frame that asks, so going back `length` frames takes one more.
static void fit_ring(TrHistory *history) {
    size_t size = history->length ? (size_t)history->length + 1 : 0;
    if (size != history->ring.count) {
        resize_ring(history, size);
    }
}

static void keep_frame(TrEngine *engine) {
    TrHistory *history = history_of(engine);
    fit_ring(history);
    if (!tr_history_is_kept(engine)) {
        tr_history_clear(engine);
    } else if (!history->skips_frame) {
        remember(engine, history);
    }
    history->skips_frame = false;
}

bool tr_history_rewind(TrEngine *engine, uint32_t frames) {
    TrHistory *history = history_of(engine);
    fit_ring(history);
    if (history->count) {
        history->cut_short |= history->trimmed && frames >= history->count;
        for (; frames && history->count > 1; frames--) {
            drop_newest(history);
        }
        history->skips_frame = true;
        history->jumps++;
        tr_snapshot_read(tr_history_frame(history, history->count - 1)->snapshot);
        return true;
    }
    return false;
}

void tr_history_resume(TrEngine *engine) {
    history_of(engine)->skips_frame = false;
}

void tr_history_clear(TrEngine *engine) {
    TrHistory *history = history_of(engine);
    while (history->count) {
        drop_newest(history);
    }
    history->trimmed = history->cut_short = false;
}

bool tr_history_was_cut_short(const TrEngine *engine) {
    return history_of(engine)->cut_short;
}

void tr_history_widen_budget(TrEngine *engine) {
    history_of(engine)->widened = true;
}

static void gather(TrEngine *engine) {
    history_of(engine)->state.length = history_of(engine)->length;
}

static bool check(void *state, TrString *fault) {
    bool fits = ((const TrHistoryState *)state)->length <= TR_MAX_HISTORY;
    if (!fits) {
        tr_string_set(fault, "length: it is out of range");
    }
    return fits;
}

static void rebuild(TrEngine *engine, TrLoaded loaded) {
    TrHistory *history = history_of(engine);
    history->jumps += !loaded.by_game;
    history->length = history->state.length ? history->state.length : history->length;
    tr_history_clear(engine);
    history->skips_frame = engine->in_frame;
}

static void create(TrEngine *engine) {
    history_of(engine)->budget = TR_DEFAULT_HISTORY_BUDGET;
}

static void destroy(TrEngine *engine) {
    resize_ring(history_of(engine), 0);
    tr_snapshots_free(&history_of(engine)->snapshots);
}

const TrSystem tr_history_system = {
    .name = "history",
    .size = sizeof(TrHistory),
    .state = &tr_type_TrHistoryState,
    .of_host = true,
    .create = create,
    .destroy = destroy,
    .started = keep_frame,
    .after_frame = keep_frame,
    .check = check,
    .rebuild = rebuild,
    .replaced = tr_history_clear,
    .gather = gather,
    .validate = tr_history_validate,
};
