#include "fonts.h"

#include <stdlib.h>
#include <string.h>

static vec2s wrapped(const char *text, float width) {
    return tr_engine_measure_text(stage.engine, text,
                                  (TrTextStyle){.font = ASSET_CHAINED, .size = 1000, .wrap_width = width});
}

// It measures as the same text broken by hand.
#define assert_wraps(text, width, by_hand)                                                   \
    do {                                                                                     \
        assert_float_equal(wrapped(text, width).x, size_in(ASSET_CHAINED, by_hand).x, 0.01); \
        assert_float_equal(wrapped(text, width).y, size_in(ASSET_CHAINED, by_hand).y, 0.01); \
    } while (0)

TEST(lines_break_at_spaces_which_then_take_no_room, stage) {
    assert_wraps("aa aa aa", 2250, "aa aa\naa");
    assert_wraps("aa aa aa", 2249, "aa\naa\naa");
    assert_wraps("aa     aa   ", 1000, "aa\naa");
    assert_wraps("  aa a\n\na", 1500, "  aa\na\n\na");
    assert_wraps("a a\u00a0a", 1400, "a\na\u00a0a");
    assert_wraps("aa \u2068aa\u2069 aa", 1100, "aa\naa\naa");
    assert_wraps("        ", 100, "\u200b");
}

TEST(a_line_that_loses_its_kerning_to_the_break_still_fits, stage) {
    assert_wraps("a f a", 900, "a\nf a");
}

TEST(lines_break_after_hyphens_and_at_invisible_marks, stage) {
    assert_wraps("aa-aaa", 2000, "aa-\naaa");
    assert_wraps("a aa-11", 2200, "a\naa-11");
    assert_wraps("aa\u200baaa", 2000, "aa\naaa");
    assert_wraps("aaa\u00adaa", 2000, "aaa-\naa");
    assert_wraps("a aa\u00ada", 1800, "a\naaa");
}

TEST(ideographs_break_anywhere_but_beside_their_punctuation, stage) {
    assert_wraps("漢字漢字漢", 3000, "漢字漢\n字漢");
    assert_wraps("漢字漢。", 3000, "漢字\n漢。");
    assert_wraps("漢字「漢", 3000, "漢字\n「漢");
}

TEST(a_word_that_is_too_long_is_broken_between_clusters, stage) {
    assert_wraps("a aaaaa", 1600, "a\naaa\naa");
    assert_wraps("a\u0301a\u0301", 1, "a\u0301\na\u0301");
    assert_wraps(SMILE "\u200d" SMILE SMILE, 1, SMILE "\u200d" SMILE "\n" SMILE);
}

TEST(spacing_and_an_outline_are_measured, stage) {
    TrTextComponent *text = add_text(0, 0, "aa\na\na");
    text->style = (TrTextStyle){.font = ASSET_PLAIN, .size = 100, .line_spacing = 1.5F};
    assert_rect(tr_screen_bounds(text), 0, 0, 100, 400);
    text->style.outline_width = 3;
    assert_rect(tr_screen_bounds(text), -3, -3, 106, 406);
    text->style.wrap_width = 60;
    text->style.align = TR_ALIGN_RIGHT;
    text->style.baseline = TR_BASELINE_BOTTOM;
    assert_rect(tr_screen_bounds(text), -53, -553, 56, 556);
    text->style = (TrTextStyle){ASSET_PLAIN, 100, .wrap_width = NAN, .line_spacing = -1, .outline_width = INFINITY};
    assert_rect(tr_screen_bounds(text), 0, 0, 100, 300);
}

TEST(any_text_fits_any_width_that_its_clusters_do_and_its_own_width_breaks_nothing, stage) {
    const char *pieces[] = {"a",   "b",      "fi",     " ",      " ",      "-",       "\u00ad", "漢",
                            "。",  "\u0628", "\u05d0", "(",      "\t",     "\n",      "Ж",      "1",
                            SMILE, "\u200d", "\u2067", "\u2069", "\u200b", "a\u0301", "\xff"};
    uint32_t random = 11;
    for (int round = 0; round < 400; round++) {
        char text[256] = "a";
        for (size_t i = 0, size = 1; i < 40; i++, size = strlen(text)) {
            random = random * 1664525 + 1013904223;
            const char *piece = pieces[(random >> 8) % (sizeof pieces / sizeof *pieces)];
            memcpy(text + size, piece, strlen(piece) + 1);
        }
        float width = (float)(5000 + (random >> 8) % 6000);
        assert_true(wrapped(text, width).x <= width + 0.1F);
        TrTextStyle style = {.font = ASSET_CHAINED, .size = 7 + (float)round / 7};
        vec2s whole = tr_engine_measure_text(stage.engine, text, style);
        style.wrap_width = whole.x;
        assert_float_equal(tr_engine_measure_text(stage.engine, text, style).y, whole.y, 0);
    }
}

TEST(a_long_paragraph_is_wrapped_whole, stage) {
    enum { WORDS = 30000 };
    const char word[] = "(\u05d0a ";
    char *text = calloc(WORDS, sizeof word);
    for (size_t i = 0; i < WORDS; i++) {
        memcpy(text + i * (sizeof word - 1), word, sizeof word);
    }
    assert_float_equal(wrapped(text, 1500).y, WORDS * 1000.0, 100);
    free(text);
}
