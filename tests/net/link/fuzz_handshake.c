// Stands between a host's gate and a joiner, and drops, repeats, changes and invents their packets.
#include "net/link/handshake.h"
#include "tape.h"

#include <sodium.h>
#include <string.h>

typedef struct Meeting {
    TrGate gate;
    TrKnock knock;
    double now;
    bool is_invited, has_ended;
    TrGreeting sent[32];
    size_t sent_count;
    uint8_t keys[64][TR_KEY_SIZE]; // of each admission
    size_t key_count;
} Meeting;

static void note(Meeting *meeting, const TrGreeting *greeting) {
    if (greeting && greeting->size) {
        meeting->sent[meeting->sent_count++ % 32] = *greeting;
    }
}

static bool knows_key(const Meeting *meeting, const uint8_t *key) {
    for (size_t i = 0; i < meeting->key_count; i++) {
        if (memcmp(meeting->keys[i], key, TR_KEY_SIZE) == 0) {
            return true;
        }
    }
    return false;
}

static void deliver(Meeting *meeting, const uint8_t *packet, size_t size, uint32_t address, TrRoom room) {
    TrHandshakeStep step;
    tr_gate_read(&meeting->gate, meeting->now, address, 1, packet, size, room, &step);
    REQUIRE(step.reply.size <= size);
    if (step.is_admitted) {
        REQUIRE(meeting->is_invited && room == TR_ROOM_FREE && !knows_key(meeting, step.seal.send_key));
        memcpy(meeting->keys[meeting->key_count++], step.seal.send_key, TR_KEY_SIZE);
    }
    note(meeting, &step.reply);
    if (!meeting->has_ended) {
        tr_knock_read(&meeting->knock, meeting->now, packet, size, &step);
        REQUIRE(!step.is_admitted || knows_key(meeting, step.seal.read_key));
        REQUIRE(step.cause < TR_LINK_CAUSE_COUNT);
        meeting->has_ended = step.is_admitted || step.is_refused;
        note(meeting, &step.reply);
    }
}

static void take_step(Meeting *meeting, Tape *tape) {
    uint8_t choice = take(tape);
    size_t which = choice & 128 ? take(tape) % meeting->sent_count : meeting->sent_count - 1;
    TrGreeting model = meeting->sent[which % 32];
    size_t size = choice % 8 == 1 ? take(tape) : model.size;
    // No spare byte, so that a sanitizer sees a read past the end.
    uint8_t *packet = malloc(size ? size : 1);
    REQUIRE(packet);
    for (size_t i = 0, from = choice % 8 == 2 ? take(tape) % 128 : model.size; i < size; i++) {
        packet[i] = i < from && i < model.size ? model.bytes[i] : take(tape);
    }
    if (choice % 8 == 3) {
        size_t at = take(tape) % size;
        packet[at] = take(tape);
    } else if (choice % 8 == 4) {
        meeting->now += take(tape) / 32.0;
        note(meeting, tr_knock_due(&meeting->knock, meeting->now));
    }
    deliver(meeting, packet, size, choice % 32 == 5, choice % 16 == 6 ? (TrRoom)(take(tape) % 3) : TR_ROOM_FREE);
    free(packet);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    REQUIRE(sodium_init() >= 0);
    Tape tape = {bytes, size};
    Meeting *meeting = calloc(1, sizeof *meeting);
    REQUIRE(meeting);
    uint8_t terms = take(&tape);
    char code[TR_LINK_CODE_SIZE] = "sesame";
    tr_gate_init(&meeting->gate, &(TrLinkOptions){.password = terms & 1 ? code : NULL}, code);
    TrLinkOptions options = {.password = terms % 3 ? code : "guess",
                             .game = terms % 7 ? NULL : "other",
                             .build = terms % 11 ? NULL : "other"};
    meeting->is_invited = options.password == code && !options.game && !options.build;
    tr_terms_init(&meeting->knock.terms, &options, NULL);
    note(meeting, tr_knock_due(&meeting->knock, 0));
    for (int i = 0; i < 64 && tape.size; i++) {
        take_step(meeting, &tape);
    }
    free(meeting);
    return 0;
}
