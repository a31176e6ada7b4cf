#include "desk.h"

static void check_listing_and_deleting(void) {
    assert_int_equal(tr_engine_list_saves(engine, "user://").count, 0);
    assert_true(tr_engine_save(engine, "user://b.save") && tr_engine_save(engine, "user://a.save"));
    assert_true(tr_engine_save(engine, "user://a.unread-1.save") && tr_engine_save(engine, "user://other.json"));
    assert_true(tr_engine_save(engine, "user://slots/c.save") && tr_engine_save_instance(engine));
    TrSaveList saves = tr_engine_list_saves(engine, "user://");
    assert_int_equal(saves.count, 2);
    assert_string_equal(saves.items[0], "user://a.save");
    assert_string_equal(saves.items[1], "user://b.save");
    saves = tr_engine_list_saves(engine, "user://slots");
    assert_int_equal(saves.count, 1);
    assert_true(tr_engine_save_exists(engine, saves.items[0]) && tr_engine_delete_save(engine, saves.items[0]));
    assert_false(tr_engine_save_exists(engine, "user://slots/c.save"));
    assert_true(tr_engine_delete_save(engine, "user://slots/c.save"));
    assert_false(tr_engine_delete_save(engine, "user://slots/../a.save"));
    assert_int_equal(tr_engine_list_saves(engine, "user://slots/..").count, 0);
}

TEST(saves_on_disk_are_listed_and_deleted, desk) {
    check_listing_and_deleting();
    assert_false(tr_engine_delete_save(engine, "user://slots"));
}

TEST(saves_in_memory_are_too, desk) {
    tr_engine_destroy(engine);
    engine = tr_engine_create(&desk_game);
    assert_true(tr_engine_initialize(engine));
    check_listing_and_deleting();
}

TEST(a_replay_sees_the_saves_that_there_were_and_deletes_nothing, desk) {
    assert_true(tr_engine_save(engine, "user://b.save") && tr_engine_record(engine, "user://run.replay"));
    tap(TR_KEY_DELETE);
    assert_string_equal(tr_str(clerk(0)->saves), "1 user://b.save 1 1");
    tap(TR_KEY_DELETE);
    assert_string_equal(tr_str(clerk(0)->saves), "0 user://none.save 0 1");
    assert_true(tr_engine_save(engine, "user://a.save") && tr_engine_save(engine, "user://b.save"));
    assert_replays();
    assert_int_equal(tr_engine_list_saves(engine, "user://").count, 2);
}

TEST(a_frame_that_runs_again_deletes_nothing, desk) {
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_snapshot_take(snapshot));
    tap(TR_KEY_DELETE);
    assert_true(tr_engine_save(engine, "user://a.save") && tr_snapshot_restore(snapshot));
    tap(TR_KEY_DELETE);
    assert_true(tr_engine_save_exists(engine, "user://a.save"));
    tap(TR_KEY_DELETE);
    assert_false(tr_engine_save_exists(engine, "user://a.save"));
    tr_snapshot_destroy(snapshot);
}
