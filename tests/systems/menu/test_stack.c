// Opening, closing and pausing, and what the game gets of the input meanwhile.
#include "desk.h"

#include <stdio.h>
#include <string.h>

TEST(escape_leaves_a_sub_menu_and_not_the_title, title) {
    strike(TR_KEY_DOWN);
    strike(TR_KEY_ENTER);
    assert_non_null(tr_cast(Options, top()));
    push(TR_GAMEPAD_B);
    assert_string_equal(focused(), "Options");
    strike(TR_KEY_ESCAPE);
    assert_non_null(tr_cast(Title, top()));
}

TEST(the_pause_menu_holds_the_world_through_its_sub_menus, yard) {
    strike(TR_KEY_ESCAPE);
    double time = tr_world_time(world());
    strike(TR_KEY_DOWN);
    strike(TR_KEY_ENTER);
    strike(TR_KEY_ESCAPE);
    assert_non_null(tr_cast(Pause, top()));
    assert_true(tr_world_time(world()) == time);
    push(TR_GAMEPAD_START);
    assert_null(top());
    assert_true(tr_world_time(world()) > time);
    assert_int_equal(profile()->presses, 0);
}

TEST(a_pause_action_takes_the_place_of_escape, yard) {
    tr_world_mode(world())->pause_action = ACTION_REST;
    strike(TR_KEY_ESCAPE);
    assert_null(top());
    strike(TR_KEY_P);
    assert_true(tr_world_paused(world()));
    strike(TR_KEY_P);
    assert_false(tr_world_paused(world()));
    assert_int_equal(profile()->presses, 1);
}

TEST(a_pause_of_the_games_own_outlasts_a_menu, yard) {
    tr_world_set_paused(world(), true);
    strike(TR_KEY_ESCAPE);
    strike(TR_KEY_ESCAPE);
    assert_null(top());
    assert_true(tr_world_paused(world()));
}

TEST(the_pause_passes_from_menu_to_menu, yard) {
    strike(TR_KEY_ESCAPE);
    TrMenu *first = top();
    tr_world_spawn(world(), Slots)->pauses = true;
    tr_actor_destroy(first);
    assert_true(tr_world_paused(world()));
    top()->view.visible = false;
    run(1);
    assert_false(tr_world_paused(world()));
}

TEST(the_key_that_closes_a_menu_stays_from_the_game_until_it_is_let_go, yard) {
    strike(TR_KEY_ESCAPE);
    tr_engine_inject_key(engine, TR_KEY_ENTER, true);
    run(5);
    assert_null(top());
    TR_EACH(Hero, hero, tr_world_players(world())) {
        assert_true(tr_input_value(hero->input, ACTION_FIRE) == 0);
    }
    tr_engine_inject_key(engine, TR_KEY_ENTER, false);
    run(1);
    assert_int_equal(profile()->presses, 0);
    strike(TR_KEY_ENTER);
    assert_int_equal(profile()->presses, 1);
}

TEST(a_captured_cursor_passes_over_a_toolbar_and_is_freed_for_a_modal_menu, yard) {
    Toolbar *bar = tr_world_find(world(), Toolbar);
    tr_engine_capture_cursor(engine, true);
    click(across(bar, &bar->items.items[0].items.items[0], 0.5F));
    assert_int_equal(profile()->events, 0);
    assert_false(tr_input_is_taken(engine));
    strike(TR_KEY_ESCAPE);
    assert_true(tr_input_is_taken(engine)); // which is what the window asks
    click(across(top(), &top()->items.items[0], 0.5F));
    run(1);
    assert_false(tr_input_is_taken(engine));
    assert_true(tr_engine_cursor_captured(engine));
    assert_int_equal(profile()->presses, 1);
}

TEST(a_toolbar_takes_only_the_clicks_on_it, yard) {
    Toolbar *bar = tr_world_find(world(), Toolbar);
    click(across(bar, &bar->items.items[0].items.items[1], 0.5F));
    assert_string_equal(heard(), "pressed tower 2");
    tap(across(bar, &bar->items.items[0].items.items[0], 0.5F));
    assert_string_equal(heard(), "pressed tower 1");
    assert_int_equal(profile()->presses, 0);
    strike(TR_KEY_ENTER);
    click(tr_vec2(100, 100));
    assert_int_equal(profile()->presses, 2);
    assert_int_equal(profile()->events, 2);
    bar->panel = false;
    tr_list_clear(&bar->items);
    click(across(bar, tr_menu_add(bar, TR_MENU_LABEL, "Wave 3"), 0.5F));
    assert_int_equal(profile()->presses, 3);
}

TEST(a_game_is_saved_and_continued_with_no_code, yard) {
    profile()->lives = 7;
    strike(TR_KEY_ESCAPE);
    strike(TR_KEY_UP);
    strike(TR_KEY_ENTER);
    assert_string_equal(focused(), "Continue");
    profile()->lives = 1;
    strike(TR_KEY_ENTER);
    assert_int_equal(tr_world_level(world()), LEVEL_YARD);
    assert_int_equal(profile()->lives, 7);
    assert_null(top());
    assert_false(tr_world_paused(world()));
    assert_int_equal(profile()->presses, 0);
}

TEST(a_save_that_fails_stays_in_the_level_and_says_why, yard) {
    strike(TR_KEY_ESCAPE);
    tr_string_set(&top()->items.items[2].file, "user://../out.save");
    for (int attempt = 0; attempt < 2; attempt++) {
        strike(TR_KEY_END);
        strike(TR_KEY_ENTER);
        assert_int_equal(tr_world_level(world()), LEVEL_YARD);
        assert_true(tr_world_paused(world()));
        assert_non_null(strstr(tr_str(top()->items.items[0].text), "cannot save user://../out.save"));
        if (!attempt) {
            strike(TR_KEY_ENTER);
            assert_true(tr_cast(Pause, top()) && tr_world_paused(world()));
        }
    }
    strike(TR_KEY_END);
    strike(TR_KEY_ENTER);
    assert_int_equal(tr_world_level(world()), LEVEL_TITLE);
}

TEST(a_load_that_fails_says_why, yard) {
    assert_true(tr_engine_save(engine, "user://game.save"));
    tr_world_open_menu(world(), Title);
    run(1);
    assert_true(tr_engine_delete_save(engine, "user://game.save"));
    strike(TR_KEY_ENTER);
    assert_non_null(strstr(tr_str(top()->items.items[0].text), "cannot load user://game.save"));
    strike(TR_KEY_ESCAPE);
    assert_non_null(tr_cast(Title, top()));
}

TEST(what_a_menu_keeps_is_read_back_with_no_code) {
    remove(FILES "/kept/instance.save");
    for (int start = 0; start < 2; start++) {
        engine = tr_engine_create(&desk_game, .user_folder = FILES "/kept");
        assert_true(tr_engine_initialize(engine));
        assert_string_equal(tr_str(profile()->name), start ? "Adam" : "Ada");
        tr_world_open_menu(world(), Options);
        run(1);
        type("m");
        tr_engine_destroy(engine);
    }
}
