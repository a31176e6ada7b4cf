// Fonts of the game's own, made by altering a copy of the built-in one.
#include "fonts.h"
#include "picture.h"

#include "assets/decoders.h"

#include <stdlib.h>
#include <string.h>

static uint8_t *copy;

static int copy_font(void **state) {
    copy = memcpy(malloc(tr_builtin_font_size), tr_builtin_font_bytes, tr_builtin_font_size);
    return stage_open(state);
}

static int free_font(void **state) {
    free(copy);
    return stage_close(state);
}

FIXTURE(font, copy_font, free_font);

static uint32_t read_u32(const uint8_t *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

static void write_u16(uint8_t *at, uint32_t value) {
    at[0] = (uint8_t)(value >> 8);
    at[1] = (uint8_t)value;
}

static uint8_t *record_of(const char *name) {
    uint8_t *record = copy + 12;
    while (memcmp(record, name, 4) != 0) {
        record += 16;
    }
    return record;
}

static uint8_t *table(const char *name) {
    return copy + read_u32(record_of(name) + 8);
}

// It then undoes the alterations.
static TrAsset load_copy(size_t size) {
    TrAsset font = load_font_bytes(copy, size);
    memcpy(copy, tr_builtin_font_bytes, tr_builtin_font_size);
    return font;
}

static void assert_refused(size_t size, const char *reason) {
    assert_int_equal(load_copy(size), 0);
    assert_string_equal(strstr(font_cause, reason) ? reason : font_cause, reason);
}

TEST(a_games_own_font_is_measured_and_drawn, font) {
    write_u16(table("head") + 18, 1024); // half the units to an em: twice the size
    TrAsset font = load_copy(tr_builtin_font_size);
    TrTextComponent *text = add_text(10, 10, "Own");
    shoot();
    float area = ink().area;
    float width = tr_screen_bounds(text).width;
    text->style.font = font;
    shoot();
    assert_float_equal(ink().area / area, 4, 0.1);
    assert_float_equal(tr_screen_bounds(text).width, 2 * width, 0.01);
}

TEST(older_tables_give_the_same_layout, font) {
    record_of("GPOS")[0] = 'x';
    uint8_t *cmap = table("cmap");
    for (int i = 0; i < cmap[3]; i++) {
        uint8_t *format = cmap + read_u32(cmap + 8 + 8 * i) + 1;
        *format = *format == 12 ? 99 : *format;
    }
    TrTextStyle own = {.font = load_copy(tr_builtin_font_size), .size = 100};
    assert_int_not_equal(own.font, 0);
    const char *text = "AVATAR To Wé Ж €";
    assert_float_equal(tr_engine_measure_text(stage.engine, text, own).x,
                       tr_engine_measure_text(stage.engine, text, (TrTextStyle){.size = 100}).x, 0.01);
}

TEST(a_damaged_font_fails_with_its_cause, font) {
    assert_refused(3, "not a TrueType font");
    assert_refused(40, "cut short");
    assert_refused(tr_builtin_font_size / 2, "cut short");
    write_u16(table("head") + 18, 0);
    assert_refused(tr_builtin_font_size, "head table");
    write_u16(table("maxp") + 4, 0xffff);
    assert_refused(tr_builtin_font_size, "loca table");
    record_of("cmap")[0] = 'x';
    assert_refused(tr_builtin_font_size, "cmap table");
    write_u16(table("glyf") + 12, 5000); // more points than it has data for
    assert_refused(tr_builtin_font_size, "glyph 0");
    write_u16(table("glyf"), 0xffff); // a compound of itself
    memset(table("glyf") + 10, 0, 8);
    assert_refused(tr_builtin_font_size, "glyph 0");
}

TEST(a_font_with_random_damage_is_refused_or_drawn, font) {
    const char *names[] = {"head", "hhea", "hmtx", "loca", "glyf", "cmap", "GPOS", "maxp"};
    uint32_t random = 7;
    int refused = 0;
    const int rounds = 48;
    for (int round = 0; round < rounds; round++) {
        const char *name = names[round % 8];
        uint32_t reach = read_u32(record_of(name) + 12);
        for (int i = 0; i < 1 + round / 4; i++) {
            random = random * 1664525 + 1013904223;
            table(name)[(random >> 8) % (reach < 9000 ? reach : 9000)] = (uint8_t)(random >> 24);
        }
        TrAsset font = load_copy(tr_builtin_font_size);
        assert_int_equal(font == 0, font_cause[0] != 0);
        refused += font == 0;
        add_text(0, 0, "AVATAR quick é\n0123456789 #$%&@\nJUMPS Ж 😀")->style.font = font;
        shoot();
    }
    assert_in_range(refused, 1, rounds - 1);
}
