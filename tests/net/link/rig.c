#include "rig.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

static struct sockaddr_in loopback(int port) {
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

int open_socket(int *port) {
    int opened = socket(AF_INET, SOCK_DGRAM, 0);
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    assert_int_equal(bind(opened, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(opened, (struct sockaddr *)&address, &size), 0);
    *port = ntohs(address.sin_port);
    return opened;
}

void send_to(int socket, int port, const void *bytes, size_t size) {
    struct sockaddr_in address = loopback(port);
    assert_int_equal(sendto(socket, bytes, size, 0, (struct sockaddr *)&address, sizeof address), size);
}

uint32_t next_random(Rig *rig) {
    rig->random = rig->random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(rig->random >> 32);
}

static double chance(Rig *rig) {
    return next_random(rig) / 4294967296.0;
}

int open_rig(void **state) {
    Rig *rig = *state = tr_alloc_zeroed(1, sizeof *rig);
    rig->now = 1000;
    rig->proxy.socket = open_socket(&rig->proxy.port);
    return 0;
}

void destroy(End *end) {
    if (end->transport) {
        end->transport->destroy(end->transport);
    }
    end->transport = NULL;
}

int close_rig(void **state) {
    Rig *rig = *state;
    for (End *end = rig->ends + rig->end_count; end-- > rig->ends;) {
        destroy(end);
        for (size_t i = 0; i < end->events.count; i++) {
            free((void *)end->events.items[i].data);
        }
        free(end->events.items);
    }
    close(rig->proxy.socket);
    free(rig->proxy.waiting.items);
    free(rig->proxy.seen.items);
    free(rig);
    return 0;
}

static End *add_end(Rig *rig, TrLinkOpened (*open)(const TrLinkOptions *), int port, TrLinkOptions options) {
    char address[32];
    (void)snprintf(address, sizeof address, "127.0.0.1:%d", port);
    options.address = options.address ? options.address : address;
    options.password = !options.password ? "sesame" : *options.password ? options.password : NULL;
    options.game = options.game ? options.game : "arena";
    options.build = options.build ? options.build : "1";
    assert_true(rig->end_count < (int)TR_COUNT_OF(rig->ends));
    End *end = &rig->ends[rig->end_count++];
    end->opened = open(&options);
    assert_string_equal(end->opened.error, "");
    end->transport = end->opened.transport;
    return end;
}

End *host(Rig *rig, TrLinkOptions options) {
    return add_end(rig, tr_link_host, 0, options);
}

End *join(Rig *rig, int port, TrLinkOptions options) {
    return add_end(rig, tr_link_join, port, options);
}

End *join_by_proxy(Rig *rig, End *hosting) {
    rig->proxy.host_port = hosting->opened.port;
    End *end = join(rig, rig->proxy.port, (TrLinkOptions){0});
    await(rig, end, TR_LINK_ADMITTED, 1);
    return end;
}

static void pass_on(Rig *rig, Packet *packet) {
    Proxy *proxy = &rig->proxy;
    int port = packet->is_to_host ? proxy->host_port : proxy->joiner_port;
    if (proxy->forges) {
        Packet forged = *packet;
        forged.bytes[next_random(rig) % forged.size] ^= (uint8_t)(1 << next_random(rig) % 8);
        send_to(proxy->socket, port, forged.bytes, forged.size);
        send_to(proxy->socket, port, packet->bytes, next_random(rig) % packet->size);
        send_to(proxy->socket, port, packet->bytes, packet->size + 1);
        if (packet->is_to_host) {
            send_to(proxy->socket, proxy->joiner_port, packet->bytes, packet->size);
        }
    }
    send_to(proxy->socket, port, packet->bytes, packet->size);
}

static void turn_proxy(Rig *rig) {
    Proxy *proxy = &rig->proxy;
    Packet packet = {0};
    struct sockaddr_in from;
    socklen_t from_size = sizeof from;
    ssize_t size;
    while ((size = recvfrom(proxy->socket, packet.bytes, sizeof packet.bytes - 1, MSG_DONTWAIT,
                            (struct sockaddr *)&from, &from_size)) > 0) {
        packet.size = (size_t)size;
        packet.is_to_host = ntohs(from.sin_port) != proxy->host_port;
        proxy->joiner_port = packet.is_to_host ? ntohs(from.sin_port) : proxy->joiner_port;
        TR_PUSH(proxy->seen, packet);
        double leaves = rig->now;
        if (proxy->bytes_a_second && !packet.is_to_host) {
            leaves = (proxy->busy_until > leaves ? proxy->busy_until : leaves) + (double)size / proxy->bytes_a_second;
            proxy->busy_until = leaves;
        }
        int copies = !proxy->host_port || chance(rig) < proxy->loss ? 0 : 1 + (chance(rig) < proxy->repeats);
        for (int i = 0; i < copies; i++) {
            packet.due = leaves + proxy->delay + proxy->jitter * chance(rig);
            TR_PUSH(proxy->waiting, packet);
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < proxy->waiting.count; i++) {
        if (proxy->waiting.items[i].due <= rig->now) {
            pass_on(rig, &proxy->waiting.items[i]);
        } else {
            proxy->waiting.items[kept++] = proxy->waiting.items[i];
        }
    }
    proxy->waiting.count = kept;
}

void turn(Rig *rig) {
    rig->now += 1.0 / 60;
    for (End *end = rig->ends; end < rig->ends + rig->end_count; end++) {
        if (!end->transport || end->is_asleep) {
            continue;
        }
        if (end->is_closing) {
            end->has_closed = end->transport->close(end->transport, rig->now);
            continue;
        }
        TrLinkEvent event;
        while (end->transport->poll(end->transport, rig->now, &event)) {
            event.data = event.data ? memcpy(tr_alloc(event.size + 1), event.data, event.size) : NULL;
            TR_PUSH(end->events, event);
        }
        end->transport->flush(end->transport, rig->now);
    }
    turn_proxy(rig);
}

void pass_seconds(Rig *rig, double seconds) {
    for (double until = rig->now + seconds; rig->now < until;) {
        turn(rig);
    }
}

size_t count_of(const End *end, TrLinkEventKind kind) {
    size_t count = 0;
    for (size_t i = 0; i < end->events.count; i++) {
        count += end->events.items[i].kind == kind;
    }
    return count;
}

TrLinkEvent await(Rig *rig, End *end, TrLinkEventKind kind, size_t count) {
    for (double limit = rig->now + 120; count_of(end, kind) < count;) {
        assert_true(rig->now < limit);
        turn(rig);
    }
    const TrLinkEvent *event = end->events.items;
    while (event->kind != kind || --count) {
        event++;
    }
    return *event;
}
