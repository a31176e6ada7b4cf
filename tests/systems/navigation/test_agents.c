#include "yard.h"

#include <stdio.h>

static Counter *counter(void) {
    return tr_cast(Counter, tr_world_mode(world));
}

static float level_distance(vec3s a, vec3s b) {
    return hypotf(a.x - b.x, a.z - b.z);
}

TEST(an_agent_walks_round_a_wall_and_arrives_once, yard) {
    add_wall_with_gap(5, 1.5F);
    Enemy *enemy = add_enemy(-8, 0);
    enemy->agent.stop_distance = 0;
    tr_agent_go(&enemy->agent, EAST);
    run(60);
    assert_int_equal(enemy->agent.status, TR_NAV_MOVING);
    assert_true(fabsf(enemy->agent.remaining - 16) < 1);
    vec3s facing = tr_quat_rotate(enemy->transform.rotation, TR_FORWARD);
    assert_true(glms_vec3_dot(facing, tr_vec3_normalize(enemy->legs.velocity)) > 0.99F);
    run(320);
    assert_int_equal(enemy->agent.status, TR_NAV_ARRIVED);
    assert_true(level_distance(enemy->transform.position, EAST) < 0.02F);
    assert_int_equal(counter()->arrivals, 1);
}

TEST(an_agent_with_no_way_says_so_once_and_goes_when_a_door_opens, yard) {
    Wall *door = add_box(tr_vec3(1, 3, 22), tr_vec3(0, 1.5F, 0));
    Enemy *enemy = add_enemy(-8, 0);
    for (int frame = 0; frame < 90; frame++) {
        tr_agent_go(&enemy->agent, EAST);
        run(1);
    }
    assert_int_equal(enemy->agent.status, TR_NAV_NO_WAY);
    assert_int_equal(counter()->refusals, 1);
    assert_true(enemy->transform.position.x == -8);
    door->solid.enabled = false;
    run(330);
    assert_int_equal(counter()->arrivals, 1);
}

TEST(an_agent_follows_its_target_until_that_is_destroyed, yard) {
    Enemy *hunter = add_enemy(-8, 0), *prey = add_enemy(0, 0);
    hunter->agent.stop_distance = 1;
    tr_agent_follow(&hunter->agent, prey);
    run(150);
    assert_int_equal(hunter->agent.status, TR_NAV_ARRIVED);
    tr_agent_go(&prey->agent, tr_vec3(5, 0, 8));
    run(240);
    assert_true(level_distance(hunter->transform.position, prey->transform.position) < 1.5F);
    prey->transform.position.x = -8;
    run(40);
    assert_int_equal(hunter->agent.status, TR_NAV_MOVING);
    tr_actor_destroy(prey);
    run(1);
    assert_int_equal(hunter->agent.status, TR_NAV_IDLE);
    assert_true(hunter->legs.velocity.x == 0);
}

TEST(an_agent_stops_beside_a_goal_that_is_solid, yard) {
    Wall *base = add_box(tr_vec3(3, 3, 3), tr_vec3(5, 1.5F, 0));
    Enemy *enemy = add_enemy(-5, 0);
    enemy->agent.stop_distance = 2.5F;
    tr_agent_follow(&enemy->agent, base);
    run(180);
    assert_int_equal(counter()->arrivals, 1);
    assert_true(fabsf(enemy->transform.position.x - 2.5F) < 0.2F);
}

TEST(agents_that_meet_head_on_pass_each_other, yard) {
    Enemy *a = add_enemy(-8, 0), *b = add_enemy(8, 0);
    tr_agent_go(&a->agent, EAST);
    tr_agent_go(&b->agent, WEST);
    for (int frame = 0; frame < 320; frame++) {
        run(1);
        assert_true(level_distance(a->transform.position, b->transform.position) > 0.7F);
    }
    assert_int_equal(counter()->arrivals, 2);
}

// They block each other, and each leaves as it arrives.
TEST(a_crowd_gets_through_scattered_walls_without_falling_off) {
    for (int seed = 1; seed <= 6; seed++) {
        open_yard(NULL);
        for (int i = 0; i < 14 * seed; i++) {
            float x = tr_world_random_range(world, -5, 5), z = tr_world_random_range(world, -9, 9);
            if (i >= 14 * (seed - 1)) {
                add_box(tr_vec3(0.5F, 2, 3), tr_vec3(x, 1, z))->transform.rotation = tr_quat_from_euler((float)i, 0, 0);
            }
        }
        assert_true(tr_nav_reaches(world, WALKER, WEST, EAST));
        for (int i = 0; i < 16; i++) {
            Enemy *enemy = add_enemy(-9, (float)i - 7.5F);
            tr_collider_set_response(&enemy->body, CHANNEL_WALKER, TR_RESPONSE_BLOCK);
            tr_agent_go(&enemy->agent, EAST);
        }
        for (int frame = 0; frame < 1200 && counter()->arrivals < 16; frame++) {
            run(1);
            TR_EACH(Enemy, enemy, tr_world_of_type(world, Enemy)) {
                assert_true(enemy->transform.position.y > 0.8F);
                if (enemy->agent.status == TR_NAV_ARRIVED) {
                    tr_actor_destroy(enemy);
                }
            }
        }
        assert_int_equal(counter()->arrivals, 16);
        close_yard(NULL);
    }
}

TEST(agents_walk_the_same_after_a_restore_and_in_a_fresh_engine, yard) {
    add_wall_with_gap(3, 2);
    for (int i = 0; i < 6; i++) {
        tr_agent_go(&add_enemy(-8, (float)i)->agent, EAST);
    }
    run(50);
    add_box(tr_vec3(1, 2, 3), tr_vec3(-2, 1, 3));
    run(20);
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(snapshot));
    assert_true(tr_engine_save(engine, "agents.save"));
    run(120);
    uint64_t hash = tr_engine_hash(engine);
    assert_true(tr_snapshot_restore(snapshot));
    run(120);
    assert_int_equal(tr_engine_hash(engine), hash);
    tr_snapshot_destroy(snapshot);

    close_yard(NULL);
    open_yard(NULL);
    assert_true(tr_engine_load(engine, "agents.save"));
    run(120);
    assert_int_equal(tr_engine_hash(engine), hash);
    assert_int_equal(remove("agents.save"), 0);
}

TEST(an_agent_with_no_character_is_an_error, yard) {
    Enemy *enemy = add_enemy(0, 0);
    tr_actor_detach(enemy, &enemy->legs);
    tr_agent_go(&enemy->agent, EAST);
    assert_error("needs a CharacterComponent");
}

TEST(a_disabled_agent_stops_its_character_but_not_a_blow, yard) {
    Enemy *enemy = add_enemy(-8, 0);
    tr_agent_go(&enemy->agent, EAST);
    for (int blow = 0; blow < 2; blow++) {
        enemy->agent.enabled = true;
        run(30);
        assert_true(enemy->legs.velocity.x > 3);
        enemy->agent.enabled = false;
        enemy->legs.velocity.x = blow ? -2 : enemy->legs.velocity.x;
        run(2);
        assert_float_equal(enemy->legs.velocity.x, (blow ? -2 : 0), 1e-3F);
    }
}

TEST(a_class_whose_capsule_fits_a_mesh_has_the_walker_of_its_actors, yard) {
    TrWalker of_class = tr_walker(Pill), of_actor = tr_actor_walker(tr_world_spawn(world, Pill));
    assert_true(of_class.height > 2.6F && of_class.height == of_actor.height && of_class.radius == of_actor.radius);
}
