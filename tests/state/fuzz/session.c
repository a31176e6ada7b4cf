// Whatever an admitted peer sends, the other end goes on or closes with a cause.
//
// The first byte has 1 set to try a joiner and not a host, and 2 to greet it properly first. Pieces follow, each a
// byte of its kind, a byte of its size, and its bytes.
#include "target.h"

#include "net/session/parts.h"
#include "rally.gen.h"

#include <string.h>

enum { AS_JOINER = 1, GREETED = 2, MAX_PIECES = 64 };
enum { STREAM, DATAGRAM, MESSAGE, WAIT, RETURN, KIND_COUNT };

typedef struct Rogue {
    TrTransport transport;
    TrSession *session;
    TrLinkEvent event;
    bool has_event, is_open, is_host;
    uint64_t datagrams, place;
    double now;
} Rogue;

static bool poll(TrTransport *self, double now, TrLinkEvent *event) {
    Rogue *rogue = (Rogue *)self;
    bool had_event = rogue->has_event && rogue->is_open;
    *event = rogue->event;
    rogue->has_event = false;
    return had_event;
}

static void send_datagram(TrTransport *self, int peer, const void *data, size_t size) {
    REQUIRE(size <= TR_LINK_MOST_DATAGRAM);
}

static bool send_message(TrTransport *self, int peer, const void *data, size_t size) {
    return true;
}

static void flush(TrTransport *self, double now) {
}

static void close_peer(TrTransport *self, int peer, TrLinkCause cause) {
    ((Rogue *)self)->is_open = false;
}

static bool close_all(TrTransport *self, double now) {
    return true;
}

static TrLinkStats stats(const TrTransport *self, int peer) {
    return (TrLinkStats){0};
}

static void destroy(TrTransport *self) {
}

static void give(Rogue *rogue, TrLinkEventKind kind, const void *bytes, size_t size) {
    // No spare byte, so that a sanitizer sees a read past the end.
    uint8_t *exact = size ? memcpy(tr_alloc(size), bytes, size) : NULL;
    rogue->event = (TrLinkEvent){.kind = kind, .data = exact, .size = size};
    rogue->has_event = true;
    tr_session_update(rogue->session, rogue->now += 0.02);
    rogue->has_event = false;
    free(exact);
}

static void admit(Rogue *rogue) {
    if (!rogue->is_open) {
        rogue->is_open = true;
        rogue->datagrams = rogue->place = 0;
        give(rogue, TR_LINK_ADMITTED, NULL, 0);
    }
}

static void say(Rogue *rogue, const void *bytes, size_t size) {
    TrBytes datagram = {0};
    uint64_t header[] = {rogue->datagrams * TR_SESSION_CLOCK_PARTS, rogue->datagrams + 1, 0, 0, 0, rogue->place};
    for (size_t i = !rogue->is_host; i < TR_COUNT_OF(header); i++) {
        tr_bytes_add_count(&datagram, header[i]);
    }
    tr_bytes_add(&datagram, bytes, size);
    rogue->datagrams++;
    rogue->place += size;
    give(rogue, TR_LINK_DATAGRAM, datagram.items, datagram.count);
    free(datagram.items);
}

static TrEngine *start_engine(void) {
    TrEngine *engine = tr_engine_create(&rally_game);
    REQUIRE(tr_engine_initialize(engine));
    return engine;
}

static void put_welcome(Rogue *rogue, TrBytes *out) {
    static char *state;
    static size_t size;
    if (!state) {
        TrEngine *engine = start_engine();
        TrFrames *frames = tr_frames_host(engine);
        state = tr_frames_state(frames, &size, &(TrString){0});
        tr_frames_end(frames);
        tr_engine_destroy(engine);
    }
    give(rogue, TR_LINK_MESSAGE, state, size);
    size_t begun = tr_message_begin(out, TR_MESSAGE_WELCOME, 1);
    tr_bytes_add(out, (double[]){1.0 / 60, 1}, 2 * sizeof(double));
    tr_bytes_add_count(out, 0);
    tr_bytes_add_count(out, size);
    tr_message_end(out, begun);
}

static void greet(Rogue *rogue) {
    TrBytes out = {0};
    if (rogue->is_host) {
        put_welcome(rogue, &out);
    } else {
        size_t begun = tr_message_begin(&out, TR_MESSAGE_HELLO, 0);
        tr_bytes_add_fixed(&out, 1, 8);
        tr_message_end(&out, begun);
    }
    say(rogue, out.items, out.count);
    REQUIRE(tr_session_status(rogue->session).stage == TR_SESSION_PLAYING);
    free(out.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    TrWire wire = {.at = bytes, .left = size};
    uint64_t part = tr_wire_take_fixed(&wire, 1);
    Rogue rogue = {.transport = {poll, send_datagram, send_message, flush, close_peer, close_all, stats, destroy},
                   .is_host = part & AS_JOINER};
    TrSessionOptions options = {.engine = start_engine(),
                                .transport = &rogue.transport,
                                .last_frame = 100,
                                .players = 2,
                                .step = 1.0 / 60,
                                .speed = 1};
    rogue.session = rogue.is_host ? tr_session_join(&options) : tr_session_host(&options);
    admit(&rogue);
    if (part & GREETED) {
        greet(&rogue);
    }
    for (int i = 0; i < MAX_PIECES && wire.left > 0; i++) {
        uint64_t kind = tr_wire_take_fixed(&wire, 1) % KIND_COUNT;
        size_t length = (size_t)tr_wire_take_fixed(&wire, 1);
        const uint8_t *piece = tr_wire_take(&wire, kind < WAIT ? length : 0);
        if (wire.is_short) {
            break;
        }
        if (kind == STREAM) {
            say(&rogue, piece, length);
        } else if (kind == WAIT) {
            tr_session_update(rogue.session, rogue.now += (double)length / 256);
        } else if (kind == RETURN) {
            admit(&rogue);
        } else {
            give(&rogue, kind == DATAGRAM ? TR_LINK_DATAGRAM : TR_LINK_MESSAGE, piece, length);
        }
    }
    TrSessionStatus status = tr_session_status(rogue.session);
    bool has_failed = status.outcome >= TR_SESSION_REFUSED && status.outcome != TR_SESSION_PARTED;
    REQUIRE(!has_failed || (*status.cause && !status.is_host));
    REQUIRE(status.confirmed <= options.last_frame && status.rest >= 0 && status.rest < 1);
    tr_session_destroy(rogue.session);
    tr_engine_destroy(options.engine);
    return 0;
}
