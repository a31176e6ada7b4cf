// Saves and loads that game code asks for, the instance alone, and misuse. Every file here is in memory.
#include "diary.gen.h"

#include <troupe/save.h>

#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "support/test.h"

#define QUICK "user://slots/quick.save"
#define assert_contains(text, part) assert_non_null(strstr(text, part))

typedef struct Host {
    TrEngine *engine;
    int saved, unsaved, refused;
    char cause[512];
    const char *fallback; // to load when a load fails
} Host;

static void on_saved(const TrSaveFinishedEvent *event, void *user) {
    Host *host = user;
    host->saved += event->ok;
    host->unsaved += !event->ok;
    (void)snprintf(host->cause, sizeof host->cause, "%s", tr_str(event->cause));
}

static void on_refused(const TrLoadFailedEvent *event, void *user) {
    Host *host = user;
    host->refused++;
    (void)snprintf(host->cause, sizeof host->cause, "%s", tr_str(event->cause));
    if (host->fallback) {
        tr_engine_request_load(host->engine, host->fallback);
    }
}

static int start(void **state) {
    Host *host = *state = test_calloc(1, sizeof *host);
    host->engine = tr_engine_create(&diary_game);
    tr_engine_subscribe(host->engine, TrSaveFinishedEvent, on_saved, host);
    tr_engine_subscribe(host->engine, TrLoadFailedEvent, on_refused, host);
    return !tr_engine_initialize(host->engine);
}

static int stop(void **state) {
    tr_engine_destroy(((Host *)*state)->engine);
    test_free(*state);
    return 0;
}

FIXTURE(diary, start, stop);

static void press(Host *host, TrAction action) {
    tr_engine_inject_action(host->engine, 0, action, 1);
    assert_true(tr_engine_advance(host->engine, 1));
}

TEST(a_quick_load_goes_back_once_and_emits_nothing, diary) {
    Host *host = *state;
    press(host, ACTION_SAVE);
    uint64_t hash = tr_engine_hash(host->engine);
    assert_true(tr_engine_advance(host->engine, 5));
    press(host, ACTION_LOAD);
    assert_int_equal(tr_engine_hash(host->engine), hash);
    assert_true(tr_engine_advance(host->engine, 3));
    assert_int_equal(tr_engine_frame(host->engine), 4);
    assert_int_equal(host->saved, 1);
    assert_int_equal(host->unsaved + host->refused, 0);
    assert_string_equal(host->cause, "");
}

TEST(a_refused_load_is_an_event_that_names_the_file, diary) {
    Host *host = *state;
    press(host, ACTION_LOAD);
    assert_int_equal(host->refused, 1);
    assert_contains(host->cause, QUICK ": there is no such file");
    assert_int_equal(tr_engine_frame(host->engine), 1);
    assert_false(tr_engine_save_result(host->engine).ok);
}

TEST(a_listener_can_fall_back_on_another_file_in_the_same_frame, diary) {
    Host *host = *state;
    host->fallback = "user://backup.save";
    assert_true(tr_engine_save(host->engine, host->fallback));
    press(host, ACTION_LOAD);
    assert_int_equal(tr_engine_frame(host->engine), 0);
    assert_int_equal(host->saved, 0);
}

TEST(a_listener_that_keeps_asking_fails_the_frame, diary) {
    Host *host = *state;
    host->fallback = QUICK;
    tr_engine_request_load(host->engine, QUICK);
    assert_false(tr_engine_advance(host->engine, 1));
    assert_contains(tr_engine_error(host->engine)->message, "the limit is 64");
    assert_true(tr_engine_advance(host->engine, 1));
    assert_int_equal(host->refused, 64);
}

TEST(a_crowd_that_asks_for_one_save_gets_one, diary) {
    Host *host = *state;
    for (int i = 0; i < 1000; i++) {
        tr_engine_request_save(host->engine, QUICK);
    }
    assert_true(tr_engine_advance(host->engine, 2));
    assert_int_equal(host->saved, 1);
}

