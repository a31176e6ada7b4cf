// The host's side of the handshake.
#include "net/link/handshake.h"

#include <sodium.h>
#include <string.h>

// A cookie is good in its own period and the next.
enum { COOKIE_SECONDS = 10 };

// A packet, and where it claims to be from.
typedef struct Call {
    double now;
    uint32_t address;
    uint16_t port;
    const uint8_t *nonce, *body;
} Call;

void tr_gate_init(TrGate *gate, const TrLinkOptions *options, char code[TR_LINK_CODE_SIZE]) {
    memset(gate, 0, sizeof *gate);
    tr_terms_init(&gate->terms, options, code);
    randombytes_buf(gate->secret, sizeof gate->secret);
}

static void make_cookie(const TrGate *gate, const Call *call, int age, uint8_t cookie[TR_COOKIE_SIZE]) {
    int64_t input[5] = {(int64_t)(call->now / COOKIE_SECONDS) - age, call->address, call->port};
    memcpy(&input[3], call->nonce, TR_NONCE_SIZE);
    crypto_generichash(cookie, TR_COOKIE_SIZE, (const uint8_t *)input, sizeof input, gate->secret, sizeof gate->secret);
}

static bool has_cookie(const TrGate *gate, const Call *call) {
    for (int age = 0; age < 2; age++) {
        uint8_t cookie[TR_COOKIE_SIZE];
        make_cookie(gate, call, age, cookie);
        if (sodium_memcmp(cookie, call->body, sizeof cookie) == 0) {
            return true;
        }
    }
    return false;
}

// Addresses share allowances by a keyed hash, so nobody can choose whose to spend.
static TrAllowance *tries_of(TrGate *gate, uint32_t address) {
    uint32_t hash[4];
    crypto_generichash((uint8_t *)hash, sizeof hash, (const uint8_t *)&address, sizeof address, gate->secret,
                       sizeof gate->secret);
    return &gate->tries[hash[0] % TR_GATE_ADDRESSES];
}

static bool may_try(TrGate *gate, const Call *call) {
    TrAllowance *own = tries_of(gate, call->address);
    if (!tr_allow(own, call->now, 1, TR_LINK_ADDRESS_TRIES, TR_LINK_ADDRESS_TRY_RATE)) {
        return false;
    }
    if (!tr_allow(&gate->all_tries, call->now, 1, TR_LINK_ALL_TRIES, TR_LINK_ALL_TRY_RATE)) {
        own->spent--;
        return false;
    }
    return true;
}

static TrCaller *find_caller(TrGate *gate, const Call *call) {
    for (TrCaller *caller = gate->callers; caller < gate->callers + TR_GATE_CALLERS; caller++) {
        if (caller->is_used && caller->address == call->address && caller->port == call->port &&
            sodium_memcmp(caller->exchange.session, call->nonce, TR_NONCE_SIZE) == 0) {
            return caller;
        }
    }
    return NULL;
}

static TrCaller *add_caller(TrGate *gate, const Call *call) {
    if (!has_cookie(gate, call) || !may_try(gate, call)) {
        return NULL;
    }
    TrCaller *caller = &gate->callers[gate->next_caller++ % TR_GATE_CALLERS];
    *caller = (TrCaller){.address = call->address, .port = call->port};
    memcpy(caller->exchange.session, call->nonce, TR_NONCE_SIZE);
    memcpy(caller->exchange.session + TR_NONCE_SIZE, call->body, TR_COOKIE_SIZE);
    caller->is_used = tr_exchange_start(&caller->exchange, &gate->terms) &&
                      tr_exchange_finish(&caller->exchange, false, call->body + TR_COOKIE_SIZE, &caller->keys);
    return caller->is_used ? caller : NULL;
}

