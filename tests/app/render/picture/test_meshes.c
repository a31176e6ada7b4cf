#include "studio.h"

static const vec3s ORIGIN = {{0, 0, 0}};

#define assert_area(units) assert_in_range(covered(), (int)(97 * (units)), (int)(103 * (units)))

TEST(an_unlit_colour_comes_out_as_written, studio) {
    add_mesh(TR_GEOMETRY_BOX, 0x08c87f, ORIGIN);
    shoot();
    assert_color(color_at(0, 0), 0x08c87f);
    assert_int_equal(color_at(3, 0), BACKGROUND);
}

TEST(each_primitive_has_the_outline_of_its_size, studio) {
    TrMeshComponent *mesh = add_mesh(TR_GEOMETRY_BOX, RED, ORIGIN);
    mesh->actor->transform.scale = tr_vec3(1, 1, 1);
    mesh->geometry.box.size = tr_vec3(6, 3, 1);
    mesh->geometry.sphere.radius = 3;
    mesh->geometry.cylinder.radius = mesh->geometry.capsule.radius = 2;
    mesh->geometry.cylinder.height = mesh->geometry.capsule.height = 5;
    mesh->geometry.plane.size = tr_vec2(7, 2);
    const float areas[] = {18, 9 * GLM_PIf, 20, 20 + 4 * GLM_PIf, 14};
    for (int kind = 0; kind < TR_GEOMETRY_CUSTOM; kind++) {
        mesh->geometry.kind = (TrGeometryKind)kind;
        shoot();
        assert_area(areas[kind]);
    }
}

TEST(solids_show_their_outside_from_every_side_even_mirrored, studio) {
    TrMeshComponent *solid = add_mesh(TR_GEOMETRY_BOX, WHITE, ORIGIN);
    solid->material.kind = TR_MATERIAL_LAMBERT;
    add_mesh(TR_GEOMETRY_PLANE, RED, ORIGIN); // cuts through the middle, hiding the far wall
    add_light(TR_LIGHT_DIRECTIONAL, GLM_PIf);
    for (int kind = 0; kind < TR_GEOMETRY_PLANE; kind++) {
        for (int turn = 0; turn < 12; turn++) {
            float angle = (float)(turn / 2 % 4) * GLM_PI_2f; // NOLINT(bugprone-integer-division)
            solid->geometry.kind = (TrGeometryKind)kind;
            solid->offset.rotation =
                turn < 8 ? tr_quat_from_euler(angle, 0, 0) : tr_quat_from_euler(0, 2 * angle + GLM_PI_2f, 0);
            solid->offset.scale.x = turn % 2 ? -1 : 1;
            shoot();
            assert_color(color_at(0, 0), WHITE);
        }
    }
}

TEST(a_mesh_lands_where_the_camera_projects_its_component, studio) {
    TrCamera *camera = tr_world_camera(studio.world);
    camera->projection = TR_PROJECTION_PERSPECTIVE;
    camera->position = tr_vec3(5, 4, 9);
    tr_camera_look_at(camera, tr_vec3(-1, 0, 0));
    TrMeshComponent *mesh = add_mesh(TR_GEOMETRY_SPHERE, RED, tr_vec3(3, -1, 0));
    mesh->geometry.sphere.radius = 0.08F;
    mesh->actor->transform.rotation = tr_quat_from_euler(0, 0, GLM_PI_2f);
    mesh->offset.position.x = 0.5F;
    shoot();
    assert_color(color_at(3, 1), RED);
    assert_in_range(covered(), 10, 80);
}

TEST(the_nearer_mesh_covers_the_farther_whatever_their_layers, studio) {
    add_mesh(TR_GEOMETRY_PLANE, RED, tr_vec3(0, 0, 1));
    add_mesh(TR_GEOMETRY_PLANE, GREEN, tr_vec3(1, 0, 0))->layer = 5;
    shoot();
    assert_color(color_at(0, 0), RED);
    assert_color(color_at(2.5F, 0), GREEN);
}

TEST(at_equal_depth_the_higher_layer_wins, studio) {
    TrMeshComponent *red = add_mesh(TR_GEOMETRY_PLANE, RED, ORIGIN);
    add_mesh(TR_GEOMETRY_PLANE, GREEN, ORIGIN)->layer = -1;
    shoot();
    assert_color(color_at(0, 0), RED);
    red->layer = INT32_MIN;
    shoot();
    assert_color(color_at(0, 0), GREEN);
}

