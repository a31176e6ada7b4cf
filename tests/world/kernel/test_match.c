// The match: players and bots, respawning, removal and phases.
#include "probe.h"

TEST(a_mode_names_the_classes_of_its_state_players_controllers_and_pawns, probe) {
    Probe *p = *state;
    Board *board = tr_cast(Board, tr_world_state(world_of(p)));
    assert_non_null(board);
    assert_int_equal(board->goals, 2);
    assert_ptr_equal(mode_of(p)->state, board);

    TrPlayerController *ada = tr_game_mode_add_player(mode_of(p), .name = "ada");
    assert_ptr_equal(tr_class_of(ada), tr_class(Human));
    assert_ptr_equal(tr_class_of(ada->pawn), tr_class(Body));
    Record *player = tr_cast(Record, ada->player_state);
    assert_non_null(player);
    assert_text(player->name, "ada");
    assert_true(player->index == 0 && player->score == 0 && player->lives == 3);
}

TEST(a_mode_that_names_no_classes_gets_the_base_ones_and_no_pawns, probe) {
    Probe *p = *state;
    level_bare_open(world_of(p));
    advance(p, 1);
    TrPlayerController *player = tr_game_mode_add_player(tr_world_mode(world_of(p)));
    assert_ptr_equal(tr_class_of(tr_world_state(world_of(p))), tr_class(TrGameState));
    assert_ptr_equal(tr_class_of(player), tr_class(TrPlayerController));
    assert_ptr_equal(tr_class_of(player->player_state), tr_class(TrPlayerState));
    assert_text(player->player_state->name, "Player 1");
    assert_null(player->pawn);
}

TEST(add_player_begins_the_controller_spawns_the_pawn_at_the_spawn_point_and_possesses_it, probe) {
    Probe *p = *state;
    TrPlayerController *ada = tr_game_mode_add_player(mode_of(p), .name = "ada", .index = 2);
    assert_log(p, "ada.begin_play mode.spawn_point(ada) ActorSpawned(pawn) pawn.begin_play pawn.possessed_by(ada) "
                  "PossessionChanged(ada,none>pawn)");
    assert_vec3(ada->pawn->transform.position, 12, 0, 0);
    assert_vec3(ada->pawn->transform.scale, 1, 1, 1);
}

TEST(add_bot_does_the_same_with_its_own_controller_and_the_same_pawn_class, probe) {
    Probe *p = *state;
    Bot *bot = tr_game_mode_add_bot(mode_of(p), Bot, .name = "bot");
    assert_log(p, "bot.begin_play mode.spawn_point(bot) ActorSpawned(pawn) pawn.begin_play pawn.possessed_by(bot) "
                  "PossessionChanged(bot,none>pawn)");
    assert_ptr_equal(tr_class_of(bot->player_state), tr_class(Record));
    assert_ptr_equal(tr_class_of(bot->pawn), tr_class(Body));
}

TEST(a_player_gets_the_lowest_free_index_unless_given_one, probe) {
    Probe *p = *state;
    assert_int_equal(tr_game_mode_add_player(mode_of(p), .index = 1)->player_state->index, 1);
    assert_int_equal(tr_game_mode_add_bot(mode_of(p), Bot)->player_state->index, 0);
    assert_int_equal(tr_game_mode_add_player(mode_of(p))->player_state->index, 2);
}

TEST(a_taken_index_is_an_error_even_an_explicit_zero, probe) {
    Probe *p = *state;
    add_bot(p, "bot");
    forget(p);
    TrPlayerController *refused = tr_game_mode_add_player(mode_of(p), .index = 0);
    assert_false(refused->alive);
    assert_log(p, "");
    assert_misuse(p);
    assert_lookup(p, TrController, tr_world_controllers(world_of(p)), "bot");
}

