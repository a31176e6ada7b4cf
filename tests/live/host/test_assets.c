#include "rig.h"

#include "os/disk.h"
#include "os/folders.h"
#include "systems/assets/assets.h"
#include "systems/collision/collision.h"

static void put(const char *name, const void *bytes, size_t size) {
    char path[1024];
    (void)snprintf(path, sizeof path, "%s/live_host.assets/%s", FILES, name);
    tr_disk_make_folders(path);
    assert_int_equal(tr_disk_replace(path, bytes, size).status, TR_FILE_OK);
}

static void put_font(bool is_cut) {
    TrFileOutcome font = tr_disk_read(FONT, (TrFileGate){.limit = 1 << 28});
    put("type.ttf", font.bytes, is_cut ? 5 : font.size);
    tr_file_outcome_free(&font);
}

static const TrTriangleMesh *wall_mesh(void) {
    const TrCollision *collision = tr_collision_of(&engine()->world);
    for (size_t id = 1; id < collision->bodies.count; id++) {
        if (collision->bodies.items[id].mesh) {
            return collision->bodies.items[id].mesh->triangles;
        }
    }
    return NULL;
}

TEST(only_what_has_changed_is_made_again, before) {
    put_font(false);
    TrAsset font = tr_engine_load_font(engine(), "type.ttf");
    uint64_t serial = tr_assets_serial(engine(), font);
    run(2);
    const TrTriangleMesh *mesh = wall_mesh();
    assert_true(serial && mesh);
    assert_true(give("after"));
    run(2);
    assert_ptr_equal(wall_mesh(), mesh);
    assert_int_equal(tr_assets_serial(engine(), font), serial);
    assert_int_equal(rig.live.library.decodings, 1);

    put_font(true);
    assert_true(give_message(json_pack("{s[s]}", "assets", "type.ttf")));
    assert_holds(tr_live_status(&rig.live).error, "type.ttf");
    assert_int_equal(tr_assets_serial(engine(), font), serial);
    put_font(false);
    assert_true(give_message(json_pack("{s[s]}", "assets", "type.ttf")));
    assert_string_equal(tr_live_status(&rig.live).error, "");
    assert_true(tr_assets_serial(engine(), font) > serial);
}

TEST(a_file_that_construct_has_begun_to_load_is_loaded) {
    put_font(false);
    open_rig((char *[]){"--level", "underground", NULL});
    controls.trolls_have_runes = true;
    assert_true(give("before") && give("after"));
    TrAsset runes = FIELD(TrAsset, named("elder"), "runes");
    assert_true(tr_engine_asset_loaded(engine(), runes));
    assert_string_equal(tr_assets_path(engine(), runes), "type.ttf");
    assert_int_equal(close_rig(), 0);
}

static void put_floor(float height) {
    static const char MODEL[] =
        "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0]}],\"nodes\":[{\"mesh\":0}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\","
        "\"min\":[-9,0,-9],\"max\":[9,9,9]}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"
        "\"buffers\":[{\"uri\":\"../data/floor.bin\",\"byteLength\":36}]}";
    put("models/floor.gltf", MODEL, strlen(MODEL));
    put("data/floor.bin", (float[]){-9, height, -9, 0, height, 9, 9, height, -9}, 9 * sizeof(float));
}

static float height_of_floor(void) {
    return tr_world_raycast(&engine()->world, tr_vec3(30, 20, 0), tr_vec3(0, -1, 0), 50).point.y;
}

TEST(a_collider_follows_the_buffer_of_its_model, before) {
    put_floor(2);
    TrAsset model = tr_engine_load_model(engine(), "models/floor.gltf");
    if (!model) {
        skip(); // a build without models
    }
    TrShape *shape = field_of(named("spare"), "solid.shape");
    shape->kind = TR_SHAPE_MODEL;
    shape->model.model = model;
    run(2);
    assert_float_equal(height_of_floor(), 2, 1e-4);
    put_floor(5);
    assert_true(give_message(json_pack("{s[s]}", "assets", "data/floor.bin")));
    assert_float_equal(height_of_floor(), 5, 1e-4);
}
