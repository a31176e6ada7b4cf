// Pairs. Which children meet cannot be predicted, so the work is queued, with as few branches as may be.
#include "base/bits.h"
#include "geometry/tree_lanes.h"

// A set of pairs of children has the bit 4 * a + b for child a of one node and child b of the other.
enum { ALL_PAIRS = 0xffff, DISTINCT_PAIRS = 0x7310, FIRST_OF_A = 0x000f, FIRST_OF_B = 0x1111, FAN_OUT = 16 };

// Each round takes this many tasks, and goes one level down, so the queue holds at most a round's children for each.
enum { ROUND = 4, PAIR_BATCH = 256 };

typedef struct Task {
    uint32_t a, b; // nodes
    uint32_t children;
} Task;

typedef struct Pairing {
    const TrTreeNode *a, *b;
    TrPairVisitor *visit;
    void *context;
    uint32_t task_count, pair_count;
    Task tasks[ROUND * FAN_OUT * (TR_TREE_MAX_DEPTH + 2)];
    TrIdPair pairs[PAIR_BATCH + ROUND * FAN_OUT];
} Pairing;

static inline uint32_t children_that_meet(const TrTreeNode *a, const TrTreeNode *b) {
    uint32_t children = 0;
    for (uint32_t lane = 0; lane < TR_TREE_WIDTH; lane++) {
        TrBounds bounds = tr_node_bounds(a, lane);
        children |= (tr_node_meets(b, &bounds) & -(a->used >> lane & 1)) << TR_TREE_WIDTH * lane;
    }
    return children;
}

// Two items make a pair. Anything else makes a task, in which an item stays a child of its node.
static inline void expand(Pairing *pairing, Task task) {
    uint32_t task_count = pairing->task_count, pair_count = pairing->pair_count;
    for (uint32_t children = task.children; children; children &= children - 1) {
        uint32_t lane_a = tr_lowest_bit(children) / TR_TREE_WIDTH, lane_b = tr_lowest_bit(children) % TR_TREE_WIDTH;
        uint32_t a = pairing->a[task.a].children[lane_a], b = pairing->b[task.b].children[lane_b];
        uint32_t item_a = -(uint32_t)tr_child_is_item(a), item_b = -(uint32_t)tr_child_is_item(b);
        pairing->pairs[pair_count] = (TrIdPair){a / 2, b / 2};
        pairing->tasks[task_count] = (Task){
            (task.a & item_a) | (a / 2 & ~item_a), (task.b & item_b) | (b / 2 & ~item_b),
            ((uint32_t)FIRST_OF_A << TR_TREE_WIDTH * lane_a | ~item_a) & ((uint32_t)FIRST_OF_B << lane_b | ~item_b)};
        pair_count += a & b & 1;
        task_count += ~(a & b) & 1;
    }
    pairing->task_count = task_count;
    pairing->pair_count = pair_count;
}

static void flush(Pairing *pairing) {
    pairing->visit(pairing->context, pairing->pairs, pairing->pair_count);
    pairing->pair_count = 0;
}

// Works until fewer than `left` tasks are queued.
static void work(Pairing *pairing, uint32_t left) {
    while (pairing->task_count >= left) {
        Task round[ROUND];
        uint32_t taken = pairing->task_count < ROUND ? pairing->task_count : ROUND;
        uint32_t count = 0;
        pairing->task_count -= taken;
        for (uint32_t i = 0; i < taken; i++) {
            Task task = pairing->tasks[pairing->task_count + i];
            task.children &= children_that_meet(&pairing->a[task.a], &pairing->b[task.b]);
            round[count] = task;
            count += task.children != 0;
        }
        for (uint32_t i = 0; i < count; i++) {
            expand(pairing, round[i]);
        }
        if (pairing->pair_count >= PAIR_BATCH) {
            flush(pairing);
        }
    }
}

static void start(Pairing *pairing, const TrTree *a, const TrTree *b, TrPairVisitor *visit, void *context) {
    pairing->a = a->nodes.items;
    pairing->b = b->nodes.items;
    pairing->visit = visit;
    pairing->context = context;
    pairing->task_count = pairing->pair_count = 0;
}

void tr_tree_pairs(const TrTree *tree, TrPairVisitor *visit, void *context) {
    Pairing pairing;
    start(&pairing, tree, tree, visit, context);
    for (uint32_t node = 0; node < tree->nodes.count; node++) {
        pairing.tasks[pairing.task_count++] = (Task){node, node, DISTINCT_PAIRS};
        work(&pairing, ROUND);
    }
    work(&pairing, 1);
    flush(&pairing);
}

void tr_tree_pairs_between(const TrTree *a, const TrTree *b, TrPairVisitor *visit, void *context) {
    if (a->nodes.count && b->nodes.count) {
        Pairing pairing;
        start(&pairing, a, b, visit, context);
        pairing.tasks[pairing.task_count++] = (Task){0, 0, ALL_PAIRS};
        work(&pairing, 1);
        flush(&pairing);
    }
}
