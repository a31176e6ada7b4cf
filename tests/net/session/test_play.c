// Peers that stay. SESSION_SEEDS tries more seeds, and SESSION_FIRST_SEED says where to start.
#include "relay_party.h"

static uint64_t setting(const char *name, uint64_t usual) {
    return getenv(name) ? strtoull(getenv(name), NULL, 10) : usual;
}

static Weather random_weather(uint64_t *dice) {
    Weather weather = {.round_trip = 0.25 * tr_random_unit(dice)};
    weather.jitter = weather.round_trip / 2 * tr_random_unit(dice);
    weather.loss = 0.25 * tr_random_unit(dice);
    weather.duplicates = 0.1 * tr_random_unit(dice);
    return weather;
}

static void befall(Party *party, int machine, uint64_t *dice) {
    double seconds = 8 * tr_random_unit(dice);
    switch (tr_random_next(dice) % 4) {
    case 0:
        network_cut(party->network, machine, true);
        party_pass(party, seconds);
        network_cut(party->network, machine, false);
        break;
    case 1:
        party->machines[machine].is_stopped = true;
        party_pass(party, seconds);
        party->machines[machine].is_stopped = false;
        break;
    case 2:
        if (machine > 0) {
            party_join(party, machine);
        }
        break;
    default:
        party->machines[machine].rate = 0.98 + 0.04 * tr_random_unit(dice);
        party->machines[machine].interval = 0.005 + 0.05 * tr_random_unit(dice);
    }
}

static bool all_play(const Party *party, int players) {
    for (int i = 0; i < players; i++) {
        TrSessionStatus status = party_status(party, i);
        if (status.stage != TR_SESSION_PLAYING || status.seats != (1U << players) - 1 || status.awaited) {
            return false;
        }
    }
    return true;
}

TEST(whatever_befalls_them_all_end_as_the_same_inputs_played_alone) {
    uint64_t first = setting("SESSION_FIRST_SEED", 0);
    for (uint64_t seed = first; seed < first + setting("SESSION_SEEDS", 7); seed++) {
        print_message("seed %d\n", (int)seed);
        uint64_t dice = seed;
        int players = 2 + (int)(seed % 7);
        Party *party = relay_party(players, 0, random_weather(&dice), busy, seed);
        for (int round = 0; round < 3; round++) {
            party_pass(party, 2 * tr_random_unit(&dice));
            befall(party, (int)(tr_random_next(&dice) % (uint64_t)players), &dice);
        }
        for (int tries = 0, good = 0; good < 10; tries++) {
            assert_true(tries < 300);
            party_pass(party, 0.1);
            good = all_play(party, players) ? good + 1 : 0;
        }
        party->options.frames = party_status(party, 0).confirmed;
        tr_session_end_here(party->machines[0].session);
        assert_all_end_alike(party);
        party_destroy(party);
    }
}

TEST(each_press_counts_once_through_outages_and_stalls) {
    enum { PLAYERS = 3 };
    Party *party = relay_party(PLAYERS, 0, FOUL, NULL, 5);
    assert_true(party_reach(party, 1));
    int presses[PLAYERS] = {0};
    uint64_t dice = 1;
    for (int beat = 0; beat < 160; beat++) {
        network_cut(party->network, 1, beat >= 20 && beat < 60);
        party->machines[2].is_stopped = beat >= 90 && beat < 120;
        for (int i = 0; i < PLAYERS; i++) {
            if (!party->machines[i].is_stopped && tr_random_next(&dice) % 2) {
                tr_engine_inject_key(party->machines[i].engine, TR_KEY_SPACE, true);
                tr_engine_inject_key(party->machines[i].engine, TR_KEY_SPACE, false);
                presses[i]++;
            }
        }
        party_pass(party, 0.08);
    }
    party_pass(party, 2);
    party->options.frames = party_status(party, 0).confirmed;
    tr_session_end_here(party->machines[0].session);
    assert_all_end_alike(party);
    assert_memory_equal(ledger_of(party, 0)->presses, presses, sizeof presses);
    assert_memory_equal(ledger_of(party, 0)->releases, presses, sizeof presses);
    party_destroy(party);
}

