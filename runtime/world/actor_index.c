#include "world/actor_index.h"

#include "base/check.h"
#include "world/actor_lists.h"
#include "world/component.h"

void tr_actor_index_init(TrActorIndex *index, const TrGame *game, const TrSystems *systems, size_t class_count) {
    uint32_t tag_count = game->tag_count;
    index->plans = tr_actor_plans_create(game, systems, class_count);
    index->system_count = systems->count;
    index->set_count = 6 + systems->count + class_count + tag_count + 1;
    index->sets = tr_alloc_zeroed(index->set_count, sizeof *index->sets);
    index->lists = tr_alloc_zeroed(index->set_count, sizeof *index->lists);
    index->ticking = index->sets;
    index->doomed = index->sets + 1;
    index->composed = index->sets + 2;
    index->frozen = index->sets + 3;
    index->thawed = index->sets + 4;
    index->late = index->sets + 5;
    index->by_system = index->sets + 6;
    index->by_class = index->by_system + systems->count;
    index->by_tag = index->by_class + class_count;
    index->tag_words = tag_count ? (tag_count + 63) / 64 : 1;
}

void tr_actor_index_free(TrActorIndex *index) {
    for (size_t i = 0; i < index->set_count; i++) {
        tr_bitset_free(&index->sets[i]);
    }
    free(index->sets);
    free(index->lists);
    free(index->listed.items);
    free(index->rows.items);
    free(index->row_plans.items);
    free(index->plans);
    free(index->unsettled.items);
    free(index->new_rows.items);
}

void tr_actor_index_clear(TrActorIndex *index) {
    for (size_t i = 0; i < index->set_count; i++) {
        tr_bitset_clear(&index->sets[i]);
    }
    index->rows.count = index->row_plans.count = 0;
    index->edition = index->holes = index->unsettled.count = 0;
    tr_actor_lists_reset(index);
    index->epoch++;
}

static inline void change_lookups(TrActorIndex *index, const TrActor *actor, void (*change)(TrBitset *, uint32_t)) {
    const TrClass *type = actor->tr_class;
    for (uint32_t depth = 1; depth <= type->depth; depth++) {
        change(&index->by_class[type->ancestors[depth]->index], actor->tr_order);
    }
    for (uint32_t word = 0; word < index->tag_words; word++) {
        for (uint64_t bits = *tr_actor_tag_word(actor, word); bits; bits &= bits - 1) {
            change(&index->by_tag[word * 64 + tr_lowest_bit(bits) + 1], actor->tr_order);
        }
    }
}

static inline void change_systems(TrActorIndex *index, uint32_t systems, uint32_t row,
                                  void (*change)(TrBitset *, uint32_t)) {
    for (; systems; systems &= systems - 1) {
        change(&index->by_system[tr_lowest_bit(systems)], row);
    }
}

void tr_actor_index_add(TrActorIndex *index, TrActor *actor) {
    actor->tr_order = (uint32_t)index->rows.count;
    bool grows = index->rows.count == index->rows.capacity;
    TR_PUSH(index->rows, actor);
    TR_PUSH(index->row_plans, actor->tr_class->index);
    if (grows) {
        tr_bitset_reserve(index->doomed, (uint32_t)index->rows.capacity); // a lookup may settle, and must not allocate
        tr_actor_lists_reset(index);
    }
    change_lookups(index, actor, tr_bitset_add);
    const TrActorPlan *plan = tr_actor_index_plan(index, actor);
    if (plan->tick) {
        tr_bitset_add(index->ticking, actor->tr_order);
    }
    if (plan->late) {
        tr_bitset_add(index->late, actor->tr_order);
    }
    if (actor->tr_class->flags & TR_CLASS_FIXED) {
        tr_bitset_add(index->thawed, actor->tr_order);
    }
    change_systems(index, plan->systems, actor->tr_order, tr_bitset_add);
    for (uint32_t i = 0; actor->tr_attached && i < actor->tr_attached->count; i++) {
        tr_actor_index_note_component(index, actor->tr_attached->items[i].component);
    }
}

void tr_actor_index_note_component(TrActorIndex *index, const TrComponent *component) {
    uint32_t row = component->actor->tr_order;
    index->row_plans.items[row] = TR_COMPOSED_PLAN;
    tr_bitset_add(index->composed, row);
    if (component->tr_class->vtable->tick) {
        tr_bitset_add(index->ticking, row);
    }
    if (component->tr_class->vtable->late_tick) {
        tr_bitset_add(index->late, row);
    }
    change_systems(index, index->plans[component->tr_class->index].systems, row, tr_bitset_add);
}

