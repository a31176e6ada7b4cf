// Known values in each kind of file that make_models.py writes.
#include "studio.h"
#include "systems/assets/assets.h"
#include "systems/model/pose.h"

static const TrModelData *load(const char *path) {
    const TrModelData *model = tr_assets_model(studio.engine, tr_engine_load_model(studio.engine, path));
    assert_non_null(model);
    return model;
}

static void expect_square(const char *path) {
    static const float corners[6][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};
    const TrModelData *model = load(path);
    const TrModelPrimitive *square = model->primitives;
    assert_int_equal(square->index_count, 6);
    for (int i = 0; i < 6; i++) {
        const TrModelVertex *vertex = &square->vertices[square->indices[i]];
        assert_vec3(glms_vec3_mul(vertex->position, model->nodes[0].rest.scale), corners[i][0] / 2, corners[i][1] / 2,
                    0);
        assert_vec3(glms_vec3(vertex->color), 1, 0.2, 0);
    }
}

TEST(draco_is_decoded, studio) {
    expect_square("with_draco.glb");
}

TEST(meshopt_is_decoded, studio) {
    expect_square("with_meshopt.glb");
}

TEST(an_accessor_may_be_quantized_interleaved_sparse_and_unaligned, studio) {
    expect_square("awkward.glb");
}

TEST(every_instance_is_solid_where_it_is_placed, studio) {
    make_solid("forest.glb");
    assert_float_equal(ray_length(tr_vec3(0, 10, 5), TR_FORWARD), 5, 1e-4);
    assert_float_equal(ray_length(tr_vec3(5.4F, 11.4F, 5), TR_FORWARD), 5, 1e-4);
    assert_float_equal(ray_length(tr_vec3(2, 10, 5), TR_FORWARD), -1, 0);
    assert_float_equal(ray_length(tr_vec3(20, 10, 0.4F), tr_vec3(-1, 0, 0)), 12, 1e-3);
}

TEST(a_vertex_follows_more_than_four_joints, studio) {
    make_solid("spider.glb");
    assert_float_equal(ray_length(tr_vec3(0, 0, 10), TR_FORWARD), 10 - (0.1 * 21 + 0.3 * 7), 1e-4);
    assert_int_equal(load("spider.glb")->primitives->vertices->joints[0], 7);
}

TEST(points_and_lines_are_listed_and_are_not_solid, studio) {
    static const uint32_t points[] = {0, 1, 2, 3}, loop[] = {0, 1, 1, 2, 2, 3, 3, 0}, counts[] = {4, 4, 8, 6};
    const TrModelPrimitive *wires = load("wires.glb")->primitives;
    for (int i = 0; i < 4; i++) {
        assert_true(wires[i].unlit && wires[i].mode == (i ? TR_MODEL_LINES : TR_MODEL_POINTS));
        assert_int_equal(wires[i].index_count, counts[i]);
        assert_memory_equal(wires[i].indices, i < 2 ? points : loop, counts[i] * sizeof(uint32_t));
    }
    make_solid("wires.glb");
    assert_float_equal(ray_length(tr_vec3(0.2F, -0.2F, 5), TR_FORWARD), -1, 0);
}

TEST(each_face_of_a_strip_is_flat, studio) {
    const TrModelPrimitive *bent = &load("wires.glb")->primitives[4];
    for (int i = 0; i < 6; i++) {
        float slant = i < 3 ? 0 : 0.70711F;
        assert_vec3(bent->vertices[bent->indices[i]].normal, slant, slant, i < 3);
    }
}

TEST(a_morphed_flat_face_has_the_normal_and_the_bounds_of_its_new_shape, studio) {
    const TrModelPrimitive *square = load("face.glb")->primitives;
    assert_vec3(glms_vec3_add(square->vertices->normal, square->morphs[1].normals[0]), 0, -0.70711, 0.70711);
    assert_true(square->max.z >= 2 * 4 && square->min.z <= 0);
}

TEST(each_texture_has_its_own_coordinates_and_transform, studio) {
    const TrModelData *model = load("layered.glb");
    const TrModelPrimitive *card = model->primitives;
    const TrModelMaterial *material = model->materials;
    assert_true(material->color_texture.uv_set == 0 && material->normal_texture.uv_set == 0);
    assert_true(material->occlusion_texture.uv_set == 1 && card->more_uv_sets == 1);
    assert_vec3(tr_vec3(card->vertices[3].uv.x, card->more_uvs[3].x, card->more_uvs[3].y), 2, 0, 7);
    assert_vec3(material->color_texture.to_u, 1, 0, 0);
    assert_vec3(material->occlusion_texture.to_u, 0, 3, 0.5);
    assert_vec3(material->occlusion_texture.to_v, -2, 0, 0.25);
    assert_true(material->color_texture.no_mipmaps);
}

TEST(tangents_occlusion_glass_and_webp_are_read, studio) {
    const TrModelData *model = load("layered.glb");
    const TrModelMaterial *material = model->materials;
    assert_vec3(glms_vec3(model->primitives->tangents[2]), 0, 1, 0);
    assert_vec3(tr_vec3(model->primitives->tangents[2].w, material->occlusion_strength, material->transmission), -1,
                0.5, 0.75);
    assert_vec3(material->emissive, 4, 2, 0);
    assert_memory_equal(model->images[material->emissive_texture.image]->pixels, "\x0A\x14\x1E\xFF", 4);
}

TEST(specular_glossiness_becomes_paint_or_metal, studio) {
    const TrModelData *model = load("glossy.glb");
    const TrModelMaterial *paint = model->materials, *gold = paint + 1, *mapped = paint + 2;
    assert_vec3(glms_vec3(paint->color), 0.5, 0, 0);
    assert_vec3(tr_vec3(paint->metalness, paint->roughness, gold->roughness), 0, 0.75, 0);
    assert_vec3(glms_vec3(gold->color), 1, 0.75, 0.25);
    assert_float_equal(gold->metalness, 1, 1e-4);
    assert_memory_equal(model->images[mapped->color_texture.image]->pixels, "\0\xC8\0\x80\xF0\xF0\xF0\xFF", 8);
    assert_memory_equal(model->images[mapped->metal_rough_texture.image]->pixels, "\xFF\xC8\0\xFF\xFF\0\xFF\xFF", 8);
    assert_null(model->images[0]);
}
