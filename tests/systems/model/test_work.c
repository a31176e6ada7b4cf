// What models cost a frame, counted in actors that the system looks at; and the models of fixed classes.
#include "studio.h"

#include "systems/model/model.h"

static uint64_t take_visits(void) {
    TrModelSystem *system = tr_model_system_of(studio.engine);
    uint64_t count = system->actors_visited;
    system->actors_visited = 0;
    return count;
}

static Statue *add_statue(void) {
    return tr_world_spawn(studio.world, Statue);
}

TEST(a_model_at_rest_is_looked_at_once_a_frame_and_a_fixed_one_never, studio) {
    Statue *oldest = add_statue();
    for (int i = 0; i < 100; i++) {
        add_statue();
    }
    run_frames(2);
    take_visits();
    run_frames(1);
    assert_int_equal(take_visits(), 1);
    tr_actor_destroy(oldest);
    add_statue();
    run_frames(1);
    assert_int_equal(take_visits(), 2);
}

TEST(a_fixed_model_that_plays_a_clip_breaks_its_promise, studio) {
    Statue *statue = add_statue();
    run_frames(3);
    tr_model_play(&statue->body, "slide");
    tr_actor_refresh(statue);
    run_frames(1);
    assert_true(statue->body.clip_time > 0);
    expect_error("Statue is a fixed class, and this one has changed");
}

TEST(a_fixed_model_may_hold_a_pose_and_carry_riders, studio) {
    Statue *statue = add_statue();
    tr_model_play(&statue->body, "slide", .speed = 0);
    statue->body.clip_time = 0.5;
    tr_model_mount(&statue->body, "hand", &statue->sword);
    run_frames(3);
    tr_model_mount(&statue->body, "hand", &studio.robot->sword);
    run_frames(3);
    studio.robot->transform.position.x = 7;
    run_frames(1);
    vec3s hand = tr_model_node_world_transform(&statue->body, "hand").position;
    assert_vec3(tr_component_world_transform(&studio.robot->sword).position, hand.x, hand.y, hand.z);
    tr_actor_destroy(studio.robot);
    run_frames(3);
    assert_int_equal(statue->body.tr_riders.count, 1);
}

TEST(a_fixed_rider_that_is_carried_off_breaks_its_promise, studio) {
    tr_model_mount(studio.body, "hand", &add_statue()->sword);
    run_frames(3);
    studio.robot->transform.position.x = 7;
    expect_error("Statue is a fixed class, and this one has changed");
}

TEST(a_model_attached_to_a_fixed_actor_plays, studio) {
    Statue *statue = add_statue();
    TrModelComponent *flag = tr_component_create(statue, TrModelComponent);
    flag->model = ASSET_ROBOT;
    tr_actor_attach(statue, flag);
    run_frames(3);
    tr_model_play(flag, "slide");
    run_frames(2);
    assert_float_equal(flag->clip_time, 0.2, 1e-5);
}

TEST(mounting_looks_only_at_the_rider_s_last_carrier, studio) {
    tr_model_mount(studio.body, "hand", &studio.robot->sword);
    take_visits();
    for (int i = 0; i < 100; i++) {
        Robot *robot = tr_world_spawn(studio.world, Robot);
        tr_model_mount(&robot->body, "hand", &robot->sword);
        tr_model_mount(&robot->body, "arm", &studio.robot->sword);
    }
    assert_int_equal(take_visits(), 100);
    assert_int_equal(studio.body->tr_riders.count, 0);
}

TEST(a_rider_leaves_its_carrier_after_a_restore_and_after_rows_move, studio) {
    for (int i = 0; i < 3000; i++) {
        tr_world_spawn(studio.world, Ramp)->hull.enabled = false;
    }
    Robot *first = tr_world_spawn(studio.world, Robot), *second = tr_world_spawn(studio.world, Robot);
    tr_model_mount(&first->body, "hand", &studio.robot->sword);
    TrSnapshot *snapshot = tr_snapshot_create(studio.engine);
    assert_true(tr_snapshot_take(snapshot));
    tr_model_mount(studio.body, "hand", &studio.robot->sword);
    assert_true(tr_snapshot_restore(snapshot));
    tr_snapshot_destroy(snapshot);
    tr_model_mount(&second->body, "hand", &studio.robot->sword);
    assert_int_equal(first->body.tr_riders.count, 0);
    TR_EACH(Ramp, ramp, tr_world_actors(studio.world)) {
        tr_actor_destroy(ramp);
    }
    run_frames(2);
    tr_model_mount(&first->body, "hand", &studio.robot->sword);
    assert_int_equal(second->body.tr_riders.count, 0);
}
