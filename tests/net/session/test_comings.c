// Peers that come and go.
#include "relay_party.h"

#include <string.h>

TEST(nothing_starts_until_all_have_come) {
    Party *party =
        party_create((PartyOptions){.game = &relay_game, .players = 3, .frames = 60, .weather = FAIR, .deeds = busy});
    party_gather(party, 1, 1);
    party_pass(party, 200);
    for (int i = 0; i < 2; i++) {
        TrSessionStatus status = party_status(party, i);
        assert_int_equal(status.stage, TR_SESSION_GATHERING);
        assert_int_equal(status.present, 2);
        assert_int_equal(status.players, 3);
    }
    party_kill(party, 1);
    party_pass(party, TR_SESSION_SILENCE + 1);
    assert_int_equal(party_status(party, 0).present, 1);
    party_gather(party, 1, 2);
    assert_all_end_alike(party);
    party_destroy(party);
}

TEST(a_late_joiner_takes_the_lowest_free_seat_and_one_that_leaves_holds_nobody_up) {
    Party *party = relay_party(4, 400, FAIR, busy, 1);
    assert_true(party_reach(party, 30));
    double began = party->now;
    tr_session_leave(party->machines[2].session);
    party_pass(party, 1);
    assert_int_equal(party_status(party, 2).outcome, TR_SESSION_LEFT);
    assert_int_equal(party_status(party, 3).seats, 0xb);
    party_kill(party, 2);
    party_join(party, 9);
    assert_true(party_reach(party, 330));
    assert_int_equal(party_status(party, 9).seat, 2);
    assert_true(party->now - began < 5.1);
    assert_all_end_alike(party);
    party_destroy(party);
}

TEST(a_silent_peer_is_dropped_on_time_and_comes_back_to_its_own_seat) {
    Party *party = relay_party(3, 600, FAIR, busy, 2);
    assert_true(party_reach(party, 30));
    tr_session_leave(party->machines[1].session);
    party_pass(party, 0.5);
    party_kill(party, 1);
    network_cut(party->network, 2, true);
    party_pass(party, TR_SESSION_SILENCE - 0.2);
    assert_int_equal(party_status(party, 0).seats, 0x5);
    party_pass(party, 0.5);
    assert_int_equal(party_status(party, 0).seats, 0x1);
    assert_true(party_status(party, 2).is_returning);
    party_pass(party, 2);
    network_cut(party->network, 2, false);
    assert_all_end_alike(party);
    assert_int_equal(party_status(party, 2).seat, 2);
    assert_int_equal(party_status(party, 0).seats, 0x5);
    party_destroy(party);
}

TEST(one_whose_link_comes_and_goes_is_dropped_but_comes_back) {
    Party *party = relay_party(2, 900, FOUL, busy, 8);
    assert_true(party_reach(party, 30));
    for (int i = 0; i < 4; i++) {
        network_cut(party->network, 1, true);
        party_pass(party, 3);
        network_cut(party->network, 1, false);
        party_pass(party, party->machines[0].news[TR_NEWS_DROPPED] ? 2 : 0.12);
    }
    assert_all_end_alike(party);
    assert_true(party->machines[1].news[TR_NEWS_BEGAN] > 1);
    party_destroy(party);
}

TEST(a_process_that_starts_again_at_once_gets_its_seat_in_a_full_game) {
    Party *party = relay_party(8, 200, FAIR, busy, 3);
    assert_true(party_reach(party, 20));
    party_join(party, 4);
    assert_all_end_alike(party);
    assert_int_equal(party_status(party, 4).seat, 4);
    assert_int_equal(party_status(party, 0).seats, 0xff);
    party_destroy(party);
}

TEST(a_ninth_is_refused) {
    Party *party = relay_party(8, 100, FAIR, busy, 4);
    party_join(party, 8);
    party_pass(party, 1);
    assert_int_equal(party_status(party, 8).outcome, TR_SESSION_REFUSED);
    assert_non_null(strstr(party_status(party, 8).cause, tr_link_cause_text(TR_LINK_FULL)));
    party_kill(party, 8);
    assert_all_end_alike(party);
    party_destroy(party);
}

