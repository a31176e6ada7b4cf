// The messages for one peer, which ENet carries as reliable packets that are too small for it to split. So it never
// sets room aside on a sender's word, and a large message goes no faster than the path takes it.
#ifndef TR_NET_LINK_OUTBOX_H
#define TR_NET_LINK_OUTBOX_H

#include "base/memory.h"
#include "net/transport_limits.h"

#include <enet/enet.h>

#include <stdbool.h>
#include <stdint.h>

// A piece's first byte. A goodbye holds a cause.
typedef enum TrPieceKind { TR_PIECE_MORE, TR_PIECE_LAST, TR_PIECE_GOODBYE } TrPieceKind;

typedef struct TrParcel TrParcel;

// All zeros is empty.
typedef struct TrOutbox {
    TrParcel *first, *last;
    size_t bytes_waiting;
    ENetPacket *sent[TR_LINK_PIECES_AHEAD]; // by number; NULL once it has arrived
    uint64_t oldest_sent, next_sent;
    int in_flight;
    double window; // how many more than the fewest may be in flight
    enet_uint32 best_round_trip;
} TrOutbox;

// `kind` is that of the last piece.
void tr_outbox_add(TrOutbox *outbox, TrPieceKind kind, const void *data, size_t size);
// Lets go of what has arrived, and fits the window to the delay.
void tr_outbox_settle(TrOutbox *outbox, const ENetPeer *peer);
bool tr_outbox_can_send(const TrOutbox *outbox);
void tr_outbox_send_piece(TrOutbox *outbox, ENetPeer *peer);
bool tr_outbox_is_empty(const TrOutbox *outbox);
// After the peer has been reset.
void tr_outbox_free(TrOutbox *outbox);

#endif
