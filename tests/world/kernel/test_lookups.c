// World lookups, and what a loop over one may do.
#include "probe.h"

// Enough to take any loop past whatever it fetches at a time, and to make the world pack its list of actors.
enum { CROWD = 1200 };

static void spawn_crowd(Probe *p, Cart *crowd[CROWD]) {
    for (int i = 0; i < CROWD; i++) {
        crowd[i] = tr_world_spawn(world_of(p), Cart);
    }
}

TEST(lookups_give_actors_at_once_in_spawn_order_subclasses_included, probe) {
    Probe *p = *state;
    TrWorld *world = world_of(p);
    assert_null(tr_world_find(world, Thing));
    Thing *a = spawn(p, Thing, "a");
    Wagon *b = spawn(p, Wagon, "b");
    spawn(p, Body, "c");
    spawn(p, Cart, "d");
    tr_actor_add_tag(a, TAG_RED);
    assert_lookup(p, TrActor, tr_world_actors(world), "a b c d");
    assert_lookup(p, TrActor, tr_world_of_type(world, Cart), "b d");
    assert_lookup(p, TrActor, tr_world_of_class(world, tr_class(TrPawn)), "c");
    assert_lookup(p, TrActor, tr_world_by_tag(world, TAG_RED), "a b d");
    assert_ptr_equal(tr_world_find(world, Cart), b);
    assert_int_equal(tr_count(tr_world_of_type(world, Thing)), 3);
}

TEST(a_loop_visits_only_its_own_class, probe) {
    Probe *p = *state;
    tr_actor_add_tag(spawn(p, Body, "a"), TAG_RED);
    spawn(p, Cart, "b");
    spawn(p, Wagon, "c");
    assert_lookup(p, Cart, tr_world_by_tag(world_of(p), TAG_RED), "b c");
    assert_lookup(p, Wagon, tr_world_of_type(world_of(p), Thing), "c");
    assert_lookup(p, Thing, tr_world_of_type(world_of(p), Wagon), "c");
    assert_lookup(p, Body, tr_world_of_type(world_of(p), Cart), "");
}

TEST(a_loop_visits_none_that_joined_after_it_began, probe) {
    Probe *p = *state;
    Cart *crowd[CROWD];
    spawn_crowd(p, crowd);
    Cart *created_before = tr_world_create(world_of(p), Cart);
    int visits = 0;
    TR_EACH(Cart, cart, tr_world_of_type(world_of(p), Cart)) {
        assert_true(visits < CROWD);
        assert_ptr_equal(cart, crowd[visits]);
        tr_actor_spawn(visits++ ? tr_world_create(world_of(p), Cart) : created_before);
    }
    assert_int_equal(visits, CROWD);
    assert_int_equal(tr_count(tr_world_actors(world_of(p))), 2 * CROWD);
}

TEST(a_loop_skips_what_is_destroyed_before_it_arrives, probe) {
    Probe *p = *state;
    Cart *crowd[CROWD];
    spawn_crowd(p, crowd);
    int next = 0;
    TR_EACH(Cart, cart, tr_world_actors(world_of(p))) {
        assert_true(next < CROWD);
        assert_ptr_equal(cart, crowd[next]);
        tr_actor_destroy(cart);
        tr_actor_destroy(crowd[next + 1]);
        next += 2;
    }
    assert_int_equal(next, CROWD);
}

TEST(a_loop_tests_tags_on_arrival_and_visits_none_twice, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    Cart *b = spawn(p, Cart, "b");
    Thing *c = spawn(p, Thing, "c");
    forget(p);
    TR_EACH(TrActor, actor, tr_world_by_tag(world_of(p), TAG_RED)) {
        record(p, actor, "%s", label_of(actor));
        tr_actor_remove_tag(a, TAG_RED);
        tr_actor_add_tag(a, TAG_RED);
        tr_actor_remove_tag(b, TAG_RED);
        tr_actor_add_tag(c, TAG_RED);
    }
    assert_log(p, "a c");
}

static Thing *first_labelled(TrWorld *world, const char *label) {
    TR_EACH(Thing, thing, tr_world_actors(world)) {
        if (strcmp(label_of(thing), label) == 0) {
            return thing;
        }
    }
    return NULL;
}

TEST(loops_nest_break_continue_and_return, probe) {
    Probe *p = *state;
    spawn(p, Thing, "a");
    Thing *b = spawn(p, Thing, "b");
    spawn(p, Thing, "c");
    forget(p);
    TR_EACH(Thing, outer, tr_world_actors(world_of(p))) {
        if (outer == first_labelled(world_of(p), "b")) {
            continue;
        }
        TR_EACH(Thing, inner, tr_world_actors(world_of(p))) {
            record(p, NULL, "%s%s", label_of(outer), label_of(inner));
            if (inner == b) {
                break;
            }
        }
    }
    assert_log(p, "aa ab ca cb");
    tr_actor_destroy(b);
    advance(p, 1);
    assert_lookup(p, Thing, tr_world_actors(world_of(p)), "a c");
}

TEST(a_host_s_loop_keeps_its_place_while_frames_remove_actors, probe) {
    Probe *p = *state;
    Cart *crowd[CROWD];
    spawn_crowd(p, crowd);
    tr_world_set_paused(world_of(p), true);
    uint64_t visits = 0;
    TR_EACH(Cart, cart, tr_world_actors(world_of(p))) {
        assert_int_equal(cart->id, ++visits);
        tr_actor_destroy(cart);
        advance(p, 1);
    }
    assert_int_equal(visits, CROWD);
}

