#include "scene.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PATH FILES "/round_trip.save"

static TrEngine *load_afresh(const char *path) {
    TrEngine *engine = tr_engine_create(&voyage_game);
    tr_engine_load(engine, path);
    assert_string_equal(tr_engine_save_result(engine).cause, "");
    assert_string_equal(tr_engine_save_result(engine).notes, "");
    return engine;
}

static TrEngine *copy_of(TrEngine *engine) {
    assert_true(tr_engine_save(engine, PATH));
    return load_afresh(PATH);
}

// Destroys both.
static void expect_same_future(TrEngine *a, TrEngine *b) {
    for (int frame = 0; frame < 60; frame++) {
        assert_int_equal(tr_engine_hash(a), tr_engine_hash(b));
        assert_true(tr_engine_advance(a, 1) && tr_engine_advance(b, 1));
    }
    tr_engine_destroy(a);
    tr_engine_destroy(b);
}

TEST(a_loaded_game_saves_the_same_text_and_has_the_same_future) {
    TrEngine *engine = play_scene();
    assert_true(tr_engine_save(engine, FILES "/fresh.save"));
    TrEngine *loaded = load_afresh(FILES "/fresh.save");
    assert_true(tr_engine_save(loaded, PATH));
    char *first = read_text(FILES "/fresh.save");
    char *second = read_text(PATH);
    assert_string_equal(first, second);
    free(first);
    free(second);
    expect_same_future(engine, loaded);
}

static void expect_the_scene(const char *path) {
    TrEngine *engine = load_afresh(path);
    assert_int_equal(tr_engine_frame(engine), 10);
    Boat *ark = find_boat(engine, "ark");
    assert_true(tr_engine_advance(engine, 20));
    assert_int_equal(ark->rung, 3);
    assert_true(tr_engine_advance(engine, 15));
    assert_null(find_boat(engine, "ark"));
    tr_engine_destroy(engine);
}

// Never write these files again: they stand for those that players keep.
TEST(the_fixtures_load_whole) {
    expect_the_scene(FIXTURES "/version1.save");
    expect_the_scene(FIXTURES "/version2.save");
    expect_same_future(load_afresh(FIXTURES "/version1.save"), load_afresh(FIXTURES "/version2.save"));
}

TEST(the_version_2_instance_file_loads_whole) {
    char *text = read_text(FIXTURES "/version2_instance.save");
    write_bytes(FILES "/instance.save", text, strlen(text));
    free(text);
    TrEngine *engine = tr_engine_create(&voyage_game, .user_folder = FILES);
    assert_true(tr_engine_initialize(engine) && tr_engine_load_instance(engine));
    assert_string_equal(tr_engine_save_result(engine).notes, "");
    assert_int_equal(tr_cast(Log, tr_engine_instance(engine))->best, 99);
    assert_string_equal(tr_str(tr_cast(Log, tr_engine_instance(engine))->heard), "land ho");
    tr_engine_destroy(engine);
}

TEST(a_running_game_keeps_its_instance_and_the_hosts_references) {
    TrEngine *engine = play_scene();
    TrGameInstance *instance = tr_engine_instance(engine);
    BoatRef brig = tr_ref(Boat, find_boat(engine, "brig"));
    TrEngine *copy = copy_of(engine);
    assert_true(tr_engine_advance(engine, 50));
    assert_true(tr_engine_load(engine, PATH));
    assert_ptr_equal(tr_engine_instance(engine), instance);
    assert_ptr_equal(tr_get(Boat, tr_engine_world(engine), brig), find_boat(engine, "brig"));
    expect_same_future(engine, copy);
}

TEST(what_the_host_left_pending_is_saved) {
    TrEngine *engine = play_scene();
    TrWorld *world = tr_engine_world(engine);
    tr_game_mode_remove_controller(tr_world_mode(world), find_boat(engine, "brig")->controller);
    tr_actor_destroy(find_boat(engine, "ark"));
    level_lagoon_open(world, .leg = 4);
    TrEngine *loaded = copy_of(engine);
    assert_true(tr_engine_advance(engine, 1) && tr_engine_advance(loaded, 1));
    assert_int_equal(tr_cast(Trip, tr_world_mode(tr_engine_world(loaded)))->options.leg, 4);
    expect_same_future(engine, loaded);
}

