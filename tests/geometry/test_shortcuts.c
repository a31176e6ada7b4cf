// What is there only for speed must agree with the plain way.
#include "figures.h"
#include "geometry/apart.h"
#include "geometry/tree_lanes.h"
#include "lanes_sample.h"

// Mostly whole numbers, so that ties and zeros abound, and now and then an extreme.
static float awkward_number(void) {
    static const float extremes[] = {-0.0f, 1e-40f, -1e-30f, 3e38f, -3e38f, 1e20f};
    float number = random_between(-4, 4), choice = random_between(0, 60);
    return choice < 6 ? extremes[(int)choice] : choice < 35 ? floorf(number) : number;
}

static vec3s awkward_vec3(void) {
    float x = awkward_number(), y = awkward_number();
    return tr_vec3(x, y, awkward_number());
}

static TrBounds awkward_bounds(void) {
    vec3s a = awkward_vec3(), b = awkward_vec3();
    return (TrBounds){glms_vec3_minv(a, b), glms_vec3_maxv(a, b)};
}

TEST(simd_and_portable_node_tests_give_the_same_bits) {
    TrTree tree = {0};
    TrTreeNode earlier = {0};
    for (size_t round = 0; round < 20000; round++) {
        TrBounds items[] = {awkward_bounds(), awkward_bounds(), awkward_bounds(), awkward_bounds()};
        tr_tree_build(&tree, items, 1 + (size_t)random_between(0, 3.99f));
        const TrTreeNode *node = tree.nodes.items;
        TrBounds bounds = awkward_bounds();
        assert_int_equal(tr_node_meets(node, &bounds), tr_node_meets_portably(node, &bounds));
        if (round) {
            assert_int_equal(tr_nodes_meet(node, &earlier), tr_nodes_meet_portably(node, &earlier));
        }
        earlier = *node;

        TrPath path = tr_path(bounds.min, awkward_vec3(), round % 3 ? tr_vec3(0, 0, 0) : tr_vec3(1, 0.5f, 2));
        float limit = round % 5 ? fabsf(awkward_number()) : INFINITY, fast[TR_TREE_WIDTH], plain[TR_TREE_WIDTH];
        assert_int_equal(tr_node_entered(node, &path, limit, fast),
                         tr_node_entered_portably(node, &path, limit, plain));
        assert_memory_equal(fast, plain, sizeof fast);
    }
    tr_tree_free(&tree);
}

TEST(simd_and_portable_lanes_give_the_same_bits) {
    for (int round = 0; round < 20000; round++) {
        float numbers[2 * TR_LANES];
        for (int i = 0; i < 2 * TR_LANES; i++) {
            numbers[i] = i == round % 32 ? NAN : awkward_number();
        }
        LanesSample fast = sample_lanes(numbers, numbers + TR_LANES);
        LanesSample plain = sample_portable_lanes(numbers, numbers + TR_LANES);
        assert_int_equal(fast.less, plain.less);
        for (size_t i = 0; i < TR_LANES * TR_COUNT_OF(fast.results); i++) {
            const float *a = &fast.results[i / TR_LANES][i % TR_LANES], *b = &plain.results[i / TR_LANES][i % TR_LANES];
            if (!isnan(*a) || !isnan(*b)) {
                assert_memory_equal(a, b, sizeof *a);
            }
        }
    }
}

TEST(moved_bounds_are_finite_and_never_too_small) {
    for (int round = 0; round < 20000; round++) {
        TrBounds bounds = awkward_bounds(), moved;
        vec3s by = glms_vec3_scale(awkward_vec3(), round % 2 ? 1 : 0.0137f);
        tr_bounds_move(&moved, &bounds, by);
        for (int axis = 0; axis < 3; axis++) {
            double min = (double)bounds.min.raw[axis] + by.raw[axis], max = (double)bounds.max.raw[axis] + by.raw[axis];
            double slack = 1e-6 * (fabs(min) + fabs(max) + 2 * (double)fabsf(by.raw[axis])) + FLT_MIN;
            assert_true(isfinite(moved.min.raw[axis]) && isfinite(moved.max.raw[axis]));
            assert_true(moved.min.raw[axis] <= fmax(min, -FLT_MAX) && moved.max.raw[axis] >= fmin(max, FLT_MAX));
            bool may_overflow = fabsf(by.raw[axis]) > 1e30f;
            assert_true(may_overflow || (double)moved.max.raw[axis] - moved.min.raw[axis] <= max - min + slack);
        }
    }
}

TEST(solids_that_are_plainly_apart_never_intersect) {
    int apart = 0;
    for (int round = 0; round < 45000; round++) {
        Figure first = random_figure((Kind)(round % 3), 2), second = random_figure((Kind)(round / 3 % 3), 2);
        TrSolid a = solid_of(&first), b = solid_of(&second);
        TrPenetration found;
        if (tr_solids_intersect(&a, &b, &found)) {
            assert_false(tr_solids_plainly_apart(&a, &b));
            b.center = glms_vec3_muladds(found.normal, 0.99999f * found.depth, b.center);
            assert_false(tr_solids_intersect(&a, &b, &found) && tr_solids_plainly_apart(&a, &b));
        } else {
            apart += tr_solids_plainly_apart(&a, &b);
        }
    }
    assert_true(apart > 1000);
}

