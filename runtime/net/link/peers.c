// An admitted peer, from its first packet to its last.
#include "net/link/peers.h"

#include <sodium.h>
#include <string.h>

// The last word is not acknowledged, so it is said more than once.
enum { BYES = 3 };

TrPeer *tr_peer_at(TrLink *link, ENetAddress address) {
    for (TrPeer *peer = link->peers; peer < link->peers + TR_LINK_MOST_PEERS; peer++) {
        if ((peer->state == TR_PEER_OPEN || peer->state == TR_PEER_CLOSING) &&
            tr_same_address(peer->address, address)) {
            return peer;
        }
    }
    return NULL;
}

void tr_peer_open(TrLink *link, TrPeer *peer, ENetAddress address, const TrSeal *seal) {
    *peer = (TrPeer){.state = TR_PEER_OPEN, .address = address, .seal = *seal, .heard_at = link->now};
    tr_link_tell(link, TR_LINK_ADMITTED, peer, NULL, 0);
}

void tr_peer_take_piece(TrLink *link, TrPeer *peer, const uint8_t *piece, size_t size) {
    size_t most = link->gate ? TR_LINK_MOST_JOINER_MESSAGE : TR_LINK_MOST_HOST_MESSAGE;
    if (peer->is_ending && peer->cause == TR_LINK_MISBEHAVED) {
        return;
    }
    if (piece[0] == TR_PIECE_GOODBYE && size == 2) {
        tr_peer_end_soon(peer, piece[1]);
    } else if (piece[0] > TR_PIECE_LAST || peer->message.count + size - 1 > most) {
        tr_peer_end_soon(peer, TR_LINK_MISBEHAVED);
    } else if (peer->state == TR_PEER_OPEN) {
        // Even an empty message has an address.
        TR_RESERVE(peer->message, peer->message.count + size);
        memcpy(peer->message.items + peer->message.count, piece + 1, size - 1);
        peer->message.count += size - 1;
        if (piece[0] == TR_PIECE_LAST) {
            tr_link_tell(link, TR_LINK_MESSAGE, peer, peer->message.items, peer->message.count);
            memset(&peer->message, 0, sizeof peer->message);
        }
    }
}

void tr_peer_send_pieces(TrLink *link, TrPeer *peer) {
    ENetPeer *wire = tr_wire_peer(link, peer);
    if (!wire || wire->state != ENET_PEER_STATE_CONNECTED) {
        return;
    }
    tr_outbox_settle(&peer->outbox, wire);
    // Half of what may be sent at once is kept for datagrams.
    while (tr_outbox_can_send(&peer->outbox) &&
           tr_allow(&peer->sending, link->now, 1, TR_LINK_SENT_PACKETS / 8.0, TR_LINK_SENT_PACKETS)) {
        tr_outbox_send_piece(&peer->outbox, wire);
    }
}

void tr_peer_send_datagram(TrLink *link, TrPeer *peer, const void *data, size_t size) {
    if (size <= TR_LINK_MOST_DATAGRAM &&
        tr_allow(&peer->sending, link->now, 1, TR_LINK_SENT_PACKETS / 4.0, TR_LINK_SENT_PACKETS)) {
        tr_wire_send_sealed(link, peer, TR_PACKET_DATAGRAM, data, size);
    }
}

void tr_peer_end_soon(TrPeer *peer, unsigned cause) {
    if (!peer->is_ending) {
        peer->is_ending = true;
        peer->cause = cause < TR_LINK_CAUSE_COUNT ? (TrLinkCause)cause : TR_LINK_MISBEHAVED;
    }
}

void tr_peer_review(TrLink *link, TrPeer *peer) {
    bool has_closed = peer->state == TR_PEER_CLOSING &&
                      (tr_outbox_is_empty(&peer->outbox) || link->now - peer->closed_at >= TR_LINK_CLOSE_SECONDS);
    if (peer->is_ending || has_closed) {
        tr_peer_end(link, peer, peer->cause);
    } else if (link->now - peer->heard_at >= TR_LINK_SILENCE_SECONDS) {
        tr_peer_end(link, peer, TR_LINK_SILENT);
    }
}

void tr_peer_end(TrLink *link, TrPeer *peer, TrLinkCause cause) {
    for (int i = 0; i < BYES; i++) {
        tr_wire_send_sealed(link, peer, TR_PACKET_BYE, &(uint8_t){(uint8_t)cause}, 1);
    }
    ENetPeer *wire = tr_wire_peer(link, peer);
    if (wire) {
        enet_peer_reset(wire);
    }
    tr_outbox_free(&peer->outbox);
    free(peer->message.items);
    memset(&peer->message, 0, sizeof peer->message);
    sodium_memzero(&peer->seal, sizeof peer->seal);
    peer->cause = cause;
    peer->state = peer->state == TR_PEER_OPEN ? TR_PEER_GONE : TR_PEER_FREE;
    if (peer->state == TR_PEER_GONE) {
        tr_link_tell(link, TR_LINK_GONE, peer, NULL, 0);
    }
}
