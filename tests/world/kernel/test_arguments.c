// What every call promises about its arguments: NULL is welcome, and a macro evaluates each once.
#include "probe.h"

TEST(a_call_with_a_null_object_does_nothing, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    Body *pawn = spawn(p, Body, "b");
    Human *ada = add_human(p, "ada");
    forget(p);
    tr_actor_spawn(NULL);
    tr_actor_destroy(NULL);
    tr_actor_add_tag(NULL, TAG_RED);
    tr_actor_remove_tag(NULL, TAG_RED);
    tr_actor_attach(NULL, &a->wheel);
    tr_actor_attach(a, NULL);
    tr_actor_detach(NULL, &a->wheel);
    tr_actor_detach(a, NULL);
    tr_controller_possess(NULL, pawn);
    tr_controller_possess(ada, NULL);
    tr_controller_unpossess(NULL);
    tr_game_mode_remove_controller(NULL, ada);
    tr_game_mode_remove_controller(mode_of(p), NULL);
    tr_game_mode_set_phase(NULL, TR_PHASE_OVER);
    thing_ring(NULL, "x");
    assert_false(tr_world_timer_active(world_of(p), thing_ring_after(NULL, 0, "x")));
    assert_log(p, "");
    assert_true(ada->alive);
}

TEST(a_question_about_a_null_object_gives_nothing, probe) {
    Probe *p = *state;
    assert_null(tr_cast(Thing, NULL));
    assert_null(tr_as(TrActor, (Thing *)NULL));
    assert_null(tr_class_of(NULL));
    assert_null(tr_get(Thing, world_of(p), tr_ref(Thing, NULL)));
    assert_null(tr_actor_component(NULL, Part));
    assert_null(tr_component_create(NULL, Part));
    assert_null(tr_game_mode_add_player(NULL));
    assert_null(tr_game_mode_add_bot(NULL, Bot));
    assert_null(tr_game_mode_restart(mode_of(p), NULL));
    assert_false(tr_actor_has_tag(NULL, TAG_RED));
    assert_int_equal(tr_count(tr_actor_components_of(NULL, Part)), 0);
    assert_int_equal(tr_count(tr_game_state_player_states(NULL)), 0);
    assert_int_equal(thing_worth(NULL, 1), 0);
    assert_vec3(tr_component_world_transform(NULL).scale, 1, 1, 1);
}

TEST(a_null_world_holds_nothing, probe) {
    Probe *p = *state;
    TrWorld *none = NULL;
    tr_emit(none, Ping);
    level_other_open(none, .title = "x");
    tr_world_set_paused(none, true);
    tr_world_clear_timer(none, (TrTimer){0});
    assert_log(p, "");
    assert_null(tr_world_spawn(none, Thing));
    assert_null(tr_world_create(none, Thing));
    assert_null(tr_world_find(none, Thing));
    assert_null(tr_world_mode(none));
    assert_null(tr_get(Thing, none, tr_ref(Thing, spawn(p, Thing, "a"))));
    assert_lookup(p, TrActor, tr_world_actors(none), "");
    assert_lookup(p, TrController, tr_world_players(none), "");
}

TEST(null_text_reads_as_empty, probe) {
    Probe *p = *state;
    thing_ring_after(spawn(p, Thing, "a"), 0, NULL);
    level_other_open(world_of(p), .title = NULL);
    advance(p, 1);
    assert_log_of(p, "ring", "a.ring()");
    assert_text(mode_of(p)->options.title, "");
}

static void evaluated(Probe *p) {
    record(p, NULL, "evaluated");
}

#define X(value) (evaluated(p), (value))
#define assert_evaluates(count, call) (forget(p), (void)(call), assert_int_equal(times_logged(p, "evaluated"), count))

