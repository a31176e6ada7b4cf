// Fixed colliders that touch each other.
#include "range.h"
#include "systems/collision/collision.h"

static Body *add_fixed_ball(float x) {
    Body *body = add_ball(x, IGNORE);
    body->hull.fixed = true;
    return body;
}

TEST(a_pile_of_fixed_colliders_that_ignore_each_other_keeps_no_pairs, range) {
    Body *first = add_fixed_ball(0);
    for (int i = 1; i < 300; i++) {
        add_fixed_ball(0);
    }
    assert_step("");
    assert_step("");
    assert_int_equal(tr_collision_of(range.world)->fixed_pairs.count, 0);

    tr_collider_set_response(&first->hull, first->hull.channel, BLOCK);
    step();
    assert_int_equal(range.reports.count, 299);
    assert_int_equal(tr_collision_of(range.world)->fixed_pairs.count, 299);
}

TEST(fixed_colliders_pair_as_soon_as_an_answer_or_a_channel_changes, range) {
    Body *a = add_fixed_ball(0), *b = add_fixed_ball(1);
    assert_step("");
    tr_collider_set_response(&a->hull, CHANNEL_WALL, BLOCK);
    assert_step("");
    b->hull.channel = CHANNEL_WALL;
    assert_step("Hit(1,2)");
    assert_step("Hit(1,2)");
    tr_collider_set_response(&a->hull, CHANNEL_WALL, IGNORE);
    assert_step("");
    tr_collider_set_response(&b->hull, a->hull.channel, OVERLAP);
    assert_step("Begin(1,2)");
    assert_step("");
}
