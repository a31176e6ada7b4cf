#include "fonts.h"

#include "systems/assets/assets.h"
#include "systems/screen/text_layout.h"

#include <stdio.h>
#include <string.h>

#define ALEF "\u05d0"
#define BET "\u05d1"
#define BEH "\u0628"

TEST(pairs_are_kerned_and_ligatures_formed, stage) {
    assert_width(ASSET_PLAIN, "ab", 500 - 70 + 600);
    assert_width(ASSET_PLAIN, "fi", 420);
    assert_width(ASSET_PLAIN, "f\u200ci", 500);
    assert_float_equal(size_in(ASSET_PLAIN, "a").y, 1000, 0.001); // by hhea, though the font prefers other heights
}

TEST(scripts_are_joined_and_reordered, stage) {
    assert_width(ASSET_SCRIPTS, BEH, 900);
    assert_width(ASSET_SCRIPTS, BEH BEH BEH, 310 + 220 + 830);
    assert_width(ASSET_SCRIPTS, "a" BEH BEH "\u0915\u094d\u0937\u093f", 710 + 310 + 830 + 260 + 715);
}

TEST(invisible_marks_take_no_room, stage) {
    const uint32_t marks[] = {0x1,    0x7f,   0x85,   0xad,   0x34f,  0x61c,  0x200b, 0x200d, 0x200e, 0x200f,
                              0x202a, 0x202c, 0x2060, 0x2066, 0x2068, 0x2069, 0xfe0f, 0xfeff, 0xfff9};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        uint32_t c = marks[i];
        char text[8];
        if (c < 0x80) {
            (void)snprintf(text, sizeof text, "a%ca", c);
        } else if (c < 0x800) {
            (void)snprintf(text, sizeof text, "a%c%ca", 0xc0 | c >> 6, 0x80 | (c & 63));
        } else {
            (void)snprintf(text, sizeof text, "a%c%c%ca", 0xe0 | c >> 12, 0x80 | (c >> 6 & 63), 0x80 | (c & 63));
        }
        assert_width(ASSET_PLAIN, text, 1000);
        assert_width(0, text, size_in(0, "aa").x);
    }
    assert_width(ASSET_PLAIN, "\u2060", 0);
}

// The glyphs of each line from the left, as the characters below.
static void assert_order(const char *text, float wrap_width, const char *expected) {
    static const char names[] = "? a`AB........()";
    TrTextStyle style = {.font = ASSET_SCRIPTS, .size = 1000, .wrap_width = wrap_width};
    const TrSetText *set = tr_text_lay_out(stage.engine, text, &style).set;
    char order[64] = "";
    for (size_t n = 0; n < set->lines.count; n++) {
        const TrSetGlyph *glyphs = set->glyphs.items + set->lines.items[n].first;
        size_t count = set->lines.items[n].count;
        char *line = order + strlen(order);
        for (size_t i = 0; i < count; i++) {
            size_t place = 0;
            for (size_t j = 0; j < count; j++) {
                place += glyphs[j].x < glyphs[i].x;
            }
            line[place] = names[glyphs[i].glyph > 15 ? glyphs[i].glyph - 2 : glyphs[i].glyph];
        }
        line[count] = n + 1 < set->lines.count ? '|' : 0;
    }
    assert_string_equal(order, expected);
}

TEST(each_line_is_ordered_by_its_paragraphs_direction, stage) {
    assert_order(ALEF BET, 0, "BA");
    assert_order("a " ALEF BET " a", 0, "a BA a");
    assert_order(ALEF " aa " BET, 0, "B aa A");
    assert_order(ALEF "(" BET ")", 0, "(B)A");
    assert_order("\u200e" ALEF " a", 0, "A a");
    assert_order(ALEF " a\na " ALEF, 0, "a A|a A");
    assert_order(ALEF ALEF " " BET BET " aa " ALEF, 2800, "BB AA|A aa");
}

TEST(a_cluster_goes_whole_to_the_first_font_that_has_it, stage) {
    assert_width(ASSET_CHAINED, "a" BEH BEH "漢", 500 + 310 + 830 + 1000);
    assert_width(ASSET_CHAINED, "a\u0301", 500);
    assert_width(ASSET_CHAINED, "a\u0300", 710); // only the fallback has this accent
    assert_width(ASSET_CHAINED, SMILE "\u200d" SMILE, 1300);
    assert_width(ASSET_CHAINED, "Ж", size_in(0, "Ж").x);
    assert_width(ASSET_PLAIN, "Ж", size_in(0, "Ж").x);
    assert_width(ASSET_CHAINED, "\u4e00", 777); // none has it
    assert_width(ASSET_ABSENT, "a", size_in(0, "a").x);
}

TEST(an_emoji_font_is_passed_over_for_digits_and_for_what_asks_to_be_text, stage) {
    assert_width(ASSET_CHAINED, "2", size_in(0, "2").x);
    assert_width(ASSET_CHAINED, "\u2764\ufe0f", 1250);
    assert_width(ASSET_CHAINED, "\u2764\ufe0e", size_in(0, "\u2764").x);
}

TEST(a_variable_font_is_regular_unless_told_otherwise, stage) {
    const int weights[][2] = {{0, 400}, {700, 700}, {1, 100}, {5000, 900}, {-3, 400}};
    for (int i = 0; i < 5; i++) {
        TrTextStyle style = {.font = i % 2 ? ASSET_CHAINED : ASSET_VARIABLE, .size = 1000, .weight = weights[i][0]};
        assert_float_equal(tr_engine_measure_text(stage.engine, "|", style).x, weights[i][1] + 100, 0.001);
    }
}

static int times_set;
static void (*really_set)(const TrTextOrder *order, TrSetText *set);

static void count_and_set(const TrTextOrder *order, TrSetText *set) {
    times_set++;
    really_set(order, set);
}

TEST(text_that_stays_is_shaped_once_however_much_comes_and_goes, stage) {
    TrFontData *font = (TrFontData *)tr_assets_font_chain(stage.engine, ASSET_PLAIN).fonts[0];
    really_set = font->set_text;
    font->set_text = count_and_set;
    enum { FRAMES = 40, STAYING = 600, PASSING = 100 };
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = 0; i < STAYING + PASSING; i++) {
            char text[32];
            (void)snprintf(text, sizeof text, "ab %d %d", i, i < STAYING ? 0 : frame);
            assert_true(size_in(ASSET_PLAIN, text).x > 0);
        }
        assert_true(tr_engine_advance(stage.engine, 1));
    }
    assert_int_equal(times_set, STAYING + FRAMES * PASSING);
    char first_to_pass[32];
    (void)snprintf(first_to_pass, sizeof first_to_pass, "ab %d 0", STAYING);
    assert_true(size_in(ASSET_PLAIN, first_to_pass).x > 0);
    assert_int_equal(times_set, STAYING + FRAMES * PASSING + 1);
}
