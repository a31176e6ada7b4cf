// Finds the pairs of items whose bounds meet. Which children meet cannot be predicted, so the work is queued, with as
// few branches as may be.
#include "base/bits.h"
#include "geometry/tree_lanes.h"

// A set of pairs of children has the bit 4 * a + b for child a of one node and child b of the other.
enum { ALL_PAIRS = 0xffff, DISTINCT_PAIRS = 0x7310, FIRST_OF_A = 0x000f, FIRST_OF_B = 0x1111, FAN_OUT = 16 };

// Each round takes this many tasks, and goes one level down, so the queue holds at most a round's children for each.
enum { ROUND = 8, PAIR_BATCH = 256 };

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

// Two items make a pair. Anything else makes a task, in which an item stays a child of its node.
// Each turn handles one pair of children. A task that has more goes to the back of `round`, because an inner loop over
// them would have a length that the processor cannot predict.
static inline void expand(Pairing *pairing, Task *round, uint32_t count) {
    uint32_t task_count = pairing->task_count, pair_count = pairing->pair_count;
    for (uint32_t i = 0; i < count; i++) {
        Task task = round[i];
        uint32_t bit = tr_lowest_bit(task.children);
        round[count] = (Task){task.a, task.b, task.children & (task.children - 1)};
        count += round[count].children != 0;
        uint32_t a = pairing->a[task.a].children[bit / TR_TREE_WIDTH],
                 b = pairing->b[task.b].children[bit % TR_TREE_WIDTH];
        uint32_t item_a = -(uint32_t)tr_child_is_item(a), item_b = -(uint32_t)tr_child_is_item(b);
        pairing->pairs[pair_count] = (TrIdPair){a / 2, b / 2};
        pairing->tasks[task_count] = (Task){
            (task.a & item_a) | (a / 2 & ~item_a), (task.b & item_b) | (b / 2 & ~item_b),
            ((uint32_t)FIRST_OF_A << (bit & 12) | ~item_a) & ((uint32_t)FIRST_OF_B << bit % TR_TREE_WIDTH | ~item_b)};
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
        Task round[ROUND * FAN_OUT + 1];
        uint32_t taken = pairing->task_count < ROUND ? pairing->task_count : ROUND;
        uint32_t count = 0;
        pairing->task_count -= taken;
        for (uint32_t i = 0; i < taken; i++) {
            Task task = pairing->tasks[pairing->task_count + i];
            task.children &= tr_nodes_meet(&pairing->a[task.a], &pairing->b[task.b]);
            round[count] = task;
            count += task.children != 0;
        }
        expand(pairing, round, count);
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
    // Backwards, so that the nodes below each one have just been fetched.
    for (uint32_t node = (uint32_t)tree->nodes.count; node-- > 0;) {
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
