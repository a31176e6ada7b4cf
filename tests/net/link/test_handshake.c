// The key exchange, the gate and the seal, with no socket.
#include "base/memory.h"
#include "net/link/handshake.h"
#include "support/test.h"

#include <sodium.h>
#include <string.h>

static uint8_t *from_hex(uint8_t *bytes, const char *hex) {
    assert_true(sodium_init() >= 0);
    assert_int_equal(sodium_hex2bin(bytes, strlen(hex) / 2, hex, strlen(hex), NULL, NULL, NULL), 0);
    return bytes;
}

TEST(cpace_gives_the_drafts_published_numbers) {
    uint8_t session[16], scalars[2][32], shares[2][32], key[64], expected[64];
    TrCpace cpace = {
        .password = {"Password", 8},
        .channel = {"oc\vB_responder\vA_initiator", 26},
        .session = {from_hex(session, "7e4b4791d6a8ef019b936c79fb7f2c57"), 16},
        .initiator_data = {"ADa", 3},
        .responder_data = {"ADb", 3},
    };
    from_hex(scalars[0], "da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08");
    from_hex(scalars[1], "d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d");
    assert_true(tr_cpace_share(&cpace, scalars[0], shares[0]) && tr_cpace_share(&cpace, scalars[1], shares[1]));
    from_hex(expected, "4c5469a16b2364c4b944ebc1a79e51d1674ad47db26e8718154f59faebfaa52d"
                       "8346f30aa58377117eb20d527f2cbc5c76381f7fd372e89df8239f87f2e02ed1");
    for (int end = 0; end < 2; end++) {
        assert_true(tr_cpace_key(&cpace, end == 0, scalars[end], shares[end], shares[!end], key));
        assert_memory_equal(key, expected, sizeof key);
    }
    const uint8_t neutral[32] = {0}, no_point[32] = {1};
    assert_false(tr_cpace_key(&cpace, true, scalars[0], shares[0], neutral, key));
    assert_false(tr_cpace_key(&cpace, true, scalars[0], shares[0], no_point, key));
}

static int open_gate(void **state) {
    TrGate *gate = *state = tr_alloc(sizeof *gate);
    tr_gate_init(gate, &(TrLinkOptions){.password = "sesame"}, NULL);
    return sodium_init() < 0;
}

static int close_gate(void **state) {
    free(*state);
    return 0;
}

FIXTURE(gate, open_gate, close_gate);

typedef enum Outcome { UNANSWERED, REFUSED, ADMITTED } Outcome;

// The knock comes from `first`, and the rest from `address` after `wait` seconds.
static Outcome try_from(TrGate *gate, double now, uint32_t first, uint32_t address, double wait, const char *password) {
    TrKnock knock = {0};
    tr_terms_init(&knock.terms, &(TrLinkOptions){.password = password}, NULL);
    TrHandshakeStep joiner = {.reply = *tr_knock_due(&knock, now)};
    for (int i = 0; joiner.reply.size; i++) {
        TrHandshakeStep host;
        tr_gate_read(gate, now + (i ? wait : 0), i ? address : first, 1, joiner.reply.bytes, joiner.reply.size,
                     TR_ROOM_FREE, &host);
        assert_true(host.reply.size <= joiner.reply.size);
        tr_knock_read(&knock, now, host.reply.bytes, host.reply.size, &joiner);
    }
    return joiner.is_admitted ? ADMITTED : joiner.is_refused ? REFUSED : UNANSWERED;
}

static Outcome try(TrGate *gate, double now, uint32_t address, const char *password) {
    return try_from(gate, now, address, address, 0, password);
}

TEST(nothing_is_kept_for_a_false_address_or_an_old_cookie, gate) {
    TrGate *gate = *state;
    assert_int_equal(try_from(gate, 0, 1, 2, 0, "sesame"), UNANSWERED);
    assert_int_equal(try_from(gate, 0, 1, 1, 20, "sesame"), UNANSWERED);
    assert_int_equal(gate->next_caller, 0);
    assert_int_equal(try_from(gate, 9, 1, 1, 2, "sesame"), ADMITTED);
}

TEST(guesses_are_limited_and_the_invited_still_get_in, gate) {
    TrGate *gate = *state;
    for (int i = 0; i < 2 * TR_LINK_ADDRESS_TRIES; i++) {
        assert_int_equal(try(gate, i, 1, "sesame"), ADMITTED);
    }
    for (int i = 0; i < 2 * TR_LINK_ADDRESS_TRIES; i++) {
        assert_int_equal(try(gate, 100, 1, "guess"), i < TR_LINK_ADDRESS_TRIES ? REFUSED : UNANSWERED);
    }
    // One address in a thousand shares the guesser's allowance.
    int others = 0;
    for (uint32_t address = 2; address < 12; address++) {
        others += try(gate, 100, address, "sesame") == ADMITTED;
    }
    assert_true(others >= 7);
    assert_int_equal(try(gate, 100.25, 1, "sesame"), ADMITTED);

    int guesses = 0;
    for (uint32_t address = 0; address < 2 * TR_LINK_ALL_TRIES; address++) {
        guesses += try(gate, 200, address, "guess") == REFUSED;
    }
    assert_int_equal(guesses, TR_LINK_ALL_TRIES);
    assert_int_equal(try(gate, 200.1, 1000, "sesame"), ADMITTED);
}

// Read as a code, each of these would be a much easier password than it is.
TEST(a_false_host_gains_nothing_by_calling_the_password_a_code, gate) {
    TrGate *gate = *state;
    static const char *const pairs[][2] = {{"пароль 合言葉", ""}, {"Open, sesame!", "OPENSESAME"}, {"!?#7$%", "7"}};
    for (size_t i = 0; i < TR_COUNT_OF(pairs); i++) {
        tr_gate_init(gate, &(TrLinkOptions){.password = pairs[i][1]}, NULL);
        gate->terms.is_code = true;
        assert_int_equal(try(gate, 0, 1, pairs[i][0]), REFUSED);
    }
}

typedef struct Sealed {
    uint8_t bytes[TR_SEAL_OVERHEAD];
} Sealed;

static Sealed seal_number(uint64_t number) {
    Sealed sealed;
    tr_seal(&(TrSeal){.next_sent = number}, TR_PACKET_DATAGRAM, sealed.bytes, 0);
    return sealed;
}

static bool opens(TrSeal *seal, Sealed sealed) {
    return tr_unseal(seal, sealed.bytes, sizeof sealed.bytes);
}

TEST(a_packet_opens_once_however_far_the_numbers_go) {
    TrSeal seal = {0};
    for (uint64_t number = 2000; number < 3000000; number += 1 + number % 60000) {
        assert_true(opens(&seal, seal_number(number)));
        assert_false(opens(&seal, seal_number(number)));
        bool was_read = seal.has_come[(number + 1) % TR_SEAL_WINDOW];
        assert_int_equal(opens(&seal, seal_number(number + 1 - TR_SEAL_WINDOW)), !was_read);
        assert_false(opens(&seal, seal_number(number + 1 - TR_SEAL_WINDOW)));
        assert_false(opens(&seal, seal_number(number - TR_SEAL_WINDOW)));
        assert_false(opens(&seal, seal_number(number - 65536)));
    }
}
