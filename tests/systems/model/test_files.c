// What the renderer is given, which no public call shows.
#include "studio.h"
#include "systems/assets/assets.h"
#include "systems/model/pose.h"

static void expect_card(const char *path) {
    const TrModelData *model = tr_assets_model(studio.engine, tr_engine_load_model(studio.engine, path));
    assert_non_null(model);
    const TrModelPrimitive *card = &model->primitives[model->nodes[0].first_primitive];
    const TrModelMaterial *material = &model->materials[card->material];
    assert_vec3(glms_vec3(material->color), 0.5, 0.25, 1);
    assert_vec3(tr_vec3(material->color.w, material->metalness, material->roughness), 0.75, 0.25, 0.5);
    assert_vec3(material->emissive, 0, 1, 0);
    assert_true(material->alpha == TR_MODEL_ALPHA_MASK && material->double_sided);
    TrModelTexture texture = material->color_texture;
    assert_true(texture.nearest && texture.wrap_u == TR_MODEL_WRAP_CLAMP && texture.wrap_v == TR_MODEL_WRAP_REPEAT);
    assert_memory_equal(model->images[texture.image]->pixels, "\xFF\0\0\xFF\0\xFF\0\xFF", 8);
    assert_int_equal(material->normal_texture.image, TR_MODEL_NONE);
    assert_int_equal(card->index_count, 6);
    for (uint32_t i = 0; i < card->index_count; i++) {
        const TrModelVertex *vertex = &card->vertices[card->indices[i]];
        assert_vec3(vertex->position, vertex->uv.x - 0.5F, 0.5F - vertex->uv.y, 0);
        assert_vec3(vertex->normal, 0, 0, 1);
        assert_vec3(glms_vec3(vertex->color), 1, 0.5, 0);
        assert_float_equal(vertex->color.w, 1, 0);
    }
}

TEST(a_gltf_may_hold_its_data_in_uris, studio) {
    expect_card("inline.gltf");
}

TEST(a_gltf_may_name_files_beside_it, studio) {
    expect_card("card/card.gltf");
}

TEST(strips_and_fans_keep_their_winding, studio) {
    const TrModelData *model = tr_assets_model(studio.engine, ASSET_STAGE);
    assert_int_equal(model->primitive_count, 2);
    for (uint32_t p = 0; p < 2; p++) {
        const TrModelPrimitive *square = &model->primitives[p];
        assert_int_equal(square->index_count, 6);
        for (const uint32_t *at = square->indices; at < square->indices + 6; at += 3) {
            vec3s a = square->vertices[at[0]].position, b = square->vertices[at[1]].position;
            vec3s c = square->vertices[at[2]].position;
            assert_vec3(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)), 0, 0, 1);
        }
    }
}

TEST(a_skinned_vertex_is_where_its_joint_puts_it, studio) {
    const TrModelData *model = tr_assets_model(studio.engine, ASSET_ROBOT);
    tr_model_play(studio.body, "wave", .once = true);
    run_frames(10);
    mat4s matrices[4], joints[2];
    tr_pose_matrices(model, studio.body, matrices);
    tr_pose_joints(&model->skins[0], matrices, joints);
    const TrModelPrimitive *body = &model->primitives[0];
    const TrModelVertex *corner = &body->vertices[body->indices[2]];
    assert_true(body->skinned);
    assert_float_equal(corner->weights[1], 1, 0);
    assert_vec3(glms_mat4_mulv3(joints[corner->joints[1]], corner->position, 1), 0.5, 1.5, 0);
}
