#include "studio.h"

#define QUARTER_ROLL tr_quat_from_euler(0, 0, GLM_PI_2f)

static vec3s position_of(const TrMeshComponent *mesh) {
    return tr_component_world_transform(mesh).position;
}

TEST(a_node_is_read_in_world_space, studio) {
    studio.robot->transform = (TrTransform){tr_vec3(10, 0, 0), QUARTER_ROLL, tr_vec3(2, 2, 2)};
    studio.body->offset.position.z = 1;
    TrTransform hand = tr_model_node_world_transform(studio.body, "hand");
    assert_vec3(hand.position, 8, 2, 2);
    assert_vec3(tr_quat_rotate(hand.rotation, TR_RIGHT), 0, 1, 0);
    assert_vec3(hand.scale, 2, 2, 2);
}

TEST(a_driven_node_ignores_the_clips_until_it_is_released, studio) {
    tr_model_play(studio.body, "wave", .once = true);
    tr_model_drive_node(studio.body, "arm", (TrTransform){tr_vec3(0, 5, 0), TR_QUAT_IDENTITY, tr_vec3(1, 1, 1)});
    run_frames(10);
    assert_vec3(node_position("hand"), 1, 5, 0);
    tr_model_drive_node(studio.body, "arm", (TrTransform){.position = tr_vec3(0, 6, 0)});
    assert_vec3(node_position("hand"), 1, 6, 0);
    tr_model_release_node(studio.body, "arm");
    assert_vec3(node_position("hand"), 0, 2, 0);
}

TEST(a_turn_adds_to_the_animated_pose, studio) {
    tr_model_play(studio.body, "wave", .once = true);
    for (int i = 0; i < 10; i++) {
        tr_model_turn_node(studio.body, "arm", QUARTER_ROLL);
        run_frames(1);
    }
    assert_vec3(node_position("hand"), -1, 1, 0);
}

TEST(a_rider_follows_its_node_by_its_grip, studio) {
    TrMeshComponent *sword = &studio.robot->sword;
    studio.robot->transform.position.z = 7;
    sword->offset.position.x = 0.5F;
    tr_model_mount(studio.body, "hand", sword);
    assert_vec3(position_of(sword), 1.5, 1, 7);
    tr_model_play(studio.body, "wave", .once = true);
    run_frames(10);
    assert_vec3(position_of(sword), 0, 2.5, 7);
    tr_model_mount(studio.body, "hip", sword);
    assert_vec3(position_of(sword), 0.5, 0, 7);
    tr_model_mount(studio.body, "hand", sword);
    tr_model_unmount(studio.body, sword);
    run_frames(1);
    assert_vec3(position_of(sword), 0.5, 0, 7);
}

TEST(riders_of_other_actors_and_of_riders_do_not_lag, studio) {
    Robot *carrier = tr_world_spawn(studio.world, Robot);
    studio.robot->transform = (TrTransform){tr_vec3(3, 4, 5), QUARTER_ROLL, tr_vec3(2, 2, 2)};
    tr_model_mount(&carrier->body, "hand", studio.body);
    tr_model_mount(studio.body, "hand", &studio.robot->sword);
    tr_model_play(&carrier->body, "slide");
    run_frames(5);
    assert_vec3(position_of(&studio.robot->sword), 4, 2, 0);
}

TEST(a_rider_may_be_destroyed, studio) {
    Robot *other = tr_world_spawn(studio.world, Robot);
    tr_model_mount(studio.body, "hand", &other->sword);
    tr_model_mount(studio.body, "hip", &studio.robot->sword);
    tr_actor_destroy(other);
    tr_model_play(studio.body, "slide");
    run_frames(1);
    assert_vec3(position_of(&studio.robot->sword), 0.4, 0, 0);
}

TEST(a_model_cannot_ride_itself, studio) {
    Robot *other = tr_world_spawn(studio.world, Robot);
    tr_model_mount(studio.body, "hand", &other->body);
    tr_model_mount(&other->body, "hand", studio.body);
    expect_error("ride itself");
}

TEST(an_unknown_node_is_an_error_that_lists_the_nodes, studio) {
    const char *message = "robot.glb has no node \"tail\"; its nodes are: \"hip\", \"body\", \"arm\", \"hand\"";
    assert_false(tr_model_has_node(studio.body, "tail"));
    node_position("tail");
    expect_error(message);
    tr_model_turn_node(studio.body, "tail", QUARTER_ROLL);
    expect_error(message);
    tr_model_mount(studio.body, "tail", &studio.robot->sword);
    expect_error(message);
}

