#include "stage.h"

FIXTURE(stage, start, stop);

static Quest *quest(void) {
    return tr_cast(Quest, tr_world_mode(world));
}

TEST(a_level_sets_its_modes_fields_its_camera_and_its_parents, stage) {
    travel(LEVEL_QUEST);
    assert_int_equal(quest()->goal_at_start, 7);
    assert_string_equal(tr_str(quest()->title), "The Crown");
    assert_non_null(tr_cast(Score, tr_world_state(world)));
    assert_true(quest()->options.round == 4 && quest()->options.lives == 9);
    const TrCamera *camera = tr_world_camera(world);
    assert_near(camera->fov, 40);
    assert_near(tr_camera_project(camera, glms_vec3_zero()).point.y, 360);
    step(1);
    assert_at(tr_get(TrActor, world, quest()->prize)->transform.position, 2, 2, 0);
    const Elder *elder = tr_world_find(world, Elder);
    assert_true(!tr_actor_parent(elder) && tr_get(TrActor, world, elder->parent));
    travel(LEVEL_PLAIN);
    assert_true(quest()->goal == 3 && quest()->options.round == 1);
}

TEST(an_option_that_is_left_out_takes_the_levels_default, stage) {
    level_quest_open(world, .lives = 2);
    step(1);
    assert_true(quest()->options.round == 4 && quest()->options.lives == 2);
    const TrLevel levels[] = {LEVEL_PLAIN, LEVEL_QUEST};
    int next = 0;
    tr_world_open_with(world, levels[next++], Quest);
    step(1);
    assert_true(next == 1 && quest()->options.round == 1 && quest()->options.lives == 5);
}

TEST(options_given_by_value_survive_a_save_and_a_snapshot, stage) {
    char motto[] = "a motto long enough to need memory of its own";
    TrLevel level = LEVEL_QUEST;
    tr_world_open_with(world, level, Trial, .motto = motto);
    motto[0] = '?';
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(snapshot) && tr_engine_save(engine, "user://pending.save"));
    for (int way = 0; way < 3; way++) {
        assert_true(!way || (way == 1 ? tr_snapshot_restore(snapshot) : tr_engine_load(engine, "user://pending.save")));
        step(1);
        assert_string_equal(tr_str(quest()->options.motto), "a motto long enough to need memory of its own");
        assert_true(quest()->options.round == 4 && quest()->options.lives == 9);
    }
    tr_snapshot_destroy(snapshot);
}

TEST(the_options_of_another_mode_are_an_error, stage) {
    tr_world_open_with(world, LEVEL_MAZE, Quest, .lives = 1);
    expect_error("its mode is GameMode");
    tr_world_open_with(world, (TrLevel)99, Quest, .lives = 1);
    expect_error("no such level");
}

static float top_at(float x, float z) {
    return 10 - tr_world_raycast(world, tr_vec3(x, 10, z), tr_vec3(0, -1, 0), 20).distance;
}

TEST(a_grid_places_actors_whose_colliders_fit_their_meshes, stage) {
    travel(LEVEL_MAZE);
    assert_int_equal(tr_count(tr_world_of_type(world, Wall)), 5);
    assert_at(tr_world_camera(world)->position, 14, 1.5F, 9);
    step(70);
    assert_near(top_at(10.9F, 4.9F), 4);
    assert_near(top_at(14.6F, 0.6F), 5);
    assert_null(tr_world_raycast(world, tr_vec3(14.9F, 10, 0.9F), tr_vec3(0, -1, 0), 20).actor);
}

TEST(a_collider_fits_its_mesh_again_when_refreshed, stage) {
    Wall *wall = SPAWN(Wall, 0, 0, 0);
    step(2);
    wall->body.geometry.kind = TR_GEOMETRY_SPHERE;
    tr_actor_refresh(wall);
    assert_near(top_at(0, 0), 2.5F);
    wall->body.geometry.kind = TR_GEOMETRY_CAPSULE;
    tr_actor_refresh(wall);
    assert_near(top_at(0, 0), 3);
    wall->body.geometry.kind = TR_GEOMETRY_PLANE;
    wall->body.offset.rotation = tr_quat_from_euler(0, -GLM_PI_2f, 0);
    tr_actor_refresh(wall);
    assert_near(top_at(0.4F, -0.3F), 2);

    wall->body.geometry.kind = TR_GEOMETRY_CUSTOM;
    const vec3s corners[] = {tr_vec3(-1, -1, 1), tr_vec3(1, -1, 1), tr_vec3(0, 1, 1)};
    for (int i = 0; i < 3; i++) {
        tr_list_push(&wall->body.geometry.custom.positions, corners[i]);
    }
    tr_actor_refresh(wall);
    tr_collider_fit_mesh(&SPAWN(Crate, 5, 0, 0)->solid, &wall->body);
    step(70);
    assert_near(top_at(0, 0), 3);
    assert_near(top_at(5, 0), 3);

    SPAWN(Bare, 0, 0, 0);
    expect_error("Bare has none");
}
