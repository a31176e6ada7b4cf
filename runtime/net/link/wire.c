// The socket, and ENet behind the seal. ENet's own protocol trusts whoever sends to it, so it is given only what an
// admitted peer has sealed, and all that it sends is sealed whole. It carries messages and measures the round trip;
// datagrams go round it, which spares them its headers and its throttle.
#include "net/link/peers.h"
#include "net/link/port.h"

#include <string.h>

enum {
    IP_AND_UDP_HEADERS = 28,
    CHECKSUM_SIZE = 4,
};

_Static_assert(TR_LINK_DATAGRAM_OVERHEAD == IP_AND_UDP_HEADERS + TR_SEAL_OVERHEAD, "the stated overhead");

// A host of ENet's has no pointer for its user, but each of its peers does.
static TrLink *link_of(const ENetHost *enet) {
    return enet->peers[0].data;
}

static ENetBuffer seal_for(TrLink *link, TrPeer *peer, TrPacketKind kind, size_t content_size) {
    size_t size = tr_seal(&peer->seal, kind, link->sealed, content_size);
    peer->bytes_sent += IP_AND_UDP_HEADERS + size;
    return (ENetBuffer){.data = link->sealed, .dataLength = size};
}

void tr_wire_send(TrLink *link, ENetAddress to, const void *packet, size_t size) {
    ENetBuffer buffer = {.data = (void *)packet, .dataLength = size};
    // A packet that cannot be sent is one more that is lost.
    (void)enet_socket_send(link->enet->socket, &to, &buffer, 1);
}

void tr_wire_send_sealed(TrLink *link, TrPeer *peer, TrPacketKind kind, const void *content, size_t size) {
    if (size) {
        memcpy(link->sealed + TR_SEAL_HEADER, content, size);
    }
    ENetBuffer packet = seal_for(link, peer, kind, size);
    tr_wire_send(link, peer->address, packet.data, packet.dataLength);
}

// ENet has no hook for sending. But it asks for a checksum of its host's own buffers just before it sends them, so they
// are exchanged here for the sealed packet. The checksum itself is always 0.
static enet_uint32 ENET_CALLBACK seal_outgoing(const ENetBuffer *buffers, size_t count) {
    // What it has read is one buffer, and what it sends is a header and more.
    if (count == 1) {
        return 0;
    }
    ENetHost *enet = (ENetHost *)((char *)buffers - offsetof(ENetHost, buffers));
    TrLink *link = link_of(enet);
    uint8_t *content = link->sealed + TR_SEAL_HEADER;
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        memcpy(content + size, buffers[i].data, buffers[i].dataLength);
        size += buffers[i].dataLength;
    }
    memset(content + buffers[0].dataLength - CHECKSUM_SIZE, 0, CHECKSUM_SIZE);
    TrPeer *peer = link->peers;
    if (link->gate) {
        // The header names the peer as tr_vet_commands marked it. To a joiner, its one connection is number 0.
        peer += content[1] % TR_LINK_MOST_PEERS;
        content[1] = 0;
    }
    enet->buffers[0] = seal_for(link, peer, TR_PACKET_ENET, size);
    enet->bufferCount = 1;
    return 0;
}

static bool may_read(TrLink *link, TrPeer *peer, int cost) {
    return tr_allow(&peer->reading, link->now, cost, TR_LINK_READ_PACKETS / 4.0, TR_LINK_READ_PACKETS);
}

// Gives whether the content is for ENet.
static bool read_content(TrLink *link, TrPeer *peer, int kind, uint8_t *content, size_t size) {
    if (kind == TR_PACKET_ENET && size <= TR_WIRE_MTU + CHECKSUM_SIZE) {
        int count = tr_vet_commands(content, size, tr_wire_peer(link, peer), link->gate, (int)(peer - link->peers));
        if (count >= 0) {
            return count > 0 && may_read(link, peer, count);
        }
    } else if (kind == TR_PACKET_DATAGRAM && size <= TR_LINK_MOST_DATAGRAM) {
        if (peer->state == TR_PEER_OPEN && may_read(link, peer, 1)) {
            tr_link_tell(link, TR_LINK_DATAGRAM, peer, memcpy(tr_alloc(size + 1), content, size), size);
        }
        return false;
    } else if (kind == TR_PACKET_BYE && size == 1) {
        tr_peer_end_soon(peer, content[0]);
        return false;
    }
    tr_peer_end_soon(peer, TR_LINK_MISBEHAVED);
    return false;
}

