// What format 2 leaves to a class's defaults, and its lists that are read a piece at a time.
#include "scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATH FILES "/defaults.save"

static size_t saved_size(TrEngine *engine) {
    assert_true(tr_engine_save(engine, PATH));
    char *text = read_text(PATH);
    size_t size = strlen(text);
    free(text);
    return size;
}

// Replaces the first `old` that follows `after`.
static void edit(const char *after, const char *old, const char *with) {
    char *text = read_text(PATH);
    const char *game = strstr(text, "  \"game\"");
    const char *at = strstr(strstr(game, after), old);
    assert_non_null(at);
    TrString result = {0};
    tr_string_format(&result, "{\n  \"troupe_save\": 2,\n  \"checksum\": \"none\",\n%.*s%s%s", (int)(at - game), game,
                     with, at + strlen(old));
    write_bytes(PATH, tr_str(result), tr_string_length(result));
    tr_string_free(&result);
    free(text);
}

TEST(an_actor_at_its_defaults_takes_a_short_line) {
    TrEngine *engine = play_scene();
    size_t size = saved_size(engine);
    for (int i = 0; i < 100; i++) {
        tr_world_spawn(tr_engine_world(engine), Boat)->transform.position.x = (float)(10 + 10 * i);
    }
    assert_true(tr_engine_advance(engine, 1));
    assert_in_range(saved_size(engine) - size, 100 * 30, 100 * 130);
    tr_engine_destroy(engine);
}

TEST(what_only_compares_equal_to_its_default_is_written) {
    TrEngine *engine = play_scene();
    Boat *brig = find_boat(engine, "brig");
    brig->single = brig->transform.position.y = brig->weather.gale.knots = -0.0f;
    tr_string_format(&brig->motto, "%c", 0);
    assert_true(tr_engine_save(engine, PATH) && tr_engine_load(engine, PATH));
    brig = find_boat(engine, "brig");
    assert_true(signbit(brig->single) && signbit(brig->transform.position.y) && signbit(brig->weather.gale.knots));
    assert_int_equal(tr_string_length(brig->motto), 1);
    tr_engine_destroy(engine);
}

TEST(the_files_defaults_win_over_the_schemas) {
    TrEngine *engine = play_scene();
    find_boat(engine, "brig")->transform.position.x = 4;
    assert_true(tr_engine_save(engine, PATH));
    edit("\"defaults\"", "\"whole\": 0", "\"whole\": 8, \"anchor\": 1");
    edit("\"defaults\"", "\"scale\": [1.0", "\"scale\": [2.0");
    edit("\"defaults\"", "\"oil\": 0", "\"oil\": 5");
    edit("\"defaults\"", "\"tags\": []", "\"tags\": [\"friend\"]");
    edit("\"defaults\"", "\"consort\": null", "\"consort\": {\"@object\": 4}");
    edit("\"defaults\"", "\"berth\": 0", "\"berth\": \"no boat has this\"");
    assert_true(tr_engine_load(engine, PATH));
    assert_string_equal(tr_engine_save_result(engine).notes,
                        "Boat.anchor: there is no such field any more; its value is dropped\n");
    Boat *ark = find_boat(engine, "ark");
    Boat *brig = find_boat(engine, "brig");
    assert_true(ark->whole == 1000 && ark->lamp.oil == 9 && !tr_actor_has_tag(ark, TAG_FRIEND));
    assert_true(brig->whole == 8 && brig->lamp.oil == 5 && tr_actor_has_tag(brig, TAG_FRIEND));
    assert_true(brig->transform.position.x == 4 && brig->transform.scale.x == 2);
    assert_ptr_equal(tr_get(TrActor, tr_engine_world(engine), brig->consort), ark);
    tr_engine_destroy(engine);
}

static int line_of(const char *sought) {
    char *text = read_text(PATH);
    int line = 1;
    for (const char *at = strstr(text, sought); at > text; at--) {
        line += *at == '\n';
    }
    free(text);
    return line;
}

TEST(damage_is_found_at_its_line_in_a_list_or_after_one) {
    static const char *const EDITS[][2] = {{"\"brig\"", "\"brig\" \"here\""},
                                           {"{\"class\": \"Wreck\"", "{\"class\": \"Wreck\", \"serial\": 12} {\"here\""
                                                                     ": 1"},
                                           {"\"Gossip\"", "\"Gossip\" \"here\""},
                                           {"\"sink\"", "\"sink\", \"here\": 1, \"here\": 2"}};
    TrEngine *engine = play_scene();
    for (size_t i = 0; i < sizeof EDITS / sizeof *EDITS; i++) {
        (void)remove(PATH);
        assert_true(tr_engine_save(engine, PATH));
        edit("\"actors\"", EDITS[i][0], EDITS[i][1]);
        char cause[40];
        (void)snprintf(cause, sizeof cause, "damaged at line %d,", line_of("\"here\""));
        assert_false(tr_engine_load(engine, PATH));
        if (!strstr(tr_engine_save_result(engine).cause, cause)) {
            fail_msg("%s lacks %s", tr_engine_save_result(engine).cause, cause);
        }
    }
    assert_int_equal(remove(PATH), 0);
    tr_engine_destroy(engine);
}

TEST(a_list_whose_key_has_an_escape_is_read) {
    TrEngine *engine = play_scene();
    uint64_t hash = tr_engine_hash(engine);
    assert_true(tr_engine_save(engine, PATH));
    edit("\"defaults\"", "\"actors\"", "\"\\u0061ctors\"");
    assert_true(tr_engine_load(engine, PATH));
    assert_int_equal(tr_engine_hash(engine), hash);
    tr_engine_destroy(engine);
}

TEST(numbers_have_their_fewest_digits) {
    TrEngine *engine = play_scene();
    Oddity *odd = tr_world_spawn(tr_engine_world(engine), Oddity);
    const float floats[] = {0.1f, -2.5f, 100, 1e6f, 16777216, 0.0001f, 1e-5f, 1e-45f, 3.4028235e38f, 7.038531e-26f};
    const double doubles[] = {0.3, 0.1 + 0.2, 1e14, 1e15, 1e23, 5e-324, 1.7976931348623157e308};
    for (size_t i = 0; i < sizeof floats / sizeof *floats; i++) {
        tr_list_push(&odd->floats, floats[i]);
    }
    for (size_t i = 0; i < sizeof doubles / sizeof *doubles; i++) {
        tr_list_push(&odd->doubles, doubles[i]);
    }
    odd->most = UINT64_C(1) << 53;
    odd->least = -(INT64_C(1) << 53) - 1;
    assert_true(tr_engine_save(engine, PATH));
    char *text = read_text(PATH);
    assert_non_null(strstr(text, "\"most\": 9007199254740992, \"least\": \"-9007199254740993\""));
    assert_non_null(strstr(text, "[0.1, -2.5, 100.0, 1e+06, 16777216.0, 0.0001, 1e-05, 1e-45, 3.4028235e+38, "
                                 "7.0385307e-26]"));
    assert_non_null(strstr(text, "[0.3, 0.30000000000000004, 100000000000000.0, 1e+15, 1e+23, 5e-324, "
                                 "1.7976931348623157e+308]"));
    free(text);
    tr_engine_destroy(engine);
}
