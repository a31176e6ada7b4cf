// Paths and pictures, good and bad.
#include "shelf.h"
#include "systems/assets/assets.h"

#include <sys/stat.h>
#include <unistd.h>

static void assert_fails(Shelf *shelf, const char *path, const char *cause) {
    assert_int_equal(tr_engine_load_texture(shelf->engine, path), 0);
    TrString expected = {0};
    tr_string_format(&expected, "-%s ", tr_str(path));
    assert_log(shelf, tr_str(expected));
    tr_string_free(&expected);
    if (!strstr(tr_str(shelf->cause), cause)) {
        fail_msg("'%s' does not say '%s'", tr_str(shelf->cause), cause);
    }
    assert_null(tr_engine_error(shelf->engine));
}

TEST(png_and_jpeg_decode_top_row_first_whatever_their_names, shelf) {
    Shelf *shelf = *state;
    const char *const names[] = {"caf\xC3\xA9 100%s..png", "photo.png"};
    shelf_write(shelf, names[0], png_bytes());
    shelf_write(shelf, names[1], jpeg_bytes());
    for (int i = 0; i < 2; i++) {
        TrAsset texture = tr_engine_load_texture(shelf->engine, names[i]);
        vec2s size = tr_engine_texture_size(shelf->engine, texture);
        assert_true(size.x == 16 && size.y == 8);
        const uint8_t *pixel = tr_assets_image(shelf->engine, texture)->pixels;
        assert_in_range(pixel[0], 250, 255);
        assert_in_range(pixel[1], 123, 133);
        assert_int_equal(pixel[3], 255);
    }
}

TEST(empty_absolute_and_climbing_paths_are_refused, shelf) {
    Shelf *shelf = *state;
    assert_int_equal(mkdir(shelf_path(shelf, "sub"), 0700), 0);
    assert_fails(shelf, NULL, "empty");
    assert_fails(shelf, "", "empty");
    assert_fails(shelf, "/a.png", "absolute");
    assert_fails(shelf, "\\a.png", "absolute");
    assert_fails(shelf, "C:a.png", "absolute");
    assert_fails(shelf, "..", "'..'");
    assert_fails(shelf, "sub/../a.png", "'..'");
    assert_fails(shelf, "sub\\..\\a.png", "'..'");
}

TEST(what_is_no_file_of_a_fair_size_fails, shelf) {
    Shelf *shelf = *state;
    assert_int_equal(mkdir(shelf_path(shelf, "sub"), 0700), 0);
    assert_int_equal(mkfifo(shelf_path(shelf, "pipe"), 0600), 0);
    assert_int_equal(truncate(shelf_path(shelf, "a.png"), (256 << 20) + 1), 0);
    assert_int_equal(truncate(shelf_path(shelf, "b.png"), 0), 0);
    assert_fails(shelf, "absent.png", "no such file");
    assert_fails(shelf, "sub", "folder");
    assert_fails(shelf, ".", "folder");
    assert_fails(shelf, "pipe", "not a regular file");
    assert_fails(shelf, "a.png", "limit of 256 MiB");
    assert_fails(shelf, "b.png", "empty");
}

TEST(a_picture_cut_anywhere_fails, shelf) {
    Shelf *shelf = *state;
    const Bytes whole[] = {png_bytes(), jpeg_bytes()};
    for (int i = 0; i < 2; i++) {
        for (Bytes cut = whole[i]; --cut.size;) {
            shelf_write(shelf, "cut", cut);
            assert_fails(shelf, "cut", cut.size < 8 ? "PEG" : "cut short");
        }
    }
}

TEST(a_png_with_any_byte_changed_fails, shelf) {
    Shelf *shelf = *state;
    const Bytes whole = png_bytes();
    for (size_t at = 0; at < whole.size; at++) {
        Bytes damaged = whole;
        damaged.data[at] ^= 0x10;
        shelf_write(shelf, "damaged.png", damaged);
        assert_fails(shelf, "damaged.png", "PNG");
    }
}

TEST(a_picture_that_claims_too_many_pixels_fails_before_it_is_decoded, shelf) {
    Shelf *shelf = *state;
    Bytes jpeg = jpeg_bytes();
    size_t frame = 0;
    while (memcmp(jpeg.data + frame, "\xFF\xC0", 2) != 0) {
        frame++;
    }
    jpeg.data[frame + 7] = 0x20;
    shelf_write(shelf, "wide.jpg", jpeg);
    assert_fails(shelf, "wide.jpg", "8208 by 8 pixels, and the limit is 8192");
}
