#include "stage.h"

FIXTURE(stage, start, stop);

TEST(a_late_tick_keeps_the_rules_of_a_tick, stage) {
    travel(LEVEL_PLAIN);
    TrActor *actor = SPAWN(TrActor, 0, 0, 0);
    Tally *tally = tr_component_create(actor, Tally);
    tr_actor_attach(actor, tally);
    step(2);
    assert_int_equal(tally->count, 2);
    tally->enabled = false;
    step(1);
    tally->enabled = true;
    actor->tick_enabled = false;
    step(1);
    actor->tick_enabled = true;
    tr_world_set_paused(world, true);
    step(1);
    assert_int_equal(tally->count, 2);
    actor->tick_when_paused = true;
    step(1);
    assert_int_equal(tally->count, 3);
    assert_int_equal(tr_cast(Quest, tr_world_mode(world))->late_ticks, 4);
}

TEST(a_games_own_method_called_late_tick_is_left_alone, stage) {
    Elder *elder = SPAWN(Elder, 0, 0, 0);
    step(2);
    elder_late_tick(elder);
    assert_int_equal(elder->calls, 1);
}
