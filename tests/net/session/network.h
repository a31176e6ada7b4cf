// A simulated network behind the transport's interface: one host and its joiners, with a seed and no real time.
#ifndef TESTS_NET_SESSION_NETWORK_H
#define TESTS_NET_SESSION_NETWORK_H

#include "net/transport.h"

enum { NETWORK_MACHINES = 16 };

typedef struct Weather {
    double round_trip, jitter; // in seconds; each datagram is up to `jitter` early or late, so some are overtaken
    double loss, duplicates;   // shares
} Weather;

typedef struct Network Network;

Network *network_create(Weather weather, uint64_t seed);

// After its transports.
void network_destroy(Network *network);

// The host is machine 0. A machine has one transport at a time.
TrTransport *network_host(Network *network);
TrTransport *network_join(Network *network, int machine);

// Nothing reaches or leaves a machine that is cut off. Messages wait, unless it is for long.
void network_cut(Network *network, int machine, bool is_cut);

// Of the datagrams between a joiner and the host, both ways, with their headers.
uint64_t network_bytes(const Network *network, int machine);

#endif