TEST(options_can_name_another_controller_or_pawn_class_or_no_pawn, probe) {
    Probe *p = *state;
    TrPlayerController *guest =
        tr_game_mode_add_player(mode_of(p), .controller_class = tr_class(Guest), .pawn_class = tr_class(Tank));
    assert_ptr_equal(tr_class_of(guest), tr_class(Guest));
    assert_ptr_equal(tr_class_of(guest->pawn), tr_class(Tank));
    assert_null(tr_game_mode_add_player(mode_of(p), .no_pawn = true)->pawn);
    assert_int_equal(tr_count(tr_world_actors(world_of(p))), 1);
}

TEST(options_that_name_the_wrong_kind_of_class_are_errors, probe) {
    Probe *p = *state;
    assert_false(tr_game_mode_add_player(mode_of(p), .controller_class = tr_class(Bot))->alive);
    assert_misuse(p);
    assert_null(tr_game_mode_add_player(mode_of(p), .pawn_class = tr_class(Thing))->pawn);
    assert_misuse(p);
    assert_false(tr_game_mode_add_player(mode_of(p), .index = -7)->alive);
    assert_misuse(p);
    assert_int_equal(tr_count(tr_world_actors(world_of(p))), 0);
}

static void join(Probe *p, void *name) {
    add_bot(p, name);
}

TEST(an_index_taken_while_a_controller_is_being_built_is_not_given_twice, probe) {
    Probe *p = *state;
    once(p, "herald.construct", do_ping, NULL);
    once(p, "mode.ping", join, "bot");
    assert_false(tr_game_mode_add_bot(mode_of(p), Herald)->alive);
    assert_misuse(p);
    assert_lookup(p, TrPlayerState, tr_game_state_player_states(tr_world_state(world_of(p))), "bot");
}

TEST(a_controller_added_during_a_frame_first_ticks_in_the_next, probe) {
    Probe *p = *state;
    add_human(p, "ada");
    once(p, "ada.tick", join, "bot");
    advance_afresh(p, 2);
    assert_log_of(p, "tick", "ada.tick mode.tick ada.tick bot.tick mode.tick");
}

TEST(restart_replaces_the_pawn_and_no_pawn_died_follows, probe) {
    Probe *p = *state;
    Human *ada = add_human(p, "ada");
    tr_controller_possess(ada, spawn(p, Tank, "old"));
    forget(p);
    TrPawn *pawn = tr_game_mode_restart(mode_of(p), ada);
    assert_log(p, "old.unpossessed PossessionChanged(ada,old>none) mode.spawn_point(ada) ActorSpawned(pawn) "
                  "pawn.begin_play pawn.possessed_by(ada) PossessionChanged(ada,none>pawn)");
    assert_ptr_equal(ada->pawn, pawn);
    assert_ptr_equal(tr_class_of(pawn), tr_class(Body));
    assert_vec3(pawn->transform.position, 10, 0, 0);
    advance(p, 1);
    assert_log_of(p, "old", "old.end_play(destroyed) ActorDestroyed(old)");
}

TEST(restart_with_no_pawn_class_gives_null_and_touches_nothing, probe) {
    Probe *p = *state;
    TrPlayerController *ada = tr_game_mode_add_player(mode_of(p));
    mode_of(p)->pawn_class = NULL;
    forget(p);
    assert_null(tr_game_mode_restart(mode_of(p), ada));
    assert_log(p, "");
    assert_true(ada->pawn->alive);
}

static void restart(Probe *p, void *controller) {
    tr_game_mode_restart(mode_of(p), controller);
}

TEST(a_controller_and_its_player_state_outlive_every_pawn, probe) {
    Probe *p = *state;
    TrPlayerController *ada = tr_game_mode_add_player(mode_of(p), .name = "ada");
    TrPlayerState *player = ada->player_state;
    always(p, "mode.pawn_died", restart, SELF);
    for (int life = 1; life <= 3; life++) {
        assert_int_equal(ada->pawn->id, life);
        player->score++;
        tr_actor_destroy(ada->pawn);
        advance(p, 1);
    }
    assert_int_equal(times_logged(p, "pawn_died"), 3);
    assert_ptr_equal(ada->player_state, player);
    assert_int_equal(player->score, 3);
}

