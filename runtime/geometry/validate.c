#include "geometry/validate.h"

#include "base/validate.h"
#include "geometry/tree_lanes.h"

static TrBounds lane_bounds(const TrTreeNode *node, uint32_t lane) {
    return (TrBounds){{{node->sides[0][lane], node->sides[1][lane], node->sides[2][lane]}},
                      {{node->sides[3][lane], node->sides[4][lane], node->sides[5][lane]}}};
}

static bool encloses(const TrBounds *outer, const TrBounds *inner) {
    return outer->min.x <= inner->min.x && outer->min.y <= inner->min.y && outer->min.z <= inner->min.z &&
           outer->max.x >= inner->max.x && outer->max.y >= inner->max.y && outer->max.z >= inner->max.z;
}

// Gives the sum of the fingerprints of the items below the node.
static uint64_t validate_node(const TrTree *tree, uint32_t number, TrBounds whole, const TrBounds *bounds,
                              size_t count) {
    const TrTreeNode *node = &tree->nodes.items[number];
    uint64_t items = 0;
    for (uint32_t used = node->used; used; used &= used - 1) {
        uint32_t lane = tr_lowest_bit(used), child = node->children[lane];
        TrBounds part = lane_bounds(node, lane);
        TR_CHECK(encloses(&whole, &part));
        if (tr_child_is_item(child)) {
            TR_CHECK(child / 2 < count && encloses(&part, &bounds[child / 2]));
            items += tr_fingerprint(child / 2);
        } else {
            TR_CHECK(child / 2 > number && child / 2 < tree->nodes.count);
            items += validate_node(tree, child / 2, part, bounds, count);
        }
    }
    return items;
}

void tr_tree_validate(const TrTree *tree, const TrBounds *bounds, size_t count) {
    uint64_t held = tree->nodes.count ? validate_node(tree, 0, tree->bounds, bounds, count) : 0, all = 0;
    for (size_t item = 0; item < count; item++) {
        all += tr_fingerprint(item);
    }
    TR_CHECK(held == all);
}

size_t tr_index_validate(const TrIndex *index) {
    size_t total = 0;
    TR_CHECK(!index->staged.ids.count && !index->staged.bounds.count);
    for (uint32_t number = 0; number < TR_INDEX_LAYERS; number++) {
        const TrIndexLayer *layer = &index->layers[number];
        size_t live = 0;
        TR_CHECK(layer->items.ids.count == layer->items.bounds.count);
        for (uint32_t item = 0; item < layer->items.ids.count; item++) {
            uint32_t id = layer->items.ids.items[item];
            if (id) {
                TR_CHECK(index->places.items[id].layer == number && index->places.items[id].item == item);
                live++;
            }
        }
        TR_CHECK(layer->live == live);
        tr_tree_validate(&layer->tree, layer->items.bounds.items, layer->items.bounds.count);
        total += live;
    }
    return total;
}

bool tr_index_holds(const TrIndex *index, uint32_t id) {
    TrIndexPlace place = index->places.items[id];
    const TrIndexItems *items = &index->layers[place.layer].items;
    return place.item < items->ids.count && items->ids.items[place.item] == id;
}
