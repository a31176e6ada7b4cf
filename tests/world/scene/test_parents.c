#include "stage.h"

FIXTURE(stage, start, stop);

TEST(a_child_stays_put_then_moves_turns_and_scales_with_its_parent, stage) {
    TrActor *child = SPAWN(TrActor, 3, 0, 0), *parent = SPAWN(TrActor, 1, 0, 0);
    parent->transform.rotation = tr_quat_from_euler(GLM_PI_2f, 0, 0);
    parent->transform.scale = tr_vec3(-2, 2, 2);
    TrTransform before = child->transform;
    tr_actor_set_parent(child, parent);
    step(1);
    assert_memory_equal(&child->transform, &before, sizeof before);
    assert_ptr_equal(tr_actor_parent(child), parent);

    parent->transform = (TrTransform){tr_vec3(0, 5, 0), tr_quat_from_euler(GLM_PIf, 0, 0), tr_vec3(-4, 4, 4)};
    step(1);
    assert_at(child->transform.position, 0, 5, -4);
    assert_at(tr_quat_rotate(child->transform.rotation, TR_FORWARD), -1, 0, 0);
    assert_at(child->transform.scale, 2, 2, 2);
}

TEST(a_long_chain_follows_within_the_frame_in_any_order, stage) {
    enum { COUNT = 5000, STRIDE = 1237 };
    static TrActor *chain[COUNT];
    for (int i = 0; i < COUNT; i++) {
        chain[i * STRIDE % COUNT] = SPAWN(TrActor, 0, i * STRIDE % COUNT, 0);
    }
    Mover *root = SPAWN(Mover, 0, 0, 0);
    root->velocity.x = root->late_velocity.z = 60;
    for (int i = 0; i < COUNT; i++) {
        int at = i * STRIDE % COUNT;
        tr_actor_set_parent(chain[at], at ? chain[at - 1] : tr_as(TrActor, root));
    }
    step(1);
    assert_at(chain[COUNT - 1]->transform.position, 1, COUNT - 1, 1);
}

TEST(collision_and_late_queries_see_the_child_where_it_has_gone, stage) {
    Lookout *lookout = SPAWN(Lookout, 0, 0, 0);
    Crate *child = SPAWN(Crate, 0, 0, -5), *target = SPAWN(Crate, 0, 0, -8.9F);
    Mover *parent = SPAWN(Mover, 9, 0, 0);
    parent->velocity.z = -180;
    SPAWN(Lookout, 0, 0, 0); // a second query, which relies on the first
    tr_actor_set_parent(child, parent);
    step(1);
    assert_int_equal(target->hits, 1);
    assert_near(lookout->early, 4.5F);
    assert_near(lookout->late, 7.5F);
    parent->velocity.z = 0;
    parent->late_velocity.z = 60;
    step(2);
    assert_near(lookout->late, 6.5F);
}

TEST(a_write_to_a_child_sticks_even_while_its_parent_moves, stage) {
    Mover *child = SPAWN(Mover, 0, 1, 0), *parent = SPAWN(Mover, 0, 0, 0);
    tr_actor_set_parent(child, parent);
    child->transform.position.y = 4;
    step(1);
    assert_true(child->transform.position.y == 4);
    parent->velocity.x = 1;
    child->velocity.z = 2;
    child->spin = GLM_PI_2f;
    step(59);
    assert_at(child->transform.position, 59 / 60.0F, 4, 59 / 30.0F);
    assert_at(tr_quat_rotate(child->transform.rotation, TR_FORWARD), -1, 0, 0);
}

TEST(nothing_drifts_over_thousands_of_frames, stage) {
    Mover *parent = SPAWN(Mover, 100, 0, 0), *child = SPAWN(Mover, 103, 1, 0);
    tr_actor_set_parent(child, parent);
    parent->spin = 1.3F;
    parent->velocity = tr_vec3(7, 0.1F, -3);
    child->spin = -2;
    step(10000);
    parent->spin = parent->velocity.x = parent->velocity.y = parent->velocity.z = 0;
    parent->transform = TR_TRANSFORM_IDENTITY;
    step(1);
    assert_true(glms_vec3_eqv(child->transform.position, tr_vec3(3, 1, 0)));
}

