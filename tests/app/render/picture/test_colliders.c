// The collider overlay.
#include "studio.h"

enum { BLOCKS = 0xff4040, OVERLAPS = 0x40ff60, IGNORES = 0xa0a0a0 };

static TrColliderComponent *add_collider(TrShape shape, float x, TrResponse response) {
    TrActor *actor = tr_world_spawn(studio.world, TrActor, .transform.position = tr_vec3(x, 0, 0));
    TrColliderComponent *collider = tr_component_create(actor, TrColliderComponent);
    collider->shape = shape;
    tr_collider_set_response(collider, CHANNEL_WALL, response);
    tr_actor_attach(actor, collider);
    tr_engine_show_colliders(studio.engine, true);
    return collider;
}

// Whether a line of this colour passes within a pixel of (x, y, 0).
static bool line_at(float x, float y, uint32_t color) {
    vec2s point = tr_camera_project(tr_world_camera(studio.world), tr_vec3(x, y, 0)).point;
    for (int i = 0; i < 9; i++) {
        if (pixel((int)point.x + i % 3 - 1, (int)point.y + i / 3 - 1) == color) {
            return true;
        }
    }
    return false;
}

TEST(the_overlay_is_off_until_it_is_asked_for, studio) {
    assert_false(tr_engine_colliders_shown(studio.engine));
    add_collider(tr_sphere(2), 0, TR_RESPONSE_BLOCK);
    assert_true(tr_engine_colliders_shown(studio.engine));
    shoot();
    assert_true(covered() > 0);
    tr_engine_show_colliders(studio.engine, false);
    shoot();
    assert_int_equal(covered(), 0);
}

TEST(a_box_is_outlined_over_the_mesh_that_hides_it, studio) {
    TrColliderComponent *box = add_collider(tr_box(tr_vec3(1, 4, 1)), 0, TR_RESPONSE_BLOCK);
    box->offset.rotation = tr_quat_from_euler(0, 0, GLM_PI_2f);
    box->offset.scale.x = -2;
    add_mesh(TR_GEOMETRY_BOX, BLUE, tr_vec3(0, 0, 4));
    shoot();
    assert_true(line_at(-2, 0, BLOCKS) && line_at(2, 0, BLOCKS) && line_at(0, 1, BLOCKS) && line_at(0, -1, BLOCKS));
    assert_color(color_at(0, 0), BLUE);
}

TEST(round_shapes_are_drawn_as_they_collide_and_not_stretched, studio) {
    add_collider(tr_sphere(1), -5, TR_RESPONSE_BLOCK)->offset.scale.x = 3;
    add_collider(tr_capsule(1, 4), 5, TR_RESPONSE_BLOCK)->offset.scale.z = 2;
    shoot();
    assert_true(line_at(-5 + 2.12F, 2.12F, BLOCKS) && line_at(-5 - 2.12F, -2.12F, BLOCKS));
    assert_true(line_at(3, 0, BLOCKS) && line_at(7, 0, BLOCKS));
    assert_true(line_at(6.41F, 3.41F, BLOCKS) && line_at(3.59F, -3.41F, BLOCKS));
    assert_false(line_at(-4, 1, BLOCKS) || line_at(6, 0, BLOCKS));
}

TEST(a_mesh_shows_the_edges_of_its_triangles, studio) {
    TrShape *shape = &add_collider((TrShape){.kind = TR_SHAPE_MESH}, 1, TR_RESPONSE_BLOCK)->shape;
    tr_list_push(&shape->mesh.positions, tr_vec3(-4, -4, 0));
    tr_list_push(&shape->mesh.positions, tr_vec3(4, -4, 0));
    tr_list_push(&shape->mesh.positions, tr_vec3(0, 4, 0));
    shoot();
    assert_true(line_at(1, -4, BLOCKS) && line_at(-1, 0, BLOCKS) && line_at(3, 0, BLOCKS));
    assert_false(line_at(1, 0, BLOCKS));
    for (uint32_t i = 0; i < 3; i++) {
        tr_list_push(&shape->mesh.indices, i < 2 ? i : 99);
    }
    shoot();
    assert_false(line_at(3, 0, BLOCKS));
}

TEST(the_colour_is_the_strongest_response_that_a_collider_gives_or_gets, studio) {
    TrColliderComponent *ship = add_collider(tr_sphere(1), -6, TR_RESPONSE_BLOCK);
    add_collider(tr_sphere(1), -2, TR_RESPONSE_OVERLAP);
    add_collider(tr_sphere(1), 2, TR_RESPONSE_IGNORE);
    add_collider(tr_sphere(1), 6, TR_RESPONSE_IGNORE)->channel = CHANNEL_WALL;
    shoot();
    assert_true(line_at(-6, 1, BLOCKS) && line_at(-2, 1, OVERLAPS) && line_at(2, 1, IGNORES) && line_at(6, 1, BLOCKS));
    ship->enabled = false;
    shoot();
    assert_true(line_at(6, 1, OVERLAPS));
}

TEST(a_collider_that_takes_no_part_is_not_drawn, studio) {
    add_collider(tr_sphere(1), 0, TR_RESPONSE_BLOCK)->enabled = false;
    tr_actor_destroy(add_collider(tr_sphere(1), 0, TR_RESPONSE_BLOCK)->actor);
    add_collider(tr_sphere(1), NAN, TR_RESPONSE_BLOCK);
    add_collider(tr_box(tr_vec3(2, 2, 0)), 0, TR_RESPONSE_BLOCK);
    shoot();
    assert_int_equal(covered(), 0);
}
