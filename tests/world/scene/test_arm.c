#include "stage.h"

FIXTURE(stage, start, stop);

static Hero *followed_hero(void) {
    Hero *hero = SPAWN(Hero, 0, 0, 0);
    tr_camera_follow(tr_world_camera(world), hero);
    return hero;
}

TEST(an_arm_holds_the_camera_behind_the_shoulder_after_the_late_tick, stage) {
    Hero *hero = followed_hero();
    assert_at(hero->arm.sight, 0, 1, 0);
    hero->late_velocity.x = 60;
    hero->arm.shoulder.x = 1;
    hero->arm.pitch = glm_rad(-30);
    hero->transform.rotation = tr_quat_from_euler(GLM_PI_2f, 0, 0);
    step(1);
    const TrCamera *camera = tr_world_camera(world);
    assert_at(camera->position, 1 + 2.5F * sqrtf(3), 3.5F, -1);
    assert_near(tr_camera_project(camera, hero->arm.sight).point.x, 640);
    assert_near(camera->fov, 50);
    hero->arm.turns_with_actor = false;
    step(1);
    assert_at(camera->position, 3, 3.5F, 2.5F * sqrtf(3));
}

TEST(an_arm_trails_alike_at_any_frame_rate, stage) {
    const int rates[] = {10, 30, 240};
    for (int i = 0; i < 3; i++) {
        travel(LEVEL_EMPTY);
        tr_engine_set_clock(engine, tr_clock_constant(1.0 / rates[i]));
        Hero *hero = followed_hero();
        hero->arm.lag = hero->arm.turn_lag = 0.5F;
        step(1);
        hero->velocity.x = 4;
        for (int frame = 1; frame <= rates[i]; frame++) {
            hero->arm.yaw = (float)frame / (float)rates[i];
            step(1);
        }
        float behind = 0.5F * (1 - expf(-2));
        assert_near(hero->arm.sight.x, 4 * (1 - behind));
        assert_near(tr_quat_to_euler(tr_world_camera(world)->rotation).y, 1 - behind);
        tr_arm_snap(&hero->arm);
        step(1);
        assert_near(hero->arm.sight.x, hero->transform.position.x);
    }
}

TEST(an_arm_comes_in_at_once_and_goes_out_gently, stage) {
    Hero *hero = followed_hero();
    tr_actor_set_parent(SPAWN(Crate, 0, 1, 1), hero);
    step(1);
    const TrCamera *camera = tr_world_camera(world);
    assert_near(camera->position.z, 5);
    Wall *wall = SPAWN(Wall, 0, 0, 4);
    step(1);
    assert_near(camera->position.z, 2.74F);
    tr_actor_destroy(wall);
    step(10);
    assert_near(camera->position.z, 3.74F);
    step(60);
    assert_near(camera->position.z, 5);

    SPAWN(Wall, 0, 0, 4);
    tr_list_push(&hero->arm.walls, CHANNEL_HERO);
    step(1);
    assert_near(camera->position.z, 5);
}

TEST(a_shoulder_keeps_out_of_a_wall_and_one_that_is_too_near_takes_no_length, stage) {
    Hero *hero = followed_hero();
    hero->arm.shoulder.x = 2;
    SPAWN(Wall, 2, 0, 0);
    step(1);
    assert_at(tr_world_camera(world)->position, 0.74F, 1, 5);
    hero->transform.position.x = 0.9F;
    step(1);
    assert_at(tr_world_camera(world)->position, 0.9F, 1, 5);
}

TEST(nothing_that_an_actor_carries_is_a_wall_however_deep, stage) {
    Hero *hero = followed_hero();
    TrActor *holder = tr_as(TrActor, hero);
    for (int i = 0; i < 70; i++) {
        Mover *link = SPAWN(Mover, 0, 0, 0);
        tr_actor_set_parent(link, holder);
        holder = tr_as(TrActor, link);
    }
    Crate *shield = SPAWN(Crate, 0, 1, 3);
    tr_actor_set_parent(shield, holder);
    step(1);
    assert_near(hero->arm.shortened, 0);
    tr_actor_set_parent(shield, NULL);
    step(1);
    assert_true(hero->arm.shortened > 2);
}
