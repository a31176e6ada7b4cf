// Which fonts load, in every build.
#include "fonts.h"

#include <stdlib.h>
#include <string.h>

static void assert_cause(const char *reason) {
    assert_string_equal(strstr(font_cause, reason) ? reason : font_cause, reason);
}

TEST(every_kind_of_font_is_measured, stage) {
    assert_width(load_font("postscript.otf"), "abfi", 500 - 70 + 600 + 420);
    assert_width(load_font("collection.ttc"), "ab", 1100);
    const char *emoji[] = {"layers.ttf", "painted.ttf", "cbdt.ttf", "sbix.ttf"};
    for (int i = 0; i < 4; i++) {
        assert_width(load_font(emoji[i]), SMILE, 1200);
    }
}

TEST(a_font_that_would_show_nothing_is_refused_with_the_cause, stage) {
    const char *cases[][2] = {{"svg.ttf", "SVG"},
                              {"sbix_jpeg.ttf", "not PNG"},
                              {"packed.woff", "WOFF"},
                              {"without_palette.ttf", "CPAL"},
                              {"bad_postscript.otf", "glyph 2 is damaged"}};
    for (int i = 0; i < 5; i++) {
        assert_int_equal(load_font(cases[i][0]), 0);
        assert_cause(cases[i][1]);
    }
}

TEST(a_font_of_any_kind_that_is_cut_short_is_refused, stage) {
    const char *paths[] = {"postscript.otf", "variable.ttf", "painted.ttf", "cbdt.ttf", "sbix.ttf"};
    for (int i = 0; i < 5; i++) {
        size_t size = 0;
        uint8_t *bytes = read_font_file(paths[i], &size);
        for (size_t cut = 12; cut < size - 4; cut += size / 7) {
            assert_int_equal(load_font_bytes(bytes, cut), 0);
            assert_cause("cut short");
        }
        free(bytes);
    }
}
