// Holds an admitted peer to the few commands of ENet's that a link uses. With the others, or with pieces far out of
// order, it could make ENet set aside gigabytes or walk long lists.
#include "net/link/peers.h"

enum { CHECKSUM_SIZE = 4, BROKEN = -1, PASS_OVER = 0, GOOD = 1 };

static int vet_connect(ENetProtocolConnect *connect, const ENetPeer *peer, int number) {
    if (ENET_NET_TO_HOST_32(connect->mtu) != TR_WIRE_MTU) {
        return BROKEN;
    }
    connect->outgoingPeerID = ENET_HOST_TO_NET_16((enet_uint16)number);
    // A second connection would take another joiner's place in ENet.
    return peer ? PASS_OVER : GOOD;
}

static int vet_piece(const ENetProtocolSendReliable *piece, const ENetPeer *peer, size_t room, size_t *size) {
    *size = ENET_NET_TO_HOST_16(piece->dataLength);
    if (*size < 1 || *size > 1 + TR_LINK_PIECE_SIZE || *size > room || piece->header.channelID != 0) {
        return BROKEN;
    }
    if (!peer || !peer->channels) {
        return PASS_OVER;
    }
    // Those behind are repeats, which ENet only acknowledges.
    uint16_t ahead = (uint16_t)(ENET_NET_TO_HOST_16(piece->header.reliableSequenceNumber) -
                                peer->channels->incomingReliableSequenceNumber);
    return ahead <= TR_LINK_PIECES_AHEAD || ahead >= 0xC000 ? GOOD : PASS_OVER;
}

int tr_vet_commands(uint8_t *packet, size_t size, const ENetPeer *peer, bool is_host, int number) {
    if (size < 2) {
        return BROKEN;
    }
    size_t at = CHECKSUM_SIZE + (packet[0] << 8 & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME ? 4 : 2);
    int count = 0;
    for (; at < size; count++) {
        int kind = packet[at] & ENET_PROTOCOL_COMMAND_MASK;
        if (count == ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS || kind >= ENET_PROTOCOL_COMMAND_COUNT ||
            enet_protocol_command_size(packet[at]) > size - at) {
            return BROKEN;
        }
        // ENet's commands are packed, so they may lie anywhere.
        void *command = packet + at;
        at += enet_protocol_command_size(packet[at]);
        size_t data_size = 0;
        int outcome = BROKEN;
        if (kind == ENET_PROTOCOL_COMMAND_SEND_RELIABLE) {
            outcome = vet_piece(command, peer, size - at, &data_size);
        } else if (kind == ENET_PROTOCOL_COMMAND_CONNECT && is_host) {
            outcome = vet_connect(command, peer, number);
        } else if (kind == ENET_PROTOCOL_COMMAND_ACKNOWLEDGE || kind == ENET_PROTOCOL_COMMAND_PING ||
                   kind == ENET_PROTOCOL_COMMAND_VERIFY_CONNECT || kind == ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT) {
            outcome = GOOD;
        }
        if (outcome != GOOD) {
            return outcome;
        }
        at += data_size;
    }
    return count ? count : BROKEN;
}
