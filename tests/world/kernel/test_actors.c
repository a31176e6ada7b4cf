// Actors: birth, ids, tags and methods.
#include "probe.h"

static void configure_wagon(TrActor *actor, void *user) {
    Probe *p = user;
    Wagon *wagon = tr_cast(Wagon, actor);
    assert_ptr_equal(wagon->world, world_of(p));
    assert_vec3(wagon->transform.position, 4, 5, 6);
    assert_true(tr_actor_has_tag(wagon, TAG_BLUE));
    assert_int_equal(wagon->id, 0);
    assert_null(tr_world_find(world_of(p), Wagon));
    tr_string_set(&wagon->label, "a");
    record(p, wagon, "configure");
}

static void expect_in_the_world(Probe *p, void *actor) {
    assert_int_equal(((TrActor *)actor)->id, 1);
    assert_ptr_equal(tr_world_find(world_of(p), TrActor), actor);
}

TEST(birth_is_construct_spec_joining_event_begin_play_then_components, probe) {
    Probe *p = *state;
    once(p, "ActorSpawned", expect_in_the_world, SELF);
    tr_world_spawn(world_of(p), Wagon, .transform.position = tr_vec3(4, 5, 6), .tags = tr_tags(TAG_BLUE),
                   .configure = configure_wagon, .user = p);
    assert_log(p, "construct configure ActorSpawned(a) a.begin_play a/wheel.begin_play a/door.begin_play "
                  "a/aerial.begin_play");
}

TEST(construct_runs_from_the_base_down_after_the_defaults_and_with_no_world, probe) {
    Probe *p = *state;
    Wagon *a = tr_world_spawn(world_of(p), Wagon);
    assert_text(a->lineage, "Thing(6,no-world) Cart Wagon");
    assert_int_equal(a->wheel.constructs, 1);
    assert_ptr_equal(a->world, world_of(p));
}

TEST(an_actor_starts_alive_ticking_untagged_and_at_the_identity, probe) {
    Probe *p = *state;
    TrActor *a = tr_world_spawn(world_of(p), TrActor);
    TrTransform identity = TR_TRANSFORM_IDENTITY;
    assert_memory_equal(&a->transform, &identity, sizeof identity);
    assert_true(a->alive && a->tick_enabled && !a->tick_when_paused);
    assert_false(tr_actor_has_tag(a, TAG_RED));
    assert_int_equal(tr_count(tr_actor_components_of(a, TrComponent)), 0);
}

TEST(a_subclass_s_defaults_merge_over_its_parent_s, probe) {
    Probe *p = *state;
    Wagon *wagon = spawn(p, Wagon, "a");
    assert_int_equal(wagon->wheel.weight, 9);
    assert_text(wagon->wheel.label, "wheel");
    assert_int_equal(wagon->door.weight, 4);
    assert_int_equal(spawn(p, Cart, "b")->wheel.weight, 1);
}

TEST(a_transform_part_that_a_spec_leaves_out_keeps_the_class_s_default, probe) {
    Probe *p = *state;
    Wagon *a = tr_world_spawn(world_of(p), Wagon, .transform.position = tr_vec3(4, 5, 6));
    assert_vec3(a->transform.position, 4, 5, 6);
    assert_vec3(a->transform.scale, 2, 2, 2);
    assert_near(a->transform.rotation.w, 1);
    Wagon *b = tr_world_spawn(world_of(p), Wagon, .transform.scale = tr_vec3(3, 3, 3));
    assert_vec3(b->transform.position, 1, 2, 3);
    assert_vec3(b->transform.scale, 3, 3, 3);
}

TEST(an_explicit_zero_in_a_spec_means_zero, probe) {
    Probe *p = *state;
    Wagon *a =
        tr_world_spawn(world_of(p), Wagon, .transform.position = tr_vec3(0, 0, 0), .transform.scale = tr_vec3(0, 0, 0));
    assert_vec3(a->transform.position, 0, 0, 0);
    assert_vec3(a->transform.scale, 0, 0, 0);
}

