// Sizes, anchors and scrolling.
#include "desk.h"

#include "systems/menu/layout.h"

static const TrMenuItem *slot(int number) {
    return &tr_menu_item(top(), TAG_SLOT)->items.items[number - 1];
}

static bool is_within(const TrMenuItem *item, const TrMenuItem *holder) {
    TrRect inner = tr_menu_bounds(top(), item);
    TrRect outer = tr_menu_bounds(top(), holder);
    return inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

TEST(a_menu_grows_with_its_text_and_keeps_to_its_anchor, title) {
    const char *words = "A caption that is a good deal longer than the others";
    tr_string_set(&top()->items.items[1].text, words);
    float width = tr_menu_bounds(top(), &top()->items.items[0]).width;
    assert_in_range(width - tr_engine_measure_text(engine, words, (TrTextStyle){.size = 22}).x, 20, 50);
    top()->anchor = TR_ANCHOR_BOTTOM_RIGHT;
    TrRect area = tr_menu_bounds(top(), NULL);
    assert_float_equal(area.x + area.width, 1280 - 24, 0.01);
    assert_float_equal(area.y + area.height, 720 - 24, 0.01);
    top()->anchor = TR_ANCHOR_LEFT;
    area = tr_menu_bounds(top(), NULL);
    assert_float_equal(area.x, 24, 0.01);
    assert_float_equal(area.y + area.height / 2, 360, 1);
}

TEST(a_wider_binding_row_has_more_room_for_its_names, title) {
    tr_menu_add(top(), TR_MENU_BINDING, "Up", .action = 1, .size = tr_vec2(600, 0));
    const TrMenuLayout *layout = tr_menu_lay_out(top());
    assert_in_range(tr_menu_control_area(layout, &layout->boxes.items[layout->boxes.count - 1]).width, 400, 500);
}

TEST(a_label_wraps_to_the_menu, title) {
    top()->size.x = 300;
    const TrMenuItem *label = tr_menu_add(top(), TR_MENU_LABEL, "Hold the gate until the ninth wave has broken on it");
    assert_in_range(tr_menu_bounds(top(), label).height, 70, 130);
    assert_float_equal(tr_menu_bounds(top(), NULL).width, 300, 0.01);
}

TEST(the_focus_keeps_to_its_column_in_a_grid, title) {
    TrMenu *grid = tr_world_spawn(world(), TrMenu);
    for (int i = 0; i < 9; i++) {
        TrMenuItem *row = i % 3 ? &grid->items.items[i / 3] : tr_menu_add(grid, TR_MENU_ROW, "");
        tr_menu_item_add(row, TR_MENU_BUTTON, (char[]){(char)('a' + i), 0});
    }
    const TrKey keys[] = {TR_KEY_RIGHT, TR_KEY_DOWN, TR_KEY_RIGHT, TR_KEY_DOWN, TR_KEY_DOWN, TR_KEY_RIGHT, TR_KEY_TAB};
    for (int i = 0; i < 7; i++) {
        strike(keys[i]);
        assert_int_equal(*focused(), "beficab"[i]);
    }
}

TEST(a_list_scrolls_with_the_focus_the_wheel_and_its_bar, title) {
    tr_world_open_menu(world(), Slots);
    const TrMenuItem *list = tr_menu_item(top(), TAG_SLOT);
    for (int number = 2; number <= 20; number++) {
        strike(TR_KEY_DOWN);
        assert_ptr_equal(tr_menu_focused(top()), slot(number));
        assert_true(is_within(slot(number), list));
    }
    tr_engine_inject_pointer(engine, on(TAG_SLOT, 0.5F));
    tr_engine_inject_wheel(engine, tr_vec2(0, 100));
    run(1);
    assert_true(is_within(slot(1), list));
    click(on(TAG_SLOT, 0.99F));
    assert_true(is_within(slot(10), list));
    assert_int_equal(profile()->events, 0);
}

TEST(a_drag_scrolls_and_presses_nothing, title) {
    tr_world_open_menu(world(), Slots);
    vec2s start = across(top(), slot(4), 0.5F);
    tr_engine_inject_touch(engine, 0, start, true);
    run(1);
    tr_engine_inject_touch(engine, 0, tr_vec2(start.x, start.y - 100), true);
    run(1);
    tr_engine_inject_touch(engine, 0, tr_vec2(start.x, start.y - 100), false);
    run(1);
    assert_float_equal(across(top(), slot(4), 0.5F).y, start.y - 100, 0.01);
    tap(across(top(), slot(1), 0.5F)); // it is behind the title now
    assert_int_equal(profile()->events, 0);
    tap(across(top(), slot(4), 0.5F));
    assert_string_equal(heard(), "pressed  4");
}

TEST(keys_reach_the_end_of_a_long_text, title) {
    TrMenuItem *last = NULL;
    for (int i = 0; i < 40; i++) {
        last = tr_menu_add(top(), TR_MENU_LABEL, "With thanks");
    }
    assert_float_equal(tr_menu_bounds(top(), NULL).height, 720 - 48, 0.01);
    int presses = 0;
    for (; !is_within(last, NULL); presses++) {
        assert_true(presses < 40);
        strike(TR_KEY_DOWN);
    }
    assert_true(presses > 10);
}
