#include "world/actor_lists.h"

uint32_t tr_actor_lists_fill(const TrActorIndex *index, TrActorScan *scan, TrVisit *visits, uint32_t capacity) {
    uint32_t rows[TR_CURSOR_BATCH];
    uint32_t count = 0;
    while (count < capacity && !scan->finished) {
        uint32_t wanted = capacity - count < TR_CURSOR_BATCH ? capacity - count : TR_CURSOR_BATCH;
        uint32_t found = tr_bitset_gather(scan->set, scan->row, rows, wanted);
        for (uint32_t i = 0; i < found; i++) {
            TrActor *actor = index->rows.items[rows[i]];
            visits[count] = (TrVisit){actor, actor->id, rows[i]};
            count += !scan->filter || tr_class_is(actor->tr_class, scan->filter);
        }
        scan->row = found ? rows[found - 1] + 1 : scan->row;
        scan->finished = found < wanted;
    }
    return count;
}

static bool describes(const TrActorList *list, const TrActorIndex *index, const TrBitset *set) {
    return list->edition == index->list_edition && list->set_removals == set->removals && list->set_count == set->count;
}

const TrActorList *tr_actor_lists_find(const TrActorIndex *index, const TrBitset *set, const TrClass *filter) {
    const TrActorList *list = &index->lists[set - index->sets];
    return list->visits && list->filter == filter && describes(list, index, set) ? list : NULL;
}

void tr_actor_lists_note_pass(TrActorIndex *index, const TrBitset *set, const TrClass *filter) {
    TrActorList *list = &index->lists[set - index->sets];
    bool repeated = describes(list, index, set) && list->last_filter == filter;
    if (!describes(list, index, set)) {
        *list = (TrActorList){.edition = index->list_edition, .set_removals = set->removals, .set_count = set->count};
    }
    list->last_filter = filter;
    if (!repeated || tr_actor_lists_find(index, set, filter) || set->count > index->listed.capacity) {
        return;
    }
    if (index->listed.count + set->count > index->listed.capacity) {
        tr_actor_lists_reset(index);
        return;
    }
    list->filter = filter;
    list->visits = index->listed.items + index->listed.count;
    list->count = tr_actor_lists_fill(index, &(TrActorScan){set, filter, 0, false}, list->visits, set->count);
    index->listed.count += list->count;
}

void tr_actor_lists_reset(TrActorIndex *index) {
    // Room for an eighth of the rows: a set with more members than that gains little from a list.
    TR_RESERVE(index->listed, index->rows.capacity / 8 + 256);
    index->listed.count = 0;
    index->list_edition++;
    index->version++;
}