TEST(one_that_comes_in_the_last_frames_ends_alike) {
    for (uint64_t frame = 30; frame < 60; frame += 4) {
        Party *party = relay_party(2, 60, FOUL, busy, frame);
        assert_true(party_reach(party, frame));
        party_join(party, 2);
        assert_all_end_alike(party);
        party_destroy(party);
    }
}

TEST(one_is_not_kept_waiting_for_a_game_that_cannot_be_saved) {
    Party *party = relay_party(2, 0, FAIR, NULL, 8);
    assert_true(party_reach(party, 10));
    tr_session_leave(party->machines[1].session);
    party_pass(party, 1);
    tr_world_mode(tr_engine_world(party->machines[0].engine))->state->elapsed = -1000;
    party_join(party, 2);
    party_pass(party, TR_SESSION_START + 2);
    assert_int_equal(party->machines[0].news[TR_NEWS_DROPPED], 1);
    assert_int_equal(party_status(party, 0).stage, TR_SESSION_PLAYING);
    assert_int_equal(party_status(party, 2).stage, TR_SESSION_OVER);
    party_destroy(party);
}

TEST(the_others_are_told_when_the_host_goes) {
    for (int says_so = 0; says_so < 2; says_so++) {
        Party *party = relay_party(3, 0, FAIR, busy, 5);
        assert_true(party_reach(party, 30));
        if (says_so) {
            tr_session_leave(party->machines[0].session);
        } else {
            party_kill(party, 0);
        }
        party_pass(party, says_so ? 0.2 : TR_SESSION_SILENCE + TR_SESSION_RETURN + 0.2);
        for (int i = 1; i < 3; i++) {
            assert_int_equal(party_status(party, i).stage, TR_SESSION_OVER);
            assert_int_equal(party_status(party, i).outcome, TR_SESSION_HOST_GONE);
        }
        party_destroy(party);
    }
}

static void strays(TrEngine *engine, int seat, uint64_t frame) {
    busy(engine, seat, frame);
    tr_engine_inject_action(engine, 0, ACTION_STRAY, seat == 1 && frame == 120);
}

static void strays_often(TrEngine *engine, int seat, uint64_t frame) {
    tr_engine_inject_action(engine, 0, ACTION_STRAY, seat == 0 && frame % 2);
}

TEST(one_that_parts_while_it_catches_up_saves_a_frame_that_the_host_still_has) {
    Party *party = relay_party(2, 0, FAIR, strays_often, 7);
    assert_true(party_reach(party, 10));
    Machine *late = party_join(party, 2);
    late->quirk = 1;
    while (party->machines[0].news[TR_NEWS_JOINED] < 2) {
        party_pass(party, 0.002);
    }
    late->is_stopped = true;
    party_pass(party, 4);
    late->is_stopped = false;
    assert_true(party_finish(party));
    TrSessionStatus status = party_status(party, 2);
    assert_int_equal(status.outcome, TR_SESSION_PARTED);
    assert_int_equal(status.frame_to_save, party_status(party, 0).frame_to_save);
    assert_true(status.frame_to_save > status.parted_in);
    for (int i = 0; i < 3; i++) {
        TrFrames *frames = tr_session_frames(party->machines[i].session);
        assert_in_range(status.frame_to_save, tr_frames_oldest(frames), tr_frames_confirmed(frames));
    }
    party_destroy(party);
}

TEST(peers_that_part_agree_on_the_frame_and_still_have_it) {
    for (uint64_t frames = 120; frames < 500; frames += 300) {
        Party *party = relay_party(3, frames, FOUL, strays, 6);
        party->machines[2].quirk = 1;
        assert_true(party_finish(party));
        uint64_t hashes[2];
        for (int i = 0; i < 2; i++) {
            TrSessionStatus status = party_status(party, 2 * i);
            assert_int_equal(status.outcome, TR_SESSION_PARTED);
            assert_int_equal(status.parted_in, 120);
            assert_int_equal(status.frame_to_save, 120);
            assert_int_equal(status.parted_seat, 2);
            assert_true(tr_frames_hash(tr_session_frames(party->machines[2 * i].session), 120, &hashes[i]));
        }
        assert_int_not_equal(hashes[0], hashes[1]);
        party_destroy(party);
    }
}
