// Building: items are sorted along a space-filling curve, and split where their places on it first differ.
#include "geometry/tree.h"

#include "base/bits.h"
#include "base/sort.h"
#include "geometry/lanes.h"
#include "geometry/tree_lanes.h"

// Below this depth, ranges are halved whatever they hold, which ends within as many levels again.
enum { SPATIAL_DEPTH = TR_TREE_MAX_DEPTH / 2, CELLS = 1024 };

// How much the average node may swell before searching costs more than a new build.
#define MOST_SWELLING 1.1f
// How much one item may stretch its node.
#define MOST_STRETCH 3

static const TrBounds nothing = {{{INFINITY, INFINITY, INFINITY}}, {{-INFINITY, -INFINITY, -INFINITY}}};

// A sort key holds a place on the curve in its high bits, and an item's number in its low ones.
typedef struct Builder {
    TrTree *tree;
    const TrBounds *bounds;
    uint64_t *keys, *scratch;
} Builder;

typedef struct Range {
    uint32_t first, count;
} Range;

static inline void include(TrBounds *bounds, vec3s min, vec3s max) {
    for (int axis = 0; axis < 3; axis++) {
        bounds->min.raw[axis] = min.raw[axis] < bounds->min.raw[axis] ? min.raw[axis] : bounds->min.raw[axis];
        bounds->max.raw[axis] = max.raw[axis] > bounds->max.raw[axis] ? max.raw[axis] : bounds->max.raw[axis];
    }
}

// Halved, so that no difference of two overflows.
static inline vec3s half_center(const TrBounds *bounds) {
    return glms_vec3_add(glms_vec3_scale(bounds->min, 0.25f), glms_vec3_scale(bounds->max, 0.25f));
}

// Puts two zeros between each of ten bits.
static inline uint32_t spread(uint32_t bits) {
    bits = (bits | bits << 16) & 0x030000ffU;
    bits = (bits | bits << 8) & 0x0300f00fU;
    bits = (bits | bits << 4) & 0x030c30c3U;
    return (bits | bits << 2) & 0x09249249U;
}

// Fits the curve to the range. Items that are large beside it go apart, where they do not swell the others' nodes.
static void sort_along_curve(const Builder *builder, Range range) {
    uint64_t *keys = builder->keys + range.first;
    vec3s first = half_center(&builder->bounds[(uint32_t)keys[0]]);
    TrBounds centers = {first, first};
    for (uint32_t i = 1; i < range.count; i++) {
        vec3s center = half_center(&builder->bounds[(uint32_t)keys[i]]);
        include(&centers, center, center);
    }
    float span = glms_vec3_max(glms_vec3_sub(centers.max, centers.min));
    float scale = span > 1e-30f ? (CELLS - 1) / span : 0;
    for (uint32_t i = 0; i < range.count; i++) {
        uint32_t item = (uint32_t)keys[i];
        const TrBounds *bounds = &builder->bounds[item];
        vec3s cell = glms_vec3_scale(glms_vec3_sub(half_center(bounds), centers.min), scale);
        uint32_t large = glms_vec3_max(glms_vec3_sub(bounds->max, bounds->min)) > span / 4;
        uint32_t place =
            large << 30 | spread((uint32_t)cell.x) << 2 | spread((uint32_t)cell.z) << 1 | spread((uint32_t)cell.y);
        keys[i] = (uint64_t)place << 32 | item;
    }
    tr_sort_keys(keys, builder->scratch, range.count);
}

static uint32_t differing_bits(const uint64_t *keys, uint32_t count) {
    return (uint32_t)((keys[0] ^ keys[count - 1]) >> 32);
}

// How many of the range go in its first part.
static uint32_t split(const Builder *builder, Range range, uint32_t depth) {
    const uint64_t *keys = builder->keys + range.first;
    if (depth >= SPATIAL_DEPTH) {
        return range.count / 2;
    }
    if (!differing_bits(keys, range.count)) {
        sort_along_curve(builder, range);
    }
    uint32_t differing = differing_bits(keys, range.count);
    if (!differing) {
        return range.count / 2;
    }
    for (uint32_t shift = 1; shift < 32; shift *= 2) {
        differing |= differing >> shift;
    }
    uint64_t highest = (uint64_t)(differing ^ differing >> 1) << 32;
    uint32_t last_clear = 0;
    for (uint32_t left = range.count; left > 1; left -= left / 2) {
        last_clear += keys[last_clear + left / 2] & highest ? 0 : left / 2;
    }
    return last_clear + 1;
}