TEST(object_macros_evaluate_each_argument_once, probe) {
    Probe *p = *state;
    TrWorld *world = world_of(p);
    Cart *a = spawn(p, Cart, "a");
    CartRef ref = tr_ref(Cart, a);
    assert_evaluates(1, tr_cast(Wagon, X(a)));
    assert_evaluates(1, tr_as(Thing, X(a)));
    assert_evaluates(1, tr_class_of(X(a)));
    assert_evaluates(1, tr_ref(Thing, X(a)));
    assert_evaluates(2, tr_get(Cart, X(world), X(ref)));
    assert_evaluates(2, tr_ref_equal(X(ref), X(ref)));
    assert_evaluates(2, thing_worth(X(a), X(1)));
    assert_evaluates(3, thing_greet_after(X(a), X(1), X(a)));
    assert_evaluates(2, tr_fail(X(a), "%d", X(1)));
    assert_misuse(p);
}

TEST(actor_macros_evaluate_each_argument_once, probe) {
    Probe *p = *state;
    TrWorld *world = world_of(p);
    Cart *a = tr_world_create(world, Cart);
    Part *part = tr_component_create(a, Part);
    assert_evaluates(1, tr_actor_spawn(X(a)));
    assert_evaluates(3, tr_world_spawn(X(world), Thing, .transform.scale.x = X(2), .tags = tr_tags(X(TAG_RED))));
    assert_evaluates(2, tr_world_spawn_class(X(world), X(tr_class(Thing))));
    assert_evaluates(1, tr_world_create(X(world), Thing));
    assert_evaluates(1, tr_world_find(X(world), Thing));
    assert_evaluates(2, tr_actor_add_tag(X(a), X(TAG_BLUE)));
    assert_evaluates(2, tr_actor_has_tag(X(a), X(TAG_BLUE)));
    assert_evaluates(1, tr_actor_component(X(a), Part));
    assert_evaluates(1, tr_component_create(X(a), Part));
    assert_evaluates(2, tr_actor_attach(X(a), X(part)));
    assert_evaluates(1, tr_component_world_matrix(X(part)));
    assert_evaluates(1, tr_count(tr_actor_components_of(X(a), Part)));
    assert_evaluates(2, tr_actor_detach(X(a), X(part)));
    assert_evaluates(1, tr_actor_destroy(X(a)));
    forget(p);
    TR_EACH(Thing, thing, tr_world_of_type(X(world), Thing)) {
        record(p, thing, "visit");
    }
    assert_log(p, "evaluated visit visit");
}

TEST(match_level_and_event_macros_evaluate_each_argument_once, probe) {
    Probe *p = *state;
    Rules *mode = mode_of(p);
    Human *ada = add_human(p, "ada");
    Body *pawn = spawn(p, Body, "a");
    assert_evaluates(2, tr_game_mode_add_player(X(mode), .index = X(4)));
    assert_evaluates(2, tr_game_mode_add_bot(X(mode), Bot, .name = X("bot")));
    assert_evaluates(2, tr_controller_possess(X(ada), X(pawn)));
    assert_evaluates(2, tr_game_mode_restart(X(mode), X(ada)));
    assert_evaluates(2, tr_game_mode_set_phase(X(mode), X(TR_PHASE_OVER)));
    assert_evaluates(2, tr_game_mode_remove_controller(X(mode), X(ada)));
    assert_evaluates(2, tr_emit(X(mode->world), Ping, .number = X(1)));
    assert_evaluates(2, level_other_open(X(mode->world), .title = X("x")));
}

TEST(data_macros_evaluate_each_argument_once, probe) {
    Probe *p = *state;
    Bag *bag = tr_world_spawn(world_of(p), Bag);
    assert_evaluates(1, tr_str(X(bag->name)));
    assert_evaluates(2, tr_list_push(X(&bag->numbers), X(1)));
    assert_evaluates(3, tr_list_insert(X(&bag->words), X(0), X("x")));
    assert_evaluates(2, tr_list_remove(X(&bag->words), X(0)));
    assert_evaluates(2, tr_list_copy(X(&bag->words), X(&bag->cargo.marks)));
    assert_evaluates(2, tr_copy(Cargo, X(&bag->cargo), X(&bag->cargo)));
}
