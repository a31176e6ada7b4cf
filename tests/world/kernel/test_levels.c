// Starting, travelling between levels, and shutting down.
#include "probe.h"

TEST(the_instance_is_built_and_initialized_before_the_start_level_opens, probe) {
    Probe *p = *state;
    reboot(p, 0, 1);
    assert_null(world_of(p));
    assert_log(p, "");
    assert_true(tr_engine_initialize(p->engine));
    assert_log(p, "instance.construct instance.initialize WorldOpening(>empty) mode.construct state.construct "
                  "mode.begin_play WorldOpened(empty) instance.world_opened(empty)");
}

TEST(destroying_the_engine_closes_the_world_then_shuts_the_instance_down, probe) {
    Probe *p = *state;
    spawn(p, Thing, "a");
    forget(p);
    tr_engine_destroy(p->engine);
    p->engine = NULL;
    assert_log(p, "instance.world_closing(empty) a.end_play(closed) mode.end_play(closed) WorldClosed(empty) "
                  "instance.shutdown");
}

TEST(a_transition_closes_the_old_world_then_opens_the_new_one_in_order, probe) {
    Probe *p = *state;
    add_human(p, "ada");
    add_bot(p, "bot");
    spawn(p, Cart, "x");
    spawn(p, Thing, "y");
    tr_world_set_paused(world_of(p), true);
    level_pair_open(world_of(p));
    advance_afresh(p, 1);
    assert_log(p, "WorldOpening(empty>pair) instance.world_closing(empty) bot.end_play(closed) ada.end_play(closed) "
                  "y.end_play(closed) x/wheel.end_play(closed) x/door.end_play(closed) x.end_play(closed) "
                  "mode.end_play(closed) WorldClosed(empty) load mode.construct state.construct construct construct "
                  "ActorSpawned(a) ActorSpawned(b) a.begin_play a/wheel.begin_play a/door.begin_play b.begin_play "
                  "mode.begin_play WorldOpened(pair) instance.world_opened(pair)");
    advance(p, 1);
    assert_log(p, "a.tick a/wheel.tick a/door.tick b.tick mode.tick");
}

static void expect_whole_level(Probe *p, void *actor) {
    TrWorld *world = ((TrActor *)actor)->world;
    Cart *a = tr_world_find(world, Cart);
    Listener *b = tr_world_find(world, Listener);
    assert_true(a && b && a->id == 1 && b->id == 2);
    assert_ptr_equal(tr_get(Thing, world, a->peer), b);
    assert_ptr_equal(tr_get(Thing, world, b->peer), a);
    assert_ptr_equal(tr_get(Part, world, a->part), &a->door);
    assert_ptr_equal(tr_get(Part, world, b->part), &a->wheel);
    assert_int_equal(tr_count(tr_world_by_tag(world, TAG_BLUE)), 1);
    record(p, NULL, "checked");
}

TEST(a_level_s_actors_and_references_all_exist_before_game_code_hears_of_one, probe) {
    Probe *p = *state;
    once(p, "ActorSpawned", expect_whole_level, SELF);
    level_pair_open(world_of(p));
    advance(p, 1);
    assert_log_of(p, "checked", "checked");
}

static void destroy_peer(Probe *p, void *target) {
    Thing *thing = target;
    tr_actor_destroy(tr_get(Thing, thing->world, thing->peer));
}

TEST(a_level_s_actor_destroyed_before_its_turn_never_plays_and_one_spawned_meanwhile_plays_once, probe) {
    Probe *p = *state;
    reboot(p, LEVEL_PAIR, 1);
    once(p, "a.begin_play", destroy_peer, SELF);
    once(p, "a.begin_play", do_spawn, "c");
    assert_true(tr_engine_initialize(p->engine));
    advance(p, 1);
    assert_log_of(p, "b.begin b.end b.tick c.begin c.tick", "c.begin_play c.tick");
}

TEST(a_level_s_values_merge_over_the_class_s_defaults, probe) {
    Probe *p = *state;
    level_furnished_open(world_of(p));
    advance(p, 1);
    Wagon *wagon = tr_world_find(world_of(p), Wagon);
    assert_int_equal(wagon->number, 0);
    assert_vec3(wagon->transform.position, 7, 8, 9);
    assert_vec3(wagon->transform.scale, 2, 2, 2);
    assert_vec3(tr_quat_rotate(wagon->transform.rotation, TR_FORWARD), -1, 0, 0);
    assert_true(wagon->door.weight == 40 && wagon->wheel.weight == 9);
    assert_text(wagon->door.label, "door");
    assert_lookup(p, Wagon, tr_world_by_tag(world_of(p), TAG_ZONE_66), "placed");
    assert_lookup(p, Wagon, tr_world_by_tag(world_of(p), TAG_GREEN), "placed thing");
}

