// Destruction, and what pointers and references are worth after it.
#include "probe.h"

TEST(destroy_clears_alive_and_leaves_every_lookup_at_once, probe) {
    Probe *p = *state;
    TrWorld *world = world_of(p);
    Cart *a = spawn(p, Cart, "a");
    Cart *b = spawn(p, Cart, "b");
    forget(p);
    tr_actor_destroy(a);
    assert_false(a->alive);
    assert_log(p, "");
    assert_lookup(p, TrActor, tr_world_actors(world), "b");
    assert_lookup(p, TrActor, tr_world_of_type(world, Thing), "b");
    assert_lookup(p, TrActor, tr_world_by_tag(world, TAG_RED), "b");
    assert_ptr_equal(tr_world_find(world, Cart), b);
    assert_int_equal(tr_count(tr_world_actors(world)), 1);
}

TEST(a_destroyed_actor_and_its_remaining_components_do_not_tick, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    attach_part(a, "extra");
    Cart *b = spawn(p, Cart, "b");
    spawn(p, Cart, "c");
    once(p, "a/wheel.tick", do_destroy, a);
    once(p, "a/wheel.tick", do_destroy, b);
    once(p, "c.tick", do_destroy, SELF);
    advance_afresh(p, 1);
    assert_log_of(p, "tick", "a.tick a/wheel.tick c.tick mode.tick");
}

TEST(a_destroyed_pawn_is_unpossessed_then_and_there, probe) {
    Probe *p = *state;
    Human *ada = add_human(p, "ada");
    Body *a = spawn(p, Body, "a");
    tr_controller_possess(ada, a);
    forget(p);
    tr_actor_destroy(a);
    assert_log(p, "a.unpossessed PossessionChanged(ada,a>none)");
    assert_null(ada->pawn);
    assert_null(a->controller);
}

TEST(a_second_destroy_does_nothing, probe) {
    Probe *p = *state;
    Thing *a = spawn(p, Thing, "a");
    tr_actor_destroy(a);
    tr_actor_destroy(a);
    once(p, "a.end_play", do_destroy, SELF);
    advance_afresh(p, 2);
    assert_log(p, "mode.tick a.end_play(destroyed) ActorDestroyed(a) mode.tick");
}

TEST(destroyed_actors_go_in_reverse_spawn_order, probe) {
    Probe *p = *state;
    Thing *a = spawn(p, Thing, "a");
    Thing *b = spawn(p, Thing, "b");
    Thing *c = spawn(p, Thing, "c");
    tr_actor_destroy(b);
    tr_actor_destroy(c);
    tr_actor_destroy(a);
    advance_afresh(p, 1);
    assert_log(p, "mode.tick c.end_play(destroyed) ActorDestroyed(c) b.end_play(destroyed) ActorDestroyed(b) "
                  "a.end_play(destroyed) ActorDestroyed(a)");
}

TEST(teardown_is_components_in_order_the_actor_the_event_then_pawn_died, probe) {
    Probe *p = *state;
    Body *a = spawn(p, Body, "a");
    attach_part(a, "x");
    attach_part(a, "y");
    tr_controller_possess(add_human(p, "ada"), a);
    tr_actor_destroy(a);
    advance_afresh(p, 1);
    assert_log(p, "ada.tick mode.tick a/x.end_play(destroyed) a/y.end_play(destroyed) a.end_play(destroyed) "
                  "ActorDestroyed(a) mode.pawn_died(ada,a)");
}

TEST(pawn_died_follows_only_if_a_controller_held_the_pawn_when_it_was_destroyed, probe) {
    Probe *p = *state;
    Human *ada = add_human(p, "ada");
    Body *a = spawn(p, Body, "a");
    Body *b = spawn(p, Body, "b");
    tr_controller_possess(ada, a);
    tr_controller_possess(ada, b);
    tr_actor_destroy(a);
    tr_actor_destroy(b);
    tr_controller_possess(ada, spawn(p, Body, "c"));
    advance_afresh(p, 1);
    assert_log_of(p, "died", "mode.pawn_died(ada,b)");
}

TEST(pawn_died_names_a_controller_that_was_removed_in_the_same_frame, probe) {
    Probe *p = *state;
    Human *ada = add_human(p, "ada");
    Body *a = spawn(p, Body, "a");
    tr_controller_possess(ada, a);
    tr_actor_destroy(a);
    tr_game_mode_remove_controller(mode_of(p), ada);
    advance_afresh(p, 1);
    assert_log_of(p, "died", "mode.pawn_died(ada,a)");
}

TEST(actors_destroyed_during_teardown_form_the_next_batch_of_the_same_frame, probe) {
    Probe *p = *state;
    Thing *a = spawn(p, Thing, "a");
    Thing *b = spawn(p, Thing, "b");
    Thing *c = spawn(p, Thing, "c");
    Thing *d = spawn(p, Thing, "d");
    tr_actor_destroy(a);
    tr_actor_destroy(c);
    once(p, "c.end_play", do_destroy, b);
    once(p, "a.end_play", do_destroy, d);
    advance_afresh(p, 1);
    assert_log_of(p, "Destroyed", "ActorDestroyed(c) ActorDestroyed(a) ActorDestroyed(d) ActorDestroyed(b)");
}

