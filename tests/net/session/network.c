#include "network.h"

#include "base/memory.h"
#include "base/random.h"

#include <math.h>
#include <string.h>

typedef struct Parcel {
    double due;
    int link, to;
    TrLinkEventKind kind;
    TrLinkCause cause;
    uint8_t *data;
    size_t size;
} Parcel;

// One connection. Its two ends are the host's, 0, and the joiner's, 1.
typedef struct Link {
    int machine;
    int peer; // the host's number for it, or -1
    bool is_open[2];
    double reliable_until[2], heard_at[2];
} Link;

typedef struct End {
    TrTransport transport;
    Network *network;
    int side, link; // a host has no one link
    double now;
    uint8_t *given;
} End;

struct Network {
    Weather weather;
    uint64_t dice;
    double now;
    TR_ARRAY(Parcel) parcels; // in the order that they were sent
    TR_ARRAY(Link) links;
    bool is_cut[NETWORK_MACHINES];
    uint64_t bytes[NETWORK_MACHINES];
};

static bool is_down(const Network *network, const Link *link) {
    return network->is_cut[0] || network->is_cut[link->machine];
}

static int link_of(const End *end, int peer) {
    for (size_t i = 0; i < end->network->links.count; i++) {
        const Link *link = &end->network->links.items[i];
        if (link->is_open[end->side] && (end->side ? (int)i == end->link : link->peer == peer)) {
            return (int)i;
        }
    }
    return -1;
}

static void post(End *end, Parcel parcel, const void *data) {
    Network *network = end->network;
    parcel.to = !end->side;
    parcel.due = end->now + network->weather.round_trip / 2;
    if (parcel.kind == TR_LINK_DATAGRAM) {
        parcel.due += network->weather.jitter * (2 * tr_random_unit(&network->dice) - 1);
    } else {
        double *until = &network->links.items[parcel.link].reliable_until[parcel.to];
        bool is_resent = tr_random_unit(&network->dice) < network->weather.loss;
        *until = parcel.due = fmax(*until, parcel.due + (is_resent ? 2 * network->weather.round_trip : 0));
    }
    parcel.data = parcel.size ? memcpy(tr_alloc(parcel.size), data, parcel.size) : NULL;
    TR_PUSH(network->parcels, parcel);
}

static void send_datagram(TrTransport *self, int peer, const void *data, size_t size) {
    End *end = (End *)self;
    Network *network = end->network;
    int link = link_of(end, peer);
    if (size > TR_LINK_MOST_DATAGRAM) {
        abort();
    }
    if (link < 0 || is_down(network, &network->links.items[link])) {
        return;
    }
    network->bytes[network->links.items[link].machine] += size + TR_LINK_DATAGRAM_OVERHEAD;
    int copies = tr_random_unit(&network->dice) >= network->weather.loss;
    copies += copies && tr_random_unit(&network->dice) < network->weather.duplicates;
    for (int i = 0; i < copies; i++) {
        post(end, (Parcel){.link = link, .kind = TR_LINK_DATAGRAM, .size = size}, data);
    }
}

static bool send_message(TrTransport *self, int peer, const void *data, size_t size) {
    int link = link_of((End *)self, peer);
    if (link >= 0) {
        post((End *)self, (Parcel){.link = link, .kind = TR_LINK_MESSAGE, .size = size}, data);
    }
    return link >= 0;
}

static void close_peer(TrTransport *self, int peer, TrLinkCause cause) {
    End *end = (End *)self;
    int index = link_of(end, peer);
    if (index >= 0) {
        Link *link = &end->network->links.items[index];
        link->is_open[end->side] = false;
        if (!is_down(end->network, link)) {
            post(end, (Parcel){.link = index, .kind = TR_LINK_GONE, .cause = cause}, NULL);
        }
    }
}

static bool admit(End *end, int index) {
    Link *link = &end->network->links.items[index];
    int peer = 0;
    while (link_of(end, peer) >= 0) {
        peer++;
    }
    bool has_room = peer < TR_LINK_MOST_PEERS;
    if (!link->is_open[1]) {
        return false;
    }
    post(end, (Parcel){.link = index, .kind = has_room ? TR_LINK_ADMITTED : TR_LINK_REFUSED, .cause = TR_LINK_FULL},
         NULL);
    link->peer = has_room ? peer : -1;
    link->is_open[0] = has_room;
    return has_room;
}

