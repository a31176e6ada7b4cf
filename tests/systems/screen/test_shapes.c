#include "picture.h"

TEST(a_rectangle_covers_its_bounds_at_any_density, stage) {
    add_rect(100, 50, 40, 20, RED);
    shoot();
    assert_rect(ink().bounds, 80, 40, 40, 20);
    assert_int_equal(ink().solid, 800);
    shoot_at_size(600, 300);
    assert_rect(ink().bounds, 240, 120, 120, 60);
    assert_int_equal(ink().partial, 0);
}

TEST(nothing_is_drawn_on_the_bars, stage) {
    add_rect(0, 0, 1e9F, 1e9F, RED);
    shoot_at_size(300, 100);
    assert_rect(ink().bounds, 50, 0, 200, 100);
    assert_int_equal(ink().solid, 200 * 100);
}

TEST(a_circle_has_a_smooth_edge_and_its_true_area, stage) {
    TrShapeComponent *shape = add_rect(100, 50, 0, 0, RED);
    shape->figure.kind = TR_FIGURE_CIRCLE;
    shape->figure.circle.radius = 30;
    shoot();
    assert_float_equal(ink().area, GLM_PIf * 900, 4);
    assert_in_range(ink().partial, 140, 260);
}

TEST(a_stroke_straddles_the_outline, stage) {
    TrShapeComponent *shape = add_rect(100, 50, 40, 20, BLUE);
    shape->paint.stroke = tr_rgb(RED);
    shape->paint.stroke_width = 4;
    shoot();
    assert_rect(ink().bounds, 78, 38, 44, 24);
    assert_int_equal(ink().solid, 44 * 24 - 36 * 16);
    assert_pixel(82, 50, BLUE);
}

TEST(a_concave_polygon_is_drawn_where_it_can_be_clicked, stage) {
    TrShapeComponent *shape = add_horseshoe();
    shape->actor->transform.rotation = tr_quat_from_euler(0, 0, 0.4F);
    shoot();
    assert_float_equal(ink().area, 60 * 60 - 20 * 40, 4);
    assert_true(ink().partial > 200);
    shape->paint.stroke_width = 5;
    shoot();
    for (int y = 0; y < 100; y++) {
        for (int x = 0; x < 200; x++) {
            uint32_t red = pixel(x, y) >> 16;
            assert_true(tr_screen_contains(shape, tr_vec2((float)x + 0.5F, (float)y + 0.5F)) ? red > 120 : red < 135);
        }
    }
}

TEST(layer_then_spawn_then_attachment_decide_what_covers_what, stage) {
    TrShapeComponent *first = add_rect(100, 50, 40, 20, RED);
    TrShapeComponent *second = add_rect(100, 50, 40, 20, GREEN);
    TrShapeComponent *attached = tr_component_create(first->actor, TrShapeComponent);
    attached->paint.fill = tr_rgb(BLUE);
    tr_actor_attach(first->actor, attached);
    shoot();
    assert_pixel(100, 50, GREEN);
    second->layer = -1;
    shoot();
    assert_pixel(100, 50, BLUE);
    first->layer = 1;
    shoot();
    assert_pixel(100, 50, RED);
    first->visible = false;
    attached->opacity = 0.5F;
    shoot();
    assert_pixel(100, 50, 0x008080);
    tr_actor_destroy(first->actor);
    shoot();
    assert_pixel(100, 50, GREEN);
}

static void paint_a_little_of_everything(TrCanvas *canvas) {
    tr_canvas_rect(canvas, (TrRect){10, 10, -10, 10}, .fill = tr_rgb(RED));
    tr_canvas_circle(canvas, tr_vec2(40, 10), 8, .stroke = tr_rgb(GREEN), .stroke_width = 4);
    tr_canvas_line(canvas, tr_vec2(60, 0), tr_vec2(80, 20), .width = 4);
    tr_canvas_polygon(canvas, (vec2s[]){{{90, 0}}, {{110, 0}}, {{100, 20}}}, 3, .fill = tr_rgb(BLUE));
    for (int i = 0; i < 200; i++) {
        tr_canvas_text(canvas, tr_canvas_format(canvas, "%d", i), tr_vec2(130, 0));
    }
}

TEST(a_canvas_paints_in_its_own_space_with_one_draw_call, stage) {
    uint32_t calls_when_empty = shoot();
    add_brush(paint_a_little_of_everything)->actor->transform.position = tr_vec3(10, 50, 0);
    assert_int_equal(shoot(), calls_when_empty + 1);
    assert_pixel(15, 65, RED);
    assert_pixel(50, 60, BLACK);
    assert_pixel(57, 60, GREEN);
    assert_pixel(80, 60, WHITE);
    assert_pixel(110, 55, BLUE);
}

static void paint_nonsense(TrCanvas *canvas) {
    const float values[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < 3; i++) {
        float bad = values[i];
        tr_canvas_rect(canvas, tr_rect(bad, 0, 10, 10), .fill = tr_rgb(RED));
        tr_canvas_rect(canvas, tr_rect(0, 0, bad, 10), .fill = tr_rgb(RED));
        tr_canvas_circle(canvas, tr_vec2(9, 9), bad, .fill = tr_rgb(RED));
        tr_canvas_line(canvas, tr_vec2(0, 0), tr_vec2(9, bad));
        tr_canvas_polygon(canvas, (vec2s[]){{{0, 0}}, {{50, bad}}, {{10, 20}}}, 3, .fill = tr_rgb(RED));
        tr_canvas_text(canvas, "x", tr_vec2(9, 9), .size = bad);
        tr_canvas_text(canvas, "x", tr_vec2(bad, 9));
    }
    tr_canvas_polygon(canvas, (vec2s[]){{{0, -1e30F}}, {{50, -2e30F}}, {{10, -3e30F}}}, 3, .fill = tr_rgb(RED));
    tr_canvas_polygon(canvas, NULL, 3, .fill = tr_rgb(RED));
    tr_canvas_text(canvas, NULL, tr_vec2(9, 9));
    tr_canvas_text(canvas, "faded", tr_vec2(9, 9), .color = (TrColor){0});
    tr_canvas_sprite(canvas, 12345, tr_vec2(9, 9));
}

TEST(nonsense_draws_nothing, stage) {
    add_brush(paint_nonsense);
    shoot();
    assert_float_equal(ink().area, 0, 0);
}

static void paint_a_failure(TrCanvas *canvas) {
    tr_fail(stage.world, "no paint left");
}

TEST(a_failure_in_draw_names_the_method, stage) {
    add_brush(paint_a_failure);
    shoot();
    assert_false(tr_engine_advance(stage.engine, 1));
    assert_string_equal(tr_engine_error(stage.engine)->class_name, "Brush");
    assert_string_equal(tr_engine_error(stage.engine)->method, "draw");
}