TEST(a_parent_that_passes_through_no_size_loses_nothing, stage) {
    TrActor *parent = SPAWN(TrActor, 0, 0, 0), *child = SPAWN(TrActor, 2, 0, 0);
    tr_actor_set_parent(child, parent);
    parent->transform.scale = glms_vec3_zero();
    step(1);
    assert_at(child->transform.position, 0, 0, 0);
    parent->transform.scale = glms_vec3_one();
    step(1);
    assert_at(child->transform.position, 2, 0, 0);
    assert_at(child->transform.scale, 1, 1, 1);
}

TEST(a_circle_is_an_error_and_changes_nothing, stage) {
    TrActor *a = SPAWN(TrActor, 0, 0, 0), *b = SPAWN(TrActor, 0, 0, 0), *c = SPAWN(TrActor, 0, 0, 0);
    tr_actor_set_parent(a, a);
    expect_error("circle");
    tr_actor_set_parent(b, a);
    tr_actor_set_parent(c, b);
    tr_actor_set_parent(a, c);
    expect_error("circle");
    assert_null(tr_actor_parent(a));
    tr_actor_set_parent(b, NULL);
    tr_actor_set_parent(a, c);
    step(1);
    assert_ptr_equal(tr_actor_parent(a), c);
}

TEST(destroying_a_parent_lets_its_children_go_unless_it_takes_them, stage) {
    TrActor *parent = SPAWN(TrActor, 0, 0, 0), *child = SPAWN(TrActor, 1, 0, 0), *grandchild = SPAWN(TrActor, 2, 0, 0);
    tr_actor_set_parent(child, parent);
    tr_actor_set_parent(grandchild, child);
    tr_actor_destroy(parent);
    assert_null(tr_actor_parent(child));
    step(1);
    assert_at(child->transform.position, 1, 0, 0);
    assert_ptr_equal(tr_actor_parent(grandchild), child);

    Brood *brood = SPAWN(Brood, 0, 0, 0);
    tr_actor_set_parent(grandchild, brood);
    tr_actor_set_parent(child, brood);
    TrActor *children[3];
    assert_int_equal(tr_actor_children(brood, children, 3), 2);
    assert_true(children[0] == grandchild && children[1] == child);
    assert_int_equal(tr_actor_children(child, NULL, 0), 0);
    tr_actor_destroy(brood);
    step(1);
    assert_int_equal(tr_count(tr_world_actors(world)), 0);
}

TEST(a_fixed_child_is_refreshed_as_it_is_carried, stage) {
    Wall *wall = SPAWN(Wall, 0, -1, -5);
    Mover *parent = SPAWN(Mover, 0, 0, 0);
    tr_actor_set_parent(wall, parent);
    step(3);
    parent->velocity.z = -60;
    step(3);
    parent->velocity.z = 0;
    step(70);
    assert_near(tr_world_raycast(world, glms_vec3_zero(), TR_FORWARD, 100).distance, 7);
}

TEST(a_character_rides_a_child_and_carries_its_own, stage) {
    for (int linked = 0; linked < 2; linked++) {
        travel(LEVEL_EMPTY);
        TrActor *hat = SPAWN(TrActor, 0, 3, 0);
        Walker *walker = SPAWN(Walker, 0, 1.51F, 0);
        Crate *deck = SPAWN(Crate, 0, 0, 0);
        Mover *ship = SPAWN(Mover, 0, -3, 0);
        tr_actor_set_parent(hat, walker);
        tr_actor_set_parent(deck, ship);
        tr_actor_set_parent(walker, linked ? ship : NULL);
        step(5);
        ship->velocity.x = 3;
        step(60);
        assert_true(walker->legs.grounded);
        assert_near(walker->transform.position.x, 3);
        assert_near(hat->transform.position.x, 3);
    }
}

TEST(links_come_back_with_a_snapshot_and_a_save, stage) {
    travel(LEVEL_QUEST);
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(snapshot) && tr_engine_save(engine, "user://links.save"));
    step(5);
    uint64_t hash = tr_engine_hash(engine);
    for (int by_save = 0; by_save < 2; by_save++) {
        tr_actor_set_parent(tr_world_find(world, TrActor), tr_world_find(world, Elder));
        step(1);
        assert_true(by_save ? tr_engine_load(engine, "user://links.save") : tr_snapshot_restore(snapshot));
        assert_ptr_equal(tr_actor_parent(tr_world_find(world, TrActor)), tr_world_find(world, Mover));
        step(5);
        assert_int_equal(tr_engine_hash(engine), hash);
    }
    tr_snapshot_destroy(snapshot);
}
