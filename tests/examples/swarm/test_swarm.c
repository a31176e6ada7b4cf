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
