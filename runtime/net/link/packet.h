// What a packet's first byte says that it is.
#ifndef TR_NET_LINK_PACKET_H
#define TR_NET_LINK_PACKET_H

typedef enum TrPacketKind {
    // Every version of the protocol keeps these two, so that each can tell another what is wrong.
    TR_PACKET_KNOCK = 1,
    TR_PACKET_OTHER_PROTOCOL,
    // The rest of handshake.h.
    TR_PACKET_COOKIE,
    TR_PACKET_OFFER,
    TR_PACKET_ANSWER,
    TR_PACKET_PROOF,
    TR_PACKET_WRONG_PASSWORD,
    TR_PACKET_VERDICT,
    // These are sealed.
    TR_PACKET_DATAGRAM,
    TR_PACKET_ENET,
    TR_PACKET_BYE, // a cause
} TrPacketKind;

#endif
