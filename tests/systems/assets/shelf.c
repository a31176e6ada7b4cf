#include "shelf.h"

#include <ftw.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 16, HEIGHT = 8 };

static void append(void *user, void *data, int size) {
    Bytes *bytes = user;
    assert_true(bytes->size + (size_t)size <= sizeof bytes->data);
    memcpy(bytes->data + bytes->size, data, (size_t)size);
    bytes->size += (size_t)size;
}

static Bytes encode(bool as_png) {
    uint8_t pixels[WIDTH * HEIGHT][3] = {0};
    for (int i = 0; i < WIDTH * HEIGHT / 2; i++) {
        pixels[i][0] = 255;
        pixels[i][1] = 128;
    }
    Bytes bytes = {0};
    assert_true(as_png ? stbi_write_png_to_func(append, &bytes, WIDTH, HEIGHT, 3, pixels, 0)
                       : stbi_write_jpg_to_func(append, &bytes, WIDTH, HEIGHT, 3, pixels, 100));
    return bytes;
}

Bytes png_bytes(void) {
    return encode(true);
}

Bytes jpeg_bytes(void) {
    return encode(false);
}

const char *shelf_path(Shelf *shelf, const char *name) {
    tr_string_format(&shelf->path, "%s/%s", shelf->root, name);
    return tr_str(shelf->path);
}

void shelf_write(Shelf *shelf, const char *name, Bytes bytes) {
    FILE *file = fopen(shelf_path(shelf, name), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    assert_int_equal(fclose(file), 0);
}

void shelf_open(Shelf *shelf, TrLevel level) {
    tr_world_open(tr_engine_world(shelf->engine), level);
    assert_true(tr_engine_advance(shelf->engine, 1));
}

void assert_log(Shelf *shelf, const char *expected) {
    assert_string_equal(tr_str(shelf->log), expected);
    tr_string_set(&shelf->log, "");
}

static void note(Shelf *shelf, const char *mark, const char *text) {
    tr_string_format(&shelf->log, "%s%s%s ", tr_str(shelf->log), mark, text);
}

static void on_loaded(const TrAssetLoadedEvent *event, void *shelf) {
    note(shelf, "+", event->path);
}

static void on_failed(const TrAssetFailedEvent *event, void *user) {
    Shelf *shelf = user;
    note(shelf, "-", event->path);
    tr_string_set(&shelf->cause, event->cause);
}

void keeper_initialize_impl(Keeper *self) {
    note(tr_engine_user(self->engine), "", "initialize");
}

void keeper_on_asset_loaded(Keeper *self, const TrAssetLoadedEvent *event) {
    self->heard++;
}

void level_second_load(TrEngine *engine) {
    note(tr_engine_user(engine), "", "load");
    tr_engine_load_texture(engine, "step.png");
}

int shelf_set_up(void **state) {
    Shelf *shelf = test_malloc(sizeof *shelf);
    *shelf = (Shelf){.root = "shelf-XXXXXX"};
    *state = shelf;
    assert_non_null(mkdtemp(shelf->root));
    const char *const names[] = {"always.png", "both.png", "one.png", "two.png", "step.png", "a.png", "b.png"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        shelf_write(shelf, names[i], png_bytes());
    }
    shelf->engine = tr_engine_create(&shelf_game, .asset_root = shelf->root, .user = shelf);
    tr_engine_subscribe(shelf->engine, TrAssetLoadedEvent, on_loaded, shelf);
    tr_engine_subscribe(shelf->engine, TrAssetFailedEvent, on_failed, shelf);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    return remove(path);
}

int shelf_tear_down(void **state) {
    Shelf *shelf = *state;
    tr_engine_destroy(shelf->engine);
    int status = nftw(shelf->root, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    tr_string_free(&shelf->log);
    tr_string_free(&shelf->cause);
    tr_string_free(&shelf->path);
    test_free(shelf);
    return status;
}
