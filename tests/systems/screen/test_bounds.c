#include "stage.h"

TEST(a_rectangle_is_bounded_by_its_anchor_scale_and_stroke, stage) {
    TrShapeComponent *shape = add_rect(100, 50, 40, 20, RED);
    assert_rect(tr_screen_bounds(shape), 80, 40, 40, 20);
    assert_true(tr_screen_contains(shape, tr_vec2(80, 40)));
    assert_false(tr_screen_contains(shape, tr_vec2(120, 50)));
    shape->anchor = tr_vec2(0, 1);
    shape->paint.stroke_width = 2;
    shape->actor->transform.scale = tr_vec3(2, 1, 1);
    assert_rect(tr_screen_bounds(shape), 98, 29, 84, 22);
}

TEST(a_subclass_covers_what_its_built_in_class_does, stage) {
    TrActor *actor = tr_world_spawn(stage.world, TrActor, .transform.position = tr_vec3(100, 50, 0));
    Saucer *saucer = tr_component_create(actor, Saucer);
    Blank *blank = tr_component_create(actor, Blank);
    tr_actor_attach(actor, saucer);
    tr_actor_attach(actor, blank);
    assert_rect(tr_screen_bounds(saucer), 50, 0, 100, 100);
    assert_rect(tr_screen_bounds(blank), 100, 50, 0, 0);
    assert_false(tr_screen_contains(blank, tr_vec2(100, 50)));
}

TEST(a_turned_rectangle_contains_only_what_it_covers, stage) {
    TrShapeComponent *shape = add_rect(100, 50, 60, 4, RED);
    shape->actor->transform.rotation = tr_quat_from_euler(0, 0, GLM_PI_4f);
    assert_true(tr_screen_contains(shape, tr_vec2(115, 65)));
    assert_false(tr_screen_contains(shape, tr_vec2(115, 35)));
    assert_true(tr_rect_contains(tr_screen_bounds(shape), tr_vec2(115, 35)));
}

TEST(round_corners_and_notches_are_outside, stage) {
    TrShapeComponent *shape = add_rect(100, 50, 100, 100, RED);
    shape->figure.rect.corner_radius = 20;
    assert_false(tr_screen_contains(shape, tr_vec2(52, 2)));
    assert_true(tr_screen_contains(shape, tr_vec2(52, 20)));
    shape->figure.kind = TR_FIGURE_CIRCLE;
    assert_rect(tr_screen_bounds(shape), 50, 0, 100, 100);
    assert_false(tr_screen_contains(shape, tr_vec2(60, 10)));
    assert_true(tr_screen_contains(shape, tr_vec2(70, 20)));

    TrShapeComponent *horseshoe = add_horseshoe();
    assert_rect(tr_screen_bounds(horseshoe), 70, 20, 60, 60);
    assert_true(tr_screen_contains(horseshoe, tr_vec2(80, 30)));
    assert_false(tr_screen_contains(horseshoe, tr_vec2(91, 30)));
    horseshoe->paint.stroke_width = 4;
    assert_true(tr_screen_contains(horseshoe, tr_vec2(91, 30)));
}

TEST(what_is_hidden_or_flat_contains_nothing, stage) {
    TrShapeComponent *shape = add_rect(100, 50, 40, 20, RED);
    shape->visible = false;
    assert_false(tr_screen_contains(shape, tr_vec2(100, 50)));
    assert_rect(tr_screen_bounds(shape), 80, 40, 40, 20);
    shape->visible = true;
    shape->actor->transform.scale.x = 0;
    assert_false(tr_screen_contains(shape, tr_vec2(100, 50)));
    assert_false(tr_screen_contains((TrShapeComponent *)NULL, tr_vec2(100, 50)));
}

TEST(what_is_detached_or_destroyed_contains_nothing, stage) {
    TrShapeComponent *detached = add_rect(100, 50, 40, 20, RED), *destroyed = add_rect(100, 50, 40, 20, RED);
    assert_true(tr_screen_contains(destroyed, tr_vec2(100, 50)));
    tr_actor_detach(detached->actor, detached);
    tr_actor_destroy(destroyed->actor);
    assert_false(tr_screen_contains(detached, tr_vec2(100, 50)));
    assert_false(tr_screen_contains(destroyed, tr_vec2(100, 50)));
}

TEST(text_has_the_same_bounds_in_every_build, stage) {
    TrTextComponent *text = add_text(10, 20, "AV");
    text->style.size = 2048; // the built-in font's own units
    assert_rect(tr_screen_bounds(text), 10, 20, 2671, 2384);
}

static void never_called(TrCanvas *canvas) {
    tr_canvas_text(canvas, "links without graphics", tr_vec2(0, 0));
    fail();
}

TEST(a_canvas_is_bounded_by_its_size_and_never_drawn_headless, stage) {
    Brush *brush = add_brush(never_called);
    brush->size = tr_vec2(30, 10);
    assert_true(tr_engine_advance(stage.engine, 2));
    assert_rect(tr_screen_bounds(brush), 0, 0, 30, 10);
}