TEST(a_level_s_strings_lists_unions_and_references_start_as_written_each_time, probe) {
    Probe *p = *state;
    for (int visit = 0; visit < 2; visit++) {
        level_furnished_open(world_of(p));
        advance(p, 1);
        TrWorld *world = world_of(p);
        Bag *bag = tr_world_find(world, Bag);
        assert_text(bag->name, "written");
        assert_true(bag->numbers.count == 1 && bag->numbers.items[0] == 9);
        assert_text(bag->words.items[1], "right");
        assert_text(bag->cargo.title, "tea");
        assert_int_equal(bag->cargo.amount, 8);
        assert_int_equal(bag->effect.kind, EFFECT_SAY);
        assert_text(bag->effect.say.text, "boo");
        assert_ptr_equal(bag->breed, tr_class(Wagon));
        assert_string_equal(label_of(tr_get(Thing, world, bag->friends.items[0])), "thing");
        assert_string_equal(label_of(tr_get(Thing, world, bag->friends.items[1])), "placed");
        assert_string_equal(label_of(tr_get(Thing, world, bag->crates.items[0].owner)), "placed");
        assert_int_equal(bag->crates.items[0].amount, 12);

        bag->numbers.items[0] = 0;
        tr_string_set(&bag->name, "changed");
        tr_string_set(&bag->words.items[1], "changed");
        tr_string_set(&bag->effect.say.text, "changed");
    }
}

TEST(open_waits_for_the_end_of_the_frame_and_the_last_request_wins, probe) {
    Probe *p = *state;
    level_pair_open(world_of(p), .round = 9, .title = "lost");
    level_other_open(world_of(p));
    assert_int_equal(tr_world_level(world_of(p)), LEVEL_EMPTY);
    advance(p, 2);
    assert_log_of(p, "tick WorldOpening", "mode.tick WorldOpening(empty>other) mode.tick");
    assert_int_equal(mode_of(p)->options.round, 1);
}

TEST(a_frame_makes_at_most_one_transition, probe) {
    Probe *p = *state;
    always(p, "mode.begin_play", do_open_other, NULL);
    level_hard_open(world_of(p));
    advance(p, 1);
    assert_log_of(p, "WorldOpened", "WorldOpened(hard)");
    advance(p, 1);
    assert_log_of(p, "WorldOpened", "WorldOpened(other)");
}

TEST(open_copies_its_options, probe) {
    Probe *p = *state;
    char title[] = "final";
    level_other_open(world_of(p), .round = 2, .title = title);
    memset(title, 'x', strlen(title));
    advance(p, 1);
    assert_int_equal(mode_of(p)->options.round, 2);
    assert_text(mode_of(p)->options.title, "final");
    level_other_open(world_of(p), .title = tr_str(mode_of(p)->options.title));
    advance(p, 1);
    assert_text(mode_of(p)->options.title, "final");
}

TEST(an_option_left_out_takes_its_default_and_an_explicit_zero_means_zero, probe) {
    Probe *p = *state;
    assert_int_equal(mode_of(p)->options.round, 1);
    level_other_open(world_of(p), .round = 0, .origin.y = 0);
    advance(p, 1);
    assert_int_equal(mode_of(p)->options.round, 0);
    assert_vec3(mode_of(p)->options.origin, 1, 0, 3);
    assert_text(mode_of(p)->options.title, "untitled");
    assert_true(mode_of(p)->options.timed);
}

TEST(a_mode_inherits_options_and_its_parent_reads_the_same_ones, probe) {
    Probe *p = *state;
    tr_world_open(world_of(p), LEVEL_HARD);
    advance(p, 1);
    assert_int_equal(mode_of(p)->options.round, 4);
    level_hard_open(world_of(p), .title = "boss", .lives = 1);
    advance(p, 1);
    HardRules *hard = tr_cast(HardRules, mode_of(p));
    assert_true(hard->options.round == 4 && hard->options.lives == 1 && hard->strikes == 11);
    assert_text(mode_of(p)->options.title, "boss");
}

TEST(a_level_that_does_not_exist_is_an_error, probe) {
    Probe *p = *state;
    tr_world_open(world_of(p), 1000);
    assert_misuse(p);
    assert_int_equal(tr_world_level(world_of(p)), LEVEL_EMPTY);
    reboot(p, 1000, 1);
    assert_false(tr_engine_initialize(p->engine));
}

TEST(an_actor_destroyed_before_the_close_ends_as_destroyed, probe) {
    Probe *p = *state;
    Cart *a = spawn(p, Cart, "a");
    spawn(p, Thing, "b");
    tr_actor_destroy(a);
    forget(p);
    tr_engine_destroy(p->engine);
    p->engine = NULL;
    assert_int_equal(times_logged(p, "end_play(destroyed)"), 3);
    assert_log_of(p, "b.end", "b.end_play(closed)");
}