static void read_offer(TrGate *gate, const Call *call, TrHandshakeStep *step) {
    TrCaller *caller = find_caller(gate, call);
    if (caller || (caller = add_caller(gate, call))) {
        uint8_t *body = tr_greeting_start(&step->reply, TR_PACKET_ANSWER, call->nonce, TR_ANSWER_BODY);
        memcpy(body, caller->exchange.share, TR_CPACE_POINT);
    }
}

static uint8_t judge(const TrGate *gate, const uint8_t *digests, TrRoom room) {
    if (memcmp(digests, gate->terms.digests[0], TR_DIGEST_SIZE) != 0) {
        return TR_LINK_OTHER_GAME;
    }
    if (memcmp(digests + TR_DIGEST_SIZE, gate->terms.digests[1], TR_DIGEST_SIZE) != 0) {
        return TR_LINK_OTHER_BUILD;
    }
    return room == TR_ROOM_FULL ? TR_LINK_FULL : TR_VERDICT_ADMITTED;
}

static void read_proof(TrGate *gate, const Call *call, TrRoom room, TrHandshakeStep *step) {
    TrCaller *caller = find_caller(gate, call);
    if (!caller) {
        return;
    }
    if (caller->verdict.size) {
        step->reply = caller->verdict;
        return;
    }
    // More proofs are not more guesses: the caller's share has tied it to one password.
    uint8_t digests[sizeof gate->terms.digests];
    if (!tr_unbox(digests, call->body, sizeof digests, caller->keys.proof)) {
        tr_greeting_start(&step->reply, TR_PACKET_WRONG_PASSWORD, call->nonce, 0);
        step->is_refused = true;
        step->cause = TR_LINK_WRONG_PASSWORD;
        return;
    }
    uint8_t verdict = judge(gate, digests, room);
    if (verdict == TR_VERDICT_ADMITTED) {
        if (room == TR_ROOM_SOON) {
            return;
        }
        step->is_admitted = true;
        memcpy(step->seal.send_key, caller->keys.to_joiner, TR_KEY_SIZE);
        memcpy(step->seal.read_key, caller->keys.to_host, TR_KEY_SIZE);
    } else {
        step->is_refused = true;
        step->cause = (TrLinkCause)verdict;
    }
    tries_of(gate, call->address)->spent--;
    uint8_t *body = tr_greeting_start(&caller->verdict, TR_PACKET_VERDICT, call->nonce, TR_VERDICT_BODY);
    tr_box(body, &verdict, 1, caller->keys.verdict);
    sodium_memzero(&caller->keys, sizeof caller->keys);
    step->reply = caller->verdict;
}

void tr_gate_read(TrGate *gate, double now, uint32_t address, uint16_t port, const uint8_t *packet, size_t size,
                  TrRoom room, TrHandshakeStep *step) {
    *step = (TrHandshakeStep){0};
    if (!tr_is_greeting(packet, size)) {
        return;
    }
    Call call = {now, address, port, packet + TR_NONCE_AT, packet + TR_BODY_AT};
    if (packet[0] == TR_PACKET_KNOCK && packet[TR_VERSION_AT] != TR_LINK_PROTOCOL) {
        tr_greeting_start(&step->reply, TR_PACKET_OTHER_PROTOCOL, call.nonce, 0);
        step->is_refused = true;
        step->cause = TR_LINK_OTHER_PROTOCOL;
    } else if (tr_greeting_is(packet, size, TR_PACKET_KNOCK, TR_KNOCK_BODY)) {
        uint8_t *body = tr_greeting_start(&step->reply, TR_PACKET_COOKIE, call.nonce, TR_COOKIE_BODY);
        make_cookie(gate, &call, 0, body);
        body[TR_COOKIE_SIZE] = gate->terms.is_code;
    } else if (tr_greeting_is(packet, size, TR_PACKET_OFFER, TR_OFFER_BODY)) {
        read_offer(gate, &call, step);
    } else if (tr_greeting_is(packet, size, TR_PACKET_PROOF, TR_PROOF_BODY)) {
        read_proof(gate, &call, room, step);
    }
}
