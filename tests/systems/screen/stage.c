#include "stage.h"

Stage stage;

void brush_draw_impl(Brush *self, TrCanvas *canvas) {
    stage.paint(canvas);
}

int stage_open(void **state) {
    stage.engine = tr_engine_create(&stage_game, .asset_root = FILES);
    assert_true(tr_engine_initialize(stage.engine));
    stage.world = tr_engine_world(stage.engine);
    return 0;
}

int stage_close(void **state) {
    tr_engine_destroy(stage.engine);
    return 0;
}

TrShapeComponent *add_rect(float x, float y, float width, float height, uint32_t color) {
    Tile *tile = tr_world_spawn(stage.world, Tile, .transform.position = tr_vec3(x, y, 0));
    tile->shape.figure.rect.size = tr_vec2(width, height);
    tile->shape.paint.fill = tr_rgb(color);
    return &tile->shape;
}

TrShapeComponent *add_horseshoe(void) {
    TrShapeComponent *shape = add_rect(100, 50, 0, 0, RED);
    const vec2s corners[] = {{{-30, -30}}, {{-10, -30}}, {{-10, 10}}, {{10, 10}},
                             {{10, -30}},  {{30, -30}},  {{30, 30}},  {{-30, 30}}};
    shape->figure.kind = TR_FIGURE_POLYGON;
    for (int i = 0; i < 8; i++) {
        tr_list_push(&shape->figure.polygon.points, corners[i]);
    }
    return shape;
}

TrTextComponent *add_text(float x, float y, const char *text) {
    Label *label = tr_world_spawn(stage.world, Label, .transform.position = tr_vec3(x, y, 0));
    tr_string_set(&label->words.text, text);
    return &label->words;
}

Brush *add_brush(void (*paint)(TrCanvas *canvas)) {
    stage.paint = paint;
    return &tr_world_spawn(stage.world, Easel)->brush;
}

void assert_rect(TrRect actual, float x, float y, float width, float height) {
    assert_float_equal(actual.x, x, 0.01);
    assert_float_equal(actual.y, y, 0.01);
    assert_float_equal(actual.width, width, 0.01);
    assert_float_equal(actual.height, height, 0.01);
}