TEST(a_request_made_while_starting_is_served_before_the_first_frame, diary) {
    TrEngine *engine = tr_engine_create(&diary_game);
    tr_engine_request_save(engine, QUICK);
    assert_true(tr_engine_initialize(engine));
    assert_true(tr_engine_load(engine, QUICK));
    tr_engine_destroy(engine);
}

TEST(no_path_leads_out_of_the_data_folder, diary) {
    Host *host = *state;
    const char *paths[] = {NULL,        "",          "user://",     "user://../a", "user://a/../../b",
                           "user:///a", "user://a/", "user://..\\a"};
    int count = sizeof paths / sizeof *paths;
    for (int i = 0; i < count; i++) {
        tr_engine_request_save(host->engine, paths[i]);
        assert_true(tr_engine_advance(host->engine, 1));
    }
    assert_int_equal(host->unsaved, count);
    assert_true(tr_engine_save(host->engine, "user://...a/b..c"));
}

TEST(engines_do_not_share_their_files, diary) {
    Host *host = *state;
    assert_true(tr_engine_save(host->engine, QUICK));
    TrEngine *other = tr_engine_create(&diary_game);
    assert_false(tr_engine_load(other, QUICK));
    assert_true(tr_engine_initialize(other));
    tr_engine_destroy(other);
}

TEST(the_last_result_can_name_the_next_file, diary) {
    Host *host = *state;
    assert_true(tr_engine_save(host->engine, QUICK));
    assert_true(tr_engine_load(host->engine, tr_engine_save_result(host->engine).path));
    assert_string_equal(tr_engine_save_result(host->engine).path, QUICK);
}

static void load_on_the_spot(const TrSaveFinishedEvent *event, void *engine) {
    assert_false(tr_engine_load(engine, tr_str(event->path)));
    assert_contains(tr_engine_save_result(engine).cause, "use tr_engine_request_load");
}

static void save_on_the_spot(const TrLoadFailedEvent *event, void *engine) {
    assert_false(tr_engine_save(engine, tr_str(event->path)));
    assert_contains(tr_engine_save_result(engine).cause, "use tr_engine_request_save");
}

TEST(a_callback_cannot_save_or_load_on_the_spot, diary) {
    TrEngine *engine = ((Host *)*state)->engine;
    tr_engine_subscribe(engine, TrSaveFinishedEvent, load_on_the_spot, engine);
    tr_engine_subscribe(engine, TrLoadFailedEvent, save_on_the_spot, engine);
    tr_engine_request_load(engine, QUICK);
    assert_false(tr_engine_advance(engine, 1));
    assert_string_equal(tr_engine_error(engine)->message, "tr_engine_save cannot be called from a callback");
    tr_engine_request_save(engine, QUICK);
    assert_false(tr_engine_advance(engine, 1));
    assert_string_equal(tr_engine_error(engine)->message, "tr_engine_load cannot be called from a callback");
}

TEST(nothing_is_saved_before_the_game_starts, diary) {
    TrEngine *engine = tr_engine_create(&diary_game);
    assert_false(tr_engine_save_result(engine).ok);
    assert_false(tr_engine_save(engine, QUICK));
    assert_contains(tr_engine_save_result(engine).cause, QUICK);
    assert_false(tr_engine_save_instance(engine));
    assert_false(tr_engine_load_instance(engine));
    assert_contains(tr_engine_save_result(engine).cause, "tr_engine_initialize");
    tr_engine_destroy(engine);
}

TEST(the_instance_comes_back_without_the_world, diary) {
    TrEngine *engine = ((Host *)*state)->engine;
    Shelf *shelf = tr_cast(Shelf, tr_engine_instance(engine));
    shelf->visits = 7;
    assert_false(tr_engine_load_instance(engine));
    assert_true(tr_engine_save_instance(engine));
    shelf->visits = 8;
    assert_true(tr_engine_advance(engine, 3));
    assert_true(tr_engine_load_instance(engine));
    assert_int_equal(shelf->visits, 7);
    assert_int_equal(tr_engine_frame(engine), 3);
}
