// The shaders themselves. This suite runs once with OpenGL 3.3, and once with ES 3.0.
#include "studio.h"

#include "base/random.h"
#include "platform/offscreen.h"
#include "render/mesh_programs.h"

#include <stdlib.h>

TEST(the_context_is_of_the_kind_that_the_run_asked_for) {
    assert_int_equal(tr_gl_is_es(), getenv("STUDIO_ES") != NULL);
}

// There are too many mixes to try, but these are likely to have every pair of features, each on and off.
TEST(mixes_of_the_features_of_the_mesh_shader_compile) {
    const unsigned of_casters = 1U << TR_MAP_COLOR | TR_FEATURE_MODEL | TR_FEATURE_SKINNED | TR_FEATURE_MORE_JOINTS |
                                TR_FEATURE_MORPHED | TR_FEATURE_CUTOUT | TR_FEATURE_COVERAGE;
    TrMeshPrograms programs = {0};
    uint64_t seed = 14;
    for (int i = 0; i < 8; i++) {
        unsigned mix = i ? (unsigned)tr_random_next(&seed) : TR_FEATURE_SHOW_NORMALS;
        for (int side = 0; side < 2; side++, mix = ~mix) {
            assert_true(tr_mesh_programs_find(&programs, mix & (TR_FEATURE_CASTER - 1)).name);
            assert_true(tr_mesh_programs_find(&programs, (mix & of_casters) | TR_FEATURE_CASTER).name);
        }
    }
    tr_mesh_programs_free(&programs);
}

static TrRenderer *shared_renderer;

// With a renderer that has compiled nothing.
static int open_afresh(void **state) {
    char why[256];
    shared_renderer = studio.renderer;
    studio.renderer = tr_renderer_create(tr_offscreen_gl_function, why, sizeof why);
    return studio_open(state);
}

static int close_afresh(void **state) {
    int result = studio_close(state);
    tr_renderer_destroy(studio.renderer);
    studio.renderer = shared_renderer;
    return result;
}

FIXTURE(afresh, open_afresh, close_afresh);

TEST(what_a_level_may_come_to_show_is_compiled_as_it_opens, afresh) {
    shoot();
    tr_renderer_prepare(studio.renderer, studio.engine);
    tr_world_open(studio.world, LEVEL_NIGHT);
    assert_true(tr_engine_advance(studio.engine, 1));
    studio.world = tr_engine_world(studio.engine);
    add_backdrop();
    TrLightComponent *sun = add_sun();
    shoot();
    uint32_t wall = color_at(0, 0);
    tr_renderer_prepare(studio.renderer, studio.engine);
    size_t programs = tr_renderer_programs(studio.renderer), objects = tr_renderer_gl_objects(studio.renderer);
    shoot();
    assert_int_equal(color_at(0, 0), wall);

    // A class with a cut-out and a spot light, and then every other mix of its lights with the level's.
    Flare *flare = tr_world_spawn(studio.world, Flare);
    TrLightComponent *lamp = add_light(TR_LIGHT_POINT, 1);
    for (int mix = 0; mix < 16; mix++) {
        sun->enabled = mix & 1;
        lamp->enabled = mix & 2;
        flare->bulb.enabled = mix & 4;
        flare->body.opacity = mix & 8 ? 0.5F : 1;
        shoot();
        tr_renderer_prepare(studio.renderer, studio.engine);
        assert_true(mix & 7 ? color_at(1, 0) != BLACK : color_at(1, 0) == BLACK);
    }
    assert_int_equal(tr_renderer_programs(studio.renderer), programs);
    assert_int_equal(tr_renderer_gl_objects(studio.renderer), objects);
}

#if STUDIO_MODELS
TEST(a_model_is_compiled_for_as_it_is_loaded_though_nothing_shows_it, afresh) {
    tr_renderer_expect_play(studio.renderer, &studio_game);
    add_light(TR_LIGHT_AMBIENT, GLM_PIf);
    shoot();
    tr_renderer_prepare(studio.renderer, studio.engine);
    size_t programs = tr_renderer_programs(studio.renderer);
    assert_true(tr_engine_load_model(studio.engine, "limb.glb"));
    tr_renderer_prepare(studio.renderer, studio.engine);
    assert_true(tr_renderer_programs(studio.renderer) > programs);
    programs = tr_renderer_programs(studio.renderer);
    add_model("limb.glb", tr_vec3(0, 0, 0));
    shoot();
    assert_color(color_at(0, 0), WHITE);
    assert_int_equal(tr_renderer_programs(studio.renderer), programs);
}
#endif
