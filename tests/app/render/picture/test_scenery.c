// Actors of fixed classes, which the renderer keeps from picture to picture.
#include "studio.h"

#include "base/random.h"
#include "platform/offscreen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t dice;

static uint32_t below(uint32_t count) {
    return (uint32_t)(tr_random_next(&dice) % count);
}

// In steps, so that faces often tie in depth.
static vec3s somewhere(void) {
    return tr_vec3((float)below(61) - 30, (float)below(31) - 15, (float)below(8));
}

static void advance(void) {
    if (!tr_engine_advance(studio.engine, 1)) {
        fail_msg("%s", tr_engine_error(studio.engine)->message);
    }
}

// The renderer keeps what it has seen frozen in two pictures.
static void settle(void) {
    advance();
    shoot();
    shoot();
}

static TrRenderStats stats(void) {
    return tr_renderer_stats(studio.renderer);
}

static Rock *add_rock(uint32_t color, vec3s position) {
    Rock *rock = tr_world_spawn(studio.world, Rock, .transform.position = position);
    rock->body.material.kind = TR_MATERIAL_BASIC;
    rock->body.material.color = tr_rgb(color);
    return rock;
}

static void dress_mesh(TrMeshComponent *mesh) {
    static const char *const TEXTURES[] = {"quarters.png", "left_half.png", "window.png"};
    // Round shapes are few, since they are slow to draw without a GPU.
    static const TrGeometryKind PLAIN[] = {TR_GEOMETRY_BOX, TR_GEOMETRY_PLANE, TR_GEOMETRY_CUSTOM};
    mesh->geometry.kind = below(8) ? PLAIN[below(3)] : (TrGeometryKind)below(TR_GEOMETRY_CUSTOM);
    tr_list_clear(&mesh->geometry.custom.positions);
    for (int i = 0; mesh->geometry.kind == TR_GEOMETRY_CUSTOM && i < 3; i++) {
        tr_list_push(&mesh->geometry.custom.positions, tr_vec3((float)(i == 1), (float)(i == 2) + (float)below(2), 0));
    }
    mesh->material.kind = below(3) ? TR_MATERIAL_LAMBERT : TR_MATERIAL_BASIC;
    mesh->material.color = tr_rgb(below(WHITE));
    mesh->material.texture = below(4) ? 0 : tr_engine_load_texture(studio.engine, TEXTURES[below(3)]);
    mesh->opacity = below(4) ? 1 : 0.6F;
    mesh->layer = (int32_t)below(2);
    mesh->billboard = !below(8);
    mesh->visible = below(10);
    mesh->cast_shadow = below(5);
    mesh->offset.position.x = below(4) ? 0 : 5.3F;
}

static void dress(Rock *rock) {
    rock->transform.position = somewhere();
    rock->transform.scale = tr_vec3(below(6) ? 3 : -3, 1 + (float)below(4), 2);
    rock->transform.rotation = below(2) ? TR_QUAT_IDENTITY : tr_quat_from_euler(0.3F * (float)below(9), 0.4F, 0.1F);
    dress_mesh(&rock->body);
    rock->bulb.enabled = !below(30);
    rock->bulb.light.kind = TR_LIGHT_POINT;
    rock->badge.enabled = !below(30);
    rock->badge.offset.position = tr_vec3(60, 40, 0);
#if STUDIO_MODELS
    static const char *const MODELS[] = {"quarters.glb", "glass.glb", "limb.glb", "stepper.glb", "masked.glb"};
    uint32_t model = below(15);
    rock->figure.model = model < 5 ? tr_engine_load_model(studio.engine, MODELS[model]) : 0;
    rock->figure.tint = tr_rgb(below(WHITE));
    rock->figure.offset.scale = tr_vec3(0.3F, 0.3F, 0.3F);
    tr_model_play(&rock->figure, model == 3 ? "slide" : "", .speed = 0);
#endif
}

static Rock *any_rock(void) {
    Rock *chosen = NULL;
    uint32_t count = 0;
    TR_EACH(Rock, rock, tr_world_actors(studio.world)) {
        chosen = below(++count) ? chosen : rock;
    }
    return chosen;
}

