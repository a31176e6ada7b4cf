#include "net/link/cpace.h"

#include <sodium.h>

enum { HASH_BLOCK = 128 };

// Hashes the bytes after their length in LEB128, and gives how many that made.
static size_t absorb(crypto_hash_sha512_state *hash, const void *data, size_t size) {
    size_t count = size;
    size_t rest = size;
    do {
        uint8_t digit = (uint8_t)((rest & 127) | (rest > 127 ? 128 : 0));
        crypto_hash_sha512_update(hash, &digit, 1);
        count++;
        rest >>= 7;
    } while (rest);
    crypto_hash_sha512_update(hash, data, size);
    return count;
}

bool tr_cpace_share(const TrCpace *cpace, const uint8_t scalar[TR_CPACE_SCALAR], uint8_t share[TR_CPACE_POINT]) {
    static const char domain[] = "CPaceRistretto255";
    static const uint8_t zeros[HASH_BLOCK];
    crypto_hash_sha512_state hash;
    crypto_hash_sha512_init(&hash);
    size_t filled = absorb(&hash, domain, sizeof domain - 1);
    filled += absorb(&hash, cpace->password.data, cpace->password.size);
    // The password has the first block to itself, so the time that this takes says nothing of its length.
    absorb(&hash, zeros, filled < HASH_BLOCK ? HASH_BLOCK - 1 - filled : 0);
    absorb(&hash, cpace->channel.data, cpace->channel.size);
    absorb(&hash, cpace->session.data, cpace->session.size);
    uint8_t digest[crypto_hash_sha512_BYTES];
    crypto_hash_sha512_final(&hash, digest);

    uint8_t generator[TR_CPACE_POINT];
    crypto_core_ristretto255_from_hash(generator, digest);
    bool is_made = crypto_scalarmult_ristretto255(share, scalar, generator) == 0;
    sodium_memzero(digest, sizeof digest);
    sodium_memzero(generator, sizeof generator);
    return is_made;
}

bool tr_cpace_key(const TrCpace *cpace, bool is_initiator, const uint8_t scalar[TR_CPACE_SCALAR],
                  const uint8_t own[TR_CPACE_POINT], const uint8_t other[TR_CPACE_POINT], uint8_t key[TR_CPACE_KEY]) {
    static const char domain[] = "CPaceRistretto255_ISK";
    uint8_t secret[TR_CPACE_POINT];
    if (crypto_scalarmult_ristretto255(secret, scalar, other) != 0) {
        return false;
    }
    crypto_hash_sha512_state hash;
    crypto_hash_sha512_init(&hash);
    absorb(&hash, domain, sizeof domain - 1);
    absorb(&hash, cpace->session.data, cpace->session.size);
    absorb(&hash, secret, sizeof secret);
    absorb(&hash, is_initiator ? own : other, TR_CPACE_POINT);
    absorb(&hash, cpace->initiator_data.data, cpace->initiator_data.size);
    absorb(&hash, is_initiator ? other : own, TR_CPACE_POINT);
    absorb(&hash, cpace->responder_data.data, cpace->responder_data.size);
    crypto_hash_sha512_final(&hash, key);
    sodium_memzero(secret, sizeof secret);
    return true;
}
