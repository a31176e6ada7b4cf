// CPace, the CFRG's password-authenticated key exchange, on ristretto255 with SHA-512. Two ends come to one key only if
// they began with one password. Whoever takes part can test one guess, and whoever listens none.
#ifndef TR_NET_LINK_CPACE_H
#define TR_NET_LINK_CPACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TR_CPACE_POINT = 32, TR_CPACE_SCALAR = 32, TR_CPACE_KEY = 64 };

typedef struct TrSpan {
    const void *data;
    size_t size;
} TrSpan;

// What both ends know beforehand. The draft calls these PRS, CI, sid, ADa and ADb.
typedef struct TrCpace {
    TrSpan password, channel, session, initiator_data, responder_data;
} TrCpace;

// The point to send, for a random scalar that is used once.
bool tr_cpace_share(const TrCpace *cpace, const uint8_t scalar[TR_CPACE_SCALAR], uint8_t share[TR_CPACE_POINT]);

// False if the other end's share is no point, or is the neutral one.
bool tr_cpace_key(const TrCpace *cpace, bool is_initiator, const uint8_t scalar[TR_CPACE_SCALAR],
                  const uint8_t own[TR_CPACE_POINT], const uint8_t other[TR_CPACE_POINT], uint8_t key[TR_CPACE_KEY]);

#endif
