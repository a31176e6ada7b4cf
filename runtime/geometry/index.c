#include "geometry/index.h"

enum { MOVING = 0, FIRST_FIXED = TR_INDEX_FIRST_FIXED, FIRST_LATE = TR_INDEX_FIRST_LATE };

static size_t capacity_of(uint32_t layer) {
    if (layer + 1 == FIRST_LATE || layer + 1 == TR_INDEX_LAYERS) {
        return SIZE_MAX;
    }
    return layer < FIRST_LATE ? (size_t)16 << 4 * layer : (size_t)8 << 3 * (layer - FIRST_LATE);
}

static void reserve_items(TrIndexItems *items, size_t count) {
    TR_RESERVE(items->ids, count);
    TR_RESERVE(items->bounds, count);
}

static void commit(TrIndex *index, uint32_t number) {
    TrIndexLayer *layer = &index->layers[number];
    TrIndexItems *staged = &index->staged;
    size_t count = staged->ids.count;
    reserve_items(&layer->items, count);
    for (size_t item = 0; item < count; item++) {
        uint32_t id = staged->ids.items[item];
        TR_RESERVE(index->places, (size_t)id + 1);
        index->places.items[id] = (TrIndexPlace){number, (uint32_t)item};
        layer->items.ids.items[item] = id;
        layer->items.bounds.items[item] = staged->bounds.items[item];
    }
    layer->live = layer->items.ids.count = layer->items.bounds.count = count;
    staged->ids.count = staged->bounds.count = 0;
    tr_tree_update(&layer->tree, layer->items.bounds.items, count);
}

static void empty(TrIndexLayer *layer) {
    layer->live = layer->items.ids.count = layer->items.bounds.count = layer->tree.nodes.count = 0;
}

void tr_index_commit_moving(TrIndex *index) {
    for (uint32_t number = FIRST_LATE; number < TR_INDEX_LAYERS; number++) {
        empty(&index->layers[number]);
    }
    index->untidy = false;
    commit(index, MOVING);
}

static void restage(TrIndex *index, TrIndexLayer *layer) {
    TrIndexItems *items = &layer->items;
    for (size_t item = 0; item < items->ids.count; item++) {
        if (items->ids.items[item]) {
            *tr_index_stage(index, items->ids.items[item]) = items->bounds.items[item];
        }
    }
    empty(layer);
}

void tr_index_commit_late(TrIndex *index) {
    for (uint32_t number = FIRST_LATE; index->staged.ids.count; number++) {
        index->untidy = true;
        restage(index, &index->layers[number]);
        if (index->staged.ids.count <= capacity_of(number)) {
            commit(index, number);
        }
    }
}

void tr_index_move(TrIndex *index, uint32_t id, const TrBounds *bounds) {
    TrIndexPlace place = index->places.items[id];
    TrIndexLayer *layer = &index->layers[place.layer];
    index->untidy = true;
    if (tr_tree_move(&layer->tree, place.item, bounds)) {
        layer->items.bounds.items[place.item] = *bounds;
    } else {
        tr_index_remove(index, id);
        *tr_index_stage(index, id) = *bounds;
    }
}

// Items that come and go fill the smaller layers slowly. With room made now, no later frame allocates for them.
static void reserve_below(TrIndex *index, uint32_t number) {
    size_t live = index->layers[number].live;
    for (uint32_t below = FIRST_FIXED; below < number; below++) {
        size_t room = capacity_of(below) < live ? capacity_of(below) : live;
        reserve_items(&index->layers[below].items, room);
        tr_tree_reserve(&index->layers[below].tree, room);
    }
}

void tr_index_commit_fixed(TrIndex *index) {
    for (uint32_t number = FIRST_FIXED; index->staged.ids.count; number++) {
        restage(index, &index->layers[number]);
        if (index->staged.ids.count <= capacity_of(number)) {
            commit(index, number);
            reserve_below(index, number);
        }
    }
    for (uint32_t number = 0; number < TR_INDEX_LAYERS; number++) {
        TrIndexLayer *layer = &index->layers[number];
        if (2 * layer->live < layer->items.ids.count) {
            restage(index, layer);
            commit(index, number);
        }
    }
}

void tr_index_remove(TrIndex *index, uint32_t id) {
    TrIndexPlace place = index->places.items[id];
    index->layers[place.layer].items.ids.items[place.item] = 0;
    index->layers[place.layer].live--;
}

static void free_items(TrIndexItems *items) {
    free(items->ids.items);
    free(items->bounds.items);
}

void tr_index_free(TrIndex *index) {
    for (uint32_t number = 0; number < TR_INDEX_LAYERS; number++) {
        tr_tree_free(&index->layers[number].tree);
        free_items(&index->layers[number].items);
    }
    free_items(&index->staged);
    free(index->places.items);
    *index = (TrIndex){0};
}

