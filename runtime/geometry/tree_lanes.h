// Tests on all four children of a node at once. Each gives a bit for each child that passes.
#ifndef TR_GEOMETRY_TREE_LANES_H
#define TR_GEOMETRY_TREE_LANES_H

#include "base/bits.h"
#include "geometry/tree.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

// Shortens the distance at which a path enters bounds, by more than rounding can lengthen it.
#define TR_ENTRY_SLACK 0.99999f

// A macro, since GCC may drop a call to a function that only prefetches.
#define TR_PREFETCH_NODE(node) (TR_PREFETCH(node), TR_PREFETCH((node)->sides[4]), TR_PREFETCH(&(node)->used))

static inline bool tr_child_is_item(uint32_t child) {
    return child & 1;
}

static inline TrBounds tr_node_bounds(const TrTreeNode *node, uint32_t lane) {
    return (TrBounds){{{node->sides[0][lane], node->sides[1][lane], node->sides[2][lane]}},
                      {{node->sides[3][lane], node->sides[4][lane], node->sides[5][lane]}}};
}

// `sides` holds the three minima and then the three maxima, `stride` floats apart.
static inline bool tr_path_enters(const TrPath *path, const float *sides, size_t stride, float max_distance,
                                  float *distance) {
    float entry = 0;
    for (int axis = 0; axis < 3; axis++) {
        float in = (sides[path->near_side[axis] * stride] - path->near_origin[axis]) * path->inverse[axis];
        float out = (sides[path->far_side[axis] * stride] - path->far_origin[axis]) * path->inverse[axis];
        entry = in > entry ? in : entry;
        max_distance = out < max_distance ? out : max_distance;
    }
    *distance = entry * TR_ENTRY_SLACK;
    return *distance <= max_distance;
}

// These three give the same bits as their SIMD twins below.
static inline uint32_t tr_node_meets_portably(const TrTreeNode *node, const TrBounds *bounds) {
    uint32_t lanes = 0;
    for (uint32_t lane = 0; lane < TR_TREE_WIDTH; lane++) {
        TrBounds child = tr_node_bounds(node, lane);
        lanes |= (uint32_t)tr_bounds_meet(&child, bounds) << lane;
    }
    return lanes & node->used;
}

// It gives the bit 4 * i + j if child i of `a` meets child j of `b`.
static inline uint32_t tr_nodes_meet_portably(const TrTreeNode *a, const TrTreeNode *b) {
    uint32_t children = 0;
    for (uint32_t lane = 0; lane < TR_TREE_WIDTH; lane++) {
        TrBounds bounds = tr_node_bounds(a, lane);
        children |= (tr_node_meets_portably(b, &bounds) & -(a->used >> lane & 1)) << TR_TREE_WIDTH * lane;
    }
    return children;
}

static inline uint32_t tr_node_entered_portably(const TrTreeNode *node, const TrPath *path, float max_distance,
                                                float distances[TR_TREE_WIDTH]) {
    const float *sides = (const float *)(const void *)node->sides;
    uint32_t lanes = 0;
    for (uint32_t lane = 0; lane < TR_TREE_WIDTH; lane++) {
        lanes |= (uint32_t)tr_path_enters(path, sides + lane, TR_TREE_WIDTH, max_distance, &distances[lane]) << lane;
    }
    return lanes & node->used;
}

#if defined(__SSE2__)

static inline __m128 tr_node_meets_on_axis(const TrTreeNode *node, const TrBounds *bounds, int axis) {
    return _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(node->sides[axis]), _mm_set1_ps(bounds->max.raw[axis])),
                      _mm_cmpge_ps(_mm_loadu_ps(node->sides[axis + 3]), _mm_set1_ps(bounds->min.raw[axis])));
}

static inline uint32_t tr_node_meets(const TrTreeNode *node, const TrBounds *bounds) {
    __m128 level = _mm_and_ps(tr_node_meets_on_axis(node, bounds, 0), tr_node_meets_on_axis(node, bounds, 2));
    return (uint32_t)_mm_movemask_ps(_mm_and_ps(level, tr_node_meets_on_axis(node, bounds, 1))) & node->used;
}

// Marks where the children of `b` miss those of `a` along an axis: a vector for each child of `a`.
static inline void tr_nodes_miss_on_axis(const TrTreeNode *a, const TrTreeNode *b, int axis,
                                         __m128 misses[TR_TREE_WIDTH]) {
    __m128 a_min = _mm_loadu_ps(a->sides[axis]), a_max = _mm_loadu_ps(a->sides[axis + 3]);
    __m128 b_min = _mm_loadu_ps(b->sides[axis]), b_max = _mm_loadu_ps(b->sides[axis + 3]);
#define TR_MISS(i)         \
    misses[i] = _mm_or_ps( \
        misses[i], _mm_or_ps(_mm_cmpnle_ps(TR_SPREAD(a_min, i), b_max), _mm_cmplt_ps(TR_SPREAD(a_max, i), b_min)))
#define TR_SPREAD(lanes, i) _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(lanes), 0x55 * (i)))
    TR_MISS(0);
    TR_MISS(1);
    TR_MISS(2);
    TR_MISS(3);
#undef TR_SPREAD
#undef TR_MISS
}

// An unused child is inside out and infinite, so it misses everything.
static inline uint32_t tr_nodes_meet(const TrTreeNode *a, const TrTreeNode *b) {
    __m128 misses[TR_TREE_WIDTH] = {0};
    tr_nodes_miss_on_axis(a, b, 0, misses);
    tr_nodes_miss_on_axis(a, b, 1, misses);
    tr_nodes_miss_on_axis(a, b, 2, misses);
    __m128i low = _mm_packs_epi32(_mm_castps_si128(misses[0]), _mm_castps_si128(misses[1]));
    __m128i high = _mm_packs_epi32(_mm_castps_si128(misses[2]), _mm_castps_si128(misses[3]));
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16(low, high)) ^ 0xffff;
}

static inline __m128 tr_distances_to_sides(const float *sides, float origin, float inverse) {
    return _mm_mul_ps(_mm_sub_ps(_mm_loadu_ps(sides), _mm_set1_ps(origin)), _mm_set1_ps(inverse));
}

static inline uint32_t tr_node_entered(const TrTreeNode *node, const TrPath *path, float max_distance,
                                       float distances[TR_TREE_WIDTH]) {
    __m128 entry = _mm_setzero_ps();
    __m128 leave = _mm_set1_ps(max_distance);
    for (int axis = 0; axis < 3; axis++) {
        const float *near_sides = node->sides[path->near_side[axis]];
        const float *far_sides = node->sides[path->far_side[axis]];
        entry = _mm_max_ps(tr_distances_to_sides(near_sides, path->near_origin[axis], path->inverse[axis]), entry);
        leave = _mm_min_ps(tr_distances_to_sides(far_sides, path->far_origin[axis], path->inverse[axis]), leave);
    }
    entry = _mm_mul_ps(entry, _mm_set1_ps(TR_ENTRY_SLACK));
    _mm_storeu_ps(distances, entry);
    return (uint32_t)_mm_movemask_ps(_mm_cmple_ps(entry, leave)) & node->used;
}

#else

#define tr_node_meets tr_node_meets_portably
#define tr_nodes_meet tr_nodes_meet_portably
#define tr_node_entered tr_node_entered_portably

#endif

#endif
