// A collider takes part exactly while its model is loaded, however that came about.
#include "trials.h"

#include <troupe/assets.h>

static bool is_solid(TrEngine *engine) {
    return tr_world_raycast(tr_engine_world(engine), tr_vec3(24, 9, 4), tr_vec3(0, -1, 0), 99).actor != NULL;
}

static void expect_solid(TrEngine *engine, bool solid) {
    assert_int_equal(is_solid(engine), solid);
    assert_true(tr_engine_advance(engine, 2));
    assert_int_equal(is_solid(engine), solid);
}

static void follow_a_late_model(bool fixed, bool asks_at_once) {
    TrEngine *engine = tr_engine_create(&fair_game, .level = LEVEL_VOID);
    assert_true(tr_engine_initialize(engine));
    fair_of(tr_engine_world(engine))->still = true;
    tr_world_open(tr_engine_world(engine), LEVEL_VOID);
    assert_true(tr_engine_advance(engine, 1));
    tr_world_spawn(tr_engine_world(engine), Stage, .transform.position.x = 20)->hull.fixed = fixed;
    expect_solid(engine, false);
    fair_of(tr_engine_world(engine))->souvenir = ASSET_STAGE; // which keeps a model, and loads none
    assert_true(tr_engine_save(engine, "user://scenery") && tr_engine_load(engine, "user://scenery"));
    expect_solid(engine, false);
    TrSnapshot *without = tr_snapshot_create(engine), *with = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(without));

    assert_int_equal(tr_engine_load_model(engine, "stage.glb"), ASSET_STAGE);
    assert_true(!asks_at_once || is_solid(engine));
    assert_true(tr_snapshot_take(with));
    expect_solid(engine, true);
    for (int lap = 0; lap < 2; lap++) {
        assert_true(tr_snapshot_restore(without));
        expect_solid(engine, false);
        assert_true(tr_snapshot_restore(with));
        expect_solid(engine, true);
    }
    assert_true(tr_engine_save(engine, "user://scenery") && tr_engine_load(engine, "user://scenery"));
    expect_solid(engine, true);
    tr_snapshot_destroy(without);
    tr_snapshot_destroy(with);
    tr_engine_destroy(engine);
}

TEST(a_collider_follows_its_model_through_loads_and_restores) {
    if (!WITH_MODELS) {
        skip();
    }
    for (int variant = 0; variant < 4; variant++) {
        follow_a_late_model(variant & 1, variant & 2);
    }
}
