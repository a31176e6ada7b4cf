#include "studio.h"

#include "platform/offscreen.h"

#include <stdio.h>
#include <stdlib.h>

Studio studio;

static void frame_the_world(void) {
    studio.world = tr_engine_world(studio.engine);
    tr_world_camera(studio.world)->projection = TR_PROJECTION_ORTHOGRAPHIC;
}

int studio_open(void **state) {
    (void)state;
    studio.engine = tr_engine_create(&studio_game, .asset_root = STUDIO_ASSETS);
    assert_true(tr_engine_initialize(studio.engine));
    tr_engine_set_antialiasing(studio.engine, false);
    frame_the_world();
    return 0;
}

void reopen_level(void) {
    tr_world_open(studio.world, tr_world_level(studio.world));
    assert_true(tr_engine_advance(studio.engine, 1));
    frame_the_world();
}

int studio_close(void **state) {
    (void)state;
    tr_renderer_forget_assets(studio.renderer);
    tr_engine_destroy(studio.engine);
    return 0;
}

TrMeshComponent *add_mesh(TrGeometryKind kind, uint32_t color, vec3s position) {
    Prop *prop =
        tr_world_spawn(studio.world, Prop, .transform.position = position, .transform.scale = tr_vec3(4, 4, 4));
    prop->body.geometry.kind = kind;
    prop->body.material.kind = TR_MATERIAL_BASIC;
    prop->body.material.color = tr_rgb(color);
    return &prop->body;
}

TrMeshComponent *add_triangle(uint32_t color, vec3s position) {
    TrMeshComponent *mesh = add_mesh(TR_GEOMETRY_CUSTOM, color, position);
    const vec3s corners[] = {{{-0.5F, -0.5F, 0}}, {{0.5F, -0.5F, 0}}, {{0, 0.5F, 0}}};
    for (int i = 0; i < 3; i++) {
        tr_list_push(&mesh->geometry.custom.positions, corners[i]);
    }
    return mesh;
}

TrLightComponent *add_light(TrLightKind kind, float intensity) {
    Lamp *lamp = tr_world_spawn(studio.world, Lamp, .transform.position = tr_vec3(0, 0, 2));
    lamp->bulb.light.kind = kind;
    lamp->bulb.light.intensity = intensity;
    return &lamp->bulb;
}

TrModelComponent *add_model(const char *path, vec3s position) {
    Figure *figure = tr_world_spawn(studio.world, Figure, .transform.position = position);
    figure->body.model = tr_engine_load_model(studio.engine, path);
    assert_true(figure->body.model);
    return &figure->body;
}

TrEnvironmentComponent *add_sky(const char *path) {
    Sky *sky = tr_world_spawn(studio.world, Sky);
    sky->dome.panorama = tr_engine_load_texture(studio.engine, path);
    assert_true(sky->dome.panorama);
    return &sky->dome;
}

TrFogComponent *add_fog(float start, float end) {
    Mist *mist = tr_world_spawn(studio.world, Mist);
    mist->fog.start = start;
    mist->fog.end = end;
    return &mist->fog;
}

TrMeshComponent *add_backdrop(void) {
    TrMeshComponent *wall = add_mesh(TR_GEOMETRY_PLANE, WHITE, tr_vec3(0, 0, 0));
    wall->geometry.plane.size = tr_vec2(20, 20);
    wall->material.kind = TR_MATERIAL_LAMBERT;
    return wall;
}

TrLightComponent *add_sun(void) {
    TrLightComponent *sun = add_light(TR_LIGHT_DIRECTIONAL, GLM_PIf * GLM_SQRT2f);
    sun->actor->transform.rotation = tr_quat_facing(tr_vec3(1, 0, -1));
    sun->light.cast_shadow = true;
    return sun;
}

void shoot_at_size(int width, int height) {
    char why[256] = "";
    free(studio.image.pixels);
    studio.image = (TrImage){.width = width, .height = height};
    if (!tr_capture(studio.renderer, studio.engine, &studio.image, why, sizeof why)) {
        fail_msg("%s", why);
    }
    unsigned (*get_error)(void) = (unsigned (*)(void))tr_offscreen_gl_function("glGetError");
    assert_int_equal(get_error(), 0);
}

void shoot(void) {
    shoot_at_size(200, 100);
}

uint32_t pixel(int x, int y) {
    assert_in_range(x, 0, studio.image.width - 1);
    assert_in_range(y, 0, studio.image.height - 1);
    const uint8_t *at =
        &studio.image.pixels[((studio.image.height - 1 - y) * studio.image.width + x) * TR_IMAGE_CHANNELS];
    assert_int_equal(at[3], 255);
    return (uint32_t)(at[0] << 16 | at[1] << 8 | at[2]);
}

uint32_t color_at(float x, float y) {
    vec2s point = tr_camera_project(tr_world_camera(studio.world), tr_vec3(x, y, 0)).point;
    return pixel((int)point.x, (int)point.y);
}

int covered(void) {
    int count = 0;
    for (int y = 0; y < studio.image.height; y++) {
        for (int x = 0; x < studio.image.width; x++) {
            count += pixel(x, y) != BACKGROUND;
        }
    }
    return count;
}

float green_around(float x, float y) {
    uint32_t sum = 0;
    for (int row = -10; row < 10; row++) {
        for (int column = -10; column < 10; column++) {
            sum += color_at(x + ((float)column + 0.5F) / 10, y + ((float)row + 0.5F) / 10) >> 8 & 255;
        }
    }
    return (float)sum / (400 * 255);
}

uint32_t grey(float linear) {
    return 0x010101 * (uint32_t)lroundf(255 * (1.055F * powf(linear, 1 / 2.4F) - 0.055F));
}

void assert_color_(uint32_t actual, uint32_t expected, const char *file, int line) {
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((int)(actual >> shift & 255) - (int)(expected >> shift & 255)) > 2) {
            print_error("#%06x is not #%06x\n", actual, expected);
            _fail(file, line);
        }
    }
}

int main(int argc, char **argv) {
    char why[1024];
    TrOffscreen *offscreen = tr_offscreen_open(why, sizeof why);
    studio.renderer = offscreen ? tr_renderer_create(tr_offscreen_gl_function, why, sizeof why) : NULL;
    if (!studio.renderer) {
        puts(why);
        return 1;
    }
    int failures = run_all_tests(argc, argv);
    free(studio.image.pixels);
    tr_renderer_destroy(studio.renderer);
    tr_offscreen_close(offscreen);
    return failures > 0;
}
