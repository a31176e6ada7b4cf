// Bytes that arrive whole and in order, over datagrams that may not. A datagram repeats what has not been acknowledged,
// as far as a budget allows, so that a lost one seldom costs a round trip. It also times the link.
#ifndef TR_NET_SESSION_STREAM_H
#define TR_NET_SESSION_STREAM_H

#include "net/session/wire.h"

enum { TR_STREAM_MOST_WAITING = 2 << 20, TR_STREAM_SENDS_KEPT = 128 };

typedef struct TrStreamSend {
    double time;
    uint64_t first_new; // the place of the first byte that had not been sent before
} TrStreamSend;

// All zeros is a new one. Places count bytes from the start of the stream.
typedef struct TrStream {
    TrBytes out; // from `dropped` on; the owner adds to it
    uint64_t dropped, acknowledged, sent;
    uint64_t datagrams; // sent, and so the number of the last
    TrStreamSend sends[TR_STREAM_SENDS_KEPT];
    double budget;            // the bytes that may still be spent on repeats
    double waited_since;      // when `acknowledged` last moved, or the bytes there were last sent
    bool is_missed;           // the other end has had to pass over a datagram
    uint64_t gap_known_after; // a gap that it saw before any later datagram has been dealt with

    TrBytes in; // the owner drops what it has read
    uint64_t received;
    uint64_t newest; // the number of the latest datagram to come
    double newest_at;
    bool has_gap;

    uint64_t timed;    // the number of the last datagram whose round trip was taken
    double round_trip; // 0 until it is known
    double loss;
} TrStream;

// Puts the next datagram in `datagram`, after what is there. `allowance` is its share of the link, headers included.
// True if it had no room for all that waits.
bool tr_stream_send(TrStream *stream, double now, double allowance, TrBytes *datagram);

typedef enum TrArrival { TR_ARRIVAL_NEWEST, TR_ARRIVAL_OLD, TR_ARRIVAL_WRONG } TrArrival;

TrArrival tr_stream_receive(TrStream *stream, double now, TrWire datagram);

void tr_stream_free(TrStream *stream);

#endif
