// Whole games over the simulated link, in which a frame reads a local field that differs from machine to machine.
#include "../session/checks.h"
#include "net/locals.h"
#include "net/session/parts.h"
#include "pair.h"

enum { FRAMES = 300, BOAST = 100 };

static Pact *pact_of(const Party *party, int machine) {
    return tr_cast(Pact, tr_engine_instance(party->machines[machine].engine));
}

static Party *gather(uint64_t frames, Deeds *deeds, const int wins[3]) {
    Party *party = party_create(
        (PartyOptions){.game = &pact_game, .players = 3, .frames = frames, .seed = 5, .weather = FOUL, .deeds = deeds});
    pact_of(party, 0)->wins = wins[0];
    for (int machine = 1; machine < 3; machine++) {
        party_join(party, machine);
        pact_of(party, machine)->wins = wins[machine];
        tr_string_set(&pact_of(party, machine)->motto, "mine");
    }
    return party;
}

static void boasts(TrEngine *engine, int seat, uint64_t frame) {
    if (seat == 0 && frame == BOAST) {
        tr_engine_inject_text(engine, "always boast");
    } else if (frame > BOAST + 1 && frame % 40 == 0) {
        tr_engine_inject_text(engine, seat == 0 ? "recall" : seat == 1 ? "win" : "keep");
    }
}

static void assert_all_agree(Party *party, int machines) {
    assert_true(party_finish(party));
    for (int i = 0; i < machines; i++) {
        assert_int_equal(party_status(party, i).outcome, TR_SESSION_ENDED);
        assert_int_equal(party_status(party, i).confirmed, party->options.frames);
        assert_int_equal(tr_engine_hash(party->machines[i].engine), tr_engine_hash(party->machines[0].engine));
        assert_int_equal(party->machines[i].news[TR_NEWS_BEGAN], 1);
    }
}

static void leave_party(Party *party, int machine) {
    tr_session_destroy(party->machines[machine].session);
    party->machines[machine].session = NULL;
}

TEST(a_game_that_shows_a_local_field_plays_on_and_leaves_each_player_their_own) {
    static const int WINS[][3] = {{70, 0, 0}, {0, 0, 70}, {70, 80, 90}};
    for (size_t n = 0; n < TR_COUNT_OF(WINS); n++) {
        Party *party = gather(FRAMES, boasts, WINS[n]);
        assert_true(party_reach(party, 200));
        party_join(party, 3);
        pact_of(party, 3)->wins = 33;
        assert_all_agree(party, 4);
        assert_in_range(tr_world_find(tr_engine_world(party->machines[3].engine), Clerk)->mark, 4, 5);
        for (int i = 0; i < 3; i++) {
            assert_int_equal(party->machines[i].news[TR_NEWS_LOCALS_SHARED], 1);
            leave_party(party, i);
            // One win may have come before the news.
            int wins = pact_of(party, i)->wins;
            assert_in_range(wins, WINS[n][i], WINS[n][i] + 1);
            assert_true(i == 0 || strncmp(tr_str(pact_of(party, i)->motto), "mine", 4) == 0);
            assert_true(tr_engine_load_instance(party->machines[i].engine));
            assert_int_equal(pact_of(party, i)->wins, wins);
        }
        assert_int_equal(party->machines[3].news[TR_NEWS_LOCALS_SHARED], 1);
        leave_party(party, 3);
        assert_int_equal(pact_of(party, 3)->wins, 33);
        party_destroy(party);
    }
}

TEST(even_if_it_does_so_in_the_last_frame) {
    Party *party = gather(BOAST + 1, boasts, (int[]){1, 2, 3});
    assert_all_agree(party, 3);
    party_destroy(party);
}

TEST(but_those_whose_local_fields_are_alike_go_on_with_their_own) {
    Party *party = gather(FRAMES, boasts, (int[]){0, 0, 0});
    assert_all_agree(party, 3);
    assert_int_equal(party->machines[0].news[TR_NEWS_LOCALS_SHARED], 0);
    party_destroy(party);
}

static void travels(TrEngine *engine, int seat, uint64_t frame) {
    const char *order = frame == 10 ? "save " SLOT : frame == BOAST ? "look and boast" : "travel";
    tr_engine_inject_text(engine, seat == 0 && (frame == 10 || (frame >= BOAST && frame < BOAST + 20)) ? order : "");
}

TEST(it_may_hang_on_the_hosts_files_and_come_just_before_other_levels) {
    Party *party = gather(FRAMES, travels, (int[]){0, 5, 0});
    assert_all_agree(party, 3);
    assert_int_equal(party->machines[2].news[TR_NEWS_LOCALS_SHARED], 1);
    party_destroy(party);
}

TEST(a_slow_late_joiner_may_be_the_first_to_differ) {
    Party *party = gather(2 * (uint64_t)FRAMES, boasts, (int[]){0, 0, 0});
    for (int i = 0; i < 3; i++) {
        pact_of(party, i)->wins = 70;
    }
    assert_true(party_reach(party, BOAST + 10));
    Machine *late = party_join(party, 3);
    while (!late->news[TR_NEWS_BEGAN]) {
        party_pass(party, 0.002);
    }
    late->is_stopped = true;
    assert_true(party_reach(party, party_status(party, 0).confirmed + TR_FRAMES_KEPT + 20));
    late->is_stopped = false;
    assert_all_agree(party, 4);
    party_destroy(party);
}

