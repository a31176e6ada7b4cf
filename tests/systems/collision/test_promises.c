// Fixed colliders and meshes that change with no refresh.
#include "range.h"

#include <troupe/snapshot.h>

enum { BOUND = 64 };

static Body *add_post(int number) {
    Body *post = add_ball(3.0F * (float)number, IGNORE);
    post->hull.fixed = true;
    return post;
}

// Gives the frame that fails.
static uint64_t run_until_blamed(const Body *culprit) {
    assert_false(tr_engine_advance(range.engine, BOUND));
    assert_int_equal(tr_engine_error(range.engine)->actor_id, culprit->id);
    return tr_engine_frame(range.engine);
}

TEST(among_few_a_fixed_collider_that_moves_fails_that_frame_and_no_other, range) {
    add_post(0);
    Body *first = add_post(1), *second = add_post(2);
    step();
    second->transform.position.y = 1;
    first->hull.shape.sphere.radius = 2;
    assert_fails(first->id, "a fixed collider of Body");
    assert_true(tr_engine_advance(range.engine, BOUND));
    assert_near(tr_world_raycast(range.world, tr_vec3(6, 9, 0), tr_vec3(0, -1, 0), 99).distance, 7);
}

TEST(a_pause_or_a_new_answer_hides_no_broken_promise, range) {
    add_post(0);
    Body *liar = add_post(0);
    step();
    liar->transform.position.y = 1;
    tr_collider_set_response(&liar->hull, CHANNEL_DEFAULT, OVERLAP);
    assert_fails(liar->id, "fixed");
    step();
    tr_world_set_paused(range.world, true);
    liar->transform.position.y = 2;
    assert_fails(liar->id, "fixed");
}

TEST(a_collider_that_is_no_longer_fixed_may_move, range) {
    Body *post = add_post(0);
    step();
    post->hull.fixed = false;
    step();
    post->transform.position.y = 1;
    assert_true(tr_engine_advance(range.engine, BOUND));
}

TEST(among_many_the_frame_that_fails_follows_from_the_state, range) {
    Body *posts[9000];
    for (size_t i = 0; i < TR_COUNT_OF(posts); i++) {
        posts[i] = add_post((int)i);
    }
    step();
    TrSnapshot *snapshot = tr_snapshot_create(range.engine);
    assert_true(tr_snapshot_take(snapshot));
    for (size_t liar = 0; liar < TR_COUNT_OF(posts); liar += 1283) {
        uint64_t frames[2];
        for (int run = 0; run < 2; run++) {
            assert_true(tr_snapshot_restore(snapshot));
            // This reorders the engine's lists, and changes no state.
            for (size_t i = 0; run && i < 100; i++) {
                tr_collider_refresh(&posts[7 * i + 1]->hull);
            }
            posts[liar]->transform.position.y = 1;
            frames[run] = run_until_blamed(posts[liar]);
        }
        assert_int_equal(frames[0], frames[1]);
    }
    tr_snapshot_destroy(snapshot);
}

TEST(a_vertex_or_an_index_that_changes_is_an_error, range) {
    Body *floor = add_floor(0, IGNORE);
    step();
    floor->hull.shape.mesh.positions.items[3].y = 1;
    assert_fails(floor->id, "a mesh collider of Body");
    step();
    floor->hull.shape.mesh.indices.items[5] = 77;
    assert_fails(floor->id, "tr_collider_refresh");
    assert_fails(floor->id, "77");
    floor->hull.shape.mesh.indices.items[5] = 3;
    assert_fails(floor->id, "tr_collider_refresh");
    step();
}

TEST(any_vertex_of_a_large_mesh_is_checked_in_the_same_frame_after_a_restore, range) {
    enum { CORNERS = 3003 };
    Body *terrain = add_body((TrShape){.kind = TR_SHAPE_MESH}, tr_vec3(0, 0, 0), IGNORE);
    for (int i = 0; i < CORNERS; i++) {
        tr_list_push(&terrain->hull.shape.mesh.positions, tr_vec3((float)i, 0, (float)(i % 3 == 1)));
    }
    TrSnapshot *snapshot = tr_snapshot_create(range.engine);
    for (int corner = 0; corner < CORNERS; corner += 158) {
        step();
        terrain->hull.shape.mesh.positions.items[corner].z += 1;
        assert_true(tr_snapshot_take(snapshot));
        uint64_t frame = run_until_blamed(terrain);
        assert_true(tr_snapshot_restore(snapshot));
        assert_int_equal(run_until_blamed(terrain), frame);
    }
    tr_snapshot_destroy(snapshot);
}
