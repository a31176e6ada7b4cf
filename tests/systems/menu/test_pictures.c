// What is drawn. Each picture is left beside the program, to be looked at.
#include "desk.h"

#include "platform/offscreen.h"
#include "render/capture.h"

#include <stdlib.h>

enum { WIDTH = 1280, HEIGHT = 720, ACCENT = 0x5cc8ff, BACKGROUND = 0x2c4a6e };

static TrImage shoot(const char *path) {
    char why[1024] = "";
    TrOffscreen *offscreen = tr_offscreen_open(why, sizeof why);
    TrRenderer *renderer = offscreen ? tr_renderer_create(tr_offscreen_gl_function, why, sizeof why) : NULL;
    TrImage image = {WIDTH, HEIGHT, NULL};
    uint64_t hash = tr_engine_hash(engine);
    if (!renderer || !tr_capture(renderer, engine, &image, why, sizeof why) ||
        !tr_image_write_png(&image, path, why, sizeof why)) {
        fail_msg("%s", why);
    }
    assert_int_equal(tr_engine_hash(engine), hash);
    assert_int_equal(tr_renderer_stats(renderer).draw_calls, 1);
    tr_renderer_destroy(renderer);
    tr_offscreen_close(offscreen);
    return image;
}

static uint32_t pixel(TrImage image, vec2s at) {
    const uint8_t *rgb = &image.pixels[((HEIGHT - 1 - (int)at.y) * WIDTH + (int)at.x) * TR_IMAGE_CHANNELS];
    return (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
}

TEST(the_focused_button_is_lit, options) {
    tr_engine_set_bus_volume(engine, BUS_MUSIC, 0.7F);
    focus(TAG_BACK);
    TrImage image = shoot(FILES "/options.png");
    assert_int_equal(pixel(image, on(TAG_BACK, 0.1F)), ACCENT);
    assert_int_equal(pixel(image, tr_vec2(5, 5)), BACKGROUND);
    free(image.pixels);
}

TEST(a_list_is_cut_at_its_edge_and_a_pause_dims_the_world, yard) {
    tr_world_open_menu(world(), Slots)->pauses = true;
    TrMenuItem *list = tr_menu_item(top(), TAG_SLOT);
    tr_engine_inject_pointer(engine, on(TAG_SLOT, 0.5F));
    run(1);
    tr_menu_focus(top(), &list->items.items[0]);
    tr_engine_inject_wheel(engine, tr_vec2(0, -0.45F));
    run(1);
    TrImage image = shoot(FILES "/slots.png");
    TrRect area = tr_menu_bounds(top(), list);
    assert_int_equal(pixel(image, tr_vec2(area.x + 20, area.y + 1)), ACCENT);
    assert_int_equal(pixel(image, tr_vec2(area.x + 20, area.y - 2)), pixel(image, tr_vec2(area.x + 20, area.y - 40)));
    assert_true(pixel(image, tr_vec2(5, 5)) < BACKGROUND);
    free(image.pixels);
}

TEST(the_screens_keyboard_leaves_the_field_in_sight, options) {
    push(TR_GAMEPAD_A);
    TrImage image = shoot(FILES "/keyboard.png");
    TrRect field = tr_menu_bounds(top(), tr_menu_item(top(), TAG_NAME));
    assert_int_equal(pixel(image, tr_vec2(field.x + 40, field.y + 1)), ACCENT);
    free(image.pixels);
}
