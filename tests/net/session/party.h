// Some machines that play one game over a simulated network, each with an engine and a clock of its own.
#ifndef TESTS_NET_SESSION_PARTY_H
#define TESTS_NET_SESSION_PARTY_H

#include "net/session/session.h"
#include "network.h"

// What a seat's player does in a frame. It must set all that is held, whatever was before.
typedef void Deeds(TrEngine *engine, int seat, uint64_t frame);

typedef struct PartyOptions {
    const TrGame *game;
    TrLevel level;
    int players;
    uint64_t frames; // 0 for no end
    uint64_t seed;
    Weather weather;
    Deeds *deeds; // NULL leaves the devices to the test
} PartyOptions;

typedef struct Machine {
    int quirk; // first, since a game finds it as its engine's user
    struct Party *party;
    TrEngine *engine;
    TrSession *session;
    double rate;     // of its clock
    double interval; // between its updates
    double next_update;
    bool is_stopped;
    bool is_entering;
    int news[TR_NEWS_REFUSED + 1]; // how many of each kind
} Machine;

// A seat's frames.
typedef struct Stay {
    int seat;
    uint64_t first, last;
} Stay;

typedef struct Party {
    PartyOptions options;
    Network *network;
    Machine machines[NETWORK_MACHINES];
    double now;
    uint64_t identities;
    TR_ARRAY(Stay) stays;
} Party;

// It has its host, machine 0.
Party *party_create(PartyOptions options);
void party_destroy(Party *party);

// Starts a machine's process, which joins. One that was running is killed first.
Machine *party_join(Party *party, int machine);

// The same for several, one after another, so that they get the seats in order.
void party_gather(Party *party, int first, int last);

// The others are not told.
void party_kill(Party *party, int machine);

void party_pass(Party *party, double seconds);

// Each gives false if that has not happened in good time.
bool party_reach(Party *party, uint64_t frame);
bool party_finish(Party *party);

static inline TrSessionStatus party_status(const Party *party, int machine) {
    return tr_session_status(party->machines[machine].session);
}

TrEngine *party_engine(const PartyOptions *options, Machine *machine);

// Lets go of every key and action.
void party_rest(TrEngine *engine);

// The hash of one engine that is given the same deeds, with no session, up to the host's last confirmed frame.
uint64_t party_play_alone(const Party *party);

#endif