TEST(a_crowd_keeps_its_order_tags_and_ticks_when_most_of_it_leaves, probe) {
    Probe *p = *state;
    Cart *crowd[CROWD];
    spawn_crowd(p, crowd);
    for (int i = 0; i < CROWD; i++) {
        tr_string_format(&crowd[i]->label, "n%d", i);
        if (i % 500 != 100) {
            tr_actor_destroy(crowd[i]);
        }
    }
    tr_actor_add_tag(crowd[600], TAG_BLUE);
    advance(p, 1);
    spawn(p, Thing, "last");
    tr_actor_remove_tag(crowd[1100], TAG_RED);
    assert_lookup(p, TrActor, tr_world_by_tag(world_of(p), TAG_RED), "n100 n600");
    assert_lookup(p, TrActor, tr_world_by_tag(world_of(p), TAG_BLUE), "n600");
    advance(p, 1);
    assert_log_of(p, "0.tick last", "n100.tick n600.tick n1100.tick last.tick");
}

TEST(every_actor_of_a_crowd_ticks, probe) {
    Probe *p = *state;
    Cart *crowd[CROWD];
    spawn_crowd(p, crowd);
    advance(p, 1);
    for (int i = 0; i < CROWD; i++) {
        assert_near(crowd[i]->door.dt, STEP);
    }
}

TEST(a_loop_over_controllers_may_add_and_remove_them, probe) {
    Probe *p = *state;
    add_human(p, "ada");
    Human *bea = add_human(p, "bea");
    add_human(p, "cy");
    TR_EACH(TrController, controller, tr_world_controllers(world_of(p))) {
        record(p, NULL, "visit(%s)", label_of(controller));
        tr_game_mode_remove_controller(mode_of(p), bea);
        add_bot(p, "new");
    }
    assert_log_of(p, "visit", "visit(ada) visit(cy)");
}

TEST(a_loop_over_players_visits_none_that_joined_after_it_began, probe) {
    Probe *p = *state;
    add_human(p, "ada");
    tr_game_mode_add_player(mode_of(p), .name = "bea", .index = 9, .no_pawn = true);
    TR_EACH(Human, human, tr_world_players(world_of(p))) {
        record(p, NULL, "visit(%s)", label_of(human));
        add_human(p, "new");
    }
    assert_log_of(p, "visit", "visit(ada) visit(bea)");
}

TEST(a_loop_over_players_may_remove_those_it_has_visited, probe) {
    Probe *p = *state;
    add_human(p, "ada");
    add_human(p, "bea");
    add_human(p, "cy");
    TR_EACH(Human, human, tr_world_players(world_of(p))) {
        record(p, NULL, "visit(%s)", label_of(human));
        tr_game_mode_remove_controller(mode_of(p), human);
    }
    assert_log_of(p, "visit", "visit(ada) visit(bea) visit(cy)");
}

TEST(a_lookup_finds_the_last_of_a_great_many_actors, probe) {
    Probe *p = *state;
    for (int i = 0; i < 300000; i++) {
        tr_world_spawn(world_of(p), TrActor, .tags = tr_tags(i < 100 ? TAG_RED : TAG_BLUE));
    }
    Cart *last = spawn(p, Cart, "last");
    assert_ptr_equal(tr_world_find(world_of(p), Cart), last);
    assert_lookup(p, Cart, tr_world_by_tag(world_of(p), TAG_RED), "last");
}

// Often enough for the set to be listed, and for the list to be used.
#define assert_lookup_each_time(...)       \
    for (int pass = 0; pass < 4; pass++) { \
        assert_lookup(__VA_ARGS__);        \
    }

TEST(a_lookup_that_is_made_again_and_again_follows_each_change, probe) {
    Probe *p = *state;
    TrWorld *world = world_of(p);
    Cart *a = spawn(p, Cart, "a");
    Body *b = spawn(p, Body, "b");
    Cart *c = spawn(p, Cart, "c");
    assert_lookup_each_time(p, TrActor, tr_world_by_tag(world, TAG_RED), "a c");
    tr_actor_remove_tag(a, TAG_RED);
    tr_actor_add_tag(b, TAG_RED);
    assert_lookup_each_time(p, Cart, tr_world_by_tag(world, TAG_RED), "c");
    assert_lookup_each_time(p, TrActor, tr_world_by_tag(world, TAG_RED), "b c");
    spawn(p, Cart, "d");
    assert_lookup_each_time(p, TrActor, tr_world_by_tag(world, TAG_RED), "b c d");
    TR_EACH(TrActor, actor, tr_world_by_tag(world, TAG_RED)) {
        record(p, NULL, "visit(%s)", label_of(actor));
        tr_actor_destroy(c);
    }
    assert_log_of(p, "visit", "visit(b) visit(d)");
}

TEST(a_repeated_loop_keeps_its_place_while_its_body_repeats_others, probe) {
    Probe *p = *state;
    TrWorld *world = world_of(p);
    for (int i = 0; i < 200; i++) {
        tr_world_spawn(world, TrActor, .tags = tr_tags(TAG_GREEN, i % 2 ? TAG_RED : TAG_BLUE));
    }
    for (int pass = 0; pass < 4; pass++) {
        uint64_t last = 0;
        size_t visits = 0;
        TR_EACH(TrActor, actor, tr_world_by_tag(world, TAG_RED)) {
            assert_true(actor->id > last && tr_actor_has_tag(actor, TAG_RED));
            last = actor->id;
            TR_EACH(TrActor, other, tr_world_by_tag(world, pass < 2 || last % 16 < 8 ? TAG_BLUE : TAG_GREEN)) {
                visits += tr_actor_has_tag(other, TAG_BLUE);
            }
        }
        assert_int_equal(visits, 100 * 100);
    }
}
