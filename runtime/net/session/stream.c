// A datagram is five counts and then bytes: its own number; the low byte of the latest number that came, and the
// milliseconds since; twice the bytes received, plus 1 after a gap; and the place of the bytes that follow.
#include "net/session/stream.h"

#include "net/transport_limits.h"

#include <math.h>

enum { MOST_BYTES = TR_LINK_MOST_DATAGRAM - 64, USUAL_HEADER = TR_LINK_DATAGRAM_OVERHEAD + 16, MOST_REPEATS = 4 };

static const double UNKNOWN_ROUND_TRIP = 0.2, LONGEST_ROUND_TRIP = 2;

static const TrStreamSend *send_of(const TrStream *stream, uint64_t number) {
    return &stream->sends[number % TR_STREAM_SENDS_KEPT];
}

// The other end throws away whatever follows a gap, so then everything from there is sent again.
static bool must_go_back(const TrStream *stream, double now) {
    double round_trip = stream->timed ? stream->round_trip : UNKNOWN_ROUND_TRIP;
    double patience = stream->is_missed ? 0 : 2 * round_trip + 0.1;
    return stream->sent > stream->acknowledged && now - stream->waited_since >= patience;
}

// Only the whole of an earlier datagram's news is worth repeating.
static uint64_t choose_start(const TrStream *stream, uint64_t end) {
    uint64_t start = stream->sent;
    for (uint64_t back = 0; back < MOST_REPEATS && back < stream->datagrams; back++) {
        uint64_t earlier = send_of(stream, stream->datagrams - back)->first_new;
        earlier = earlier > stream->acknowledged ? earlier : stream->acknowledged;
        if (earlier > start || (double)(end - earlier) > fmin(stream->budget, MOST_BYTES)) {
            break;
        }
        start = earlier;
    }
    return start;
}

bool tr_stream_send(TrStream *stream, double now, double allowance, TrBytes *datagram) {
    tr_wire_drop(&stream->out, (size_t)(stream->acknowledged - stream->dropped));
    stream->dropped = stream->acknowledged;
    uint64_t end = stream->dropped + stream->out.count;
    if (must_go_back(stream, now)) {
        stream->sent = stream->acknowledged;
        stream->is_missed = false;
        stream->gap_known_after = stream->datagrams;
    }
    if (stream->sent == stream->acknowledged) {
        stream->waited_since = now;
    }
    stream->budget = fmin(fmax(stream->budget, -8 * allowance) + allowance, 4 * allowance) - USUAL_HEADER;
    uint64_t start = choose_start(stream, end);
    size_t size = end - start < MOST_BYTES ? (size_t)(end - start) : MOST_BYTES;
    stream->datagrams++;
    stream->sends[stream->datagrams % TR_STREAM_SENDS_KEPT] = (TrStreamSend){now, stream->sent};
    stream->sent = start + size;
    stream->budget -= (double)size;

    tr_bytes_add_count(datagram, stream->datagrams);
    tr_bytes_add_fixed(datagram, stream->newest, 1);
    tr_bytes_add_count(datagram, stream->newest ? 1 + (uint64_t)((now - stream->newest_at) * 1000) : 0);
    tr_bytes_add_count(datagram, 2 * stream->received + stream->has_gap);
    tr_bytes_add_count(datagram, start);
    if (size > 0) {
        tr_bytes_add(datagram, stream->out.items + (start - stream->dropped), size);
    }
    return stream->sent < end;
}

// A datagram that lay unread while this end was stalled says little about the link.
static void time_round_trip(TrStream *stream, double now, uint64_t echo, double held) {
    if (echo > stream->timed && echo <= stream->datagrams && stream->datagrams - echo < TR_STREAM_SENDS_KEPT) {
        double longest = stream->timed ? fmin(2 * stream->round_trip + 0.05, LONGEST_ROUND_TRIP) : UNKNOWN_ROUND_TRIP;
        double sample = fmin(fmax(now - send_of(stream, echo)->time - held, 0), longest);
        stream->round_trip += (sample - stream->round_trip) * (stream->timed ? 0.1 : 1);
        stream->timed = echo;
    }
}

// One that was overtaken counts as lost, and is forgiven when it comes.
static void count_loss(TrStream *stream, uint64_t number) {
    const double weight = 0.01;
    if (number > stream->newest) {
        double kept = pow(1 - weight, (double)(number - stream->newest - 1));
        stream->loss = (1 - (1 - stream->loss) * kept) * (1 - weight);
    } else if (number < stream->newest) {
        stream->loss = fmax(stream->loss - weight, 0);
    }
}

static void acknowledge(TrStream *stream, double now, uint64_t place) {
    if (place > stream->acknowledged) {
        stream->acknowledged = place;
        stream->sent = stream->sent > place ? stream->sent : place;
        stream->waited_since = now;
    }
}

static void take_bytes(TrStream *stream, uint64_t start, TrWire bytes) {
    if (start <= stream->received && start + bytes.left > stream->received &&
        stream->in.count < TR_STREAM_MOST_WAITING) {
        tr_wire_take(&bytes, stream->received - start);
        tr_bytes_add(&stream->in, bytes.at, bytes.left);
        stream->received += bytes.left;
    }
}

TrArrival tr_stream_receive(TrStream *stream, double now, TrWire datagram) {
    uint64_t number = tr_wire_take_count(&datagram);
    uint64_t echo = stream->datagrams - (uint8_t)(stream->datagrams - tr_wire_take_fixed(&datagram, 1));
    uint64_t held = tr_wire_take_count(&datagram);
    uint64_t receipt = tr_wire_take_count(&datagram);
    uint64_t start = tr_wire_take_count(&datagram);
    if (datagram.is_short || receipt / 2 > stream->dropped + stream->out.count) {
        return TR_ARRIVAL_WRONG;
    }
    acknowledge(stream, now, receipt / 2);
    take_bytes(stream, start, datagram);
    count_loss(stream, number);
    if (number <= stream->newest) {
        return TR_ARRIVAL_OLD;
    }
    stream->newest = number;
    stream->newest_at = now;
    stream->has_gap = start > stream->received;
    stream->is_missed = receipt % 2 && echo > stream->gap_known_after;
    if (held > 0) {
        time_round_trip(stream, now, echo, (double)(held - 1) / 1000);
    }
    return TR_ARRIVAL_NEWEST;
}

void tr_stream_free(TrStream *stream) {
    free(stream->out.items);
    free(stream->in.items);
    *stream = (TrStream){0};
}
