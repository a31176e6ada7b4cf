// How peers reach each other: a host, and joiners that each have a link to it. Only admitted peers ever surface.
// No call waits. `now` is the caller's clock in seconds, which never goes back.
#ifndef TR_NET_TRANSPORT_H
#define TR_NET_TRANSPORT_H

#include "net/transport_limits.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Why a link ended, or never began. These cross the wire, so their numbers stay.
typedef enum TrLinkCause {
    TR_LINK_LEFT,       // the other end chose to go
    TR_LINK_SILENT,     // nothing came for TR_LINK_SILENCE_SECONDS
    TR_LINK_MISBEHAVED, // it broke the protocol, or a limit
    TR_LINK_NO_ANSWER,  // for TR_LINK_JOIN_SECONDS
    TR_LINK_NO_ADDRESS, // the host's name was not found
    TR_LINK_WRONG_PASSWORD,
    TR_LINK_OTHER_PROTOCOL,
    TR_LINK_OTHER_GAME,
    TR_LINK_OTHER_BUILD,
    TR_LINK_FULL,
    TR_LINK_CAUSE_COUNT,
} TrLinkCause;

// A phrase that reads well after "refused: " or "gone: " at either end, such as "wrong password".
const char *tr_link_cause_text(TrLinkCause cause);

typedef enum TrLinkEventKind {
    TR_LINK_ADMITTED, // `peer` may now be sent to
    TR_LINK_DATAGRAM,
    TR_LINK_MESSAGE,
    TR_LINK_GONE,    // the last event of `peer`, whose number may then be used again
    TR_LINK_REFUSED, // for a joiner, its only event; for a host, news of a stranger, a few at once and then one a
                     // second
} TrLinkEventKind;

typedef struct TrLinkEvent {
    TrLinkEventKind kind;
    int peer;            // below TR_LINK_MOST_PEERS; a joiner's host is 0; -1 in a refusal
    TrLinkCause cause;   // of GONE and REFUSED
    const uint8_t *data; // of DATAGRAM and MESSAGE, good until the next poll
    size_t size;
    char address[24]; // the other end's, for people to read, in ADMITTED, GONE and REFUSED; may be ""
} TrLinkEvent;

typedef struct TrLinkStats {
    double round_trip;                   // in seconds, smoothed
    double loss;                         // the share of the peer's latest packets that never came, 0 to 1
    uint64_t bytes_sent, bytes_received; // on the wire, with IP's and UDP's headers
    size_t bytes_waiting;                // of messages that are not yet known to have arrived
} TrLinkStats;

// An implementation starts its own struct with this. Calls about a peer that is gone, or closed, do nothing.
typedef struct TrTransport TrTransport;
struct TrTransport {
    // Gives the next event. Call it until it gives false, which it soon does even under a flood, in every turn.
    bool (*poll)(TrTransport *self, double now, TrLinkEvent *event);
    // Up to TR_LINK_MOST_DATAGRAM bytes, which may be lost or overtaken.
    void (*send_datagram)(TrTransport *self, int peer, const void *data, size_t size);
    // Arrives whole, once, and in order with other messages. It is copied, and paced so that datagrams still pass.
    // False, with nothing sent, if it is past a limit or the peer is gone.
    bool (*send_message)(TrTransport *self, int peer, const void *data, size_t size);
    // Sends what is waiting. Call it at the end of each turn.
    void (*flush)(TrTransport *self, double now);
    // The peer gets the messages sent so far, and then GONE with `cause`. This end has no more events of it.
    void (*close_peer)(TrTransport *self, int peer, TrLinkCause cause);
    // Closes every peer with TR_LINK_LEFT and admits no more. Call it in each turn, in place of poll and flush, until
    // it gives true: when the last messages have arrived, or after TR_LINK_CLOSE_SECONDS.
    bool (*close)(TrTransport *self, double now);
    TrLinkStats (*stats)(const TrTransport *self, int peer);
    // At once. A peer that is still open is told, if one packet reaches it.
    void (*destroy)(TrTransport *self);
};

#endif
