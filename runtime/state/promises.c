// Each frame checks a share of the frozen actors. It follows from the frame number and their order, so it replays.
#include "state/promises.h"

#include "object/value.h"
#include "state/hash.h"
#include "world/fixed.h"

enum {
    TURNS = 64,       // every actor is checked within this many frames
    FEW_ACTORS = 128, // up to this many are checked in each frame, unless they hold long lists
    LONG_LIST_BYTES = 8192,
    BATCH = 64,
};

static bool has_changed(const TrActor *actor) {
    return tr_hash_actor(actor) != *tr_frozen_hash(actor);
}

static bool holds_long_list(const TrActor *actor) {
    const TrLayout *layout = &actor->engine->store.layouts[actor->tr_class->index];
    for (size_t i = 0; i < layout->owned.count; i++) {
        TrOwnedPart part = layout->owned.items[i];
        if (!part.is_string &&
            tr_list_read((const char *)actor + part.offset).count * part.type->element->size > LONG_LIST_BYTES) {
            return true;
        }
    }
    return false;
}

// The row of the member that has `rank` members before it.
static uint32_t row_at_rank(const TrBitset *set, uint32_t rank) {
    uint32_t word = 0;
    for (; rank >= tr_bit_count(set->words[word]); word++) {
        rank -= tr_bit_count(set->words[word]);
    }
    uint64_t bits = set->words[word];
    for (; rank; rank--) {
        bits &= bits - 1;
    }
    return word * 64 + tr_lowest_bit(bits);
}

static bool share_has_changed(const TrActorIndex *index, uint64_t frame) {
    enum { AHEAD = 4 };
    uint64_t count = index->frozen->count;
    uint64_t turns = count <= FEW_ACTORS ? 1 : TURNS;
    uint32_t first = (uint32_t)(count * (frame % turns) / turns);
    uint32_t left = (uint32_t)(count * (frame % turns + 1) / turns) - first;
    uint32_t rows[BATCH];
    for (uint32_t row = left ? row_at_rank(index->frozen, first) : 0, found; left;
         left -= found, row = rows[found - 1] + 1) {
        found = tr_bitset_gather(index->frozen, row, rows, left < BATCH ? left : BATCH);
        for (uint32_t i = 0; i < found; i++) {
            if (i + AHEAD < found) {
                tr_prefetch_actor(index->rows.items[rows[i + AHEAD]]);
            }
            const TrActor *actor = index->rows.items[rows[i]];
            bool is_due = turns > 1 || actor->id % TURNS == frame % TURNS || !holds_long_list(actor);
            if (is_due && has_changed(actor)) {
                return true;
            }
        }
    }
    return false;
}

// Refreshes all that have changed, so that one slip is one error, and names the oldest.
static void report_changes(const TrActorIndex *index) {
    TrActor *first = NULL;
    for (uint32_t row = 0; tr_bitset_gather(index->frozen, row, &row, 1); row++) {
        TrActor *actor = index->rows.items[row];
        if (has_changed(actor)) {
            first = first ? first : actor;
            tr_actor_refresh(actor);
        }
    }
    tr_fail(first, "%s is a fixed class, and this one has changed: call tr_actor_refresh after the change",
            tr_class_name(tr_class_of(first)));
}

static void after_frame(TrEngine *engine) {
    TrActorIndex *index = &engine->world.actors;
    if (share_has_changed(index, engine->state.frame)) {
        report_changes(index);
    }
    for (uint32_t row = 0; tr_bitset_gather(index->thawed, row, &row, 1); row++) {
        if (index->rows.items[row]->tr_flags & TR_FLAG_PLAYING) {
            tr_actor_freeze(&engine->world, index->rows.items[row], tr_hash_actor);
        }
    }
}

const TrSystem tr_promises_system = {.name = "promises", .after_frame = after_frame};
