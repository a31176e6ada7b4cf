// The expected values are worked out by hand from the formulas in docs/rendering.md.
#include "render/lights.h"
#include "studio.h"

static const float PI = GLM_PIf;

// A white wall that fills the picture, with the centre of a pixel at the origin.
static TrMeshComponent *add_wall(TrMaterialKind kind) {
    tr_world_camera(studio.world)->position = tr_vec3(-0.05F, 0.05F, 10);
    TrMeshComponent *wall = add_mesh(TR_GEOMETRY_PLANE, WHITE, tr_vec3(0, 0, 0));
    wall->geometry.plane.size = tr_vec2(9, 9);
    wall->material.kind = kind;
    return wall;
}

TEST(without_light_only_what_is_emissive_shows, studio) {
    TrMeshComponent *wall = add_wall(TR_MATERIAL_STANDARD);
    shoot();
    assert_color(color_at(0, 0), BLACK);
    wall->material.emissive = tr_rgb(0x804020);
    shoot();
    assert_color(color_at(0, 0), 0x804020);
}

TEST(ambient_light_of_pi_shows_a_colour_as_written, studio) {
    add_wall(TR_MATERIAL_STANDARD)->material.color = tr_rgb(0xc08040);
    add_light(TR_LIGHT_AMBIENT, PI);
    shoot();
    assert_color(color_at(0, 0), 0xc08040);
}

TEST(subclasses_are_drawn_as_their_built_in_classes, studio) {
    tr_world_spawn(studio.world, Booth);
    shoot();
    assert_color(color_at(0, 0), 0xc08040);
}

TEST(lights_add_up_in_linear_space, studio) {
    add_wall(TR_MATERIAL_LAMBERT);
    add_light(TR_LIGHT_AMBIENT, PI)->light.color = tr_rgb(grey(0.25F));
    add_light(TR_LIGHT_DIRECTIONAL, PI / 2)->opacity = 0.5F;
    add_light(TR_LIGHT_AMBIENT, 9)->visible = false;
    add_light(TR_LIGHT_AMBIENT, 9)->enabled = false;
    shoot();
    assert_color(color_at(0, 0), grey(0.5F));
}

TEST(directional_light_falls_with_the_cosine, studio) {
    add_wall(TR_MATERIAL_LAMBERT);
    add_light(TR_LIGHT_DIRECTIONAL, 2)->offset.rotation = tr_quat_from_euler(PI / 3, 0, 0);
    shoot();
    assert_color(color_at(0, 0), grey(1 / PI));
    assert_color(color_at(8, 3), grey(1 / PI));
}

TEST(hemisphere_light_blends_from_ground_to_sky, studio) {
    add_wall(TR_MATERIAL_LAMBERT);
    TrLightComponent *sky = add_light(TR_LIGHT_HEMISPHERE, PI);
    sky->light.color = tr_rgb(BLUE);
    sky->light.ground_color = tr_rgb(RED);
    const uint32_t expected[] = {RED, grey(0.5F) & (RED | BLUE), BLUE};
    for (int i = 0; i < 3; i++) {
        sky->offset.rotation = tr_quat_from_euler(0, (float)(i - 1) * PI / 2, 0);
        shoot();
        assert_color(color_at(0, 0), expected[i]);
    }
}

TEST(point_light_fades_by_its_decay_and_ends_at_its_distance, studio) {
    add_wall(TR_MATERIAL_LAMBERT);
    TrLight *light = &add_light(TR_LIGHT_POINT, PI)->light;
    shoot();
    assert_color(color_at(0, 0), grey(0.25F));
    assert_color(color_at(2, 0), grey(sqrtf(0.5F) / 8));
    light->decay = 1;
    light->distance = 3;
    shoot();
    assert_color(color_at(0, 0), grey(0.5F * powf(1 - 16.0F / 81, 2)));
    assert_color(color_at(2.5F, 0), BLACK);
}

