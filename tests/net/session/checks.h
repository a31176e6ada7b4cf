// What the tests of sessions share.
#ifndef TESTS_NET_SESSION_CHECKS_H
#define TESTS_NET_SESSION_CHECKS_H

#include "base/random.h"
#include "party.h"

#include <troupe/troupe.h>

#include "support/test.h"

#define FAIR ((Weather){.round_trip = 0.04})
#define FOUL ((Weather){.round_trip = 0.15, .jitter = 0.03, .loss = 0.1, .duplicates = 0.05})

// The same number for a seat's whole span of so many frames. Seats' spans start in different frames.
static inline uint64_t whim(int seat, uint64_t frame, uint64_t span) {
    uint64_t dice = (frame + 7 * (uint64_t)seat) / span * 8 + (uint64_t)seat + (span << 40);
    return tr_random_next(&dice);
}

// Every machine that still runs ends at the last frame, with the hash of the game played alone.
static inline void assert_all_end_alike(Party *party) {
    assert_true(party_finish(party));
    uint64_t hash = party->options.deeds ? party_play_alone(party) : tr_engine_hash(party->machines[0].engine);
    for (int i = 0; i < NETWORK_MACHINES; i++) {
        if (party->machines[i].session) {
            TrSessionStatus status = party_status(party, i);
            assert_string_equal(status.cause, "");
            assert_int_equal(status.outcome, TR_SESSION_ENDED);
            assert_int_equal(status.confirmed, party->options.frames);
            assert_int_equal(party->machines[i].news[TR_NEWS_FRAME_FAILED], 0);
            assert_int_equal(tr_engine_hash(party->machines[i].engine), hash);
        }
    }
}

#endif
