// Whole games over the simulated link, in which a frame reads a local field that differs from machine to machine.
#include "../session/checks.h"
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

static void breaks_a_rule(TrEngine *engine, int seat, uint64_t frame) {
    tr_engine_inject_text(engine, seat == 0 && frame == BOAST ? "static" : "");
}

TEST(and_another_fault_is_not_taken_for_that) {
    Party *party = gather(FRAMES, breaks_a_rule, (int[]){1, 2, 3});
    assert_true(party_finish(party));
    for (int i = 0; i < 3; i++) {
        assert_int_equal(party_status(party, i).outcome, TR_SESSION_PARTED);
        assert_int_equal(party_status(party, i).parted_in, BOAST);
    }
    party_destroy(party);
}
