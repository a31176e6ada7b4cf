// What peers say in their streams. A message is a byte of its kind and a seat, a count, and that many bytes.
#ifndef TR_NET_SESSION_MESSAGES_H
#define TR_NET_SESSION_MESSAGES_H

#include "net/session/wire.h"

enum {
    TR_MESSAGE_MOST_BYTES = 1 << 20,
    TR_MESSAGE_MOST_ANSWERS = 256, // more than this is bulk, which goes in the transport's own messages
    TR_MESSAGE_HASH_SIZE = 4,
};

// Numbers are counts, unless their size is given.
typedef enum TrMessageKind {
    // From either end.
    TR_MESSAGE_INPUT,  // the seat's next frames, each as what differs from the one before
    TR_MESSAGE_PARTED, // the first frame that differed at the seat; a joiner's TrLocalsTrial, or the frame to save
    // From a joiner.
    TR_MESSAGE_HELLO, // its identity, 8 bytes
    TR_MESSAGE_READY, // it has the state, and has caught up
    // From the host.
    TR_MESSAGE_GATHERING, // how many have come, and how many it waits for
    TR_MESSAGE_WELCOME,   // to the seat: the step and the speed, 8 bytes each; frames_before; the state's size, as bulk
    TR_MESSAGE_ENTER,     // the seat's first frame
    TR_MESSAGE_EXIT,      // the seat's last input has been sent
    TR_MESSAGE_CONFIRM,   // the next frame stands: its hash, and then its answers
    TR_MESSAGE_CONFIRM_BULK, // the same, with the size of its answers
    TR_MESSAGE_RESTATE,      // the last confirmed frame, from which local fields are shared; its state's size, as bulk
    TR_MESSAGE_END,          // no more frames will
} TrMessageKind;

typedef struct TrMessage {
    TrMessageKind kind;
    int seat;
    TrWire body;
} TrMessage;

// What is added to `out` between these two is the body.
size_t tr_message_begin(TrBytes *out, TrMessageKind kind, int seat);
void tr_message_end(TrBytes *out, size_t begun);

// A whole message, of up to two counts.
void tr_message_put(TrBytes *out, TrMessageKind kind, int seat, int counts, uint64_t first, uint64_t second);

typedef enum TrReading { TR_READ_DONE, TR_READ_LATER, TR_READ_WRONG } TrReading;

// Gives `read` each whole message in `in`, and drops those that it is done with. The result is that of the last, or
// TR_READ_DONE if there is none. `read` must leave `in` alone.
TrReading tr_messages_read(TrBytes *in, TrReading (*read)(void *user, TrMessage message), void *user);

// Whether just the whole body has been read.
static inline bool tr_message_is_spent(const TrMessage *message) {
    return !message->body.is_short && message->body.left == 0;
}

#endif