static bool deliver(End *end, Parcel parcel, TrLinkEvent *event) {
    Link *link = &end->network->links.items[parcel.link];
    free(end->given);
    end->given = parcel.data;
    if (parcel.kind == TR_LINK_ADMITTED && end->side == 0 && !admit(end, parcel.link)) {
        return false;
    }
    bool is_early = parcel.kind == TR_LINK_DATAGRAM && link->heard_at[end->side] == 0;
    if (!link->is_open[end->side] || is_early || is_down(end->network, link)) {
        return false;
    }
    link->heard_at[end->side] = end->now;
    link->is_open[end->side] = parcel.kind != TR_LINK_GONE && parcel.kind != TR_LINK_REFUSED;
    *event = (TrLinkEvent){.kind = parcel.kind,
                           .peer = end->side ? 0 : link->peer,
                           .cause = parcel.cause,
                           .data = parcel.data,
                           .size = parcel.size};
    return true;
}

static bool miss_a_link(End *end, TrLinkEvent *event) {
    for (size_t i = 0; i < end->network->links.count; i++) {
        Link *link = &end->network->links.items[i];
        double heard_at = link->heard_at[end->side];
        if (link->is_open[end->side] && (end->side == 0 || (int)i == end->link) && heard_at > 0 &&
            end->now - heard_at > TR_LINK_SILENCE_SECONDS) {
            link->is_open[end->side] = false;
            *event = (TrLinkEvent){.kind = TR_LINK_GONE, .peer = end->side ? 0 : link->peer, .cause = TR_LINK_SILENT};
            return true;
        }
    }
    return false;
}

static bool poll(TrTransport *self, double now, TrLinkEvent *event) {
    End *end = (End *)self;
    Network *network = end->network;
    network->now = end->now = now;
    for (size_t i = 0; i < network->parcels.count;) {
        Parcel parcel = network->parcels.items[i];
        bool waits = parcel.kind != TR_LINK_DATAGRAM && is_down(network, &network->links.items[parcel.link]);
        if (parcel.to != end->side || (end->side && parcel.link != end->link) || parcel.due > now || waits) {
            i++;
            continue;
        }
        network->parcels.count--;
        memmove(network->parcels.items + i, network->parcels.items + i + 1,
                (network->parcels.count - i) * sizeof parcel);
        if (deliver(end, parcel, event)) {
            return true;
        }
    }
    return miss_a_link(end, event);
}

static void flush(TrTransport *self, double now) {
    (void)self, (void)now;
}

static bool close_all(TrTransport *self, double now) {
    ((End *)self)->now = now;
    for (int peer = 0; peer < TR_LINK_MOST_PEERS; peer++) {
        close_peer(self, peer, TR_LINK_LEFT);
    }
    return true;
}

static TrLinkStats stats(const TrTransport *self, int peer) {
    (void)self, (void)peer;
    return (TrLinkStats){0};
}

static void destroy(TrTransport *self) {
    close_all(self, ((End *)self)->now);
    free(((End *)self)->given);
    free(self);
}

static End *create_end(Network *network, int side) {
    End *end = tr_alloc(sizeof *end);
    *end = (End){.transport = {poll, send_datagram, send_message, flush, close_peer, close_all, stats, destroy},
                 .network = network,
                 .side = side};
    return end;
}

TrTransport *network_host(Network *network) {
    return &create_end(network, 0)->transport;
}

TrTransport *network_join(Network *network, int machine) {
    End *end = create_end(network, 1);
    end->link = (int)network->links.count;
    end->now = network->now + network->weather.round_trip; // for a handshake
    TR_PUSH(network->links, (Link){.machine = machine, .peer = -1, .is_open = {false, true}});
    post(end, (Parcel){.link = end->link, .kind = TR_LINK_ADMITTED}, NULL);
    return &end->transport;
}

Network *network_create(Weather weather, uint64_t seed) {
    Network *network = tr_alloc(sizeof *network);
    *network = (Network){.weather = weather, .dice = seed};
    return network;
}

void network_destroy(Network *network) {
    for (size_t i = 0; i < network->parcels.count; i++) {
        free(network->parcels.items[i].data);
    }
    free(network->parcels.items);
    free(network->links.items);
    free(network);
}

void network_cut(Network *network, int machine, bool is_cut) {
    network->is_cut[machine] = is_cut;
}

uint64_t network_bytes(const Network *network, int machine) {
    return network->bytes[machine];
}