// About `size` across, flattened or mirrored now and then.
static TrSolid stretched_solid(Kind kind, vec3s position, float size) {
    TrTransform pose = {position, random_between(0, 3) < 1 ? TR_QUAT_IDENTITY : random_rotation(), random_vec3(size)};
    pose.scale.raw[(int)random_between(0, 2.9f)] *= random_between(0, 3) < 1 ? 1e-4f : 1;
    vec3s corners[] = {{{3, 0, 0}}, {{-3, 1, 3}}, {{-3, 0, -3}}};
    return kind == TRIANGLE ? mesh_at(pose, corners, 3) : mover_at(kind, pose);
}

// Halves the way between meeting and missing, so it ends where a float's last bit decides.
static int count_grazes(const TrSolid *a, TrSolid b, vec3s way) {
    int grazes = 0;
    float inside = 0, outside = 1;
    for (int step = 0; step < 26; step++) {
        float middle = (inside + outside) / 2;
        b.center = glms_vec3_muladds(way, middle, a->center);
        TrPenetration found;
        bool meet = tr_solids_intersect(a, &b, &found);
        assert_false(meet && (tr_solids_plainly_apart(a, &b) || tr_solids_plainly_apart(&b, a)));
        *(meet ? &inside : &outside) = middle;
        grazes += meet;
    }
    return grazes;
}

TEST(solids_that_graze_are_not_plainly_apart_at_any_size_or_place) {
    static const Kind kinds[] = {SPHERE, CAPSULE, BOX, TRIANGLE};
    int grazes = 0;
    for (int round = 0; round < 6000; round++) {
        float size = exp2f(random_between(-80, 100)), other_size = size * exp2f(random_between(-16, 2));
        vec3s place = random_vec3(size * exp2f(random_between(-4, 20)));
        TrSolid a = stretched_solid(kinds[round % 4], place, size);
        TrSolid b = stretched_solid(kinds[round / 4 % 3], place, other_size);
        grazes += count_grazes(&a, b, glms_vec3_scale(random_direction(), 16 * size));
        release_solid(&a);
    }
    assert_true(grazes > 30000);
}

static size_t count_found(const TrTree *tree, TrBounds bounds) {
    TrTreeSearch search;
    size_t count = 0;
    uint32_t item;
    for (tr_tree_search(&search, tree, bounds); tr_tree_search_next(&search, &item);) {
        count++;
    }
    return count;
}

// From none to all of the items, so that both the batch and the ring of waiting nodes fill up.
TEST(a_search_gives_each_item_that_it_meets_once) {
    enum { COUNT = 6000 };
    static TrBounds items[COUNT];
    TrTree tree = {0};
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < COUNT; i++) {
            items[i].min = random_vec3(round == 0 ? 20 : round == 1 ? ldexpf(20, -i % 90) : 0);
            items[i].max = glms_vec3_adds(items[i].min, round == 0 ? 1 : 0);
        }
        tr_tree_build(&tree, items, COUNT);
        for (int size = 0; size < 50; size += 2) {
            vec3s center = random_vec3(4);
            TrBounds bounds = {glms_vec3_subs(center, (float)size), glms_vec3_adds(center, (float)size)};
            uint8_t given[COUNT] = {0}, met[COUNT];
            TrTreeSearch search;
            uint32_t item;
            for (tr_tree_search(&search, &tree, bounds); tr_tree_search_next(&search, &item);) {
                given[item]++;
            }
            for (int i = 0; i < COUNT; i++) {
                met[i] = tr_bounds_meet(&items[i], &bounds);
            }
            assert_memory_equal(given, met, COUNT);
        }
    }
    tr_tree_free(&tree);
}

TEST(a_tree_that_follows_its_items_finds_what_a_new_one_does) {
    enum { COUNT = 300 };
    TrBounds items[COUNT] = {0};
    TrTree kept = {0}, fresh = {0};
    for (size_t frame = 0; frame < 60; frame++) {
        size_t count = COUNT - frame / 25;
        for (size_t i = 0; i < count; i++) {
            items[i].min = frame % 20 ? glms_vec3_add(items[i].min, random_vec3(0.2f)) : random_vec3(6);
            items[i].max = glms_vec3_adds(items[i].min, 1);
        }
        tr_tree_update(&kept, items, count);
        tr_tree_build(&fresh, items, count);
        assert_memory_equal(&kept.bounds, &fresh.bounds, sizeof kept.bounds);
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(count_found(&kept, items[i]), count_found(&fresh, items[i]));
        }
    }
    tr_tree_free(&kept);
    tr_tree_free(&fresh);
}
