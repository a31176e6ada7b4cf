#include "state/snapshot/history.h"

#include "state/save/requests.h"
#include "state/snapshot/snapshot.h"

typedef TR_ARRAY(TrSnapshot *) SnapshotArray;

typedef struct TrHistory {
    TrSnapshots snapshots;
    uint32_t length;    // the ring follows it when a frame ends, since restored() may set it during a rewind
    SnapshotArray ring; // NULL where none has been needed yet
    size_t oldest, count;
} TrHistory;

static TrHistory *history_of(TrEngine *engine) {
    if (!engine->history) {
        engine->history = tr_alloc_zeroed(1, sizeof *engine->history);
    }
    return engine->history;
}

TrSnapshots *tr_history_snapshots(TrEngine *engine) {
    return &history_of(engine)->snapshots;
}

void tr_engine_keep_history(TrEngine *engine, uint32_t frames) {
    if (frames > TR_MAX_HISTORY) {
        tr_fail(engine, "cannot keep a history of %lu frames: the limit is %d", (unsigned long)frames, TR_MAX_HISTORY);
    } else if (engine && (frames || engine->history)) {
        history_of(engine)->length = frames;
    }
}

uint32_t tr_history_length(const TrEngine *engine) {
    return engine->history ? engine->history->length : 0;
}

static TrSnapshot **place_of(const TrHistory *history, size_t position) {
    return &history->ring.items[(history->oldest + position) % history->ring.count];
}

// Keeps the newest that fit.
static void resize_ring(TrHistory *history, size_t size) {
    SnapshotArray ring = {size ? tr_alloc_zeroed(size, sizeof(TrSnapshot *)) : NULL, size, size};
    size_t dropped = history->count > size ? history->count - size : 0;
    for (size_t i = 0; i < history->ring.count; i++) {
        if (i >= dropped && i - dropped < size) {
            ring.items[i - dropped] = *place_of(history, i);
        } else {
            tr_snapshot_destroy(*place_of(history, i));
        }
    }
    free(history->ring.items);
    history->ring = ring;
    history->oldest = 0;
    history->count -= dropped;
}

static void remember(TrEngine *engine, TrHistory *history) {
    if (history->count == history->ring.count) {
        history->oldest = (history->oldest + 1) % history->ring.count;
        history->count--;
    }
    TrSnapshot **place = place_of(history, history->count++);
    if (!*place) {
        *place = tr_snapshot_create(engine);
    }
    tr_snapshot_write(*place);
}

// The newest is the start of the frame that asks, so going back `length` frames takes one more.
static void fit_ring(TrHistory *history) {
    size_t size = history->length ? (size_t)history->length + 1 : 0;
    if (size != history->ring.count) {
        resize_ring(history, size);
    }
}

void tr_history_remember(TrEngine *engine) {
    if (engine->history) {
        fit_ring(engine->history);
    }
    if (tr_history_length(engine)) {
        remember(engine, engine->history);
    }
}

bool tr_history_rewind(TrEngine *engine, uint32_t frames) {
    TrHistory *history = history_of(engine);
    fit_ring(history);
    if (!history->count) {
        return false;
    }
    history->count -= frames < history->count ? frames : history->count - 1;
    tr_snapshot_read(*place_of(history, history->count - 1), false);
    return true;
}

void tr_history_clear(TrEngine *engine) {
    if (engine->history) {
        engine->history->count = 0;
    }
    tr_requests_drop_rewind(engine);
}

void tr_history_destroy(TrEngine *engine) {
    if (engine->history) {
        resize_ring(engine->history, 0);
        tr_snapshots_free(&engine->history->snapshots);
        free(engine->history);
        engine->history = NULL;
    }
}
