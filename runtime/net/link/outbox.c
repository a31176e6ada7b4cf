#include "net/link/outbox.h"

#include <string.h>

enum {
    FEWEST_IN_FLIGHT = 6,
    // Delay past this, in milliseconds, is taken for a queue that the pieces have made, and that inputs must wait in.
    MOST_ADDED_DELAY = 60,
};

struct TrParcel {
    TrParcel *next;
    TrPieceKind kind;
    size_t size, sent;
    uint8_t bytes[];
};

void tr_outbox_add(TrOutbox *outbox, TrPieceKind kind, const void *data, size_t size) {
    TrParcel *parcel = tr_alloc(sizeof *parcel + size);
    *parcel = (TrParcel){.kind = kind, .size = size};
    if (size) {
        memcpy(parcel->bytes, data, size);
    }
    *(outbox->first ? &outbox->last->next : &outbox->first) = parcel;
    outbox->last = parcel;
    outbox->bytes_waiting += size;
}

static void fit_window(TrOutbox *outbox, const ENetPeer *peer) {
    if (peer->roundTripTime > outbox->best_round_trip + MOST_ADDED_DELAY) {
        outbox->window -= outbox->window >= 0.5 ? 0.5 : 0;
    } else if (FEWEST_IN_FLIGHT + outbox->window < TR_LINK_PIECES_IN_FLIGHT) {
        outbox->window += 0.25;
    }
}

void tr_outbox_settle(TrOutbox *outbox, const ENetPeer *peer) {
    if (!outbox->best_round_trip || peer->roundTripTime < outbox->best_round_trip) {
        outbox->best_round_trip = peer->roundTripTime;
    }
    for (uint64_t number = outbox->oldest_sent; number < outbox->next_sent; number++) {
        ENetPacket **piece = &outbox->sent[number % TR_LINK_PIECES_AHEAD];
        if (*piece && (*piece)->referenceCount == 1) {
            outbox->bytes_waiting -= (*piece)->dataLength - 1;
            outbox->in_flight--;
            enet_packet_destroy(*piece);
            *piece = NULL;
            fit_window(outbox, peer);
        }
        if (!*piece && number == outbox->oldest_sent) {
            outbox->oldest_sent++;
        }
    }
}

bool tr_outbox_can_send(const TrOutbox *outbox) {
    // Small messages are not held back by a window that is meant for full pieces.
    return outbox->first && outbox->next_sent - outbox->oldest_sent < TR_LINK_PIECES_AHEAD &&
           outbox->in_flight < (outbox->first->size < TR_LINK_PIECE_SIZE / 4 ? TR_LINK_PIECES_IN_FLIGHT
                                                                             : FEWEST_IN_FLIGHT + outbox->window);
}

void tr_outbox_send_piece(TrOutbox *outbox, ENetPeer *peer) {
    TrParcel *parcel = outbox->first;
    bool is_last = parcel->size - parcel->sent <= TR_LINK_PIECE_SIZE;
    size_t size = is_last ? parcel->size - parcel->sent : TR_LINK_PIECE_SIZE;
    ENetPacket *piece = enet_packet_create(NULL, 1 + size, ENET_PACKET_FLAG_RELIABLE);
    if (!piece) {
        return;
    }
    piece->data[0] = (uint8_t)(is_last ? parcel->kind : TR_PIECE_MORE);
    memcpy(piece->data + 1, parcel->bytes + parcel->sent, size);
    if (enet_peer_send(peer, 0, piece) != 0) {
        enet_packet_destroy(piece);
        return;
    }
    // ENet gives up its own reference when the piece is acknowledged.
    piece->referenceCount++;
    outbox->sent[outbox->next_sent++ % TR_LINK_PIECES_AHEAD] = piece;
    outbox->in_flight++;
    parcel->sent += size;
    if (is_last) {
        outbox->first = parcel->next;
        free(parcel);
    }
}

bool tr_outbox_is_empty(const TrOutbox *outbox) {
    return !outbox->first && !outbox->in_flight;
}

void tr_outbox_free(TrOutbox *outbox) {
    for (uint64_t number = outbox->oldest_sent; number < outbox->next_sent; number++) {
        enet_packet_destroy(outbox->sent[number % TR_LINK_PIECES_AHEAD]);
    }
    while (outbox->first) {
        TrParcel *parcel = outbox->first;
        outbox->first = parcel->next;
        free(parcel);
    }
    *outbox = (TrOutbox){0};
}