TEST(a_component_detached_during_teardown_ends_once, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    tr_actor_destroy(a);
    once(p, "a/wheel.end_play", do_detach, &a->door);
    once(p, "a.end_play", do_detach, &a->wheel);
    advance_afresh(p, 1);
    assert_log_of(p, "end_play", "a/wheel.end_play(destroyed) a/door.end_play(destroyed) a.end_play(destroyed)");
}

TEST(a_component_attached_to_a_destroyed_actor_never_begins, probe) {
    Probe *p = *state;
    Thing *a = spawn(p, Thing, "a");
    tr_actor_destroy(a);
    attach_part(a, "extra");
    once(p, "a.end_play", do_attach_extra, SELF);
    advance(p, 1);
    assert_log_of(p, "extra", "");
}

static void read_cart(Probe *p, void *target) {
    Cart *cart = target;
    record(p, NULL, "read(%s,%s,%d,%d)", label_of(cart), label_of(tr_actor_component(cart, Part)), (int)cart->id,
           tr_actor_has_tag(cart, TAG_RED));
}

TEST(a_destroyed_actor_s_end_play_sees_its_fields_components_and_tags, probe) {
    Probe *p = *state;
    tr_actor_destroy(spawn(p, Cart, "a"));
    once(p, "a.end_play", read_cart, SELF);
    once(p, "ActorDestroyed", read_cart, SELF);
    advance(p, 1);
    assert_log_of(p, "read", "read(a,wheel,1,1) read(a,wheel,1,1)");
}

static void read_label(Probe *p, void *object) {
    record(p, NULL, "read(%s)", label_of(object));
}

TEST(a_pointer_is_good_to_the_end_of_the_frame_even_into_the_next_level, probe) {
    Probe *p = *state;
    Cart *destroyed = spawn(p, Cart, "destroyed");
    Cart *closed = spawn(p, Cart, "closed");
    Part *detached = attach_part(closed, "detached");
    once(p, "closed.tick", do_destroy, destroyed);
    once(p, "closed.tick", do_detach, detached);
    once(p, "instance.world_opened", read_label, destroyed);
    once(p, "instance.world_opened", read_label, closed);
    once(p, "instance.world_opened", read_label, detached);
    level_pair_open(world_of(p));
    advance(p, 1);
    assert_log_of(p, "read", "read(destroyed) read(closed) read(detached)");
}

TEST(a_reference_gives_null_from_the_moment_its_object_is_destroyed_detached_or_removed, probe) {
    Probe *p = *state;
    TrWorld *world = world_of(p);
    Cart *a = spawn(p, Cart, "a");
    Human *ada = add_human(p, "ada");
    CartRef actor = tr_ref(Cart, a);
    PartRef wheel = tr_ref(Part, &a->wheel), door = tr_ref(Part, &a->door), extra = tr_ref(Part, attach_part(a, "x"));
    HumanRef controller = tr_ref(Human, ada);
    TrPlayerStateRef player = tr_ref(TrPlayerState, ada->player_state);

    tr_actor_detach(a, &a->wheel);
    assert_null(tr_get(Part, world, wheel));
    assert_ptr_equal(tr_get(Part, world, door), &a->door);
    assert_ptr_equal(tr_get(Thing, world, actor), a);
    tr_actor_destroy(a);
    assert_null(tr_get(Cart, world, actor));
    assert_null(tr_get(Part, world, door));
    assert_null(tr_get(Part, world, extra));

    assert_ptr_equal(tr_get(Human, world, controller), ada);
    tr_game_mode_remove_controller(mode_of(p), ada);
    assert_null(tr_get(Human, world, controller));
    assert_null(tr_get(TrPlayerState, world, player));
}

TEST(a_reference_never_gives_another_object_in_this_world_or_a_later_one, probe) {
    Probe *p = *state;
    ThingRef old[40];
    for (int i = 0; i < 40; i++) {
        Thing *thing = spawn(p, Thing, "a");
        old[i] = tr_ref(Thing, thing);
        for (int j = 0; j < i; j++) {
            assert_null(tr_get(Thing, world_of(p), old[j]));
            assert_false(tr_ref_equal(old[j], old[i]));
        }
        if (i % 4 == 0) {
            level_other_open(world_of(p));
        } else {
            tr_actor_destroy(thing);
        }
        advance(p, 1);
    }
}

TEST(references_to_one_object_are_equal_and_all_zeros_is_none, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    ThingRef none = {0};
    assert_true(tr_ref_equal(tr_ref(Cart, a), tr_ref(TrActor, a)));
    assert_null(tr_get(Thing, world_of(p), none));
    assert_true(tr_ref_equal(a->peer, none));
    tr_actor_destroy(a);
    assert_true(tr_ref_equal(tr_ref(Thing, a), none));
}

TEST(an_object_never_spawned_or_attached_is_released_with_the_frame, probe) {
    Probe *p = *state;
    Cart *unspawned = tr_world_create(world_of(p), Cart);
    Part *unattached = tr_component_create(spawn(p, Thing, "a"), Part);
    tr_string_set(&unspawned->label, "owned");
    tr_string_set(&unattached->label, "owned");
    CartRef actor = tr_ref(Cart, unspawned);
    PartRef held = tr_ref(Part, attach_part(unspawned, "held")), loose = tr_ref(Part, unattached);
    advance_afresh(p, 1);
    assert_log(p, "a.tick mode.tick");
    assert_null(tr_get(Cart, world_of(p), actor));
    assert_null(tr_get(Part, world_of(p), held));
    assert_null(tr_get(Part, world_of(p), loose));
}