void tr_actor_index_hide(TrActorIndex *index, const TrActor *actor) {
    change_lookups(index, actor, tr_bitset_remove);
    tr_bitset_remove(index->ticking, actor->tr_order);
    if (index->late->count) {
        tr_bitset_remove(index->late, actor->tr_order);
    }
    if (actor->tr_class->flags & TR_CLASS_FIXED) {
        tr_bitset_remove(index->thawed, actor->tr_order);
    }
    uint32_t systems = tr_actor_index_plan(index, actor)->systems;
    if (actor->tr_attached) {
        tr_bitset_remove(index->composed, actor->tr_order);
        systems = UINT32_MAX >> (TR_MAX_SYSTEMS - index->system_count);
    }
    change_systems(index, systems, actor->tr_order, tr_bitset_remove);
    index->version++;
}

void tr_actor_index_doom(TrActorIndex *index, const TrActor *actor) {
    tr_actor_index_hide(index, actor);
    tr_bitset_add(index->doomed, actor->tr_order);
}

void tr_actor_index_doom_unsettled(TrActorIndex *index) {
    enum { AHEAD = 8 };
    for (size_t i = 0; i < index->unsettled.count; i++) {
        if (i + AHEAD < index->unsettled.count) {
            TR_PREFETCH(index->unsettled.items[i + AHEAD]);
        }
        tr_actor_index_doom(index, index->unsettled.items[i]);
    }
    index->unsettled.count = 0;
}

void tr_actor_index_vacate(TrActorIndex *index, const TrActor *actor) {
    TR_CHECK(index->rows.items[actor->tr_order] == actor);
    tr_bitset_remove(index->doomed, actor->tr_order);
    index->rows.items[actor->tr_order] = NULL;
    index->holes++;
}

bool tr_actor_index_compact(TrActorIndex *index) {
    enum { FEW_HOLES = 256, AHEAD = 32 };
    if (index->holes < FEW_HOLES || 2 * index->holes < index->rows.count) {
        return false;
    }
    TR_RESERVE(index->new_rows, index->rows.capacity);
    TrActor **rows = index->rows.items;
    uint32_t kept = 0;
    for (size_t row = 0; row < index->rows.count; row++) {
        index->new_rows.items[row] = kept;
        rows[kept] = rows[row];
        index->row_plans.items[kept] = index->row_plans.items[row];
        kept += rows[row] != NULL;
    }
    for (uint32_t row = 0; row < kept; row++) {
        if (row + AHEAD < kept) {
            TR_PREFETCH(rows[row + AHEAD]);
        }
        rows[row]->tr_order = row;
    }
    for (size_t i = 0; i < index->set_count; i++) {
        tr_bitset_renumber(&index->sets[i], index->new_rows.items);
    }
    index->rows.count = index->row_plans.count = kept;
    index->edition = index->holes = 0;
    tr_actor_lists_reset(index);
    index->epoch++;
    return true;
}

// Copies only the words that the rows reach, since a set keeps the size that the largest world gave it.
static void tape_set(TrBitset *set, TrTape *tape, size_t rows_before, size_t rows) {
    size_t stale = set->count ? (rows_before + 63) / 64 : 0;
    stale = stale < set->word_count ? stale : set->word_count;
    size_t used = stale;
    TR_TAPE(tape, set->count);
    TR_TAPE(tape, used);
    if (used > set->word_count) {
        tr_bitset_grow(set, (uint32_t)rows);
    }
    uint64_t *levels[] = {set->words, set->summary, set->top};
    for (size_t i = 0; i < TR_COUNT_OF(levels); i++, used = (used + 63) / 64, stale = (stale + 63) / 64) {
        tr_tape_bytes(tape, levels[i], used * sizeof(uint64_t));
        if (stale > used) {
            memset(levels[i] + used, 0, (stale - used) * sizeof(uint64_t));
        }
    }
}

static void tape_index(TrTape *tape, void *subject) {
    TrActorIndex *index = subject;
    size_t rows_before = index->rows.count;
    TR_TAPE_ARRAY(tape, index->unsettled);
    TR_TAPE_ARRAY(tape, index->rows);
    TR_TAPE_ARRAY(tape, index->row_plans);
    TR_TAPE(tape, index->holes);
    for (size_t i = 0; i < index->set_count; i++) {
        tape_set(&index->sets[i], tape, rows_before, index->rows.count);
    }
    if (tape->reading) {
        tr_actor_lists_reset(index);
        index->epoch++;
    }
}

// It rises with every change, which so needs no bookkeeping of its own.
static uint64_t stamp_of(const TrActorIndex *index) {
    uint64_t stamp = index->version;
    for (size_t i = 0; i < index->set_count; i++) {
        stamp += index->sets[i].count + 2 * index->sets[i].removals;
    }
    return stamp;
}

void tr_actor_index_tape(TrActorIndex *index, TrTape *tape) {
    index->edition = index->stamp == stamp_of(index) ? index->edition : 0;
    tr_tape_section(tape, &index->edition, tape_index, index);
    index->stamp = stamp_of(index);
}
