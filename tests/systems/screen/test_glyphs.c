// How each kind of glyph is drawn. At a size of 100, the baseline is at y 80 and a pixel is ten of the font's units.
#include "fonts.h"
#include "picture.h"

#include <stdlib.h>

static TrTextComponent *show(TrAsset font, const char *words) {
    assert_int_not_equal(font, 0);
    TrTextComponent *text = add_text(0, 0, words);
    text->style.font = font;
    text->style.size = 100;
    shoot();
    return text;
}

static void change(TrTextComponent *text, const char *words) {
    tr_string_set(&text->text, words);
    shoot();
}

TEST(postscript_outlines_are_filled, stage) {
    show(load_font("postscript.otf"), "ab");
    assert_rect(ink().bounds, 0, 0, 93, 80);
    assert_float_equal(ink().area, 40 * 40 + 50 * 80, 1);
}

TEST(a_mark_sits_on_its_anchor, stage) {
    show(ASSET_PLAIN, "a\u0301");
    assert_rect(ink().bounds, 0, 10, 40, 70);
    assert_pixel(16, 15, WHITE);
    assert_pixel(26, 15, BLACK);
}

TEST(right_to_left_text_starts_on_the_right, stage) {
    show(ASSET_CHAINED, "\u05d0\u05d1");
    assert_pixel(20, 30, WHITE);
    assert_pixel(80, 30, BLACK);
    assert_pixel(80, 70, WHITE);
}

TEST(a_variable_font_is_drawn_at_its_weight, stage) {
    TrTextComponent *text = show(ASSET_VARIABLE, "|");
    assert_rect(ink().bounds, 0, 0, 40, 80);
    text->style.weight = 700;
    shoot();
    assert_rect(ink().bounds, 0, 0, 70, 80);
}

TEST(layers_keep_their_colours_and_take_the_texts_alpha, stage) {
    TrTextComponent *text = show(ASSET_CHAINED, SMILE "\u2764");
    text->style.color = (TrColor){0, 1, 0, 0.5F};
    shoot();
    assert_pixel(20, 40, 0x000080);
    assert_pixel(60, 40, 0x800000);
    assert_pixel(160, 40, 0x008000); // this layer asks for the text's colour
}

TEST(paints_are_shaded_moved_and_composed, stage) {
    TrTextComponent *text = show(load_font("painted.ttf"), SMILE);
    assert_pixel(0, 40, RED);
    assert_pixel(20, 10, 0xbe0041);
    assert_pixel(79, 40, BLUE);
    change(text, "\u2764");
    assert_pixel(40, 19, 0x7c0083);
    assert_pixel(2, 2, BLUE);
    change(text, "2");
    assert_pixel(50, 40, RED);
    assert_pixel(70, 40, GREEN);
    assert_pixel(90, 40, BLACK);
    text->style.size = 10;
    change(text, SMILE "\u200d" SMILE); // it paints itself, twice
    assert_pixel(2, 4, BLUE);
}

TEST(pictures_are_drawn_at_any_size, stage) {
    for (int i = 0; i < 6; i++) {
        TrTextComponent *text = show(load_font(i % 2 ? "cbdt.ttf" : "sbix.ttf"), SMILE);
        int unit = (int[]){1, 5, 6}[i / 2];
        text->style.size = 20 * (float)unit;
        shoot();
        assert_pixel(8 * unit, 4 * unit, RED);
        assert_pixel(8 * unit, 12 * unit, BLUE);
        assert_float_equal(ink().area, 16 * 8 * unit * unit, 4 * unit);
        text->visible = false;
    }
}

TEST(an_outline_surrounds_the_letters_and_covers_none, stage) {
    TrTextComponent *text = show(ASSET_PLAIN, "aa");
    text->actor->transform.position.x = 50;
    text->style.color = tr_rgb(BLUE);
    text->style.outline_color = tr_rgb(RED);
    text->style.outline_width = 15;
    shoot();
    assert_rect(ink().bounds, 35, 25, 120, 70);
    assert_pixel(89, 60, BLUE);
    assert_pixel(95, 60, RED);
    assert_pixel(37, 27, BLACK); // its corners are round
    text->style.color.a = 0;
    text->style.outline_width = 2;
    shoot();
    assert_pixel(48, 60, RED);
    assert_pixel(51, 60, BLACK);
    text->style.outline_width = 45;
    shoot();
    assert_float_equal(ink().bounds.width, 180, 4);
}

static void paint_wrapped(TrCanvas *canvas) {
    tr_canvas_rect(canvas, tr_rect(0, 0, 200, 100), .fill = tr_rgb(BLUE));
    tr_canvas_text(canvas, "b b", tr_vec2(10, 10), .font = ASSET_PLAIN, .size = 20, .wrap_width = 15, .line_spacing = 2,
                   .outline_width = 2);
}

TEST(a_canvas_wraps_spaces_and_outlines_text, stage) {
    add_brush(paint_wrapped);
    shoot();
    assert_rect(ink().bounds, 10, 10, 10, 56);
    assert_pixel(8, 55, BLACK);
}

TEST(any_kind_of_font_with_random_damage_is_refused_or_drawn, stage) {
    const char *paths[] = {"postscript.otf", "variable.ttf", "layers.ttf", "painted.ttf", "cbdt.ttf", "sbix.ttf"};
    uint32_t random = 3;
    int refused = 0;
    enum { ROUNDS = 240 };
    for (int round = 0; round < ROUNDS; round++) {
        size_t size = 0;
        uint8_t *bytes = read_font_file(paths[round % 6], &size);
        for (int i = 0; i < 2 + round % 11; i++) {
            random = random * 1664525 + 1013904223;
            bytes[(random >> 8) % size] = (uint8_t)(random >> 24);
        }
        TrAsset font = load_font_bytes(bytes, size);
        free(bytes);
        assert_int_equal(font == 0, font_cause[0] != 0);
        refused += font == 0;
        if (font) {
            TrTextComponent *text = add_text(0, 20, "abfi|2" SMILE "\u2764");
            text->style = (TrTextStyle){font, 20, tr_rgb(WHITE), .outline_width = 1, .outline_color = tr_rgb(RED)};
            shoot();
        }
    }
    assert_in_range(refused, 1, ROUNDS - 1);
}
