// A party's game again, on one engine, with no prediction and nothing sent.
#include "party.h"

#include "systems/net/net.h"

#include <troupe/troupe.h>

static const Stay *stay_at(const Party *party, int seat, uint64_t frame) {
    for (const Stay *stay = party->stays.items; stay < party->stays.items + party->stays.count; stay++) {
        if (stay->seat == seat && frame >= stay->first && frame <= stay->last) {
            return stay;
        }
    }
    return NULL;
}

uint64_t party_play_alone(const Party *party) {
    const PartyOptions *options = &party->options;
    TrEngine *engine = party_engine(options, NULL);
    TrEngine *devices[TR_MAX_PEERS] = {0};
    TrFrameInput *whole = tr_frame_input_create(options->game);
    TrSeatInput *input = tr_alloc_zeroed(1, tr_seat_input_size(options->game));
    for (uint64_t frame = 1; frame <= party_status(party, 0).confirmed; frame++) {
        for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
            const Stay *stay = stay_at(party, seat, frame);
            if (stay && frame == stay->first) {
                devices[seat] = devices[seat] ? devices[seat] : party_engine(options, NULL);
                tr_net_set_local_seat(devices[seat], seat);
                party_rest(devices[seat]);
                tr_net_poll(devices[seat], input);
            }
            if (stay) {
                options->deeds(devices[seat], seat, frame);
                tr_net_poll(devices[seat], input);
            }
            tr_frame_input_set_seat(whole, seat, stay ? input : NULL);
        }
        if (!tr_engine_run_frame(engine, whole)) {
            abort();
        }
    }
    uint64_t hash = tr_engine_hash(engine);
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        tr_engine_destroy(devices[seat]);
    }
    free(input);
    tr_frame_input_destroy(whole);
    tr_engine_destroy(engine);
    return hash;
}
