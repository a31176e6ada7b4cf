#include "live/merge/placements.h"

#include "live/merge/rows.h"
#include "state/checksum.h"

// The index has its actors in the order of their ids, among holes. Gives the row, or the count if there is none.
static uint32_t row_with_id(const TrActorIndex *index, uint64_t id) {
    size_t low = 0, high = index->rows.count;
    while (low < high) {
        size_t middle = (low + high) / 2, next = middle;
        while (next < high && !index->rows.items[next]) {
            next++;
        }
        if (next < high && index->rows.items[next]->id == id) {
            return (uint32_t)next;
        }
        if (next < high && index->rows.items[next]->id < id) {
            low = next + 1;
        } else {
            high = middle;
        }
    }
    return (uint32_t)index->rows.count;
}

TrActor *tr_placed_actor(const TrEngine *engine, uint32_t row) {
    const TrActorIndex *index = &engine->world.actors;
    if (!tr_engine_world(engine) || row >= tr_placements_of(engine)->rows.count) {
        return NULL;
    }
    uint32_t found = row_with_id(index, tr_placements_of(engine)->rows.items[row].id);
    return found < index->rows.count && index->rows.items[found]->alive ? index->rows.items[found] : NULL;
}

static int compare_ids(const void *left, const void *right) {
    const TrPlacedId *a = left, *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

int64_t tr_placed_row(const TrEngine *engine, const TrActor *actor) {
    if (!actor || !actor->id || !tr_engine_world(engine)) {
        return -1;
    }
    TrPlacements *placements = tr_placements_of(engine);
    size_t count = placements->rows.count;
    if (placements->by_id.count != count) {
        for (uint32_t row = 0; row < count; row++) {
            TR_PUSH(placements->by_id, (TrPlacedId){placements->rows.items[row].id, row});
        }
        qsort(placements->by_id.items, count, sizeof(TrPlacedId), compare_ids);
    }
    const TrPlacedId *found =
        count ? bsearch(&(TrPlacedId){.id = actor->id}, placements->by_id.items, count, sizeof *found, compare_ids)
              : NULL;
    return found ? (int64_t)found->row : -1;
}

static void begin_level(TrEngine *engine, TrPlacements *placements) {
    placements->level = engine->world.state.level;
    placements->opening = engine->state.levels_opened;
    placements->rows.count = placements->by_id.count = placements->edition = 0;
}

static void note_level(TrEngine *engine, const TrLevelInfo *level, TrActor *const *actors) {
    TrPlacements *placements = tr_placements_of(engine);
    begin_level(engine, placements);
    for (uint32_t row = 0; row < level->actor_count; row++) {
        TR_PUSH(placements->rows, tr_placement_of(actors[row]));
    }
}

// A save does not say which row gave an actor. The old side is the world's actors, and the new side is the rows.
typedef struct Search {
    const TrActorIndex *index;
    const TrLevelInfo *level;
    TrPairing pairing;
    bool *gone; // by row: known to have been destroyed
} Search;

static uint64_t stance_of(const void *user, int side, uint32_t item) {
    const Search *search = user;
    const TrActor *actor = side == TR_OLD ? search->index->rows.items[item] : NULL;
    if (side == TR_OLD ? !actor : search->gone[item]) {
        return 0;
    }
    const TrClass *type = actor ? actor->tr_class : search->level->actors[item].type;
    TrTransform transform =
        actor ? actor->transform : tr_row_transform(search->level, item, ((const TrActor *)type->defaults)->transform);
    return tr_checksum(TR_CHECKSUM_START + type->index, &transform.position, sizeof transform.position) | 1;
}

static uint64_t class_if_named(const void *user, int side, uint32_t item) {
    const Search *search = user;
    if (side == TR_OLD) {
        return (uintptr_t)tr_class_of(search->index->rows.items[item]);
    }
    return search->level->actors[item].name && !search->gone[item] ? (uintptr_t)search->level->actors[item].type : 0;
}

static void try_id(Search *search, uint32_t row, uint64_t id, bool if_unmoved) {
    uint32_t found = row_with_id(search->index, id);
    if (found < search->index->rows.count && !search->pairing.partners[TR_OLD][found] &&
        !search->pairing.partners[TR_NEW][row] && !search->gone[row] &&
        search->index->rows.items[found]->tr_class == search->level->actors[row].type &&
        (!if_unmoved || stance_of(search, TR_OLD, found) == stance_of(search, TR_NEW, row))) {
        tr_pair(&search->pairing, found, row);
    }
}

static const TrActor *found_for(const Search *search, uint32_t row) {
    uint32_t partner = search->pairing.partners[TR_NEW][row];
    return partner ? search->index->rows.items[partner - 1] : NULL;
}

// A level gives out ids in its order, so an actor that has moved is found by its neighbours that have not.
static void follow_neighbours(Search *search) {
    uint32_t count = search->level->actor_count;
    uint64_t shift = 1;
    for (uint32_t row = 0; row < count; row++) {
        try_id(search, row, row + shift, false);
        shift = found_for(search, row) ? found_for(search, row)->id - row : shift;
    }
    for (uint32_t row = count; row-- > 0;) {
        try_id(search, row, row + shift, false);
        shift = found_for(search, row) ? found_for(search, row)->id - row : shift;
    }
}

static void find_again(TrEngine *engine, TrLoaded loaded) {
    (void)loaded;
    TrPlacements *placements = tr_placements_of(engine);
    const TrLevelInfo *level = tr_open_level(engine);
    bool is_same_play = placements->level == engine->world.state.level &&
                        placements->opening == engine->state.levels_opened &&
                        placements->rows.count == level->actor_count;
    begin_level(engine, placements);
    if (placements->given) {
        placements->given = false;
        return;
    }
    const TrActorIndex *index = &engine->world.actors;
    Search search = {index, level, tr_pairing_new((uint32_t)index->rows.count, level->actor_count),
                     tr_alloc_zeroed(level->actor_count + 1, sizeof(bool))};
    for (uint32_t row = 0; row < level->actor_count; row++) {
        uint64_t id = is_same_play ? placements->rows.items[row].id : 0;
        try_id(&search, row, id ? id : row + 1, !id);
        search.gone[row] = id && row_with_id(index, id) == index->rows.count;
    }
    tr_pair_by_key(&search.pairing, stance_of, &search);
    follow_neighbours(&search);
    tr_pair_by_key(&search.pairing, class_if_named, &search);
    for (uint32_t row = 0; row < level->actor_count; row++) {
        const TrActor *actor = found_for(&search, row);
        bool has_died = search.gone[row] && placements->rows.items[row].id <= engine->world.state.last_id;
        TrPlacement placement = actor      ? tr_placement_of(actor)
                                : has_died ? placements->rows.items[row]
                                           : (TrPlacement){0};
        TR_PUSH(placements->rows, placement);
    }
    tr_pairing_free(&search.pairing);
    free(search.gone);
}

static void tape_rows(TrTape *tape, void *subject) {
    TrPlacements *placements = subject;
    TR_TAPE(tape, placements->opening);
    TR_TAPE(tape, placements->level);
    TR_TAPE_ARRAY(tape, placements->rows);
    placements->by_id.count = 0;
}

static void tape_placements(TrEngine *engine, TrTape *tape) {
    tr_tape_section(tape, &tr_placements_of(engine)->edition, tape_rows, tr_placements_of(engine));
}

static void destroy(TrEngine *engine) {
    free(tr_placements_of(engine)->rows.items);
    free(tr_placements_of(engine)->by_id.items);
}

const TrSystem tr_placements_system = {
    .name = "placements",
    .size = sizeof(TrPlacements),
    .destroy = destroy,
    .level_placed = note_level,
    .rebuild = find_again,
    .tape = tape_placements,
};