static void change_something(TrSnapshot *snapshot) {
    Rock *rock = any_rock();
    TrCamera *camera = tr_world_camera(studio.world);
    switch (below(12)) {
    case 0:
    case 1:
        dress(tr_world_spawn(studio.world, Rock));
        break;
    case 2:
        tr_actor_destroy(rock);
        break;
    case 3:
        dress(rock);
        tr_actor_refresh(rock);
        break;
    case 4: {
        TrMeshComponent *attached = tr_component_create(rock, TrMeshComponent);
        dress_mesh(attached);
        tr_actor_attach(rock, attached);
        break;
    }
    case 5:
        tr_actor_detach(rock, &rock->body);
        break;
    case 6:
        advance();
        assert_true(tr_snapshot_take(snapshot));
        break;
    case 7:
        assert_true(tr_snapshot_restore(snapshot));
        break;
    case 8:
        tr_engine_set_view_mode(studio.engine, below(2) ? TR_VIEW_SHADED : (TrViewMode)below(4));
        break;
    case 9:
        dress_mesh(add_mesh(TR_GEOMETRY_BOX, WHITE, somewhere()));
        break;
    default:
        camera->projection = below(2) ? TR_PROJECTION_ORTHOGRAPHIC : TR_PROJECTION_PERSPECTIVE;
        camera->position = glms_vec3_add(glms_vec3_scale(somewhere(), 0.71F), tr_vec3(0, 0, 14));
        camera->rotation = tr_quat_from_euler(0.2F * (float)below(2), 0, 0);
    }
}

// A renderer that has just forgotten everything reads every actor, as it would if none were fixed.
static void assert_same_as_unkept(TrRenderer *forgetful, int step) {
    char why[256];
    TrImage plain = {studio.image.width, studio.image.height, NULL};
    tr_renderer_forget_assets(forgetful);
    assert_true(tr_capture(forgetful, studio.engine, &plain, why, sizeof why));
    assert_true(tr_renderer_stats(forgetful).actors_visited >= stats().actors_visited);
    bool same = !memcmp(plain.pixels, studio.image.pixels, (size_t)plain.width * plain.height * TR_IMAGE_CHANNELS);
    free(plain.pixels);
    if (!same) {
        fail_msg("the pictures differ at step %d", step);
    }
}

TEST(a_changing_world_looks_the_same_with_its_fixed_actors_kept, studio) {
    char why[256];
    TrRenderer *forgetful = tr_renderer_create(tr_offscreen_gl_function, why, sizeof why);
    TrSnapshot *snapshot = tr_snapshot_create(studio.engine);
    dice = 1;
    add_backdrop()->actor->transform.position.z = -2;
    add_sun()->light.shadow_distance = 40;
    for (int i = 0; i < 200; i++) {
        dress(tr_world_spawn(studio.world, Rock));
    }
    settle();
    assert_in_range(stats().actors_visited, 2, 70);
    assert_true(tr_snapshot_take(snapshot));
    for (int step = 0; step < 24; step++) {
        for (uint32_t i = below(10); i > 0; i--) {
            change_something(snapshot);
        }
        TR_EACH(Rock, rock, tr_world_actors(studio.world)) {
            TR_EACH(TrMeshComponent, mesh, tr_actor_components_of(rock, TrMeshComponent)) {
                if (mesh != &rock->body) {
                    mesh->offset.position.y = (float)below(3);
                }
            }
        }
        if (below(4)) {
            advance();
        }
        shoot();
        assert_same_as_unkept(forgetful, step);
    }
    tr_snapshot_destroy(snapshot);
    tr_renderer_destroy(forgetful);
}

static void add_row_of_rocks(int count) {
    for (int i = 0; i < count; i++) {
        add_rock(RED, tr_vec3(4 * (float)i, 0, 0));
    }
}

TEST(fixed_actors_are_not_read_and_those_out_of_view_add_nothing, studio) {
    add_row_of_rocks(1000);
    settle();
    assert_int_equal(stats().actors_visited, 0);
    assert_int_equal(stats().drawables, 3);
    assert_int_equal(covered(), 3 * 100);
}

