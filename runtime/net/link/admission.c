// Runs the handshake over the wire, and makes a peer of whoever passes.
#include "net/link/peers.h"

#include <sodium.h>

// A joiner at the address of a peer has started again, and takes its place.
static TrRoom find_room(TrLink *link, ENetAddress from, TrPeer **place) {
    int open = 0;
    *place = NULL;
    for (TrPeer *peer = link->peers; peer < link->peers + TR_LINK_MOST_PEERS; peer++) {
        open += peer->state == TR_PEER_OPEN && !peer->is_ending && !tr_same_address(peer->address, from);
        if (peer->state == TR_PEER_FREE && !*place) {
            *place = peer;
        }
    }
    return open >= link->room ? TR_ROOM_FULL : *place ? TR_ROOM_FREE : TR_ROOM_SOON;
}

static void greet_joiner(TrLink *link, ENetAddress from, const uint8_t *packet, size_t size, TrHandshakeStep *step) {
    TrPeer *place;
    TrRoom room = find_room(link, from, &place);
    tr_gate_read(link->gate, link->now, from.host, from.port, packet, size, room, step);
    if (step->is_admitted) {
        TrPeer *former = tr_peer_at(link, from);
        if (former) {
            tr_peer_end(link, former, TR_LINK_LEFT);
        }
        tr_peer_open(link, place, from, &step->seal);
    } else if (step->is_refused && tr_allow(&link->news, link->now, 1, 5, 1)) {
        tr_link_tell_refusal(link, step->cause, &from);
    }
}

static void stop_knocking(TrLink *link) {
    sodium_memzero(link->knock, sizeof *link->knock);
    free(link->knock);
    link->knock = NULL;
}

static void give_up(TrLink *link, TrLinkCause cause) {
    tr_link_tell_refusal(link, cause, link->lookup ? NULL : &link->host_address);
    stop_knocking(link);
}

static void greet_host(TrLink *link, const uint8_t *packet, size_t size, TrHandshakeStep *step) {
    tr_knock_read(link->knock, link->now, packet, size, step);
    if (step->is_admitted) {
        stop_knocking(link);
        tr_peer_open(link, link->peers, link->host_address, &step->seal);
        if (!enet_host_connect(link->enet, &link->host_address, 1, 0)) {
            tr_peer_end_soon(link->peers, TR_LINK_LEFT);
        }
    } else if (step->is_refused) {
        give_up(link, step->cause);
    }
}

void tr_link_greet(TrLink *link, ENetAddress from, const uint8_t *packet, size_t size) {
    if (link->is_closing || link->survey || (!link->gate && !link->knock) || !tr_is_greeting(packet, size)) {
        return;
    }
    TrHandshakeStep step;
    if (link->gate) {
        greet_joiner(link, from, packet, size, &step);
    } else {
        greet_host(link, packet, size, &step);
    }
    if (step.reply.size) {
        tr_wire_send(link, from, step.reply.bytes, step.reply.size);
    }
    sodium_memzero(&step.seal, sizeof step.seal);
}

void tr_link_await_survey(TrLink *link) {
    if (link->survey &&
        tr_survey_poll(link->survey, (link->gate ? &link->gate->terms : &link->knock->terms)->digests[1])) {
        tr_survey_drop(link->survey);
        link->survey = NULL;
    }
}

// A game on this machine is joined with no port that others can reach.
static bool bind_joiner(TrLink *link) {
    ENetAddress own = {.host = ENET_HOST_ANY};
    if (tr_address_is_loopback(link->host_address)) {
        own.host = ENET_HOST_TO_NET_32(0x7F000001);
    }
    return enet_socket_bind(link->enet->socket, &own) == 0;
}

void tr_link_keep_knocking(TrLink *link) {
    if (!link->knock || link->is_closing || link->survey) {
        return;
    }
    if (!link->has_started) {
        link->has_started = true;
        link->started_at = link->now;
    }
    TrLookupState state = link->lookup ? tr_lookup_poll(link->lookup, &link->host_address) : TR_LOOKUP_FOUND;
    if (state == TR_LOOKUP_FAILED || link->now - link->started_at >= TR_LINK_JOIN_SECONDS) {
        give_up(link, state == TR_LOOKUP_FOUND ? TR_LINK_NO_ANSWER : TR_LINK_NO_ADDRESS);
    } else if (state == TR_LOOKUP_FOUND) {
        tr_lookup_drop(link->lookup);
        link->lookup = NULL;
        link->is_bound = link->is_bound || bind_joiner(link);
        const TrGreeting *due = link->is_bound ? tr_knock_due(link->knock, link->now) : NULL;
        if (due) {
            tr_wire_send(link, link->host_address, due->bytes, due->size);
        }
    }
}
