// A link as a TrTransport.
#include "net/link/peers.h"

#include <sodium.h>

static bool is_live(const TrPeer *peer) {
    return peer->state == TR_PEER_OPEN || peer->state == TR_PEER_CLOSING;
}

static TrPeer *open_peer(const TrTransport *transport, int number) {
    TrLink *link = (TrLink *)transport;
    bool is_open = number >= 0 && number < TR_LINK_MOST_PEERS && link->peers[number].state == TR_PEER_OPEN;
    return is_open ? &link->peers[number] : NULL;
}

void tr_link_tell(TrLink *link, TrLinkEventKind kind, const TrPeer *peer, uint8_t *data, size_t size) {
    TrLinkEvent event = {
        .kind = kind, .peer = (int)(peer - link->peers), .cause = peer->cause, .data = data, .size = size};
    if (!data) {
        tr_address_write(peer->address, event.address, sizeof event.address);
    }
    TR_PUSH(link->events, event);
}

void tr_link_tell_refusal(TrLink *link, TrLinkCause cause, const ENetAddress *address) {
    TrLinkEvent event = {.kind = TR_LINK_REFUSED, .peer = -1, .cause = cause};
    if (address) {
        tr_address_write(*address, event.address, sizeof event.address);
    }
    TR_PUSH(link->events, event);
}

static void forget_events(TrLink *link) {
    for (size_t i = 0; i < link->events.count; i++) {
        free((void *)link->events.items[i].data);
    }
    link->events.count = link->next_event = 0;
}

static void flush(TrTransport *transport, double now) {
    TrLink *link = (TrLink *)transport;
    link->now = now;
    for (TrPeer *peer = link->peers; peer < link->peers + TR_LINK_MOST_PEERS; peer++) {
        if (is_live(peer)) {
            tr_peer_send_pieces(link, peer);
        }
    }
    tr_wire_flush(link);
}

static void take_turn(TrLink *link, double now) {
    link->now = now;
    tr_link_await_survey(link);
    if (link->is_bound) {
        tr_wire_serve(link);
    }
    tr_link_keep_knocking(link);
    flush(&link->transport, now);
    for (TrPeer *peer = link->peers; peer < link->peers + TR_LINK_MOST_PEERS; peer++) {
        if (is_live(peer)) {
            tr_peer_review(link, peer);
        }
    }
}

static bool poll_link(TrTransport *transport, double now, TrLinkEvent *event) {
    TrLink *link = (TrLink *)transport;
    if (!link->has_read) {
        link->has_read = true;
        take_turn(link, now);
    }
    while (link->next_event < link->events.count) {
        *event = link->events.items[link->next_event++];
        if (event->kind == TR_LINK_REFUSED) {
            return true;
        }
        // What had come from a peer that the caller has since closed is passed over.
        TrPeer *peer = &link->peers[event->peer];
        if (peer->state == TR_PEER_OPEN || peer->state == TR_PEER_GONE) {
            if (event->kind == TR_LINK_GONE) {
                peer->state = TR_PEER_FREE;
            }
            return true;
        }
    }
    forget_events(link);
    link->has_read = false;
    return false;
}

static void send_datagram(TrTransport *transport, int number, const void *data, size_t size) {
    TrPeer *peer = open_peer(transport, number);
    if (peer) {
        tr_peer_send_datagram((TrLink *)transport, peer, data, size);
    }
}

static bool send_message(TrTransport *transport, int number, const void *data, size_t size) {
    TrPeer *peer = open_peer(transport, number);
    size_t most = ((TrLink *)transport)->gate ? TR_LINK_MOST_HOST_MESSAGE : TR_LINK_MOST_JOINER_MESSAGE;
    if (!peer || size > most || peer->outbox.bytes_waiting + size > TR_LINK_MOST_WAITING) {
        return false;
    }
    tr_outbox_add(&peer->outbox, TR_PIECE_LAST, data, size);
    return true;
}

static void close_peer(TrTransport *transport, int number, TrLinkCause cause) {
    TrLink *link = (TrLink *)transport;
    TrPeer *peer = open_peer(transport, number);
    if (peer) {
        peer->state = TR_PEER_CLOSING;
        peer->cause = cause;
        peer->closed_at = link->now;
        tr_outbox_add(&peer->outbox, TR_PIECE_GOODBYE, &(uint8_t){(uint8_t)cause}, 1);
    } else if (number >= 0 && number < TR_LINK_MOST_PEERS && link->peers[number].state == TR_PEER_GONE) {
        link->peers[number].state = TR_PEER_FREE;
    }
}

static bool close_link(TrTransport *transport, double now) {
    TrLink *link = (TrLink *)transport;
    link->now = now;
    link->is_closing = true;
    for (int i = 0; i < TR_LINK_MOST_PEERS; i++) {
        close_peer(transport, i, TR_LINK_LEFT);
    }
    take_turn(link, now);
    for (int i = 0; i < TR_LINK_MOST_PEERS; i++) {
        if (is_live(&link->peers[i])) {
            return false;
        }
    }
    return true;
}

static TrLinkStats stats(const TrTransport *transport, int number) {
    const TrPeer *peer = open_peer(transport, number);
    if (!peer) {
        return (TrLinkStats){0};
    }
    const ENetPeer *wire = tr_wire_peer((const TrLink *)transport, peer);
    return (TrLinkStats){
        .round_trip = wire && wire->state == ENET_PEER_STATE_CONNECTED ? wire->roundTripTime / 1000.0 : 0,
        .loss = tr_seal_loss(&peer->seal),
        .bytes_sent = peer->bytes_sent,
        .bytes_received = peer->bytes_received,
        .bytes_waiting = peer->outbox.bytes_waiting,
    };
}

static void wipe_and_free(void *memory, size_t size) {
    if (memory) {
        sodium_memzero(memory, size);
    }
    free(memory);
}

static void destroy(TrTransport *transport) {
    TrLink *link = (TrLink *)transport;
    for (TrPeer *peer = link->peers; peer < link->peers + TR_LINK_MOST_PEERS; peer++) {
        if (is_live(peer)) {
            tr_peer_end(link, peer, peer->cause);
        }
    }
    forget_events(link);
    free(link->events.items);
    tr_lookup_drop(link->lookup);
    tr_survey_drop(link->survey);
    wipe_and_free(link->gate, sizeof *link->gate);
    wipe_and_free(link->knock, sizeof *link->knock);
    enet_host_destroy(link->enet);
    enet_deinitialize();
    free(link);
}

void tr_link_fill_transport(TrLink *link) {
    link->transport = (TrTransport){
        .poll = poll_link,
        .send_datagram = send_datagram,
        .send_message = send_message,
        .flush = flush,
        .close_peer = close_peer,
        .close = close_link,
        .stats = stats,
        .destroy = destroy,
    };
}