// Gives 0 to let ENet read the packet, and 1 to keep it from ENet.
static int ENET_CALLBACK read_incoming(ENetHost *enet, ENetEvent *event) {
    (void)event;
    TrLink *link = link_of(enet);
    uint8_t *packet = enet->receivedData;
    size_t size = enet->receivedDataLength;
    if (!link->gate) {
        // A host with several addresses may answer from another. The nonce and the seal say who it is.
        enet->receivedAddress = link->host_address;
    }
    if (packet[0] < TR_PACKET_DATAGRAM) {
        tr_link_greet(link, enet->receivedAddress, packet, size);
        return 1;
    }
    TrPeer *peer = tr_peer_at(link, enet->receivedAddress);
    if (!peer || peer->is_ending || !tr_unseal(&peer->seal, packet, size)) {
        return 1;
    }
    peer->heard_at = link->now;
    peer->bytes_received += IP_AND_UDP_HEADERS + size;
    int kind = packet[0];
    enet->receivedDataLength = size - TR_SEAL_OVERHEAD;
    memmove(packet, packet + TR_SEAL_HEADER, enet->receivedDataLength);
    return !read_content(link, peer, kind, packet, enet->receivedDataLength);
}

ENetHost *tr_wire_open(TrLink *link, size_t peer_count) {
    ENetHost *enet = enet_host_create(NULL, peer_count, 1, 0, 0);
    if (!enet) {
        return NULL;
    }
    tr_socket_keep_from_children(enet->socket);
    enet_socket_set_option(enet->socket, ENET_SOCKOPT_BROADCAST, 0);
    enet->intercept = read_incoming;
    enet->checksum = seal_outgoing;
    enet->mtu = TR_WIRE_MTU;
    for (size_t i = 0; i < peer_count; i++) {
        enet->peers[i].data = link;
        enet->peers[i].mtu = TR_WIRE_MTU;
    }
    return enet;
}

ENetPeer *tr_wire_peer(const TrLink *link, const TrPeer *peer) {
    for (ENetPeer *each = link->enet->peers; each < link->enet->peers + link->enet->peerCount; each++) {
        if (each->state != ENET_PEER_STATE_DISCONNECTED && tr_same_address(each->address, peer->address)) {
            return each;
        }
    }
    return NULL;
}

static void take_event(TrLink *link, ENetEvent *event) {
    TrPeer *peer = tr_peer_at(link, event->peer->address);
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        // Jitter would close the throttle, and the outbox does its own pacing.
        event->peer->packetThrottleDeceleration = 0;
        event->peer->packetThrottle = ENET_PEER_PACKET_THROTTLE_SCALE;
        // Silence is noticed sooner. This is for a peer that sends, but never acknowledges.
        enet_peer_timeout(event->peer, 0, 2000 * TR_LINK_SILENCE_SECONDS, 2000 * TR_LINK_SILENCE_SECONDS);
    } else if (peer && event->type == ENET_EVENT_TYPE_RECEIVE) {
        tr_peer_take_piece(link, peer, event->packet->data, event->packet->dataLength);
    } else if (peer) {
        tr_peer_end_soon(peer, TR_LINK_SILENT);
    }
    if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        enet_packet_destroy(event->packet);
    }
}

// ENet resends as soon as a steady round trip grows a little, which fills the queue that made it grow. After that it
// doubles its wait without end.
static void bound_resends(ENetPeer *peer) {
    enet_uint32 shortest = peer->roundTripTime * 5 / 4 + 60;
    enet_uint32 longest = shortest + 400;
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent); at = enet_list_next(at)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
        if (command->roundTripTimeout < shortest) {
            command->roundTripTimeout = shortest;
        } else if (command->roundTripTimeout > longest) {
            command->roundTripTimeout = longest;
            peer->nextTimeout = enet_time_get();
        }
    }
}

// ENet's own clock is the time of day, which can jump.
static void set_clock(const TrLink *link) {
    enet_time_set((enet_uint32)(int64_t)(link->now * 1000));
}

static bool has_more(const ENetHost *enet) {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    return enet_socket_wait(enet->socket, &condition, 0) == 0 && (condition & ENET_SOCKET_WAIT_RECEIVE);
}

void tr_wire_serve(TrLink *link) {
    ENetHost *enet = link->enet;
    set_clock(link);
    for (size_t i = 0; i < enet->peerCount; i++) {
        bound_resends(&enet->peers[i]);
    }
    enet->totalReceivedPackets = 0;
    // ENet stops at a packet that is empty or too large, and does not count it. On Windows it also does for each packet
    // of ours that found its port closed.
    for (enet_uint32 stops = 0; stops + enet->totalReceivedPackets < TR_LINK_PACKETS_IN_A_POLL; stops++) {
        ENetEvent event;
        if (enet_host_service(enet, &event, 0) > 0) {
            take_event(link, &event);
        }
        while (enet_host_check_events(enet, &event) > 0) {
            take_event(link, &event);
        }
        if (!has_more(enet)) {
            break;
        }
    }
}

void tr_wire_flush(TrLink *link) {
    set_clock(link);
    enet_host_flush(link->enet);
}
