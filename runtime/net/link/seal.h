// Encrypts and authenticates the packets of one link, and lets none be read twice. A packet is its kind, the low 16
// bits of its number, and the content under ChaCha20-Poly1305 with the whole number as nonce.
#ifndef TR_NET_LINK_SEAL_H
#define TR_NET_LINK_SEAL_H

#include "net/link/packet.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TR_KEY_SIZE = 32,
    TR_TAG_SIZE = 16,
    TR_SEAL_HEADER = 3,
    TR_SEAL_OVERHEAD = TR_SEAL_HEADER + TR_TAG_SIZE,
    TR_SEAL_WINDOW = 1024, // how far a packet may be overtaken
};

typedef struct TrSeal {
    uint8_t send_key[TR_KEY_SIZE], read_key[TR_KEY_SIZE];
    uint64_t next_sent;
    uint64_t next_read; // one more than the highest number that has come
    bool has_come[TR_SEAL_WINDOW];
} TrSeal;

// The content lies at `packet + TR_SEAL_HEADER`, with room for the tag after it. Gives the size of the packet.
size_t tr_seal(TrSeal *seal, TrPacketKind kind, uint8_t *packet, size_t content_size);

// Leaves the content where tr_seal takes it from. False if the packet is forged, damaged, too old or a repeat.
bool tr_unseal(TrSeal *seal, uint8_t *packet, size_t size);

// The share of the latest packets that have not come.
double tr_seal_loss(const TrSeal *seal);

#endif