TEST(a_transform_in_braces_without_a_scale_keeps_the_class_s, probe) {
    Probe *p = *state;
    Wagon *a =
        tr_world_spawn(world_of(p), Wagon, .transform = {.position = tr_vec3(4, 5, 6), .rotation = TR_QUAT_IDENTITY});
    assert_vec3(a->transform.scale, 2, 2, 2);
    Thing *b = tr_world_spawn(world_of(p), Thing, .transform = {.rotation = tr_quat_facing(TR_RIGHT)});
    assert_vec3(b->transform.scale, 1, 1, 1);
}

TEST(a_spec_can_give_a_whole_transform_or_one_number, probe) {
    Probe *p = *state;
    Wagon *a = tr_world_spawn(world_of(p), Wagon, .transform = TR_TRANSFORM_IDENTITY);
    assert_vec3(a->transform.position, 0, 0, 0);
    assert_vec3(a->transform.scale, 1, 1, 1);
    Wagon *b = tr_world_spawn(world_of(p), Wagon, .transform.position.y = 0);
    assert_vec3(b->transform.position, 1, 0, 3);
}

TEST(a_spec_s_tags_add_to_those_of_the_class_and_its_parents, probe) {
    Probe *p = *state;
    Wagon *a = tr_world_spawn(world_of(p), Wagon, .tags = tr_tags(TAG_BLUE, TAG_RED));
    assert_true(tr_actor_has_tag(a, TAG_RED) && tr_actor_has_tag(a, TAG_GREEN) && tr_actor_has_tag(a, TAG_BLUE));
    assert_false(tr_actor_has_tag(tr_world_spawn(world_of(p), Wagon), TAG_BLUE));
}

TEST(tags_are_a_set, probe) {
    Probe *p = *state;
    Thing *a = spawn(p, Thing, "a");
    tr_actor_remove_tag(a, TAG_RED);
    tr_actor_add_tag(a, TAG_RED);
    tr_actor_add_tag(a, TAG_RED);
    assert_lookup(p, TrActor, tr_world_by_tag(world_of(p), TAG_RED), "a");
    tr_actor_remove_tag(a, TAG_RED);
    assert_false(tr_actor_has_tag(a, TAG_RED));
    assert_lookup(p, TrActor, tr_world_by_tag(world_of(p), TAG_RED), "");
}

TEST(each_of_more_than_64_tags_stands_alone, probe) {
    Probe *p = *state;
    enum { TAGS = 72 };
    Thing *a = spawn(p, Thing, "a");
    spawn(p, Thing, "b");
    for (TrTag tag = 1; tag <= TAGS; tag++) {
        tr_actor_add_tag(a, tag);
        for (TrTag other = 1; other <= TAGS; other++) {
            assert_int_equal(tr_actor_has_tag(a, other), other == tag);
            assert_int_equal(tr_count(tr_world_by_tag(world_of(p), other)), other == tag);
        }
        tr_actor_remove_tag(a, tag);
    }
}

TEST(tags_stay_with_their_actors_as_others_leave, probe) {
    Probe *p = *state;
    Thing *a = spawn(p, Thing, "a");
    Thing *b = spawn(p, Thing, "b");
    tr_actor_add_tag(a, TAG_ZONE_68);
    tr_actor_add_tag(b, TAG_ZONE_69);
    tr_actor_destroy(a);
    advance(p, 1);
    spawn(p, Thing, "c");
    assert_lookup(p, TrActor, tr_world_by_tag(world_of(p), TAG_ZONE_68), "");
    assert_lookup(p, TrActor, tr_world_by_tag(world_of(p), TAG_ZONE_69), "b");
}

