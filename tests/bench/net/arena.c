// The arena as a networked game. SIZE is how many peers play, and a checksum is the host's hash.
#include "arena.gen.h"
#include "game.h"
#include "party.h"

#include "base/random.h"
#include "systems/input/seat.h"

enum { WARM_UP = 600, ROLLED_BACK = 8, SECONDS = 20 };

// The mouse moves in every frame, and some key changes about ten times a second.
static void play(TrEngine *engine, int seat, uint64_t frame) {
    static const TrKey KEYS[] = {TR_KEY_W, TR_KEY_A, TR_KEY_D, TR_KEY_SPACE, TR_KEY_LEFT_CONTROL};
    uint64_t seed = frame * TR_MAX_PEERS + (uint64_t)seat;
    uint64_t dice = tr_random_next(&seed);
    if (dice % 3 == 0) {
        tr_engine_inject_key(engine, KEYS[(dice >> 8) % TR_COUNT_OF(KEYS)], dice >> 7 & 1);
    }
    tr_engine_inject_mouse_motion(engine, tr_vec2((float)((dice >> 16) % 61) - 30, (float)((dice >> 32) % 11) - 5));
}

static Party *warm_up(int peers, Weather weather) {
    Party *party = party_create((PartyOptions){
        .game = &arena_game, .level = LEVEL_MATCH, .players = peers, .seed = 11, .weather = weather, .deeds = play});
    party_gather(party, 1, peers - 1);
    if (!party_reach(party, WARM_UP)) {
        bench_fail("the game stalled", party_status(party, 0).cause);
    }
    tr_frames_settle(tr_session_frames(party->machines[0].session));
    return party;
}

static struct {
    TrFrames *frames;
    TrFrameInput *guesses[2];
    int turn;
} rollback;

// Each guess differs from the one before, so the first frame goes back.
static void roll_back(void *unused) {
    (void)unused;
    rollback.turn = !rollback.turn;
    for (uint64_t i = 1; i <= ROLLED_BACK; i++) {
        tr_frames_predict(rollback.frames, tr_frames_confirmed(rollback.frames) + i, rollback.guesses[rollback.turn]);
    }
}

static void measure_rollback(int peers) {
    Party *party = warm_up(peers, (Weather){0});
    uint64_t checksum = tr_engine_hash(party->machines[0].engine);
    rollback.frames = tr_session_frames(party->machines[0].session);
    TrSeatInput *input = tr_alloc_zeroed(1, tr_seat_input_size(&arena_game));
    for (int i = 0; i < 2; i++) {
        rollback.guesses[i] = tr_frame_input_create(&arena_game);
        input->actions[ACTION_FORWARD - 1].value = input->actions[ACTION_FIRE - 1].value = 1;
        input->actions[ACTION_LEFT - 1].value = (float)i;
        for (int seat = 0; seat < peers; seat++) {
            tr_frame_input_set_seat(rollback.guesses[i], seat, input);
        }
    }
    roll_back(NULL);
    uint64_t before = tr_frames_run_again(rollback.frames);
    roll_back(NULL);
    if (tr_frames_run_again(rollback.frames) != before + ROLLED_BACK) {
        bench_fail("the rollback went wrong", "too few frames ran again");
    }
    bench_report(bench_round(roll_back, NULL) / 1e6, checksum, NULL);
}

static void measure_link(int peers) {
    Party *party = warm_up(peers, (Weather){.round_trip = 0.15, .jitter = 0.03, .loss = 0.1, .duplicates = 0.05});
    uint64_t checksum = tr_engine_hash(party->machines[0].engine);
    uint64_t before[TR_MAX_PEERS];
    for (int i = 1; i < peers; i++) {
        before[i] = network_bytes(party->network, i);
    }
    party_pass(party, SECONDS);
    double most = 0;
    for (int i = 1; i < peers; i++) {
        most = fmax(most, (double)(network_bytes(party->network, i) - before[i]) / SECONDS);
    }
    // The real transport's pings, which the simulated one does without.
    const double pings = 500;
    bench_report((most + pings) / 1000, checksum, NULL);
}

int main(int argc, char **argv) {
    BenchArgs args = bench_args(argc, argv);
    if (args.size < 2 || args.size > TR_MAX_PEERS) {
        bench_fail("usage", "from 2 to 8 peers play");
    } else if (bench_is(args, "net-rollback")) {
        measure_rollback(args.size);
    } else if (bench_is(args, "net-link")) {
        measure_link(args.size);
    } else {
        bench_fail("unknown workload", args.workload);
    }
    return 0;
}