TEST(at_equal_depth_and_layer_the_later_mesh_wins, studio) {
    for (int i = 0; i < 6; i++) {
        uint32_t color = i % 2 ? RED : GREEN;
        add_mesh(TR_GEOMETRY_PLANE, color, ORIGIN)->cast_shadow = i % 2;
        shoot();
        assert_color(color_at(0, 0), color);
        assert_int_equal(tr_renderer_stats(studio.renderer).draw_calls, 1);
    }
}

TEST(a_long_mesh_shows_from_far_outside_the_view, studio) {
    TrMeshComponent *mesh = add_mesh(TR_GEOMETRY_BOX, RED, tr_vec3(200, 0, 0));
    mesh->actor->transform.rotation = tr_quat_from_euler(0, 0, GLM_PI_2f);
    for (int kind = 0; kind < TR_GEOMETRY_CUSTOM; kind++) {
        TrGeometry *geometry = &mesh->geometry;
        geometry->kind = (TrGeometryKind)kind;
        for (int reaches = 0; reaches < 2; reaches++) {
            float length = reaches ? 102 : 80;
            geometry->box.size.y = geometry->cylinder.height = geometry->capsule.height = length;
            geometry->plane.size.y = length;
            mesh->offset.scale.y = kind == TR_GEOMETRY_SPHERE ? length / geometry->sphere.radius / 2 : 1;
            shoot();
            assert_color(color_at(0, 0), reaches ? RED : BACKGROUND);
            assert_int_equal(tr_renderer_stats(studio.renderer).draw_calls, reaches);
        }
    }
}

TEST(custom_geometry_is_culled_by_its_vertices_and_not_its_origin, studio) {
    TrMeshComponent *mesh = add_triangle(RED, ORIGIN);
    for (size_t i = 0; i < mesh->geometry.custom.positions.count; i++) {
        mesh->geometry.custom.positions.items[i].x += 100;
    }
    shoot();
    assert_int_equal(tr_renderer_stats(studio.renderer).draw_calls, 0);
    mesh->offset.position.x = -100 * mesh->offset.scale.x;
    shoot();
    assert_color(color_at(0, 0), RED);
}

TEST(transparent_meshes_blend_from_back_to_front, studio) {
    add_mesh(TR_GEOMETRY_PLANE, RED, tr_vec3(0, 0, 5))->opacity = 0.5F;
    add_mesh(TR_GEOMETRY_PLANE, BLUE, tr_vec3(0, 0, -5))->material.color.a = 0.5F;
    add_mesh(TR_GEOMETRY_SPHERE, GREEN, ORIGIN)->material.opacity = 0.5F;
    add_mesh(TR_GEOMETRY_PLANE, BLACK, tr_vec3(0, 0, -9));
    shoot();
    assert_color(color_at(0, 0), 0x804020);
}

TEST(a_transparent_solid_with_both_sides_blends_twice, studio) {
    add_mesh(TR_GEOMETRY_PLANE, BLACK, tr_vec3(0, 0, -9));
    TrMeshComponent *glass = add_mesh(TR_GEOMETRY_BOX, RED, ORIGIN);
    glass->opacity = 0.5F;
    glass->material.side = TR_SIDE_BOTH;
    shoot();
    assert_color(color_at(0, 0), 0xbf0000);
}

TEST(side_chooses_the_faces_that_are_drawn, studio) {
    TrMeshComponent *plane = add_mesh(TR_GEOMETRY_PLANE, RED, ORIGIN);
    for (int side = TR_SIDE_FRONT; side <= TR_SIDE_BOTH; side++) {
        plane->material.side = (TrSide)side;
        plane->offset.rotation = TR_QUAT_IDENTITY;
        shoot();
        assert_int_equal(covered() > 0, side != TR_SIDE_BACK);
        plane->offset.rotation = tr_quat_from_euler(GLM_PIf, 0, 0);
        shoot();
        assert_int_equal(covered() > 0, side != TR_SIDE_FRONT);
    }
}

TEST(wireframe_draws_only_the_edges, studio) {
    add_triangle(RED, ORIGIN)->material.wireframe = true;
    shoot();
    assert_in_range(covered(), 100, 140);
    assert_int_equal(color_at(0, 0), BACKGROUND);
}

