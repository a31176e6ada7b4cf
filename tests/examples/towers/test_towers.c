// Plays the tower defence through its devices, as a player would.
#include "towers.gen.h"

#include <string.h>

#include "support/test.h"

enum { FRAMES_A_SECOND = 15 };

typedef struct Cell {
    int column, row;
} Cell;

static void pass(TrEngine *engine, uint64_t frames) {
    if (!tr_engine_advance(engine, frames)) {
        fail_msg("%s", tr_engine_error(engine)->message);
    }
}

static int open_title(void **state) {
    *state = tr_engine_create(&towers_game, .seed = 1, .step = 1.0 / FRAMES_A_SECOND);
    return tr_engine_initialize(*state) && tr_engine_advance(*state, 1) ? 0 : -1;
}

static int close_game(void **state) {
    tr_engine_destroy(*state);
    return 0;
}

FIXTURE(title, open_title, close_game);

static Siege *siege(const TrEngine *engine) {
    return tr_cast(Siege, tr_world_mode(tr_engine_world(engine)));
}

static TrMenu *menu(const TrEngine *engine) {
    return tr_world_top_menu(tr_engine_world(engine));
}

static Builder *player(const TrEngine *engine, int index) {
    TR_EACH(Builder, builder, tr_world_players(tr_engine_world(engine))) {
        if (builder->player_state->index == index) {
            return builder;
        }
    }
    return NULL;
}

static size_t towers(const TrEngine *engine) {
    return tr_count(tr_world_of_type(tr_engine_world(engine), Tower));
}

static void press(TrEngine *engine, TrKey key) {
    tr_engine_inject_key(engine, key, true);
    tr_engine_inject_key(engine, key, false);
    pass(engine, 1);
}

static void tap(TrEngine *engine, vec2s point) {
    tr_engine_inject_touch(engine, 0, point, true);
    pass(engine, 1);
    tr_engine_inject_touch(engine, 0, point, false);
    pass(engine, 1);
}

static void choose(TrEngine *engine, const char *text) {
    for (size_t i = 0; i < menu(engine)->items.count; i++) {
        if (strcmp(tr_str(menu(engine)->items.items[i].text), text) == 0) {
            tr_menu_focus(menu(engine), &menu(engine)->items.items[i]);
            press(engine, TR_KEY_ENTER);
            pass(engine, 1);
            return;
        }
    }
    fail_msg("the menu has no '%s'", text);
}

static vec2s on_screen(const TrEngine *engine, vec3s place) {
    return tr_camera_project(tr_world_camera(tr_engine_world(engine)), place).point;
}

static vec3s middle_of(Cell cell) {
    return tr_vec3((float)(2 * cell.column - 14), 0, (float)(2 * cell.row - 8));
}

// Gives the reason for a refusal, or "".
static const char *order(TrEngine *engine, Cell cell, TrKey key) {
    tr_engine_inject_pointer(engine, on_screen(engine, middle_of(cell)));
    press(engine, key);
    return tr_str(player(engine, 0)->refusal);
}

// Builds on each cell in turn and then upgrades them, as the gold comes in, until a wave begins or the battle ends.
static void defend(TrEngine *engine, const Cell *cells, int count, int *orders, int until_wave) {
    for (int second = 0; siege(engine)->phase == TR_PHASE_PLAYING && siege(engine)->wave < until_wave; second++) {
        assert_true(second < 600);
        while (*orders < 3 * count && !*order(engine, cells[*orders % count], TR_KEY_SPACE)) {
            ++*orders;
        }
        press(engine, TR_KEY_N);
        pass(engine, FRAMES_A_SECOND);
    }
}

