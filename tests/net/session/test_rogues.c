// Peers that know the password, and break the rules.
#include "net/session/parts.h"
#include "relay_party.h"

static TrBytes *mouth_of(const Party *party, int machine) {
    return &party->machines[machine].session->joiner->stream.out;
}

static void assert_the_rest_go_on(Party *party, double seconds) {
    party_pass(party, seconds);
    assert_int_equal(party_status(party, 0).seats, 0x3);
    party_kill(party, 2);
    assert_all_end_alike(party);
    party_destroy(party);
}

static void put_inputs(TrBytes *out, int seat, int count) {
    TrSeatInput *rest = tr_alloc_zeroed(1, tr_seat_input_size(&relay_game));
    size_t begun = tr_message_begin(out, TR_MESSAGE_INPUT, seat);
    for (int i = 0; i < count; i++) {
        TR_RESERVE(*out, out->count + tr_seat_input_most_bytes(&relay_game));
        out->count += tr_seat_input_encode(&relay_game, rest, rest, out->items + out->count);
    }
    tr_message_end(out, begun);
    free(rest);
}

TEST(input_for_another_seat_is_not_taken) {
    for (int seat = 0; seat < 2; seat++) {
        Party *party = relay_party(3, 200, FAIR, busy, 1);
        assert_true(party_reach(party, 30));
        put_inputs(mouth_of(party, 2), seat, 1);
        assert_the_rest_go_on(party, 0.5);
    }
}

TEST(nor_is_input_for_the_far_future) {
    Party *party = relay_party(3, 200, FAIR, NULL, 2);
    assert_true(party_reach(party, 30));
    put_inputs(mouth_of(party, 2), 2, 500);
    assert_the_rest_go_on(party, 1);
}

TEST(a_joiner_cannot_speak_as_the_host) {
    for (int kind = TR_MESSAGE_HELLO; kind <= TR_MESSAGE_END + 1; kind++) {
        Party *party = relay_party(3, 60, FAIR, busy, 3);
        assert_true(party_reach(party, 10));
        tr_message_put(mouth_of(party, 2), (TrMessageKind)kind, 2, 0, 0, 0);
        assert_the_rest_go_on(party, 0.3);
    }
}

TEST(one_that_answers_but_gives_no_input_is_dropped_and_told) {
    Party *party = relay_party(3, 300, FAIR, busy, 4);
    assert_true(party_reach(party, 30));
    party->machines[2].session->inputs.seats[2].is_open = false;
    party_pass(party, TR_SESSION_HOLD_UP + 1);
    assert_int_equal(party_status(party, 2).outcome, TR_SESSION_HOST_GONE);
    assert_the_rest_go_on(party, 0);
}

TEST(so_is_one_that_gives_a_trickle) {
    Party *party = relay_party(3, 300, FAIR, NULL, 5);
    assert_true(party_reach(party, 30));
    TrSeatTrack *track = &party->machines[2].session->inputs.seats[2];
    track->is_open = false;
    for (int i = 0; i < 4; i++) {
        party_pass(party, 2);
        put_inputs(mouth_of(party, 2), 2, 1);
    }
    assert_the_rest_go_on(party, 1);
}

static Party *trickle(int inputs_a_second, int seconds) {
    Party *party = relay_party(3, 900, FAIR, NULL, 8);
    assert_true(party_reach(party, 30));
    party->machines[2].session->inputs.seats[2].is_open = false;
    for (int i = 0; i < inputs_a_second * seconds; i++) {
        party_pass(party, 1.0 / inputs_a_second);
        put_inputs(mouth_of(party, 2), 2, 1);
    }
    return party;
}

TEST(a_few_inputs_a_second_are_too_few_but_a_slow_machine_may_stay) {
    assert_the_rest_go_on(trickle(2, 10), 0);
    assert_the_rest_go_on(trickle(5, 15), 0);
    Party *party = trickle(12, 30);
    assert_int_equal(party_status(party, 0).seats, 0x7);
    party_destroy(party);
}

TEST(a_host_that_answers_but_confirms_nothing_is_left) {
    Party *party = relay_party(2, 0, FAIR, busy, 6);
    assert_true(party_reach(party, 30));
    party->machines[0].session->options.step = 1e9;
    party_pass(party, 60);
    assert_int_equal(party_status(party, 1).outcome, TR_SESSION_HOST_GONE);
    party_destroy(party);
}

TEST(so_is_one_that_gives_up_its_own_seat) {
    Party *party = relay_party(2, 0, FAIR, busy, 7);
    assert_true(party_reach(party, 30));
    tr_message_put(&party->machines[0].session->host->guests[0].stream.out, TR_MESSAGE_EXIT, 0, 0, 0, 0);
    party->machines[0].session->options.step = 1e9;
    party_pass(party, 1);
    assert_string_equal(party_status(party, 1).cause, "the host broke the protocol");
    party_destroy(party);
}