TEST(an_undeclared_tag_is_an_error, probe) {
    Probe *p = *state;
    Thing *a = spawn(p, Thing, "a");
    tr_actor_add_tag(a, 100000);
    assert_misuse(p);
    assert_false(tr_actor_has_tag(a, 100000) || tr_actor_has_tag(a, -1));
    assert_int_equal(tr_count(tr_world_by_tag(world_of(p), 100000)), 0);
}

TEST(names_give_their_constants_and_back, probe) {
    Probe *p = *state;
    assert_int_equal(tr_game_find_tag(&probe_game, "zone_69"), TAG_ZONE_69);
    assert_string_equal(tr_game_tag_name(tr_engine_game(p->engine), TAG_GREEN), "green");
    assert_int_equal(tr_game_find_level(&probe_game, "pair"), LEVEL_PAIR);
    assert_ptr_equal(tr_game_find_class(&probe_game, "Wagon"), tr_class(Wagon));
    assert_ptr_equal(tr_game_find_class(&probe_game, "Pawn"), tr_class(TrPawn));
    assert_int_equal(tr_game_find_tag(&probe_game, "mauve"), 0);
    assert_null(tr_game_find_class(&probe_game, NULL));
    assert_string_equal(tr_game_tag_name(&probe_game, 100000), "");
}

TEST(ids_count_from_one_in_spawn_order_and_are_never_reused, probe) {
    Probe *p = *state;
    Thing *later = tr_world_create(world_of(p), Thing);
    assert_int_equal(spawn(p, Cart, "a")->id, 1);
    add_human(p, "ada");
    tr_actor_spawn(later);
    assert_int_equal(later->id, 2);
    tr_actor_destroy(later);
    advance(p, 1);
    assert_int_equal(spawn(p, Thing, "c")->id, 3);
}

TEST(a_created_actor_is_outside_the_world_until_it_is_spawned, probe) {
    Probe *p = *state;
    Cart *a = tr_world_create(world_of(p), Cart);
    tr_actor_add_tag(a, TAG_BLUE);
    CartRef early = tr_ref(Cart, a);
    assert_log(p, "construct");
    assert_int_equal(tr_count(tr_world_actors(world_of(p))), 0);
    assert_int_equal(tr_count(tr_world_by_tag(world_of(p), TAG_BLUE)), 0);
    tr_actor_spawn(a);
    assert_ptr_equal(tr_world_find(world_of(p), Cart), a);
    assert_ptr_equal(tr_get(Cart, world_of(p), early), a);
    assert_int_equal(tr_count(tr_world_by_tag(world_of(p), TAG_BLUE)), 1);
}

TEST(spawning_an_actor_twice_is_an_error, probe) {
    Probe *p = *state;
    Thing *a = spawn(p, Thing, "a");
    tr_actor_spawn(a);
    assert_misuse(p);
    assert_int_equal(times_logged(p, "a.begin_play"), 1);
    assert_lookup(p, TrActor, tr_world_actors(world_of(p)), "a");
}

TEST(a_spawned_actor_first_ticks_in_the_next_frame_whoever_spawned_it, probe) {
    Probe *p = *state;
    add_human(p, "ada");
    thing_ring_after(spawn(p, Cart, "a"), 0, "now");
    tr_actor_destroy(spawn(p, Thing, "gone"));
    once(p, "ada.tick", do_spawn, "new1");
    once(p, "a.tick", do_spawn, "new2");
    once(p, "a/wheel.tick", do_spawn, "new3");
    once(p, "a.ring", do_spawn, "new4");
    once(p, "mode.tick", do_spawn, "new5");
    once(p, "gone.end_play", do_spawn, "new6");
    advance_afresh(p, 1);
    assert_log_of(p, ".tick", "ada.tick a.tick a/wheel.tick a/door.tick mode.tick");
    advance(p, 1);
    assert_log_of(p, "new", "new1.tick new2.tick new3.tick new4.tick new5.tick new6.tick");
}