TEST(every_number_and_string_comes_back_bit_for_bit) {
    TrEngine *engine = play_scene();
    Oddity *odd = tr_world_spawn(tr_engine_world(engine), Oddity);
    const float floats[] = {NAN, -NAN, -0.0f, INFINITY, -INFINITY, FLT_MAX, FLT_TRUE_MIN, 0.1f, 7.038531e-26f, 1e10f};
    const double doubles[] = {NAN, -NAN, -0.0, -INFINITY, DBL_MAX, DBL_TRUE_MIN, 0.1, 1e22};
    for (size_t i = 0; i < sizeof floats / sizeof *floats; i++) {
        tr_list_push(&odd->floats, floats[i]);
    }
    for (size_t i = 0; i < sizeof doubles / sizeof *doubles; i++) {
        tr_list_push(&odd->doubles, doubles[i]);
    }
    for (uint64_t i = 0, bits = 1; i < 2000; i++) {
        bits = bits * UINT64_C(6364136223846793005) + 1442695040888963407;
        tr_list_push(&odd->floats, 0);
        tr_list_push(&odd->doubles, 0);
        memcpy(&odd->floats.items[odd->floats.count - 1], (char *)&bits + 4, sizeof(float));
        memcpy(&odd->doubles.items[odd->doubles.count - 1], &bits, sizeof bits);
    }
    const char *texts[] = {"", "\"quoted\"\\\r\n", "caf\xc3\xa9", "\xff\xc3(", "NaN", "[[{{"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        tr_list_push(&odd->texts, tr_string_view(texts[i]));
    }
    tr_string_format(&odd->texts.items[0], "a%cb", 0);
    odd->most = UINT64_MAX;
    odd->least = INT64_MIN;
    odd->rank = (Rank)-1;
    odd->stage = 77;

    TrEngine *loaded = copy_of(engine);
    int found = 0;
    TR_EACH(Oddity, same, tr_world_actors(tr_engine_world(loaded))) {
        assert_memory_equal(same->floats.items, odd->floats.items, odd->floats.count * sizeof(float));
        assert_memory_equal(same->doubles.items, odd->doubles.items, odd->doubles.count * sizeof(double));
        for (size_t i = 0; i < odd->texts.count; i++) {
            TrString text = odd->texts.items[i];
            assert_memory_equal(tr_str(same->texts.items[i]), tr_str(text), tr_string_length(text) + 1);
        }
        assert_true(same->most == UINT64_MAX && same->least == INT64_MIN && same->rank == (Rank)-1);
        assert_int_equal(same->stage, 77);
        found++;
    }
    assert_int_equal(found, 1);
    expect_same_future(engine, loaded);
}

static void expect_new_hash(TrEngine *engine, uint64_t *last) {
    assert_int_not_equal(tr_engine_hash(engine), *last);
    *last = tr_engine_hash(engine);
}

TEST(the_hash_follows_state_and_not_caches) {
    TrEngine *engine = play_scene();
    TrWorld *world = tr_engine_world(engine);
    Boat *ark = find_boat(engine, "ark");
    uint64_t hash = tr_engine_hash(engine);
    (void)tr_ref(Lamp, &ark->spare);
    assert_int_equal(tr_engine_hash(engine), hash);
    ark->weather.fog.reach++;
    expect_new_hash(engine, &hash);
    tr_string_set(&ark->cargo.items[0].label, "teb");
    expect_new_hash(engine, &hash);
    tr_actor_remove_tag(ark, TAG_CURSED);
    expect_new_hash(engine, &hash);
    tr_world_clear_timer(world, ark->alarm);
    expect_new_hash(engine, &hash);
    (void)tr_world_random(world);
    expect_new_hash(engine, &hash);
    tr_world_camera(world)->fov++;
    expect_new_hash(engine, &hash);
    tr_engine_destroy(engine);
}

// Gives how many bytes it tried.
static int expect_each_byte_hashed(TrEngine *engine, const TrField *fields, uint32_t count, char *start) {
    const uint64_t hash = tr_engine_hash(engine);
    int tried = 0;
    for (const TrField *field = fields; field < fields + count; field++) {
        TrKind kind = !field->type || field->flags & TR_FIELD_TRANSIENT ? TR_KIND_OPAQUE : field->type->kind;
        if (kind == TR_KIND_STRUCT || kind == TR_KIND_UNION) {
            tried += expect_each_byte_hashed(engine, field->type->fields, field->type->count, start + field->offset);
        }
        bool plain = kind == TR_KIND_BOOL || kind == TR_KIND_INT || kind == TR_KIND_FLOAT || kind == TR_KIND_VECTOR;
        for (uint32_t at = field->offset; plain && at < field->offset + field->type->size; at++, tried++) {
            start[at] ^= 1;
            assert_int_not_equal(tr_engine_hash(engine), hash);
            start[at] ^= 1;
        }
    }
    return tried;
}

TEST(any_byte_of_a_number_that_leaves_its_default_changes_the_hash) {
    TrEngine *engine = play_scene();
    TrWorld *world = tr_engine_world(engine);
    Boat *boat = tr_world_spawn(world, Boat);
    void *objects[] = {boat, &boat->spare, &boat->keel, tr_world_spawn(world, Oddity)};
    for (size_t i = 0; i < sizeof objects / sizeof *objects; i++) {
        const TrClass *type = ((TrObject *)objects[i])->tr_class;
        int tried = 0;
        for (uint32_t depth = 1; depth <= type->depth; depth++) {
            const TrClass *owner = type->ancestors[depth];
            tried += expect_each_byte_hashed(engine, owner->fields, owner->field_count, objects[i]);
        }
        assert_true(tried > (int)sizeof(TrTransform));
    }
    tr_engine_destroy(engine);
}

TEST(the_instance_alone_leaves_its_references_as_they_are) {
    TrEngine *engine = play_scene();
    Log *log = tr_cast(Log, tr_engine_instance(engine));
    assert_true(tr_engine_save_instance(engine));
    uint64_t hash = tr_engine_hash(engine);
    log->best = 0;
    tr_string_set(&log->heard, "noise");
    assert_true(tr_engine_load_instance(engine));
    assert_int_equal(log->best, 99);
    assert_int_equal(tr_engine_hash(engine), hash);
    tr_engine_destroy(engine);
}
