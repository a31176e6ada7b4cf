#include "swarm.gen.h"

#include <stddef.h>

#include "support/test.h"

TEST(a_hundred_thousand_stars_move_under_the_overlay) {
    TrEngine *engine = tr_engine_create(&swarm_game, .seed = 1);
    assert_true(tr_engine_initialize(engine) && tr_engine_advance(engine, 1));
    TrWorld *world = tr_engine_world(engine);
    const Star *first = tr_world_find(world, Star);
    vec3s before = first->transform.position;
    assert_true(tr_engine_advance(engine, 1));
    assert_true(glms_vec3_distance(before, first->transform.position) > 0);

    int in_orbit = 0;
    TR_EACH(Star, star, tr_world_of_type(world, Star)) {
        float distance = glms_vec3_norm(star->transform.position);
        in_orbit += distance > 0 && distance < 41;
    }
    assert_int_equal(in_orbit, 100000);
    assert_true(tr_engine_overlay_shown(engine));
    tr_engine_destroy(engine);
}

TEST(five_thousand_chase_the_player_and_block_each_other) {
    TrEngine *engine = tr_engine_create(&swarm_game, .seed = 1, .step = 0.1);
    assert_true(tr_engine_initialize(engine));
    TrWorld *world = tr_engine_world(engine);
    level_chase_open(world);
    assert_true(tr_engine_advance(engine, 1));
    const Chaser *first = tr_world_find(world, Chaser);
    float before = glms_vec3_norm(first->transform.position);
    assert_true(tr_engine_advance(engine, 8));
    assert_true(glms_vec3_norm(first->transform.position) < before - 1);

    int standing = 0, blocked = 0;
    TR_EACH(Chaser, chaser, tr_world_of_type(world, Chaser)) {
        standing += chaser->legs.grounded && tr_actor_overlaps(chaser, NULL, 0) == 0;
        blocked +=
            chaser->legs.bumps.count && tr_cast(Chaser, tr_get(TrActor, world, chaser->legs.bumps.items[0].other));
    }
    assert_int_equal(standing, 5000);
    assert_true(blocked > 100);
    tr_engine_destroy(engine);
}
