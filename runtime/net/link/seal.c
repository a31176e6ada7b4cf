#include "net/link/seal.h"

#include <sodium.h>

enum { NONCE_SIZE = crypto_aead_chacha20poly1305_ietf_NPUBBYTES, LOSS_SAMPLE = 256 };

static void make_nonce(uint8_t nonce[NONCE_SIZE], uint64_t number) {
    for (int i = 0; i < NONCE_SIZE; i++, number >>= 8) {
        nonce[i] = (uint8_t)number;
    }
}

size_t tr_seal(TrSeal *seal, TrPacketKind kind, uint8_t *packet, size_t content_size) {
    uint8_t nonce[NONCE_SIZE];
    make_nonce(nonce, seal->next_sent++);
    packet[0] = (uint8_t)kind;
    packet[1] = nonce[0];
    packet[2] = nonce[1];
    uint8_t *content = packet + TR_SEAL_HEADER;
    crypto_aead_chacha20poly1305_ietf_encrypt(content, NULL, content, content_size, packet, TR_SEAL_HEADER, NULL, nonce,
                                              seal->send_key);
    return content_size + TR_SEAL_OVERHEAD;
}

bool tr_unseal(TrSeal *seal, uint8_t *packet, size_t size) {
    if (size < TR_SEAL_OVERHEAD) {
        return false;
    }
    // A packet from before the window is taken for one far ahead, and so fails its tag.
    uint64_t oldest = seal->next_read > TR_SEAL_WINDOW ? seal->next_read - TR_SEAL_WINDOW : 0;
    uint64_t number = oldest + (uint16_t)((uint64_t)(packet[1] | packet[2] << 8) - oldest);
    if (number < seal->next_read && seal->has_come[number % TR_SEAL_WINDOW]) {
        return false;
    }
    uint8_t nonce[NONCE_SIZE];
    make_nonce(nonce, number);
    uint8_t *content = packet + TR_SEAL_HEADER;
    if (crypto_aead_chacha20poly1305_ietf_decrypt(content, NULL, NULL, content, size - TR_SEAL_HEADER, packet,
                                                  TR_SEAL_HEADER, nonce, seal->read_key) != 0) {
        return false;
    }
    if (number >= seal->next_read + TR_SEAL_WINDOW) {
        seal->next_read = number - TR_SEAL_WINDOW;
    }
    while (seal->next_read <= number) {
        seal->has_come[seal->next_read++ % TR_SEAL_WINDOW] = false;
    }
    seal->has_come[number % TR_SEAL_WINDOW] = true;
    return true;
}

double tr_seal_loss(const TrSeal *seal) {
    uint64_t count = seal->next_read < LOSS_SAMPLE ? seal->next_read : LOSS_SAMPLE;
    int lost = 0;
    for (uint64_t number = seal->next_read - count; number < seal->next_read; number++) {
        lost += !seal->has_come[number % TR_SEAL_WINDOW];
    }
    return count ? lost / (double)count : 0;
}