TEST(a_spawn_inside_begin_play_completes_first, probe) {
    Probe *p = *state;
    once(p, "a.begin_play", do_spawn, "b");
    spawn(p, Cart, "a");
    assert_log_of(p, "begin_play", "a.begin_play b.begin_play a/wheel.begin_play a/door.begin_play");
    assert_lookup(p, TrActor, tr_world_actors(world_of(p)), "a b");
}

TEST(an_actor_destroyed_while_new_neither_begins_nor_ends_play, probe) {
    Probe *p = *state;
    once(p, "ActorSpawned(a)", do_destroy, SELF);
    assert_false(spawn(p, Cart, "a")->alive);
    Cart *unspawned = tr_world_create(world_of(p), Cart);
    tr_actor_destroy(unspawned);
    tr_actor_spawn(unspawned);
    assert_int_equal(tr_count(tr_world_actors(world_of(p))), 0);
    advance(p, 1);
    assert_log_of(p, "_play", "");
}

TEST(an_actor_destroyed_in_its_begin_play_ends_but_its_new_components_do_neither, probe) {
    Probe *p = *state;
    once(p, "a.begin_play", do_destroy, SELF);
    spawn(p, Cart, "a");
    advance(p, 1);
    assert_log_of(p, "_play a.tick", "a.begin_play a.end_play(destroyed)");
}

TEST(the_base_classes_do_nothing, probe) {
    Probe *p = *state;
    tr_world_open(world_of(p), LEVEL_BARE);
    advance(p, 1);
    TrPawn *pawn = tr_world_spawn(world_of(p), TrPawn);
    tr_actor_attach(pawn, tr_component_create(pawn, TrComponent));
    tr_controller_possess(tr_game_mode_add_bot(tr_world_mode(world_of(p)), TrAIController, .name = "bot"), pawn);
    advance_afresh(p, 2);
    tr_actor_destroy(pawn);
    advance(p, 1);
    assert_log(p, "PossessionChanged(bot,Pawn>none) ActorDestroyed(Pawn)");
}

TEST(tick_enabled_off_skips_the_actor_and_its_components, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    attach_part(a, "extra");
    a->tick_enabled = false;
    a->tick_when_paused = true;
    once(p, "mode.tick", do_pause, NULL);
    advance_afresh(p, 2);
    assert_log(p, "mode.tick");
    a->tick_enabled = true;
    advance(p, 1);
    assert_log(p, "a.tick a/wheel.tick a/door.tick a/extra.tick");
}

TEST(a_call_goes_through_the_vtable_and_super_runs_the_parent_s, probe) {
    Probe *p = *state;
    assert_int_equal(thing_worth(spawn(p, Listener, "a"), 1000), 1005);
    assert_int_equal(thing_worth(spawn(p, Cart, "b"), 1000), 1015);
    assert_int_equal(thing_worth(spawn(p, Wagon, "c"), 1000), 1116);
}

TEST(a_cast_goes_down_only_to_what_the_object_is, probe) {
    Probe *p = *state;
    TrActor *actor = tr_as(TrActor, spawn(p, Cart, "a"));
    assert_ptr_equal(tr_cast(Thing, actor), actor);
    assert_ptr_equal(tr_cast(Cart, actor), actor);
    assert_null(tr_cast(Wagon, actor));
    assert_null(tr_cast(Listener, actor));
    assert_null(tr_cast(TrPawn, actor));
    assert_string_equal(tr_class_name(tr_class_of(actor)), "Cart");
}

TEST(a_class_value_can_be_spawned_from, probe) {
    Probe *p = *state;
    Bag *bag = tr_world_spawn(world_of(p), Bag);
    TrActor *a = tr_world_spawn_class(world_of(p), bag->breed, .transform.position = tr_vec3(1, 0, 0));
    assert_ptr_equal(tr_class_of(a), tr_class(Cart));
    assert_vec3(a->transform.position, 1, 0, 0);
}
