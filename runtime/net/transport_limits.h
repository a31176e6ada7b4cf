// Every limit of the transport.
#ifndef TR_NET_TRANSPORT_LIMITS_H
#define TR_NET_TRANSPORT_LIMITS_H

enum {
    // Seven joiners, and one that is coming back before its old link is missed.
    TR_LINK_MOST_PEERS = 8,

    // Sizes, in bytes.
    TR_LINK_MOST_DATAGRAM = 1100,
    TR_LINK_DATAGRAM_OVERHEAD = 47, // IP and UDP 28, kind and number 3, tag 16
    TR_LINK_MOST_HOST_MESSAGE = 256 << 20,
    TR_LINK_MOST_JOINER_MESSAGE = 16 << 10,
    TR_LINK_MOST_WAITING = 320 << 20, // of messages to one peer
    TR_LINK_MOST_PASSWORD = 1024,

    // Times, in seconds.
    TR_LINK_SILENCE_SECONDS = 10,
    TR_LINK_JOIN_SECONDS = 30,
    TR_LINK_CLOSE_SECONDS = 3,
};

#endif