static uint32_t first_layer(TrIndexItemKinds kinds) {
    return kinds == TR_INDEX_ALL ? MOVING : FIRST_FIXED;
}

static uint32_t end_of_layers(const TrIndex *index, TrIndexItemKinds kinds) {
    return kinds == TR_INDEX_ALL && index->untidy ? TR_INDEX_LAYERS : FIRST_LATE;
}

void tr_index_search(const TrIndex *index, TrIndexItemKinds kinds, TrBounds bounds, TrIndexVisitor *visit,
                     void *context) {
    for (uint32_t number = first_layer(kinds), end = end_of_layers(index, kinds); number < end; number++) {
        const TrIndexLayer *layer = &index->layers[number];
        if (!layer->live) {
            continue;
        }
        TrTreeSearch search;
        uint32_t item;
        for (tr_tree_search(&search, &layer->tree, bounds); tr_tree_search_next(&search, &item);) {
            if (layer->items.ids.items[item]) {
                visit(context, layer->items.ids.items[item]);
            }
        }
    }
}

static void cast_in_layer(const TrIndexLayer *layer, const TrPath *paths, const float *max_distances, size_t count,
                          TrPairVisitor *visit, void *context) {
    TrTreeCast casts[TR_TREE_WAVE], *going[TR_TREE_WAVE];
    for (size_t i = 0; i < count; i++) {
        going[i] = &casts[i];
        tr_tree_cast(going[i], &layer->tree, &paths[i]);
    }
    while (count) {
        for (size_t i = 0; i < count; i++) {
            tr_tree_cast_shorten(going[i], max_distances[going[i] - casts]);
        }
        tr_tree_casts_advance(going, count);
        TrIdPair met[TR_TREE_WAVE];
        size_t kept = 0, met_count = 0;
        for (size_t i = 0; i < count; i++) {
            TrTreeCast *cast = going[i];
            uint32_t item;
            if (tr_tree_cast_next(cast, cast->limit, &item)) {
                going[kept++] = cast;
                met[met_count] = (TrIdPair){(uint32_t)(cast - casts), layer->items.ids.items[item]};
                met_count += met[met_count].b != 0;
            }
        }
        count = kept;
        visit(context, met, met_count);
    }
}

// One path has no others to take turns with.
static void cast_alone(const TrIndexLayer *layer, const TrPath *path, const float *max_distance, TrPairVisitor *visit,
                       void *context) {
    TrTreeCast cast;
    uint32_t item;
    for (tr_tree_cast(&cast, &layer->tree, path); tr_tree_cast_next(&cast, *max_distance, &item);) {
        if (layer->items.ids.items[item]) {
            visit(context, &(TrIdPair){0, layer->items.ids.items[item]}, 1);
        }
    }
}

bool tr_index_has_any(const TrIndex *index, TrIndexItemKinds kinds) {
    size_t live = 0;
    for (uint32_t number = first_layer(kinds), end = end_of_layers(index, kinds); !live && number < end; number++) {
        live = index->layers[number].live;
    }
    return live;
}

void tr_index_cast(const TrIndex *index, TrIndexItemKinds kinds, const TrPath *paths, const float *max_distances,
                   size_t count, TrPairVisitor *visit, void *context) {
    // The largest layer is the likeliest to cut a path short.
    for (uint32_t number = end_of_layers(index, kinds); number-- > first_layer(kinds);) {
        if (index->layers[number].live && count == 1) {
            cast_alone(&index->layers[number], paths, max_distances, visit, context);
        } else if (index->layers[number].live) {
            cast_in_layer(&index->layers[number], paths, max_distances, count, visit, context);
        }
    }
}

typedef struct Naming {
    const uint32_t *ids_a, *ids_b;
    TrPairVisitor *visit;
    void *context;
} Naming;

static void name_pairs(void *context, TrIdPair *pairs, size_t count) {
    const Naming *naming = context;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        TrIdPair pair = {naming->ids_a[pairs[i].a], naming->ids_b[pairs[i].b]};
        pairs[kept] = pair;
        kept += pair.a && pair.b;
    }
    naming->visit(naming->context, pairs, kept);
}

void tr_index_moving_pairs(const TrIndex *index, TrPairVisitor *visit, void *context) {
    const TrIndexLayer *moving = &index->layers[MOVING];
    Naming naming = {moving->items.ids.items, moving->items.ids.items, visit, context};
    tr_tree_pairs(&moving->tree, name_pairs, &naming);
    for (uint32_t number = FIRST_FIXED; number < FIRST_LATE; number++) {
        naming.ids_b = index->layers[number].items.ids.items;
        tr_tree_pairs_between(&moving->tree, &index->layers[number].tree, name_pairs, &naming);
    }
}
