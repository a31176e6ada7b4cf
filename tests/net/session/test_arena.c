#include "arena.gen.h"
#include "checks.h"

#ifndef FRAMES
#define FRAMES 10000
#endif

// Runs about, turns in bursts, and shoots. Jumping is also how it asks for the next match.
static void fidget(TrEngine *engine, int seat, uint64_t frame) {
    uint64_t dice = whim(seat, frame, 40);
    tr_engine_inject_action(engine, 0, ACTION_FORWARD, dice % 4 != 0);
    tr_engine_inject_action(engine, 0, ACTION_LEFT, (dice >> 2) % 4 == 0);
    tr_engine_inject_action(engine, 0, ACTION_LOOK_RIGHT, (float)((dice >> 4) % 3) / 4);
    tr_engine_inject_action(engine, 0, ACTION_JUMP, (dice >> 8) % 5 == 0);
    tr_engine_inject_action(engine, 0, ACTION_FIRE, (dice >> 12) % 2 == 0);
    if (whim(seat, frame, 4) % 32 == 0) {
        tr_engine_inject_mouse_motion(engine, tr_vec2((float)(whim(seat, frame, 1) % 41) - 20, 0));
    }
}

TEST(four_peers_on_a_bad_link_end_as_the_same_inputs_played_alone) {
    Party *party = party_create((PartyOptions){.game = &arena_game,
                                               .level = LEVEL_MATCH,
                                               .players = 3,
                                               .frames = FRAMES,
                                               .seed = 11,
                                               .weather = FOUL,
                                               .deeds = fidget});
    party_gather(party, 1, 2);
    assert_true(party_reach(party, FRAMES / 4));
    party_join(party, 3);
    assert_true(party_reach(party, FRAMES * 3 / 4));
    assert_int_equal(party_status(party, 2).seats, 0xf);
    party_kill(party, 1);
    assert_all_end_alike(party);
    assert_int_equal(party->stays.count, 4);
    assert_int_equal(party_status(party, 3).seats, 0xd);
    assert_int_equal(party->machines[0].news[TR_NEWS_DROPPED], 1);
    assert_true(party_status(party, 2).run_again > FRAMES / 10);
    assert_int_equal(tr_world_level(tr_engine_world(party->machines[0].engine)), LEVEL_MATCH);
    party_destroy(party);
}
