// How a joiner gets in. Nothing here touches a socket.
//
//   joiner                                     host
//   KNOCK   padding                         -> COOKIE  cookie, whether the password is a code; or OTHER_PROTOCOL
//   OFFER   cookie, CPace share             -> ANSWER  CPace share
//   PROOF   game and build, under the key   -> VERDICT admitted or a cause, under the key; or WRONG_PASSWORD
//
// Each packet starts with its kind, "Trp", the protocol's version and the joiner's nonce. The joiner repeats its packet
// until it is answered, and no answer is larger than what it answers. The host keeps nothing and does no costly work
// until a cookie shows that the joiner is at the address that it claims.
#ifndef TR_NET_LINK_HANDSHAKE_H
#define TR_NET_LINK_HANDSHAKE_H

#include "net/link/allowance.h"
#include "net/link/cpace.h"
#include "net/link/link.h"
#include "net/link/seal.h"

enum {
    TR_LINK_PROTOCOL = 1,
    TR_NONCE_SIZE = 16,
    TR_COOKIE_SIZE = 16,
    TR_DIGEST_SIZE = 16,
    TR_VERDICT_ADMITTED = 255,

    TR_VERSION_AT = 4,
    TR_NONCE_AT = 5,
    TR_BODY_AT = TR_NONCE_AT + TR_NONCE_SIZE,
    TR_KNOCK_BODY = 43,
    TR_COOKIE_BODY = TR_COOKIE_SIZE + 1,
    TR_OFFER_BODY = TR_COOKIE_SIZE + TR_CPACE_POINT,
    TR_ANSWER_BODY = TR_CPACE_POINT,
    TR_PROOF_BODY = 2 * TR_DIGEST_SIZE + TR_TAG_SIZE,
    TR_VERDICT_BODY = 1 + TR_TAG_SIZE,
};

typedef struct TrGreeting {
    uint8_t bytes[TR_BODY_AT + 48];
    size_t size;
} TrGreeting;

// What the two ends must have alike.
typedef struct TrTerms {
    char password[TR_LINK_MOST_PASSWORD + 1];
    bool is_code;
    uint8_t digests[2][TR_DIGEST_SIZE]; // of the game and of the build
} TrTerms;

typedef struct TrKeys {
    uint8_t proof[TR_KEY_SIZE], verdict[TR_KEY_SIZE], to_host[TR_KEY_SIZE], to_joiner[TR_KEY_SIZE];
} TrKeys;

// One end's part in the exchange.
typedef struct TrExchange {
    uint8_t session[TR_NONCE_SIZE + TR_COOKIE_SIZE];
    uint8_t scalar[TR_CPACE_SCALAR], share[TR_CPACE_POINT];
} TrExchange;

// What a packet led to.
typedef struct TrHandshakeStep {
    TrGreeting reply; // to be sent, unless it is empty
    bool is_admitted, is_refused;
    TrLinkCause cause;
    TrSeal seal; // once admitted
} TrHandshakeStep;

// With no password in the options, makes a code and writes it to `code`. The password is within its limit.
void tr_terms_init(TrTerms *terms, const TrLinkOptions *options, char code[TR_LINK_CODE_SIZE]);

// Gives the packet's body, which is zeroed.
uint8_t *tr_greeting_start(TrGreeting *greeting, TrPacketKind kind, const uint8_t *nonce, size_t body_size);
// Whether it starts as a handshake's packet of any version does.
bool tr_is_greeting(const uint8_t *packet, size_t size);
bool tr_greeting_is(const uint8_t *packet, size_t size, TrPacketKind kind, size_t body_size);

// Picks the scalar and the share for a session that is filled in.
bool tr_exchange_start(TrExchange *exchange, const TrTerms *terms);
// Forgets the scalar, unless the other end's share is refused.
bool tr_exchange_finish(TrExchange *exchange, bool is_joiner, const uint8_t *other_share, TrKeys *keys);

// A proof or a verdict, which is all that its key is ever used for. `size` is without the tag.
void tr_box(uint8_t *boxed, const void *content, size_t size, const uint8_t *key);
bool tr_unbox(void *content, const uint8_t *boxed, size_t size, const uint8_t *key);

// The host's side.

enum { TR_GATE_CALLERS = 128, TR_GATE_ADDRESSES = 1024 };

typedef struct TrCaller {
    bool is_used;
    uint32_t address;
    uint16_t port;
    TrExchange exchange;
    TrKeys keys;
    TrGreeting verdict; // once it is given, it stands
} TrCaller;

typedef struct TrGate {
    TrTerms terms;
    uint8_t secret[TR_KEY_SIZE];
    TrAllowance all_tries, tries[TR_GATE_ADDRESSES];
    TrCaller callers[TR_GATE_CALLERS]; // a new one takes the place of the oldest
    size_t next_caller;
} TrGate;

typedef enum TrRoom { TR_ROOM_FREE, TR_ROOM_FULL, TR_ROOM_SOON } TrRoom;

void tr_gate_init(TrGate *gate, const TrLinkOptions *options, char code[TR_LINK_CODE_SIZE]);
void tr_gate_read(TrGate *gate, double now, uint32_t address, uint16_t port, const uint8_t *packet, size_t size,
                  TrRoom room, TrHandshakeStep *step);

// The joiner's side. It starts as zeros but for its terms.

typedef struct TrKnock {
    TrTerms terms;
    TrGreeting latest; // what it is waiting for an answer to
    double sent_at, advanced_at;
    TrExchange exchange;
    TrKeys keys;
} TrKnock;

// The packet that is due to be sent, or NULL.
const TrGreeting *tr_knock_due(TrKnock *knock, double now);
void tr_knock_read(TrKnock *knock, double now, const uint8_t *packet, size_t size, TrHandshakeStep *step);

#endif
