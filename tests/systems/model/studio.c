#include "studio.h"

#include <string.h>

Studio studio;

int studio_open(void **state) {
    studio.engine = tr_engine_create(&studio_game, .step = 0.1);
    assert_true(tr_engine_initialize(studio.engine));
    assert_true(tr_engine_asset_loaded(studio.engine, ASSET_ROBOT));
    studio.world = tr_engine_world(studio.engine);
    studio.robot = tr_world_spawn(studio.world, Robot);
    studio.body = &studio.robot->body;
    return 0;
}

int studio_close(void **state) {
    tr_engine_destroy(studio.engine);
    return 0;
}

void run_frames(uint64_t count) {
    if (!tr_engine_advance(studio.engine, count)) {
        fail_msg("%s", tr_engine_error(studio.engine)->message);
    }
}

void expect_error(const char *message) {
    assert_false(tr_engine_advance(studio.engine, 1));
    const char *actual = tr_engine_error(studio.engine)->message;
    if (!strstr(actual, message)) {
        fail_msg("the error was: %s", actual);
    }
}

vec3s node_position(const char *node) {
    return tr_model_node_world_transform(studio.body, node).position;
}

void make_solid(const char *path) {
    TrAsset model = tr_engine_load_model(studio.engine, path);
    assert_int_not_equal(model, 0);
    tr_world_spawn(studio.world, Prop)->hull.shape = (TrShape){.kind = TR_SHAPE_MODEL, .model.model = model};
    run_frames(1);
}

float ray_length(vec3s from, vec3s direction) {
    TrQueryHit hit = tr_world_raycast(studio.world, from, direction, 99);
    return hit.actor ? hit.distance : -1;
}