TEST(controllers_are_listed_as_added_players_and_player_states_by_index_and_none_as_an_actor, probe) {
    Probe *p = *state;
    tr_game_mode_add_player(mode_of(p), .name = "ada", .index = 4, .no_pawn = true);
    tr_game_mode_add_bot(mode_of(p), Bot, .name = "bot", .index = 2, .no_pawn = true);
    add_human(p, "cy");
    assert_lookup(p, TrController, tr_world_controllers(world_of(p)), "ada bot cy");
    assert_lookup(p, Bot, tr_world_controllers(world_of(p)), "bot");
    assert_lookup(p, TrPlayerController, tr_world_players(world_of(p)), "cy ada");
    assert_lookup(p, Record, tr_game_state_player_states(tr_world_state(world_of(p))), "cy bot ada");
    assert_int_equal(tr_count(tr_world_actors(world_of(p))), 0);
}

TEST(a_removed_controller_lets_go_at_once_frees_its_index_and_ends_with_the_frame, probe) {
    Probe *p = *state;
    TrPlayerController *ada = tr_game_mode_add_player(mode_of(p), .name = "ada");
    forget(p);
    tr_game_mode_remove_controller(mode_of(p), ada);
    tr_game_mode_remove_controller(mode_of(p), ada);
    assert_log(p, "pawn.unpossessed PossessionChanged(ada,pawn>none)");
    assert_int_equal(add_human(p, "bea")->player_state->index, 0);
    assert_lookup(p, TrController, tr_world_controllers(world_of(p)), "bea");
    assert_lookup(p, Record, tr_game_state_player_states(tr_world_state(world_of(p))), "bea");
    advance(p, 1);
    assert_log(p, "bea.tick pawn.tick mode.tick ada.end_play(destroyed)");
}

static void remove_controller(Probe *p, void *controller) {
    tr_game_mode_remove_controller(mode_of(p), controller);
}

TEST(a_controller_removed_in_its_begin_play_gets_no_pawn, probe) {
    Probe *p = *state;
    once(p, "ada.begin_play", remove_controller, SELF);
    assert_null(tr_game_mode_add_player(mode_of(p), .name = "ada")->pawn);
    assert_int_equal(tr_count(tr_world_actors(world_of(p))), 0);
    advance(p, 1);
    assert_log_of(p, "ada", "ada.begin_play ada.end_play(destroyed)");
}

static void log_phases(Probe *p, void *unused) {
    record(p, NULL, "phases(%d,%d)", (int)mode_of(p)->phase, (int)tr_world_state(world_of(p))->phase);
}

TEST(set_phase_writes_the_mode_and_the_state_then_emits_unless_nothing_changed, probe) {
    Probe *p = *state;
    assert_int_equal(mode_of(p)->phase, TR_PHASE_WAITING);
    always(p, "MatchPhase", log_phases, NULL);
    tr_game_mode_set_phase(mode_of(p), TR_PHASE_WAITING);
    tr_game_mode_set_phase(mode_of(p), TR_PHASE_PLAYING);
    tr_game_mode_set_phase(mode_of(p), TR_PHASE_PLAYING);
    tr_game_mode_set_phase(mode_of(p), TR_PHASE_OVER);
    assert_log(p, "MatchPhase(waiting>playing) phases(1,1) MatchPhase(playing>over) phases(2,2)");
}

static void end_match(Probe *p, void *unused) {
    tr_game_mode_set_phase(mode_of(p), TR_PHASE_OVER);
}

TEST(mode_and_state_agree_when_a_handler_changes_the_phase_again, probe) {
    Probe *p = *state;
    once(p, "MatchPhase", end_match, NULL);
    tr_game_mode_set_phase(mode_of(p), TR_PHASE_PLAYING);
    log_phases(p, NULL);
    assert_log(p, "MatchPhase(waiting>playing) MatchPhase(playing>over) phases(2,2)");
}

TEST(a_phase_that_does_not_exist_is_an_error, probe) {
    Probe *p = *state;
    tr_game_mode_set_phase(mode_of(p), (TrPhase)3);
    assert_misuse(p);
    assert_int_equal(mode_of(p)->phase, TR_PHASE_WAITING);
}