TEST(it_is_played_from_the_title_to_a_win_with_a_save_on_the_way, title) {
    TrEngine *engine = *state;
    const Cell meadow[] = {{6, 4}, {6, 3}, {8, 4}, {8, 3}, {9, 4}, {11, 4}, {11, 3}};
    int orders = 0;
    assert_true(menu(engine)->items.count > 5);
    tr_menu_focus(menu(engine), &menu(engine)->items.items[5]);
    tr_engine_inject_text(engine, "Zoë");
    pass(engine, 1);
    choose(engine, "The Meadow");
    assert_string_equal(tr_str(player(engine, 0)->player_state->name), "Zoë");
    defend(engine, meadow, 7, &orders, 3);

    press(engine, TR_KEY_ESCAPE);
    int gold = siege(engine)->gold;
    size_t built = towers(engine);
    choose(engine, "Save and leave");
    assert_null(siege(engine));
    choose(engine, "Continue");
    assert_int_equal(siege(engine)->wave, 3);
    assert_true(siege(engine)->gold >= gold && towers(engine) == built);

    defend(engine, meadow, 7, &orders, 99);
    assert_string_equal(tr_str(menu(engine)->title), "The hearth burns on");
    assert_string_equal(tr_str(tr_cast(Profile, tr_engine_instance(engine))->champion), "Zoë");
    choose(engine, "Next level");
    assert_int_equal(tr_world_level(tr_engine_world(engine)), LEVEL_MERE);
}

TEST(the_second_level_can_be_won, title) {
    TrEngine *engine = *state;
    const Cell mere[] = {{11, 3}, {11, 5}, {12, 3}, {12, 5}, {10, 3}, {10, 5}, {9, 3},
                         {9, 5},  {13, 3}, {8, 3},  {8, 5},  {7, 3},  {7, 5}};
    choose(engine, "The Mere");
    defend(engine, mere, 13, &(int){0}, 99);
    assert_string_equal(tr_str(menu(engine)->title), "The hearth burns on");
}

TEST(doing_nothing_loses, title) {
    TrEngine *engine = *state;
    choose(engine, "The Meadow");
    pass(engine, 100 * FRAMES_A_SECOND);
    assert_string_equal(tr_str(menu(engine)->title), "The hearth is out");
    choose(engine, "Play again");
    assert_int_equal(siege(engine)->lives, 10);
}

TEST(a_tower_that_would_wall_them_in_is_refused_until_another_is_sold, title) {
    TrEngine *engine = *state;
    choose(engine, "The Meadow");
    assert_string_equal(order(engine, (Cell){0, 3}, TR_KEY_SPACE), "");
    assert_string_equal(order(engine, (Cell){0, 5}, TR_KEY_SPACE), "");
    assert_string_equal(order(engine, (Cell){1, 4}, TR_KEY_SPACE), "That would wall them in");
    assert_int_equal(siege(engine)->gold, 60);
    assert_string_equal(order(engine, (Cell){0, 5}, TR_KEY_Q), "");
    assert_string_equal(order(engine, (Cell){1, 4}, TR_KEY_SPACE), "");
    press(engine, TR_KEY_N);
    pass(engine, FRAMES_A_SECOND / 2);
    assert_true(tr_world_find(tr_engine_world(engine), Enemy)->transform.position.z > 0.5f);
}

TEST(two_taps_put_a_tower_on_the_ferry_which_carries_it, title) {
    TrEngine *engine = *state;
    choose(engine, "The Mere");
    const Ferry *ferry = tr_world_find(tr_engine_world(engine), Ferry);
    tap(engine, on_screen(engine, middle_of((Cell){1, 4})));
    tap(engine, on_screen(engine, ferry->transform.position));
    assert_int_equal(towers(engine), 0);
    tap(engine, on_screen(engine, ferry->transform.position));
    pass(engine, 3 * FRAMES_A_SECOND);
    assert_true(ferry->transform.position.x > 4);
    assert_float_equal(tr_world_find(tr_engine_world(engine), Tower)->transform.position.x, ferry->transform.position.x,
                       0.01f);
}

TEST(the_second_player_builds_with_keys_or_with_the_only_pad, title) {
    TrEngine *engine = *state;
    choose(engine, "Players");
    choose(engine, "Players");
    choose(engine, "The Meadow");
    press(engine, TR_KEY_RIGHT_SHIFT);
    press(engine, TR_KEY_ENTER);
    assert_non_null(tr_world_find(tr_engine_world(engine), Mortar));
    tr_engine_inject_gamepad(engine, 0, &(TrGamepadState){.left_stick = tr_vec2(1, 0)});
    pass(engine, 6);
    tr_engine_inject_gamepad(engine, 0, &(TrGamepadState){.buttons = 1U << TR_GAMEPAD_A});
    pass(engine, 1);
    assert_int_equal(towers(engine), 2);
    assert_true(player(engine, 1)->pawn->transform.position.x > 5);
    assert_true(player(engine, 0)->pawn->transform.position.x == 0);
}