// Where a node has unused children, a part with few enough items puts them there, and so needs no node of its own.
static uint32_t open_small_parts(Range parts[TR_TREE_WIDTH], uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        while (parts[i].count > 1 && count + parts[i].count - 1 <= TR_TREE_WIDTH) {
            parts[i].count--;
            parts[count++] = (Range){parts[i].first + parts[i].count, 1};
        }
    }
    return count;
}

static uint32_t divide(const Builder *builder, Range range, uint32_t depth, Range parts[TR_TREE_WIDTH]) {
    if (range.count <= TR_TREE_WIDTH) {
        for (uint32_t i = 0; i < TR_TREE_WIDTH; i++) {
            parts[i] = (Range){range.first + i, 1};
        }
        return range.count;
    }
    parts[0] = range;
    for (uint32_t count = 1; count < TR_TREE_WIDTH; count++) {
        Range *largest = parts;
        for (uint32_t i = 1; i < count; i++) {
            largest = parts[i].count > largest->count ? &parts[i] : largest;
        }
        if (largest->count <= TR_TREE_WIDTH) {
            return open_small_parts(parts, count);
        }
        uint32_t kept = split(builder, *largest, depth);
        parts[count] = (Range){largest->first + kept, largest->count - kept};
        largest->count = kept;
    }
    return TR_TREE_WIDTH;
}

static inline void fill_lane(TrTreeNode *node, uint32_t lane, const TrBounds *bounds) {
    for (int axis = 0; axis < 3; axis++) {
        node->sides[axis][lane] = bounds->min.raw[axis];
        node->sides[axis + 3][lane] = bounds->max.raw[axis];
    }
}

static inline float girth_of(const TrBounds *bounds) {
    return (bounds->max.x - bounds->min.x) + (bounds->max.y - bounds->min.y) + (bounds->max.z - bounds->min.z);
}

// Adds the range's node and those below it, and gives its bounds.
static TrBounds build_node(const Builder *builder, Range range, uint32_t depth) {
    TrTree *tree = builder->tree;
    TrTreeNode *node = &tree->nodes.items[tree->nodes.count++];
    Range parts[TR_TREE_WIDTH];
    uint32_t count = divide(builder, range, depth, parts);
    TrBounds all = nothing;
    *node = (TrTreeNode){.used = (1U << count) - 1};
    for (uint32_t lane = 0; lane < TR_TREE_WIDTH; lane++) {
        TrBounds bounds = nothing;
        if (lane < count && parts[lane].count == 1) {
            uint32_t item = (uint32_t)builder->keys[parts[lane].first];
            node->children[lane] = 2 * item + 1;
            bounds = builder->bounds[item];
        } else if (lane < count) {
            node->children[lane] = 2 * (uint32_t)tree->nodes.count;
            bounds = build_node(builder, parts[lane], depth + 1);
        }
        fill_lane(node, lane, &bounds);
        include(&all, bounds.min, bounds.max);
    }
    node->girth = girth_of(&all);
    return all;
}

void tr_tree_reserve(TrTree *tree, size_t count) {
    TR_RESERVE(tree->nodes, count);
    TR_RESERVE(tree->keys, 2 * count);
    TR_RESERVE(tree->wholes, count);
}

void tr_tree_build(TrTree *tree, const TrBounds *bounds, size_t count) {
    tree->nodes.count = tree->node_seats.count = 0;
    if (!count) {
        return;
    }
    tr_tree_reserve(tree, count);
    for (size_t i = 0; i < count; i++) {
        tree->keys.items[i] = i;
    }
    Builder builder = {tree, bounds, tree->keys.items, tree->keys.items + count};
    tree->bounds = build_node(&builder, (Range){0, (uint32_t)count}, 0);
    tree->item_count = count;
}

// Writes the bounds of all its children to `whole`. `sources` holds those of the nodes, and then those of the items.
static inline void refit_node(TrTreeNode *node, const TrBounds *const sources[2], TrBounds *whole) {
    // The first four numbers of each child's bounds, and the last four.
    TrLanes lows[TR_TREE_WIDTH], highs[TR_TREE_WIDTH];
    for (uint32_t lane = 0; lane < TR_TREE_WIDTH; lane++) {
        uint32_t child = node->children[lane];
        const TrBounds *choices[] = {&nothing, &sources[tr_child_is_item(child)][child / 2]};
        const TrBounds *bounds = choices[node->used >> lane & 1];
        lows[lane] = tr_lanes_load(bounds);
        highs[lane] = tr_lanes_load(&bounds->min.z);
    }
    float low[TR_LANES], high[TR_LANES];
    tr_lanes_store(low, tr_lanes_min(tr_lanes_min(lows[0], lows[1]), tr_lanes_min(lows[2], lows[3])));
    tr_lanes_store(high, tr_lanes_max(tr_lanes_max(highs[0], highs[1]), tr_lanes_max(highs[2], highs[3])));
    *whole = (TrBounds){{{low[0], low[1], low[2]}}, {{high[1], high[2], high[3]}}};
    tr_lanes_transpose(lows);
    tr_lanes_transpose(highs);
    for (int axis = 0; axis < 3; axis++) {
        tr_lanes_store(node->sides[axis], lows[axis]);
        tr_lanes_store(node->sides[axis + 3], highs[axis + 1]);
    }
}

