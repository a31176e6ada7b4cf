// An instance that has no local field.
#include "quest.h"

#include "net/frames.h"

#include <stdio.h>

static void save_with_a_party(TrEngine *engine) {
    Profile *profile = PROFILE(engine);
    profile->best = 1;
    profile->trophy.holder = tr_ref(TrActor, HERO(engine));
    tr_list_push(&profile->party, profile->trophy.holder);
    assert_true(tr_engine_save(engine, SLOT));
    profile->best = 9000;
    tr_list_clear(&profile->party);
}

TEST(with_no_file_of_its_own_it_comes_from_the_save, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    save_with_a_party(engine);
    assert_true(tr_engine_load(engine, SLOT));
    assert_int_equal(PROFILE(engine)->best, 1);
}

TEST(once_it_has_a_file_a_load_brings_back_only_its_references, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    save_with_a_party(engine);
    assert_true(tr_engine_save_instance(engine));
    assert_true(tr_engine_load(engine, SLOT));
    TrWorld *world = tr_engine_world(engine);
    assert_int_equal(PROFILE(engine)->best, 9000);
    assert_ptr_equal(tr_get(TrActor, world, PROFILE(engine)->party.items[0]), HERO(engine));
    assert_ptr_equal(tr_get(TrActor, world, PROFILE(engine)->trophy.holder), HERO(engine));
}

TEST(a_fresh_engine_does_not_take_the_file_back_in_time, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    save_with_a_party(engine);
    assert_true(tr_engine_save_instance(engine));
    assert_true(tr_engine_load(engine = quest_restart(quest), SLOT));
    assert_int_equal(PROFILE(engine)->best, 9000);
    TrWorld *world = tr_engine_world(engine);
    assert_ptr_equal(tr_get(TrActor, world, PROFILE(engine)->party.items[0]), HERO(engine));
    assert_ptr_equal(tr_get(TrActor, world, PROFILE(engine)->trophy.holder), HERO(engine));
}

TEST(a_replay_knows_whether_there_was_a_file, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine;
    save_with_a_party(engine);
    HERO(engine)->loads = true;
    assert_true(tr_engine_save_instance(engine) && tr_engine_record(engine, quest_path(quest, "run.replay")));
    assert_true(tr_engine_advance(engine, 1));
    engine = quest_restart(quest);
    assert_int_equal(remove(quest_path(quest, "instance.save")), 0);
    assert_true(tr_engine_replay(engine, quest_path(quest, "run.replay")) && tr_engine_replay_frame(engine));
    assert_int_equal(PROFILE(engine)->best, 9000);
}

TEST(a_joiner_has_the_hosts_while_it_is_in_the_game_and_its_own_file_is_left_alone, quest) {
    Quest *quest = *state;
    TrEngine *engine = quest->engine, *hosting = tr_engine_create(&quest_game, .user = quest);
    assert_true(tr_engine_initialize(hosting));
    PROFILE(hosting)->best = 500;
    PROFILE(engine)->best = 6;
    assert_true(tr_engine_save_instance(engine));
    PROFILE(engine)->best = 7;

    TrString cause = {0};
    size_t size = 0;
    TrFrames *host = tr_frames_host(hosting);
    char *sent = tr_frames_state(host, &size, &cause);
    TrFrames *joiner = tr_frames_join(engine, (TrSpan){sent, size}, &cause);
    assert_int_equal(PROFILE(engine)->best, 500);
    assert_true(tr_engine_save_instance(engine));
    assert_contains(quest_read(quest, "instance.save"), "\"best\": 6");
    tr_frames_end(joiner);
    assert_int_equal(PROFILE(engine)->best, 7);
    assert_true(tr_engine_save_instance(engine));
    assert_contains(quest_read(quest, "instance.save"), "\"best\": 7");

    free(sent);
    tr_frames_end(host);
    tr_engine_destroy(hosting);
}
