// What both ends of the handshake use.
#include "net/link/handshake.h"

#include "state/version.h"

#include <troupe/version.h>

#include <sodium.h>
#include <stdio.h>
#include <string.h>

static const uint8_t MAGIC[] = {'T', 'r', 'p'};

// A code is twelve of these, none of which is easily taken for another: 54 bits.
static const char CODE_ALPHABET[] = "34679ACDEFGHJKMNPQRTWXY";
enum { CODE_LENGTH = 12 };

static void make_code(char code[TR_LINK_CODE_SIZE]) {
    memset(code, 0, TR_LINK_CODE_SIZE);
    for (int i = 0; i < 14; i++) {
        code[i] = i % 5 == 4 ? '-' : CODE_ALPHABET[randombytes_uniform(sizeof CODE_ALPHABET - 1)];
    }
}

// Keeps only the letters and digits, in capitals. False if those are no code.
static bool tidy_code(const char *typed, char *code) {
    size_t length = 0;
    for (const char *at = typed; *at; at++) {
        char each = *at >= 'a' && *at <= 'z' ? (char)(*at - 'a' + 'A') : *at;
        if ((each >= 'A' && each <= 'Z') || (each >= '0' && each <= '9')) {
            code[length++] = each;
        }
    }
    code[length] = '\0';
    return length == CODE_LENGTH && strspn(code, CODE_ALPHABET) == length;
}

static void digest(uint8_t result[TR_DIGEST_SIZE], const char *prefix, const char *text) {
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, TR_DIGEST_SIZE);
    crypto_generichash_update(&hash, (const uint8_t *)prefix, strlen(prefix));
    crypto_generichash_update(&hash, (const uint8_t *)text, strlen(text));
    crypto_generichash_final(&hash, result, TR_DIGEST_SIZE);
}

void tr_terms_init(TrTerms *terms, const TrLinkOptions *options, char code[TR_LINK_CODE_SIZE]) {
    *terms = (TrTerms){.is_code = !options->password};
    if (terms->is_code) {
        make_code(code);
    }
    (void)snprintf(terms->password, sizeof terms->password, "%s", terms->is_code ? code : options->password);
    char troupe[96];
    (void)snprintf(troupe, sizeof troupe, "%d.%d.%d simulation %d models %d sound %d\n", TR_VERSION_MAJOR,
                   TR_VERSION_MINOR, TR_VERSION_PATCH, TR_SIMULATION_VERSION, TR_HAS_MODELS, TR_HAS_SOUND);
    digest(terms->digests[0], "", options->game ? options->game : "");
    digest(terms->digests[1], troupe, options->build ? options->build : "");
}

uint8_t *tr_greeting_start(TrGreeting *greeting, TrPacketKind kind, const uint8_t *nonce, size_t body_size) {
    *greeting = (TrGreeting){.bytes = {(uint8_t)kind}, .size = TR_BODY_AT + body_size};
    memcpy(greeting->bytes + 1, MAGIC, sizeof MAGIC);
    greeting->bytes[TR_VERSION_AT] = TR_LINK_PROTOCOL;
    memcpy(greeting->bytes + TR_NONCE_AT, nonce, TR_NONCE_SIZE);
    return greeting->bytes + TR_BODY_AT;
}

bool tr_is_greeting(const uint8_t *packet, size_t size) {
    return size >= TR_BODY_AT && memcmp(packet + 1, MAGIC, sizeof MAGIC) == 0;
}

bool tr_greeting_is(const uint8_t *packet, size_t size, TrPacketKind kind, size_t body_size) {
    return size == TR_BODY_AT + body_size && packet[0] == kind && packet[TR_VERSION_AT] == TR_LINK_PROTOCOL;
}

static TrCpace cpace_of(const TrExchange *exchange) {
    static const char channel[] = {'T', 'r', 'o', 'u', 'p', 'e', TR_LINK_PROTOCOL};
    return (TrCpace){
        .channel = {channel, sizeof channel},
        .session = {exchange->session, sizeof exchange->session},
        .initiator_data = {"joiner", 6},
        .responder_data = {"host", 4},
    };
}

bool tr_exchange_start(TrExchange *exchange, const TrTerms *terms) {
    char code[sizeof terms->password];
    // A joiner has only the host's word that it is a code, and little may be left of a password that is taken for one.
    const char *password = terms->is_code && tidy_code(terms->password, code) ? code : terms->password;
    TrCpace cpace = cpace_of(exchange);
    cpace.password = (TrSpan){password, strlen(password)};
    crypto_core_ristretto255_scalar_random(exchange->scalar);
    bool is_made = tr_cpace_share(&cpace, exchange->scalar, exchange->share);
    sodium_memzero(code, sizeof code);
    return is_made;
}

bool tr_exchange_finish(TrExchange *exchange, bool is_joiner, const uint8_t *other_share, TrKeys *keys) {
    TrCpace cpace = cpace_of(exchange);
    uint8_t shared[TR_CPACE_KEY];
    if (!tr_cpace_key(&cpace, is_joiner, exchange->scalar, exchange->share, other_share, shared)) {
        return false;
    }
    uint8_t *each[] = {keys->proof, keys->verdict, keys->to_host, keys->to_joiner};
    for (uint8_t i = 0; i < 4; i++) {
        crypto_generichash(each[i], TR_KEY_SIZE, &i, 1, shared, sizeof shared);
    }
    sodium_memzero(shared, sizeof shared);
    sodium_memzero(exchange->scalar, sizeof exchange->scalar);
    return true;
}

static const uint8_t ONLY_NONCE[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];

void tr_box(uint8_t *boxed, const void *content, size_t size, const uint8_t *key) {
    crypto_aead_chacha20poly1305_ietf_encrypt(boxed, NULL, content, size, NULL, 0, NULL, ONLY_NONCE, key);
}

bool tr_unbox(void *content, const uint8_t *boxed, size_t size, const uint8_t *key) {
    return crypto_aead_chacha20poly1305_ietf_decrypt(content, NULL, NULL, boxed, size + TR_TAG_SIZE, NULL, 0,
                                                     ONLY_NONCE, key) == 0;
}