TEST(what_is_hidden_disabled_detached_or_destroyed_is_not_drawn, studio) {
    add_mesh(TR_GEOMETRY_BOX, RED, ORIGIN)->visible = false;
    add_mesh(TR_GEOMETRY_BOX, RED, ORIGIN)->enabled = false;
    add_mesh(TR_GEOMETRY_BOX, RED, ORIGIN)->opacity = 0;
    tr_actor_destroy(add_mesh(TR_GEOMETRY_BOX, RED, ORIGIN)->actor);
    TrMeshComponent *detached = add_mesh(TR_GEOMETRY_BOX, RED, ORIGIN);
    TrActor *actor = detached->actor;
    tr_actor_detach(actor, detached);
    shoot();
    assert_int_equal(covered(), 0);
    assert_int_equal(tr_renderer_stats(studio.renderer).draw_calls, 0);

    tr_actor_attach(actor, tr_component_create(actor, TrMeshComponent));
    shoot();
    assert_area(16);
}

TEST(editing_custom_vertices_shows_in_the_next_picture, studio) {
    TrMeshComponent *mesh = add_triangle(RED, ORIGIN);
    for (int i = 0; i < 5; i++) {
        mesh->geometry.custom.positions.items[1].x = 0.5F * (float)(1 + i % 4);
        shoot();
        assert_area(8 + 4 * (i % 4));
    }
}

TEST(many_custom_meshes_keep_their_own_shapes, studio) {
    TrMeshComponent *meshes[90];
    for (int i = 0; i < 90; i++) {
        meshes[i] = add_triangle(RED, ORIGIN);
        meshes[i]->geometry.custom.positions.items[1].x = (float)(i + 1) / 40;
    }
    shoot();
    assert_int_equal(tr_renderer_stats(studio.renderer).draw_calls, 90);
    for (int i = 89; i > 0; i--) {
        meshes[i]->visible = false;
        shoot();
        assert_area(4 + 0.2 * i);
    }
}

TEST(only_the_sound_triangles_of_faulty_geometry_are_drawn, studio) {
    add_mesh(TR_GEOMETRY_CUSTOM, RED, ORIGIN);
    TrGeometry *geometry = &add_triangle(RED, ORIGIN)->geometry;
    vec3s nowhere = tr_vec3(NAN, 0, 0);
    tr_list_push(&geometry->custom.positions, nowhere);
    tr_list_push(&geometry->custom.normals, nowhere);
    const uint32_t indices[] = {0, 1, UINT32_MAX, 0, 1, 3, 0, 1, 2, 1};
    for (size_t i = 0; i < sizeof indices / sizeof *indices; i++) {
        tr_list_push(&geometry->custom.indices, indices[i]);
    }
    shoot();
    assert_area(8);
    assert_int_equal(tr_renderer_stats(studio.renderer).triangles, 1);
}

TEST(numbers_that_are_not_finite_spoil_nothing_else, studio) {
    add_mesh(TR_GEOMETRY_BOX, RED, tr_vec3(NAN, 0, 0));
    add_mesh(TR_GEOMETRY_BOX, RED, ORIGIN)->offset.rotation.w = NAN;
    add_mesh(TR_GEOMETRY_BOX, RED, ORIGIN)->geometry.box.size.y = INFINITY;
    add_mesh(TR_GEOMETRY_CAPSULE, RED, ORIGIN)->geometry.capsule.height = NAN;
    add_mesh(TR_GEOMETRY_BOX, RED, ORIGIN)->opacity = NAN;
    add_mesh((TrGeometryKind)77, RED, ORIGIN);
    add_light(TR_LIGHT_AMBIENT, NAN);
    add_light(TR_LIGHT_POINT, 1)->offset.position.x = NAN;
    add_light(TR_LIGHT_AMBIENT, GLM_PIf);
    add_mesh(TR_GEOMETRY_PLANE, GREEN, ORIGIN)->material.kind = TR_MATERIAL_STANDARD;
    shoot();
    assert_color(color_at(0, 0), GREEN);
    assert_int_equal(tr_renderer_stats(studio.renderer).triangles, 2);

    tr_world_camera(studio.world)->position.y = NAN;
    shoot();
    assert_int_equal(covered(), 0);
}
