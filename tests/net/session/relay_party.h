// A party of the small game.
#ifndef TESTS_NET_SESSION_RELAY_PARTY_H
#define TESTS_NET_SESSION_RELAY_PARTY_H

#include "checks.h"
#include "relay.gen.h"

static inline void busy(TrEngine *engine, int seat, uint64_t frame) {
    tr_engine_inject_action(engine, 0, ACTION_TAP, whim(seat, frame, 11) % 2 == 0);
    tr_engine_inject_action(engine, 0, ACTION_LEAN, (float)(whim(seat, frame, 30) % 5) / 4);
    tr_engine_inject_action(engine, 0, ACTION_TRAVEL, whim(seat, frame, 5) % 150 == 0);
    if (whim(seat, frame, 1) % 200 == 0) {
        tr_engine_inject_text(engine, "é");
    }
}

// Its players have come, and machine n has seat n.
static inline Party *relay_party(int players, uint64_t frames, Weather weather, Deeds *deeds, uint64_t seed) {
    Party *party = party_create((PartyOptions){
        .game = &relay_game, .players = players, .frames = frames, .seed = seed, .weather = weather, .deeds = deeds});
    party_gather(party, 1, players - 1);
    return party;
}

static inline Ledger *ledger_of(const Party *party, int machine) {
    return tr_cast(Ledger, tr_engine_instance(party->machines[machine].engine));
}

#endif