// Fits every node to its items' new bounds, and gives how much the average one has swollen since the build.
static float refit(TrTree *tree, const TrBounds *bounds) {
    enum { AHEAD = 16 };
    TrBounds *wholes = tree->wholes.items;
    const TrBounds *sources[] = {wholes, bounds};
    double swelling = 0;
    // Backwards, since a node comes before those below it.
    for (size_t index = tree->nodes.count; index-- > 0;) {
        TrTreeNode *node = &tree->nodes.items[index];
        TR_PREFETCH(index >= AHEAD ? node[-AHEAD].sides : node->sides);
        TR_PREFETCH(index >= AHEAD ? node[-AHEAD].children : node->children);
        refit_node(node, sources, &wholes[index]);
        swelling += girth_of(&wholes[index]) / (node->girth + 1e-30);
    }
    tree->bounds = wholes[0];
    return (float)(swelling / (double)tree->nodes.count);
}

void tr_tree_update(TrTree *tree, const TrBounds *bounds, size_t count) {
    bool kept = tree->nodes.count && tree->item_count == count && refit(tree, bounds) <= MOST_SWELLING;
    if (!kept) {
        tr_tree_build(tree, bounds, count);
    }
}

static void find_seats(TrTree *tree) {
    TR_RESERVE(tree->node_seats, tree->item_count);
    TR_RESERVE(tree->item_seats, tree->item_count);
    tree->node_seats.count = tree->nodes.count;
    for (uint32_t number = 0; number < tree->nodes.count; number++) {
        const TrTreeNode *node = &tree->nodes.items[number];
        for (uint32_t lane = 0; node->used >> lane; lane++) {
            uint32_t child = node->children[lane];
            (tr_child_is_item(child) ? tree->item_seats.items : tree->node_seats.items)[child / 2] =
                TR_TREE_WIDTH * number + lane;
        }
    }
}

// Gives whether the lane had to grow.
static inline bool widen_lane(TrTreeNode *node, uint32_t lane, const TrBounds *bounds) {
    TrBounds wider = tr_node_bounds(node, lane);
    bool grows = false;
    for (int axis = 0; axis < 3; axis++) {
        grows |= (bounds->min.raw[axis] < wider.min.raw[axis]) | (bounds->max.raw[axis] > wider.max.raw[axis]);
    }
    if (grows) {
        include(&wider, bounds->min, bounds->max);
        fill_lane(node, lane, &wider);
    }
    return grows;
}

bool tr_tree_move(TrTree *tree, uint32_t item, const TrBounds *bounds) {
    if (!tree->node_seats.count) {
        find_seats(tree);
    }
    uint32_t seat = tree->item_seats.items[item], number = seat / TR_TREE_WIDTH;
    TrTreeNode *node = &tree->nodes.items[number];
    if (number) {
        uint32_t above = tree->node_seats.items[number];
        TrBounds whole = tr_node_bounds(&tree->nodes.items[above / TR_TREE_WIDTH], above % TR_TREE_WIDTH);
        include(&whole, bounds->min, bounds->max);
        if (girth_of(&whole) > MOST_STRETCH * node->girth) {
            return false;
        }
    }
    fill_lane(node, seat % TR_TREE_WIDTH, bounds);
    while (number) {
        seat = tree->node_seats.items[number];
        number = seat / TR_TREE_WIDTH;
        if (!widen_lane(&tree->nodes.items[number], seat % TR_TREE_WIDTH, bounds)) {
            return true;
        }
    }
    include(&tree->bounds, bounds->min, bounds->max);
    return true;
}

void tr_tree_trim(TrTree *tree) {
    free(tree->keys.items);
    free(tree->wholes.items);
    free(tree->node_seats.items);
    free(tree->item_seats.items);
    *tree = (TrTree){.nodes = tree->nodes, .bounds = tree->bounds};
    if (tree->nodes.count) {
        tree->nodes.items = tr_realloc(tree->nodes.items, tree->nodes.count, sizeof *tree->nodes.items);
        tree->nodes.capacity = tree->nodes.count;
    }
}

void tr_tree_free(TrTree *tree) {
    free(tree->nodes.items);
    free(tree->keys.items);
    free(tree->wholes.items);
    free(tree->node_seats.items);
    free(tree->item_seats.items);
    *tree = (TrTree){0};
}
