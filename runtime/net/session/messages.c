#include "net/session/messages.h"

#include <string.h>

enum { SEAT_BITS = 3 };

size_t tr_message_begin(TrBytes *out, TrMessageKind kind, int seat) {
    TR_PUSH(*out, (uint8_t)((unsigned)kind << SEAT_BITS | (unsigned)seat));
    return out->count;
}

// The size is written after the body, and then the two change places.
void tr_message_end(TrBytes *out, size_t begun) {
    size_t size = out->count - begun;
    tr_bytes_add_count(out, size);
    uint8_t count[10];
    size_t length = out->count - begun - size;
    memcpy(count, out->items + begun + size, length);
    memmove(out->items + begun + length, out->items + begun, size);
    memcpy(out->items + begun, count, length);
}

void tr_message_put(TrBytes *out, TrMessageKind kind, int seat, int counts, uint64_t first, uint64_t second) {
    size_t begun = tr_message_begin(out, kind, seat);
    for (int i = 0; i < counts; i++) {
        tr_bytes_add_count(out, i == 0 ? first : second);
    }
    tr_message_end(out, begun);
}

TrReading tr_messages_read(TrBytes *in, TrReading (*read)(void *user, TrMessage message), void *user) {
    TrWire wire = {.at = in->items, .left = in->count};
    TrReading reading = TR_READ_DONE;
    size_t spent = 0;
    while (reading == TR_READ_DONE) {
        spent = in->count - wire.left;
        unsigned head = (unsigned)tr_wire_take_fixed(&wire, 1);
        uint64_t size = tr_wire_take_count(&wire);
        const uint8_t *body = tr_wire_take(&wire, size);
        if (size > TR_MESSAGE_MOST_BYTES || head >> SEAT_BITS > TR_MESSAGE_END) {
            reading = TR_READ_WRONG;
        } else if (wire.is_short) {
            break;
        } else {
            TrMessage message = {(TrMessageKind)(head >> SEAT_BITS),
                                 (int)(head % (1U << SEAT_BITS)),
                                 {.at = body, .left = (size_t)size}};
            reading = read(user, message);
        }
    }
    tr_wire_drop(in, spent);
    return reading;
}
