#include "party.h"

#include "net/session/parts.h"

#include <troupe/troupe.h>

#include <math.h>

static const double TICK = 0.002, PATIENCE = 60;

TrEngine *party_engine(const PartyOptions *options, Machine *machine) {
    TrEngine *engine = tr_engine_create(options->game, .seed = options->seed, .level = options->level, .user = machine);
    if (!tr_engine_initialize(engine)) {
        abort();
    }
    return engine;
}

void party_rest(TrEngine *engine) {
    for (uint32_t action = 1; action <= tr_engine_game(engine)->action_count; action++) {
        if (!tr_engine_game(engine)->actions[action - 1].vector[0]) {
            tr_engine_inject_action(engine, 0, (TrAction)action, 0);
        }
    }
}

static TrTransport *dial(void *user) {
    Machine *machine = user;
    return network_join(machine->party->network, (int)(machine - machine->party->machines));
}

// The first call is for what came before the seat's first frame.
static void feed(void *user, uint64_t frame) {
    Machine *machine = user;
    if (machine->is_entering) {
        party_rest(machine->engine);
    } else {
        machine->party->options.deeds(machine->engine, tr_session_status(machine->session).seat, frame);
    }
    machine->is_entering = false;
}

static void hear(void *user, TrSessionNews news) {
    Machine *machine = user;
    machine->news[news.kind]++;
    machine->is_entering = machine->is_entering || news.kind == TR_NEWS_BEGAN;
}

static Machine *start(Party *party, int index) {
    Machine *machine = &party->machines[index];
    PartyOptions own = party->options;
    own.seed += (uint64_t)index;
    own.level = index ? 0 : own.level;
    *machine = (Machine){.party = party, .engine = party_engine(&own, machine), .rate = 1, .interval = 1.0 / 60};
    TrSessionOptions options = {
        .engine = machine->engine,
        .transport = index ? dial(machine) : network_host(party->network),
        .hooks = {.dial = dial, .feed = own.deeds ? feed : NULL, .hear = hear, .user = machine},
        .last_frame = own.frames ? own.frames : TR_SESSION_NO_END,
        .identity = ++party->identities,
        .players = own.players,
        .step = 1.0 / 60,
        .speed = 1,
    };
    machine->session = index ? tr_session_join(&options) : tr_session_host(&options);
    return machine;
}

Party *party_create(PartyOptions options) {
    Party *party = tr_alloc_zeroed(1, sizeof *party);
    party->options = options;
    party->network = network_create(options.weather, options.seed);
    party->now = 1;
    start(party, 0);
    return party;
}

void party_kill(Party *party, int machine) {
    network_cut(party->network, machine, true);
    tr_session_destroy(party->machines[machine].session);
    tr_engine_destroy(party->machines[machine].engine);
    party->machines[machine] = (Machine){0};
}

void party_destroy(Party *party) {
    for (int i = 0; i < NETWORK_MACHINES; i++) {
        party_kill(party, i);
    }
    network_destroy(party->network);
    free(party->stays.items);
    free(party);
}

Machine *party_join(Party *party, int machine) {
    party_kill(party, machine);
    network_cut(party->network, machine, false);
    return start(party, machine);
}

void party_gather(Party *party, int first, int last) {
    for (int machine = first; machine <= last; machine++) {
        int joined = party->machines[0].news[TR_NEWS_JOINED];
        party_join(party, machine);
        for (double end = party->now + PATIENCE;
             party->machines[0].news[TR_NEWS_JOINED] == joined && party->now < end;) {
            party_pass(party, TICK);
        }
    }
}

static void note_stays(Party *party) {
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        const TrSeatTrack *track = &party->machines[0].session->inputs.seats[seat];
        size_t i = 0;
        while (i < party->stays.count &&
               (party->stays.items[i].seat != seat || party->stays.items[i].first != track->first)) {
            i++;
        }
        if (i < party->stays.count) {
            party->stays.items[i].last = track->last;
        } else if (track->first) {
            TR_PUSH(party->stays, (Stay){seat, track->first, track->last});
        }
    }
}

// The network keeps the true time, so a joiner's drift is added to its count of frames.
static void update(Party *party, Machine *machine) {
    if (machine != party->machines && machine->session->stage == TR_SESSION_PLAYING) {
        machine->session->clock += (machine->rate - 1) * machine->interval * 60;
    }
    tr_session_update(machine->session, party->now);
    machine->next_update = fmax(machine->next_update + machine->interval, party->now);
    if (machine == party->machines) {
        note_stays(party);
    }
}

void party_pass(Party *party, double seconds) {
    for (double end = party->now + seconds - TICK / 2; party->now < end;) {
        party->now += TICK;
        for (Machine *machine = party->machines; machine < party->machines + NETWORK_MACHINES; machine++) {
            if (machine->session && !machine->is_stopped && party->now >= machine->next_update) {
                update(party, machine);
            }
        }
    }
}

// Passes time until `is_done`, for as long as the host goes on confirming.
static bool wait_for(Party *party, bool (*is_done)(const Party *, uint64_t), uint64_t frame) {
    uint64_t confirmed = 0;
    for (double end = party->now + PATIENCE; !is_done(party, frame); party_pass(party, 0.01)) {
        if (party->machines[0].session && party_status(party, 0).confirmed > confirmed) {
            confirmed = party_status(party, 0).confirmed;
            end = party->now + PATIENCE;
        } else if (party->now > end) {
            return false;
        }
    }
    return true;
}

static bool has_reached(const Party *party, uint64_t frame) {
    return party_status(party, 0).confirmed >= frame;
}

static bool is_over(const Party *party, uint64_t frame) {
    (void)frame;
    for (int i = 0; i < NETWORK_MACHINES; i++) {
        const Machine *machine = &party->machines[i];
        if (machine->session && !machine->is_stopped && party_status(party, i).stage != TR_SESSION_OVER) {
            return false;
        }
    }
    return true;
}

bool party_reach(Party *party, uint64_t frame) {
    return wait_for(party, has_reached, frame);
}

bool party_finish(Party *party) {
    return wait_for(party, is_over, 0);
}