TEST(a_fixed_actor_that_comes_or_goes_costs_only_itself, studio) {
    add_row_of_rocks(200);
    Rock *last = add_rock(GREEN, tr_vec3(0, 3, 0));
    settle();
    for (int i = 0; i < 100; i++) {
        tr_actor_destroy(last);
        last = add_rock(GREEN, tr_vec3(i % 2 ? -5 : 5, 3, 0));
        advance();
        shoot();
        assert_int_equal(stats().actors_visited, 1);
        shoot();
        assert_int_equal(stats().actors_visited, 0);
        assert_true(covered() == 4 * 100 && color_at(i % 2 ? -5 : 5, 3) == GREEN);
    }
}

TEST(fixed_actors_are_right_after_most_are_destroyed_and_after_a_level_opens, studio) {
    add_row_of_rocks(3000);
    add_rock(GREEN, tr_vec3(-5, 0, 0));
    settle();
    TR_EACH(Rock, rock, tr_world_actors(studio.world)) {
        if (rock->transform.position.x > 1) {
            tr_actor_destroy(rock);
        }
    }
    settle();
    assert_true(covered() == 200 && color_at(0, 0) == RED && color_at(-5, 0) == GREEN);
    reopen_level();
    add_rock(BLUE, tr_vec3(5, 0, 0));
    advance();
    shoot();
    assert_true(covered() == 100 && color_at(5, 0) == BLUE);
}

TEST(a_load_brings_back_the_fixed_actors_of_its_time, studio) {
    const char *path = "user://scenery.save";
    Rock *rock = add_rock(RED, tr_vec3(0, 0, 0));
    settle();
    assert_true(tr_engine_save(studio.engine, path));
    rock->body.material.color = tr_rgb(GREEN);
    tr_actor_refresh(rock);
    settle();
    assert_color(color_at(0, 0), GREEN);
    assert_true(tr_engine_load(studio.engine, path));
    shoot();
    assert_color(color_at(0, 0), RED);
}

TEST(a_fixed_actor_takes_its_texture_once_that_is_loaded, studio) {
    TrAsset texture = tr_engine_load_texture(studio.engine, "quarters.png");
    reopen_level();
    assert_false(tr_engine_asset_loaded(studio.engine, texture));
    add_rock(WHITE, tr_vec3(0, 0, 0))->body.material.texture = texture;
    settle();
    assert_color(color_at(-0.3F, 0.3F), WHITE);
    assert_int_equal(tr_engine_load_texture(studio.engine, "quarters.png"), texture);
    shoot();
    assert_color(color_at(-0.3F, 0.3F), RED);
}

TEST(custom_geometry_of_a_fixed_actor_outlasts_a_time_out_of_view, studio) {
    TrGeometry *geometry = &add_rock(RED, tr_vec3(0, 0, 0))->body.geometry;
    geometry->kind = TR_GEOMETRY_CUSTOM;
    tr_list_push(&geometry->custom.positions, tr_vec3(-1, -1, 0));
    tr_list_push(&geometry->custom.positions, tr_vec3(1, -1, 0));
    tr_list_push(&geometry->custom.positions, tr_vec3(0, 1, 0));
    tr_world_camera(studio.world)->position.x = 100;
    settle();
    settle();
    add_triangle(GREEN, tr_vec3(100, 0, 0));
    settle();
    tr_world_camera(studio.world)->position.x = 0;
    shoot();
    assert_true(color_at(0, 0) == RED && covered() < 300);
}

TEST(a_fixed_actor_far_towards_the_sun_casts_its_shadow, studio) {
    add_backdrop();
    add_sun()->light.shadow_distance = 30;
    add_rock(RED, tr_vec3(-300, 0, 300))->transform.scale = tr_vec3(3, 3, 3);
    add_rock(RED, tr_vec3(0, 900, 5));
    settle();
    assert_color(color_at(0, 0), BLACK);
    assert_color(color_at(0, 4), WHITE);
    assert_int_equal(stats().drawables, 2);
}
