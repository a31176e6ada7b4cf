// Where shadows fall.
#include "studio.h"

#include <stdlib.h>

// Two units wide, and four from the wall.
static TrMeshComponent *add_caster(float x) {
    TrMeshComponent *caster = add_mesh(TR_GEOMETRY_PLANE, RED, tr_vec3(x, 0, 4));
    caster->geometry.plane.size = tr_vec2(0.5F, 0.5F);
    return caster;
}

TEST(a_sun_darkens_the_place_behind_a_caster_and_no_other, studio) {
    add_backdrop();
    add_sun();
    add_caster(0);
    shoot();
    for (int y = 0; y < 100; y++) {
        for (int x = 112; x < 200; x++) {
            int from_middle = abs(x - 140) > abs(y - 50) ? abs(x - 140) : abs(y - 50);
            if (abs(from_middle - 10) > 4) {
                assert_color(pixel(x, y), from_middle < 10 ? BLACK : WHITE);
            }
        }
    }
}

TEST(a_shadow_leaves_the_other_lights, studio) {
    add_backdrop();
    add_light(TR_LIGHT_DIRECTIONAL, GLM_PIf / 4);
    add_light(TR_LIGHT_AMBIENT, GLM_PIf / 4);
    add_sun();
    add_caster(0);
    shoot();
    assert_color(color_at(4, 0), grey(0.5F));
}

TEST(the_light_the_caster_and_the_receiver_can_each_opt_out, studio) {
    bool *switches[] = {&add_backdrop()->receive_shadow, &add_sun()->light.cast_shadow, &add_caster(0)->cast_shadow};
    for (int i = 0; i < 3; i++) {
        *switches[i] = false;
        shoot();
        assert_color(color_at(4, 0), WHITE);
        *switches[i] = true;
    }
}

TEST(a_caster_out_of_view_still_casts, studio) {
    add_backdrop();
    add_sun();
    add_caster(0)->actor->transform.position = tr_vec3(-500, 0, 500);
    shoot();
    assert_color(color_at(0, 0), BLACK);
    assert_color(color_at(3, 0), WHITE);
}

TEST(a_shadow_is_soft_and_holds_still_while_the_camera_moves, studio) {
    enum { SPAN = 40 };
    add_backdrop();
    add_sun();
    add_caster(0)->offset.rotation = tr_quat_from_euler(0, 0, 0.3F);
    shoot();
    uint32_t before[SPAN * SPAN];
    int partial = 0;
    for (int i = 0; i < SPAN * SPAN; i++) {
        before[i] = pixel(120 + i % SPAN, 30 + i / SPAN);
        partial += before[i] > 0x202020 && before[i] < 0xe0e0e0;
    }
    assert_true(partial > 40);
    for (int pixels = 1; pixels <= 5; pixels++) {
        float moved = 0.1F * (float)pixels;
        tr_world_camera(studio.world)->position = tr_vec3(moved, moved, 10 + moved);
        shoot();
        for (int i = 0; i < SPAN * SPAN; i++) {
            assert_color(pixel(120 + i % SPAN - pixels, 30 + i / SPAN + pixels), before[i]);
        }
    }
}

TEST(a_sun_shadows_at_every_distance_up_to_its_limit, studio) {
    add_backdrop();
    add_sun();
    add_caster(0);
    TrCamera *camera = tr_world_camera(studio.world);
    camera->projection = TR_PROJECTION_PERSPECTIVE;
    const float distances[] = {5, 6.9F, 15, 21, 40, 62, 120, 220};
    for (int i = 0; i < 8; i++) {
        camera->position = tr_vec3(4, 0, distances[i]);
        camera->fov = glm_deg(2 * atanf(4 / distances[i]));
        shoot();
        assert_color(color_at(4, 0), distances[i] < 200 ? BLACK : WHITE);
        assert_color(color_at(4, 3), WHITE);
    }
}

TEST(two_suns_each_cast_their_own, studio) {
    add_backdrop();
    add_caster(0);
    add_sun()->light.color = tr_rgb(GREEN);
    TrLightComponent *second = add_sun();
    second->light.color = tr_rgb(BLUE);
    second->actor->transform.rotation = tr_quat_facing(tr_vec3(-1, 0, -1));
    shoot();
    assert_color(color_at(4, 0), BLUE);
    assert_color(color_at(-4, 0), GREEN);
}

TEST(a_spot_lights_shadow_spreads_with_distance, studio) {
    add_backdrop();
    add_caster(2);
    for (int i = 0; i < 4; i++) {
        TrLightComponent *spot = add_light(TR_LIGHT_SPOT, 100);
        spot->actor->transform.position.z = 8;
        spot->light.decay = 0;
        spot->light.cast_shadow = true;
        shoot();
        assert_color(color_at(5.7F, 1.7F), BLACK);
        assert_color(color_at(6.3F, 0), WHITE);
        assert_color(color_at(4, 2.3F), WHITE);
        assert_color(color_at(-4, 0), WHITE);
    }
}

TEST(a_lit_face_does_not_shadow_itself, studio) {
    add_mesh(TR_GEOMETRY_BOX, WHITE, tr_vec3(0, 0, 0))->material.kind = TR_MATERIAL_LAMBERT;
    TrLightComponent *sun = add_sun();
    for (int steep = 0; steep < 8; steep++) {
        vec3s direction = tr_vec3_normalize(tr_vec3((float)steep, 0.5F * (float)steep, -1));
        sun->actor->transform.rotation = tr_quat_facing(direction);
        sun->light.intensity = GLM_PIf / 2 / -direction.z;
        shoot();
        for (int i = 0; i < 30 * 30; i++) {
            assert_color(pixel(85 + i % 30, 35 + i / 30), grey(0.5F));
        }
    }
}

TEST(light_passes_where_a_texture_is_clear, studio) {
    add_backdrop();
    add_sun();
    add_caster(0)->material.texture = tr_engine_load_texture(studio.engine, "left_half.png");
    shoot();
    assert_color(color_at(3.5F, 0), BLACK);
    assert_color(color_at(4.5F, 0), WHITE);
}
