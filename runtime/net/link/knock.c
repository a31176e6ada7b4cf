// The joiner's side of the handshake.
#include "net/link/handshake.h"

#include <sodium.h>
#include <string.h>

static const double REPEAT_SECONDS = 0.2;
// The host may have forgotten this joiner, or have started again. Each start gives a false host one guess.
static const double START_AGAIN_SECONDS = 5;

const TrGreeting *tr_knock_due(TrKnock *knock, double now) {
    if (!knock->latest.size || now - knock->advanced_at >= START_AGAIN_SECONDS) {
        randombytes_buf(knock->exchange.session, TR_NONCE_SIZE);
        tr_greeting_start(&knock->latest, TR_PACKET_KNOCK, knock->exchange.session, TR_KNOCK_BODY);
        knock->advanced_at = now;
    } else if (now - knock->sent_at < REPEAT_SECONDS) {
        return NULL;
    }
    knock->sent_at = now;
    return &knock->latest;
}

static bool read_cookie(TrKnock *knock, const uint8_t *body) {
    TrExchange *exchange = &knock->exchange;
    memcpy(exchange->session + TR_NONCE_SIZE, body, TR_COOKIE_SIZE);
    knock->terms.is_code = body[TR_COOKIE_SIZE] != 0;
    if (!tr_exchange_start(exchange, &knock->terms)) {
        return false;
    }
    uint8_t *offer = tr_greeting_start(&knock->latest, TR_PACKET_OFFER, exchange->session, TR_OFFER_BODY);
    memcpy(offer, body, TR_COOKIE_SIZE);
    memcpy(offer + TR_COOKIE_SIZE, exchange->share, TR_CPACE_POINT);
    return true;
}

static bool read_answer(TrKnock *knock, const uint8_t *body) {
    if (!tr_exchange_finish(&knock->exchange, true, body, &knock->keys)) {
        return false;
    }
    uint8_t *proof = tr_greeting_start(&knock->latest, TR_PACKET_PROOF, knock->exchange.session, TR_PROOF_BODY);
    tr_box(proof, knock->terms.digests, sizeof knock->terms.digests, knock->keys.proof);
    return true;
}

static void read_verdict(const TrKnock *knock, const uint8_t *body, TrHandshakeStep *step) {
    uint8_t verdict;
    if (!tr_unbox(&verdict, body, 1, knock->keys.verdict)) {
        return;
    }
    if (verdict == TR_VERDICT_ADMITTED) {
        step->is_admitted = true;
        memcpy(step->seal.send_key, knock->keys.to_host, TR_KEY_SIZE);
        memcpy(step->seal.read_key, knock->keys.to_joiner, TR_KEY_SIZE);
    } else {
        step->is_refused = true;
        step->cause = verdict < TR_LINK_CAUSE_COUNT ? (TrLinkCause)verdict : TR_LINK_MISBEHAVED;
    }
}

void tr_knock_read(TrKnock *knock, double now, const uint8_t *packet, size_t size, TrHandshakeStep *step) {
    *step = (TrHandshakeStep){0};
    if (!tr_is_greeting(packet, size) ||
        sodium_memcmp(packet + TR_NONCE_AT, knock->exchange.session, TR_NONCE_SIZE) != 0) {
        return;
    }
    const uint8_t *body = packet + TR_BODY_AT;
    uint8_t asked = knock->latest.bytes[0];
    bool has_advanced = false;
    if (asked == TR_PACKET_KNOCK && packet[0] == TR_PACKET_OTHER_PROTOCOL) {
        step->is_refused = true;
        step->cause = TR_LINK_OTHER_PROTOCOL;
    } else if (asked == TR_PACKET_KNOCK && tr_greeting_is(packet, size, TR_PACKET_COOKIE, TR_COOKIE_BODY)) {
        has_advanced = read_cookie(knock, body);
    } else if (asked == TR_PACKET_OFFER && tr_greeting_is(packet, size, TR_PACKET_ANSWER, TR_ANSWER_BODY)) {
        has_advanced = read_answer(knock, body);
    } else if (asked == TR_PACKET_PROOF && tr_greeting_is(packet, size, TR_PACKET_WRONG_PASSWORD, 0)) {
        step->is_refused = true;
        step->cause = TR_LINK_WRONG_PASSWORD;
    } else if (asked == TR_PACKET_PROOF && tr_greeting_is(packet, size, TR_PACKET_VERDICT, TR_VERDICT_BODY)) {
        read_verdict(knock, body, step);
    }
    if (has_advanced) {
        step->reply = knock->latest;
        knock->sent_at = knock->advanced_at = now;
    }
}
