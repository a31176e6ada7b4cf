// The state of a link, which its files share.
#ifndef TR_NET_LINK_PEERS_H
#define TR_NET_LINK_PEERS_H

#include "net/link/address.h"
#include "net/link/handshake.h"
#include "net/link/outbox.h"
#include "net/link/survey.h"

typedef enum TrPeerState {
    TR_PEER_FREE,
    TR_PEER_OPEN,
    TR_PEER_CLOSING, // by this end, which hears no more of it
    TR_PEER_GONE,    // its number is held until the caller has been told
} TrPeerState;

typedef struct TrPeer {
    TrPeerState state;
    ENetAddress address;
    TrSeal seal;
    double heard_at, closed_at;
    bool is_ending; // it is ended once ENet has returned
    TrLinkCause cause;
    TrAllowance sending, reading;
    TrOutbox outbox;
    TR_ARRAY(uint8_t) message; // as much as has come
    uint64_t bytes_sent, bytes_received;
} TrPeer;

typedef struct TrLink {
    TrTransport transport;
    ENetHost *enet;
    double now;
    TrPeer peers[TR_LINK_MOST_PEERS];
    TrSurvey *survey; // of the assets; there is no handshake until it is done
    bool is_closing;

    TR_ARRAY(TrLinkEvent) events; // each owns its data
    size_t next_event;
    bool has_read; // since a poll last gave false

    // A host's.
    TrGate *gate;
    int room;
    TrAllowance news;

    // A joiner's.
    TrKnock *knock; // until it is admitted or refused
    TrLookup *lookup;
    ENetAddress host_address;
    bool has_started, is_bound;
    double started_at;

    uint8_t sealed[ENET_PROTOCOL_MAXIMUM_MTU + 64]; // the packet that is being sent
} TrLink;

// transport.c
void tr_link_fill_transport(TrLink *link);
// Takes `data`, which is from tr_alloc.
void tr_link_tell(TrLink *link, TrLinkEventKind kind, const TrPeer *peer, uint8_t *data, size_t size);
void tr_link_tell_refusal(TrLink *link, TrLinkCause cause, const ENetAddress *address);

// admission.c
void tr_link_greet(TrLink *link, ENetAddress from, const uint8_t *packet, size_t size);
void tr_link_await_survey(TrLink *link);
// Takes a joiner's next step, if it is not yet in.
void tr_link_keep_knocking(TrLink *link);

// peers.c
// One that is open or closing, or NULL.
TrPeer *tr_peer_at(TrLink *link, ENetAddress address);
void tr_peer_open(TrLink *link, TrPeer *peer, ENetAddress address, const TrSeal *seal);
void tr_peer_take_piece(TrLink *link, TrPeer *peer, const uint8_t *piece, size_t size);
void tr_peer_send_pieces(TrLink *link, TrPeer *peer);
void tr_peer_send_datagram(TrLink *link, TrPeer *peer, const void *data, size_t size);
void tr_peer_end_soon(TrPeer *peer, unsigned cause);
// Ends it, if it is due to end.
void tr_peer_review(TrLink *link, TrPeer *peer);
// At once, telling the other end if it can.
void tr_peer_end(TrLink *link, TrPeer *peer, TrLinkCause cause);

// wire.c
// NULL if there is no socket to be had. It is not yet bound.
ENetHost *tr_wire_open(TrLink *link, size_t peer_count);
// Reads what has come, up to a limit, and sends what ENet has to send.
void tr_wire_serve(TrLink *link);
void tr_wire_flush(TrLink *link);
void tr_wire_send(TrLink *link, ENetAddress to, const void *packet, size_t size);
void tr_wire_send_sealed(TrLink *link, TrPeer *peer, TrPacketKind kind, const void *content, size_t size);
// ENet's own record of it, or NULL.
ENetPeer *tr_wire_peer(const TrLink *link, const TrPeer *peer);

// commands.c
enum { TR_WIRE_MTU = 1200 };
// Gives how many commands one of ENet's packets holds, or -1 if it has one that no link sends, or 0 if it should be
// passed over. `peer` may be NULL. A connection that a joiner asks for is marked as that of peer `number`.
int tr_vet_commands(uint8_t *packet, size_t size, const ENetPeer *peer, bool is_host, int number);

#endif
