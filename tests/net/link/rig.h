// Real links on loopback, under a clock that the test turns, with a proxy between them that can misbehave.
#ifndef LINK_RIG_H
#define LINK_RIG_H

#include "base/memory.h"
#include "net/link/link.h"
#include "support/test.h"

#include <string.h>

typedef struct End {
    TrTransport *transport;
    TrLinkOpened opened;
    TR_ARRAY(TrLinkEvent) events; // with copies of their data
    bool is_asleep, is_closing, has_closed;
} End;

typedef struct Packet {
    bool is_to_host;
    double due;
    size_t size;
    uint8_t bytes[1500];
} Packet;

// It serves one joiner.
typedef struct Proxy {
    int socket, port, host_port, joiner_port;
    double delay, jitter, loss, repeats; // each way
    double bytes_a_second, busy_until;   // towards the joiner, if it is not 0
    bool forges;                         // sends damaged copies ahead of each packet
    TR_ARRAY(Packet) waiting, seen;
} Proxy;

typedef struct Rig {
    double now;
    uint64_t random;
    End ends[40];
    int end_count;
    Proxy proxy;
} Rig;

int open_rig(void **state);
int close_rig(void **state);
FIXTURE(rig, open_rig, close_rig);

// Options that are left out are those of one game, with the password "sesame". A host with "" makes a code.
End *host(Rig *rig, TrLinkOptions options);
End *join(Rig *rig, int port, TrLinkOptions options);
// Joins through the proxy, and waits until both ends know.
End *join_by_proxy(Rig *rig, End *hosting);
void destroy(End *end);

// A sixtieth of a second.
void turn(Rig *rig);
void pass_seconds(Rig *rig, double seconds);
// Turns until the end has had `count` events of a kind, and gives the last of them.
TrLinkEvent await(Rig *rig, End *end, TrLinkEventKind kind, size_t count);
size_t count_of(const End *end, TrLinkEventKind kind);

uint32_t next_random(Rig *rig);
int open_socket(int *port);
void send_to(int socket, int port, const void *bytes, size_t size);

#endif