TEST(spot_light_stays_in_its_cone_and_softens_with_penumbra, studio) {
    add_wall(TR_MATERIAL_LAMBERT);
    TrLight *light = &add_light(TR_LIGHT_SPOT, PI)->light;
    light->decay = 0;
    light->angle = PI / 4;
    shoot();
    assert_color(color_at(1.5F, 0), grey(0.8F));
    assert_color(color_at(2.2F, 0), BLACK);
    light->penumbra = 1;
    shoot();
    float t = (0.8F - sqrtf(0.5F)) / (1 - sqrtf(0.5F));
    assert_color(color_at(0, 0), WHITE);
    assert_color(color_at(1.5F, 0), grey(0.8F * t * t * (3 - 2 * t)));
}

// Head on, the highlight is reflectance / (4 pi roughness^4).
TEST(standard_material_has_the_highlight_of_its_roughness_and_metalness, studio) {
    TrMaterial *material = &add_wall(TR_MATERIAL_STANDARD)->material;
    add_light(TR_LIGHT_DIRECTIONAL, 1);
    material->roughness = 0.5F;
    shoot();
    assert_color(color_at(0, 0), grey((1 + 0.04F * 4) / PI));
    material->roughness = material->metalness = 1;
    shoot();
    assert_color(color_at(0, 0), grey(0.25F / PI));
}

TEST(a_back_face_is_lit_from_its_own_side, studio) {
    TrMeshComponent *wall = add_wall(TR_MATERIAL_LAMBERT);
    wall->material.side = TR_SIDE_BOTH;
    wall->offset.rotation = tr_quat_from_euler(PI, 0, 0);
    add_light(TR_LIGHT_DIRECTIONAL, 1);
    shoot();
    assert_color(color_at(0, 0), grey(1 / PI));
}

TEST(a_plane_that_is_mirrored_and_scaled_flat_is_still_lit, studio) {
    add_light(TR_LIGHT_DIRECTIONAL, GLM_PIf);
    add_backdrop()->actor->transform.scale = tr_vec3(-1, 1, 0);
    shoot();
    assert_color(color_at(0, 0), WHITE);
}

TEST(flat_shading_and_missing_normals_use_the_face, studio) {
    TrMeshComponent *mesh = add_triangle(WHITE, tr_vec3(0, 0, 0));
    mesh->material.kind = TR_MATERIAL_LAMBERT;
    add_light(TR_LIGHT_DIRECTIONAL, PI / 2);
    shoot();
    assert_color(color_at(0, 0), grey(0.5F));
    vec3s tilted = tr_vec3(0.8F, 0, 0.6F);
    for (int i = 0; i < 3; i++) {
        tr_list_push(&mesh->geometry.custom.normals, tilted);
    }
    shoot();
    assert_color(color_at(0, 0), grey(0.3F));
    mesh->offset.scale.x = 0.8F / 0.6F; // stretching turns the normal to 45 degrees
    shoot();
    assert_color(color_at(0, 0), grey(sqrtf(0.125F)));
    mesh->material.flat_shading = true;
    shoot();
    assert_color(color_at(0, 0), grey(0.5F));
}

TEST(beyond_the_limit_the_faintest_lights_are_left_out, studio) {
    add_wall(TR_MATERIAL_LAMBERT);
    for (int i = 0; i < TR_MAX_LIGHTS; i++) {
        add_light(TR_LIGHT_POINT, 0.02F)->light.color = tr_rgb(RED);
        add_light(TR_LIGHT_POINT, 4 * PI / TR_MAX_LIGHTS)->light.color = tr_rgb(GREEN);
        add_light(TR_LIGHT_AMBIENT, PI / TR_MAX_LIGHTS)->light.color = tr_rgb(BLUE);
    }
    shoot();
    assert_color(color_at(0, 0), GREEN | BLUE);
}

TEST(a_mirrored_light_shines_the_mirrored_way, studio) {
    add_backdrop();
    TrLightComponent *light = add_light(TR_LIGHT_DIRECTIONAL, GLM_PIf);
    light->offset.rotation = tr_quat_from_euler(2 * GLM_PIf / 3, 0, 0);
    shoot();
    assert_color(color_at(0, 0), BLACK);
    light->actor->transform.scale.z = -1;
    shoot();
    assert_color(color_at(0, 0), grey(0.5F));
}
