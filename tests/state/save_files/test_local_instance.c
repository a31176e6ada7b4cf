// An instance that has local fields.
#include "quest.h"

static void achieve(TrEngine *engine, int best) {
    PROFILE(engine)->best = PROFILE(engine)->chapter = best;
    tr_list_push(&PROFILE(engine)->names, "Ada");
}

static void assert_profile(TrEngine *engine, int best, size_t names, int chapter) {
    assert_int_equal(PROFILE(engine)->best, best);
    assert_int_equal(PROFILE(engine)->names.count, names);
    assert_string_equal(tr_str(PROFILE(engine)->names.items[names - 1]), "Ada");
    assert_int_equal(PROFILE(engine)->chapter, chapter);
}

TEST(local_fields_are_in_neither_a_save_nor_the_hash, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    uint64_t hash = tr_engine_hash(engine);
    PROFILE(engine)->best = 9000;
    assert_int_equal(tr_engine_hash(engine), hash);
    assert_true(tr_engine_save(engine, SLOT));
    assert_null(strstr(quest_read(quest, "slot.save"), "best"));
}

TEST(loads_restores_and_rewinds_leave_them_alone, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    achieve(engine, 1);
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_engine_advance(engine, 2) && tr_snapshot_take(snapshot) && tr_engine_save(engine, SLOT));
    achieve(engine, 2);
    tr_engine_request_rewind(engine, 1);
    assert_true(tr_engine_advance(engine, 1));
    assert_profile(engine, 2, 2, 1);
    achieve(engine, 3);
    assert_true(tr_snapshot_restore(snapshot));
    assert_profile(engine, 3, 3, 1);
    achieve(engine, 4);
    assert_true(tr_engine_load(engine, SLOT));
    assert_profile(engine, 4, 4, 1);
    tr_snapshot_destroy(snapshot);
}

TEST(the_instances_file_keeps_them_alone_and_a_fresh_load_reads_it, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    achieve(engine, 1);
    assert_true(tr_engine_save(engine, SLOT));
    achieve(engine, 2);
    assert_true(tr_engine_save_instance(engine));
    achieve(engine, 3);
    assert_true(tr_engine_load_instance(engine));
    assert_profile(engine, 2, 2, 3);
    assert_true(tr_engine_load(engine = quest_restart(quest), SLOT));
    assert_profile(engine, 2, 2, 1);
}

TEST(a_file_from_before_any_was_local_opens_whole_and_is_copied, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    quest_write(
        quest, "instance.save",
        "{\"troupe_save\": 1, \"checksum\": \"none\", \"game\": \"quest\", \"holds\": \"instance\", \"tags\": [],"
        "\"channels\": [], \"instance\": {\"class\": \"Profile\","
        "\"fields\": {\"best\": 7, \"names\": [\"Ada\"], \"chapter\": 4}}}");
    assert_true(tr_engine_load_instance(engine));
    assert_profile(engine, 7, 1, 4);
    assert_true(tr_engine_save_instance(engine));
    assert_contains(quest_read(quest, "instance.unread-1.save"), "chapter");
}

TEST(a_recording_starts_with_them, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    achieve(engine, 5);
    assert_true(tr_engine_record(engine, quest_path(quest, "run.replay")) && tr_engine_advance(engine, 1));
    engine = quest_restart(quest);
    assert_true(tr_engine_replay(engine, quest_path(quest, "run.replay")));
    assert_profile(engine, 5, 1, 5);
}

TEST(a_recording_keeps_them_through_a_rollback, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    TrSnapshot *snapshot = tr_snapshot_create(engine);
    assert_true(tr_engine_record(engine, quest_path(quest, "run.replay")) && tr_engine_advance(engine, 1));
    assert_true(tr_snapshot_take(snapshot));
    achieve(engine, 5);
    assert_true(tr_engine_advance(engine, 3) && tr_snapshot_restore(snapshot) && tr_engine_advance(engine, 1));
    tr_snapshot_destroy(snapshot);
    engine = quest_restart(quest);
    assert_true(tr_engine_replay(engine, quest_path(quest, "run.replay")));
    assert_true(tr_engine_replay_frame(engine) && tr_engine_replay_frame(engine));
    assert_false(tr_engine_replay_status(engine).replaying);
    assert_profile(engine, 5, 1, 0);
}
