// Every limit of the transport.
#ifndef TR_NET_TRANSPORT_LIMITS_H
#define TR_NET_TRANSPORT_LIMITS_H

enum {
    // Seven joiners, and as many that are coming back before their old links are missed.
    TR_LINK_MOST_PEERS = 14,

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
    TR_LINK_LOOKUP_SECONDS = 2, // for the name that a host is to listen at

    // Rates, in each second. A quarter of a second's worth may come at once, and what is over is dropped.
    TR_LINK_SENT_PACKETS = 4000, // to each peer
    TR_LINK_READ_PACKETS = 8000, // from each peer
    // A poll leaves what is over for the next.
    TR_LINK_PACKETS_IN_A_POLL = 1024,

    // Tries at the password: so many at once, and then so many a second. One that succeeds is not counted.
    TR_LINK_ADDRESS_TRIES = 20,
    TR_LINK_ADDRESS_TRY_RATE = 5,
    TR_LINK_ALL_TRIES = 60,
    TR_LINK_ALL_TRY_RATE = 30,

    // Messages travel in pieces.
    TR_LINK_PIECE_SIZE = 1150,
    TR_LINK_PIECES_IN_FLIGHT = 56,
    TR_LINK_PIECES_AHEAD = 512, // of the first that is missing
};

#endif
