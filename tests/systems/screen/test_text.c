#include "picture.h"

// At this size, a logical unit is one of the built-in font's own.
static vec2s measure(const char *text) {
    return tr_engine_measure_text(stage.engine, text, (TrTextStyle){.size = 2048});
}

TEST(text_is_measured_by_its_advances_and_kerning, stage) {
    assert_float_equal(measure("A").x, 1401, 0.01);
    assert_float_equal(measure("A").y, 1901 + 483, 0.01);
    assert_float_equal(measure("AV").x, 1401 + 1401 - 131, 0.01);
    assert_float_equal(measure("A\r\nAV\n").x, measure("AV").x, 0);
    assert_float_equal(measure("A\r\nAV\n").y, 3 * measure("A").y, 0.01);
    assert_float_equal(measure("i\tA").x, measure("    A").x, 0.01);
    assert_float_equal(measure("").y, 0, 0);
}

TEST(invalid_utf8_is_shown_as_replacement_characters, stage) {
    float one = measure("\xef\xbf\xbd").x;
    assert_float_equal(measure("\xff").x, one, 0);
    assert_float_equal(measure("\xe2\x82").x, one, 0);
    assert_float_equal(measure("\xc0\x80").x, 2 * one, 0.01);
    assert_float_equal(measure("\xed\xa0\x80").x, 3 * one, 0.01);
    assert_float_equal(measure("\xf0\x9fZ").x, one + measure("Z").x, 0.01);
}

TEST(a_missing_glyph_is_a_box_and_an_accent_sits_above_its_letter, stage) {
    TrTextComponent *text = add_text(50, 20, "漢");
    shoot();
    assert_true(ink().area > 30);
    tr_string_set(&text->text, "E");
    shoot();
    TrRect plain = ink().bounds;
    tr_string_set(&text->text, "É");
    shoot();
    assert_true(ink().bounds.y < plain.y - 2);
    assert_float_equal(ink().bounds.width, plain.width, 0);
}

TEST(text_lies_within_its_bounds_however_it_is_aligned, stage) {
    TrTextComponent *text = add_text(100, 50, "Hg\nHHHH");
    text->style.size = 16;
    for (int i = 0; i < 12; i++) {
        text->style.align = (TrTextAlign)(i % 3);
        text->style.baseline = (TrTextBaseline)(i / 3);
        shoot();
        TrRect bounds = tr_screen_bounds(text);
        TrRect drawn = ink().bounds;
        assert_float_equal(bounds.x, 100 - bounds.width * (float)(i % 3) / 2, 0.01);
        const float tops[] = {50, 50 - bounds.height / 2, 50 - 16 * 1901 / 2048.0F, 50 - bounds.height};
        assert_float_equal(bounds.y, tops[i / 3], 0.01);
        assert_float_equal(drawn.x, bounds.x + 1, 1.5);
        assert_float_equal(drawn.y, bounds.y + 3, 1.5);
        assert_float_equal(drawn.width, bounds.width - 2, 2);
        assert_float_equal(drawn.height, bounds.height - 6, 2);
    }
}

TEST(a_stem_has_edges_one_pixel_wide_at_any_density, stage) {
    add_text(90, 30, "I");
    for (int scale = 1; scale <= 5; scale += 2) {
        shoot_at_size(200 * scale, 100 * scale);
        Ink stem = ink();
        assert_float_equal(stem.bounds.height, 17.5F * (float)scale, 1);
        assert_true((float)stem.partial <= 2 * stem.bounds.height + stem.bounds.width);
    }
}

static void paint_more_than_the_atlas_holds(TrCanvas *canvas) {
    tr_canvas_text(canvas, "Before", tr_vec2(0, 0));
    for (int size = 700; size < 730; size++) {
        tr_canvas_text(canvas, "W", tr_vec2(900, 0), .size = (float)size, .color = tr_rgb(BLUE));
    }
    tr_canvas_text(canvas, "After", tr_vec2(0, 50));
}

TEST(text_survives_the_atlas_filling_up, stage) {
    TrTextComponent *before = add_text(0, 0, "Before");
    TrTextComponent *after = add_text(0, 50, "After");
    uint32_t calls = shoot();
    Ink expected = ink();
    before->visible = after->visible = false;
    add_brush(paint_more_than_the_atlas_holds);
    assert_true(shoot() > calls);
    assert_float_equal(ink().area, expected.area, 0);
}

TEST(text_larger_than_the_atlas_is_still_drawn, stage) {
    TrTextComponent *text = add_text(100, 50, "█");
    text->style =
        (TrTextStyle){.size = 9000, .color = tr_rgb(RED), .align = TR_ALIGN_CENTER, .baseline = TR_BASELINE_MIDDLE};
    shoot();
    assert_int_equal(ink().solid, 200 * 100);
}