static void breaks_a_rule(TrEngine *engine, int seat, uint64_t frame) {
    tr_engine_inject_text(engine, seat == 0 && frame == BOAST ? "static" : "");
}

static void points(TrEngine *engine, int seat, uint64_t frame) {
    tr_engine_inject_text(engine, seat == 0 && frame == BOAST ? "point" : "");
}

static void boasts_and_then_points(TrEngine *engine, int seat, uint64_t frame) {
    tr_engine_inject_text(engine, seat != 0 ? "" : frame == 5 ? "always boast" : frame == BOAST ? "point" : "");
}

TEST(another_fault_is_not_taken_for_that_even_in_a_frame_that_reads_one) {
    Deeds *const faults[] = {breaks_a_rule, points, boasts_and_then_points};
    for (size_t n = 0; n < TR_COUNT_OF(faults); n++) {
        Party *party = gather(FRAMES, faults[n], (int[]){1, 2, 3});
        assert_true(party_finish(party));
        for (int i = 0; i < 3; i++) {
            TrSessionStatus status = party_status(party, i);
            assert_int_equal(status.outcome, TR_SESSION_PARTED);
            assert_int_equal(status.parted_in, BOAST);
            assert_true(tr_frames_save(tr_session_frames(party->machines[i].session), BOAST, SLOT, &(TrString){0}));
        }
        party_destroy(party);
    }
}

TEST(a_joiner_cannot_have_the_state_sent_twice) {
    Party *party = gather(FRAMES, boasts, (int[]){1, 2, 3});
    assert_true(party_reach(party, 200));
    for (uint64_t frame = 1; frame <= 200; frame++) {
        tr_message_put(&party->machines[2].session->joiner->stream.out, TR_MESSAGE_PARTED, party_status(party, 2).seat,
                       2, frame, 1);
    }
    assert_true(party_finish(party));
    assert_int_equal(party->machines[0].news[TR_NEWS_LOCALS_SHARED], 1);
    assert_int_equal(party_status(party, 0).outcome, TR_SESSION_PARTED);
    party_destroy(party);
}

static void keep_wins(const Peer *peer, int wins) {
    PACT(*peer)->wins = wins;
    assert_true(tr_engine_save_instance(peer->engine));
}

TEST(no_damage_to_the_shared_local_fields_costs_a_joiner_its_own, pair) {
    keep_wins(&guest, 9000);
    share();
    join();
    assert_true(tr_frames_share_locals(host.frames));
    TrString cause = {0};
    size_t size = 0;
    char *bytes = tr_frames_state(host.frames, &size, &cause);
    for (size_t at = 0; at < 400 && at < size; at++) {
        bytes[at] = (char)(bytes[at] ^ 1 << at % 7);
        tr_frames_rejoin(guest.frames, (TrSpan){bytes, size}, &cause);
        bytes[at] = (char)(bytes[at] ^ 1 << at % 7);
    }
    leave(&guest);
    assert_int_equal(PACT(guest)->wins, 9000);
    tr_string_free(&cause);
    free(bytes);
}

#define INSTANCE "user://instance.save"
#define BACKUP INSTANCE ".before-netplay"

TEST(a_joiners_file_is_copied_before_the_hosts_state_can_replace_a_value, pair) {
    keep_wins(&host, 5);
    keep_wins(&guest, 9000);
    play_alone(&host, "boast");
    share();
    join();
    play("keep");
    assert_string_equal(file_of(&guest, BACKUP), "");
    const char *const orders[] = {"adopt", "keep", "win", "keep"};
    for (size_t i = 0; i < TR_COUNT_OF(orders); i++) {
        play(orders[i]);
    }
    assert_contains(file_of(&guest, INSTANCE), "\"wins\": 6");
    assert_contains(file_of(&guest, BACKUP), "\"wins\": 9000");
    assert_string_equal(file_of(&guest, "user://instance.unread-1.save"), "");
    assert_string_equal(file_of(&host, BACKUP), "");
}

TEST(and_so_is_a_hosts_once_its_state_has_come_from_shared_ones, pair) {
    keep_wins(&host, 9000);
    share();
    assert_true(tr_frames_share_locals(host.frames));
    play("boast");
    leave(&host);
    play_alone(&host, "adopt");
    play_alone(&host, "keep");
    assert_contains(file_of(&host, BACKUP), "\"wins\": 9000");
}

TEST(but_a_game_that_ends_with_the_shared_one_leaves_the_file_as_it_was, pair) {
    keep_wins(&host, 9000);
    share();
    assert_true(tr_frames_share_locals(host.frames));
    play("boast");
    tr_locals_keep_aside(host.engine);
    leave(&host);
    keep_wins(&host, CLERK(host)->mark);
    assert_contains(file_of(&host, INSTANCE), "\"wins\": 9000");
}
