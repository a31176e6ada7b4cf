#include "picture.h"

// Two pixels square: red and green above, a slate colour and blue below. It is shown 40 units square, at the centre.
static TrSpriteComponent *add_sheet(void) {
    uint8_t bottom_up[] = {0x40, 0x60, 0x80, 255, 0, 0, 255, 255, 255, 0, 0, 255, 0, 255, 0, 255};
    char why[256];
    assert_true(tr_image_write_png(&(TrImage){2, 2, bottom_up}, FILES "/sheet.png", why, sizeof why));
    TrSpriteComponent *sprite =
        &tr_world_spawn(stage.world, Sticker, .transform.position = tr_vec3(100, 50, 0))->sprite;
    sprite->texture = tr_engine_load_texture(stage.engine, "sheet.png");
    assert_rect(tr_screen_bounds(sprite), 99, 49, 2, 2);
    sprite->size = tr_vec2(40, 40);
    return sprite;
}

TEST(a_sprite_is_upright_and_true_to_its_colours, stage) {
    TrSpriteComponent *sprite = add_sheet();
    shoot();
    assert_pixel(80, 30, RED);
    assert_pixel(119, 30, GREEN);
    assert_pixel(80, 69, 0x406080);
    assert_pixel(79, 30, BLACK);
    assert_pixel(99, 30, 0x867900);
    sprite->pixelated = true;
    shoot();
    assert_pixel(99, 30, RED);
}

TEST(a_region_shows_nothing_of_its_neighbours, stage) {
    TrSpriteComponent *sprite = add_sheet();
    sprite->region = tr_vec4(0, 0, 1, 1);
    sprite->anchor = tr_vec2(1, 0);
    shoot();
    assert_rect(tr_screen_bounds(sprite), 60, 50, 40, 40);
    assert_rect(ink().bounds, 60, 50, 40, 40);
    assert_int_equal(ink().solid, 1600);
}

TEST(a_sprite_turns_clockwise_mirrors_and_takes_a_tint, stage) {
    TrSpriteComponent *sprite = add_sheet();
    sprite->actor->transform.rotation = tr_quat_from_euler(0, 0, GLM_PI_2f);
    shoot();
    assert_pixel(118, 31, RED);
    sprite->actor->transform.rotation = TR_QUAT_IDENTITY;
    sprite->size.x = -40;
    sprite->tint = tr_rgb(0x80ffff);
    shoot();
    assert_pixel(118, 31, 0x800000);
    assert_pixel(81, 31, GREEN);
}

enum { LARGE = 64 };

// LARGE pixels square and shown at a third of that. `color_at` gives 0xRRGGBBAA.
static TrSpriteComponent *add_shrunk(uint32_t (*color_at)(int x, int y)) {
    uint8_t bytes[LARGE * LARGE * 4];
    for (int i = 0; i < (int)sizeof bytes; i++) {
        bytes[i] = (uint8_t)(color_at(i / 4 % LARGE, i / 4 / LARGE) >> (24 - 8 * (i % 4)));
    }
    char why[256];
    assert_true(tr_image_write_png(&(TrImage){LARGE, LARGE, bytes}, FILES "/large.png", why, sizeof why));
    TrSpriteComponent *sprite = add_sheet();
    sprite->texture = tr_engine_load_texture(stage.engine, "large.png");
    sprite->size = tr_vec2(22, 22);
    return sprite;
}

static uint32_t white_diamond_on_clear_black(int x, int y) {
    return abs(x - LARGE / 2) + abs(y - LARGE / 2) < 25 ? 0xffffffff : 0;
}

TEST(clear_pixels_leave_no_dark_rim, stage) {
    add_rect(100, 50, 40, 40, WHITE);
    add_shrunk(white_diamond_on_clear_black);
    shoot();
    for (int i = 0; i < 22 * 22; i++) {
        assert_pixel(89 + i % 22, 39 + i / 22, WHITE);
    }
}

static uint32_t green_left_of_red(int x, int y) {
    return x < LARGE / 2 ? 0x00ff00ff : 0xff0000ff;
}

TEST(a_shrunk_region_shows_nothing_of_its_neighbours, stage) {
    TrSpriteComponent *sprite = add_shrunk(green_left_of_red);
    sprite->region = tr_vec4(0, 0, 32, 32);
    for (int side = 2; side < 22; side += 4) {
        sprite->size = tr_vec2((float)side, (float)side);
        shoot();
        assert_pixel(100, 50, GREEN);
        assert_true(ink().area == 0);
    }
}

TEST(sprites_of_one_texture_share_a_draw_call, stage) {
    add_sheet();
    uint32_t calls = shoot();
    add_text(0, 0, "between");
    add_sheet();
    assert_int_equal(shoot(), calls);
}