TEST(a_model_is_scenery_as_its_nodes_place_it, studio) {
    tr_world_spawn(studio.world, Stage, .transform.position.y = 1);
    vec3s down = tr_vec3(0, -1, 0);
    assert_vec3(tr_world_raycast(studio.world, tr_vec3(4, 9, -4), down, 99).point, 4, 3, -4);
    assert_vec3(tr_world_raycast(studio.world, tr_vec3(-4, 9, 4), down, 99).point, -4, 3, 4);
    assert_null(tr_world_raycast(studio.world, tr_vec3(6, 9, 0), down, 99).actor);
    // It passes where the node that is in no scene would be.
    assert_vec3(tr_world_raycast(studio.world, tr_vec3(-0.3F, 1.2F, 9), TR_FORWARD, 99).point, -0.3, 1.2, -3);
    TrQueryHit hit = tr_world_sweep(studio.world, tr_sphere(1), tr_vec3(0, 9, 0), TR_QUAT_IDENTITY, tr_vec3(0, -9, 0));
    assert_float_equal(hit.distance, 5, 1e-3);
}

TEST(scenery_follows_a_change_of_model, studio) {
    Stage *stage = tr_world_spawn(studio.world, Stage);
    stage->hull.fixed = false;
    assert_float_equal(tr_world_raycast(studio.world, tr_vec3(0, 0.4F, 9), TR_FORWARD, 99).distance, 12, 1e-4);
    stage->hull.shape.model.model = ASSET_ROBOT;
    assert_float_equal(tr_world_raycast(studio.world, tr_vec3(0, 0.4F, 9), TR_FORWARD, 99).distance, 9, 1e-4);
    stage->hull.shape.model.model = 0;
    assert_null(tr_world_raycast(studio.world, tr_vec3(0, 0.4F, 9), TR_FORWARD, 99).actor);
    run_frames(1);
}

TEST(nodes_and_riders_are_mirrored_on_any_axes, studio) {
    Robot *other = tr_world_spawn(studio.world, Robot);
    other->transform.rotation = tr_quat_from_euler(1, 2, 3);
    studio.body->offset.rotation = tr_quat_from_euler(0.3F, 0.5F, 0.7F);
    studio.robot->sword.offset.rotation = other->sword.offset.rotation = tr_quat_from_euler(1.1F, 0.2F, -0.4F);
    tr_model_turn_node(studio.body, "arm", tr_quat_from_euler(-0.6F, 0.9F, 0.1F));
    tr_model_mount(studio.body, "hand", &studio.robot->sword);
    tr_model_mount(studio.body, "hand", &other->sword);
    vec3s tip = tr_vec3(1, 2, 3);
    vec3s plain = tr_transform_point(tr_component_world_transform(&other->sword), tip);
    vec3s hand = tr_transform_point(tr_model_node_world_transform(studio.body, "hand"), tip);
    for (int axes = 0; axes < 64; axes++) {
        for (int i = 0; i < 3; i++) {
            studio.robot->transform.scale.raw[i] = axes >> i & 1 ? -1 : 1;
            other->transform.scale.raw[i] = axes >> (i + 3) & 1 ? -1 : 1;
        }
        run_frames(1);
        vec3s mirror = studio.robot->transform.scale, want = glms_vec3_mul(plain, mirror);
        assert_vec3(tr_transform_point(tr_component_world_transform(&studio.robot->sword), tip), want.x, want.y,
                    want.z);
        assert_vec3(tr_transform_point(tr_component_world_transform(&other->sword), tip), want.x, want.y, want.z);
        want = glms_vec3_mul(hand, mirror);
        assert_vec3(tr_transform_point(tr_model_node_world_transform(studio.body, "hand"), tip), want.x, want.y,
                    want.z);
    }
}

TEST(a_mirrored_actor_s_collider_tilts_the_other_way, studio) {
    TrColliderComponent *hull = &tr_world_spawn(studio.world, Ramp)->hull;
    float right = tr_world_raycast(studio.world, tr_vec3(1.5F, 5, 0), tr_vec3(0, -1, 0), 99).distance;
    assert_true(right > 3 && right < 4.5F);
    hull->actor->transform.scale.x = -1;
    assert_float_equal(tr_world_raycast(studio.world, tr_vec3(-1.5F, 5, 0), tr_vec3(0, -1, 0), 99).distance, right,
                       1e-4);
}

TEST(a_rider_leaves_one_model_for_another_with_its_grip, studio) {
    Robot *other = tr_world_spawn(studio.world, Robot, .transform.position = tr_vec3(10, 0, 0));
    studio.robot->sword.offset.position.z = 3;
    tr_model_mount(&other->body, "hand", &studio.robot->sword);
    tr_model_mount(studio.body, "arm", &studio.robot->sword);
    run_frames(1);
    assert_vec3(position_of(&studio.robot->sword), 0, 1, 3);
}

TEST(a_drive_that_leaves_parts_out_does_not_collapse_the_node, studio) {
    tr_model_drive_node(studio.body, "arm", (TrTransform){.position = tr_vec3(0, 5, 0)});
    assert_vec3(node_position("hand"), 1, 5, 0);
    assert_float_equal(tr_model_node_world_transform(studio.body, "hand").rotation.w, 1, 0);
}