TEST(closing_calls_neither_pawn_died_nor_actor_destroyed, probe) {
    Probe *p = *state;
    tr_game_mode_add_player(mode_of(p));
    level_other_open(world_of(p));
    advance(p, 1);
    assert_log_of(p, "died Destroyed pawn.end", "pawn.end_play(closed)");
}

static void meddle(Probe *p, void *target) {
    Thing *self = target;
    TrWorld *world = self->world;
    Body *survivor = tr_world_find(world, Body);
    Thing *late = tr_world_spawn(world, Thing);
    assert_false(late->alive);
    attach_part(survivor, "extra");
    tr_controller_possess(p->kept, survivor);
    tr_actor_destroy(survivor);
    assert_true(survivor->alive);
    assert_null(survivor->controller);
    assert_false(tr_game_mode_add_player(tr_world_mode(world))->alive);
    level_hard_open(world);
    assert_false(tr_world_timer_active(world, thing_ring_after(self, 0, "late")));
}

TEST(while_a_world_closes_spawn_attach_possess_destroy_open_and_timers_do_nothing, probe) {
    Probe *p = *state;
    spawn(p, Body, "a");
    spawn(p, Thing, "b");
    p->kept = add_human(p, "ada");
    once(p, "b.end_play", meddle, SELF);
    level_other_open(world_of(p));
    advance_afresh(p, 3);
    assert_log_of(p, "_play Spawned Opened ring possess",
                  "ada.end_play(closed) b.end_play(closed) a.end_play(closed) mode.end_play(closed) mode.begin_play "
                  "WorldOpened(other)");
}

static void add_score_to_total(Probe *p, void *instance) {
    TR_EACH(TrPlayerController, player, tr_world_players(world_of(p))) {
        ((Session *)instance)->total += player->player_state->score;
    }
}

TEST(the_instance_host_subscriptions_the_frame_counter_and_engine_time_survive_travel, probe) {
    Probe *p = *state;
    Session *session = tr_cast(Session, tr_engine_instance(p->engine));
    always(p, "instance.world_closing", add_score_to_total, SELF);
    for (int round = 1; round <= 2; round++) {
        add_human(p, "ada")->player_state->score = round * 10;
        level_other_open(world_of(p));
        advance(p, 2);
    }
    assert_ptr_equal(tr_world_instance(world_of(p)), session);
    assert_ptr_equal(session->world, world_of(p));
    assert_int_equal(session->total, 30);
    assert_int_equal(session->openings, 3);
    assert_log_of(p, "instance.construct initialize WorldOpened", "WorldOpened(other) WorldOpened(other)");
    assert_int_equal(tr_world_frame(world_of(p)), 4);
    assert_near(tr_engine_time(p->engine), 4 * STEP);
}

TEST(world_time_pause_ids_timers_the_match_and_the_camera_start_afresh, probe) {
    Probe *p = *state;
    thing_ring_every(spawn(p, Thing, "a"), 1, "old");
    add_human(p, "ada");
    tr_game_mode_set_phase(mode_of(p), TR_PHASE_PLAYING);
    tr_world_camera(world_of(p))->position = tr_vec3(1, 1, 1);
    advance(p, 2);
    tr_world_set_paused(world_of(p), true);
    level_empty_open(world_of(p));
    advance(p, 1);

    TrWorld *world = world_of(p);
    assert_near(tr_world_time(world), 0);
    assert_false(tr_world_paused(world));
    assert_int_equal(spawn(p, Thing, "b")->id, 1);
    assert_int_equal(tr_count(tr_world_controllers(world)), 0);
    assert_true(mode_of(p)->phase == TR_PHASE_WAITING && tr_world_state(world)->elapsed == 0);
    assert_vec3(tr_world_camera(world)->position, 0, 0, 10);
    advance(p, 70);
    assert_log_of(p, "ring", "");
}

TEST(quit_ends_an_advance_after_the_frame, probe) {
    Probe *p = *state;
    spawn(p, Thing, "a");
    once(p, "a.tick", do_quit, NULL);
    advance_afresh(p, 5);
    assert_log(p, "a.tick mode.tick");
    assert_true(tr_engine_quit_requested(p->engine));
}

TEST(run_initializes_and_goes_on_until_the_game_quits, probe) {
    Probe *p = *state;
    reboot(p, LEVEL_PAIR, 1);
    once(p, "a.tick", do_open_other, NULL);
    once(p, "WorldOpened(other)", do_quit, NULL);
    assert_true(tr_engine_run(p->engine));
    assert_int_equal(tr_engine_frame(p->engine), 1);
    assert_int_equal(tr_world_level(world_of(p)), LEVEL_OTHER);
}