TEST(clocks_stay_together_and_the_game_keeps_its_pace) {
    Party *party = relay_party(3, 0, FOUL, busy, 2);
    party->machines[1].rate = 1.02;
    party->machines[2].rate = 0.98;
    assert_true(party_reach(party, 120));
    uint64_t before[3];
    for (int round = 0; round < 100; round++) {
        for (int i = 0; i < 3; i++) {
            uint64_t shown = tr_frames_latest(tr_session_frames(party->machines[i].session));
            uint64_t hosts = tr_frames_latest(tr_session_frames(party->machines[0].session));
            assert_in_range(shown, hosts - 3, hosts + 3);
            if (round > 0) {
                assert_in_range(shown - before[i], 4, 8);
            }
            before[i] = shown;
        }
        party_pass(party, 0.1);
    }
    TrSessionStatus status = party_status(party, 1);
    assert_in_range((int)(status.round_trip * 1000), 130, 200);
    assert_in_range((int)(status.loss * 100), 3, 20);
    assert_int_equal(status.delay, 2);
    party_destroy(party);
}

TEST(a_peer_that_is_too_far_ahead_waits_and_says_for_whom) {
    Party *party = relay_party(3, 300, FAIR, busy, 3);
    assert_true(party_reach(party, 60));
    party->machines[2].is_stopped = true;
    party_pass(party, 3);
    for (int i = 0; i < 2; i++) {
        TrSessionStatus status = party_status(party, i);
        assert_int_equal(tr_frames_latest(tr_session_frames(party->machines[i].session)),
                         status.confirmed + TR_FRAMES_AHEAD);
        assert_int_equal(status.awaited, 1 << 2);
    }
    party->machines[2].is_stopped = false;
    assert_all_end_alike(party);
    assert_int_equal(party->stays.count, 3);
    party_destroy(party);
}

static void keeps_and_fetches(TrEngine *engine, int seat, uint64_t frame) {
    busy(engine, seat, frame);
    tr_engine_inject_action(engine, 0, ACTION_KEEP, seat == 0 && frame == 50);
    tr_engine_inject_action(engine, 0, ACTION_FETCH, seat == 1 && (frame == 20 || frame == 250));
}

TEST(a_joiner_that_lacks_a_save_loads_the_hosts) {
    Party *party = relay_party(2, 300, FOUL, keeps_and_fetches, 4);
    assert_true(party_reach(party, 80));
    party_join(party, 2);
    assert_all_end_alike(party);
    assert_int_equal(tr_engine_frame(party->machines[2].engine), 100);
    party_destroy(party);
}

static void finishes(TrEngine *engine, int seat, uint64_t frame) {
    busy(engine, seat, frame);
    tr_engine_inject_action(engine, 0, ACTION_FINISH, seat == 0 && frame == 90);
}

TEST(a_game_that_quits_ends_in_that_frame_for_all) {
    Party *party = relay_party(3, 0, FOUL, finishes, 6);
    party->options.frames = 90;
    assert_all_end_alike(party);
    party_destroy(party);
}

static void waves_the_mouse(TrEngine *engine, int seat, uint64_t frame) {
    busy(engine, seat, frame);
    uint64_t dice = whim(seat, frame, 1);
    tr_engine_inject_mouse_motion(engine, tr_vec2((float)(dice % 61) - 30, (float)((dice >> 8) % 21) - 10));
}

TEST(a_link_of_eight_busy_peers_takes_under_ten_kilobytes_a_second) {
    Party *party = relay_party(8, 0, FOUL, waves_the_mouse, 7);
    assert_true(party_reach(party, 30));
    uint64_t before = network_bytes(party->network, 1);
    party_pass(party, 3);
    assert_in_range((network_bytes(party->network, 1) - before) / 3, 1000, 9500);
    assert_true(party_status(party, 0).confirmed > 30 + 160);
    party_destroy(party);
}
