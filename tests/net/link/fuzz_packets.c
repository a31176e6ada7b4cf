// A host and two joiners on loopback. The host and one joiner send each other anything at all under their real keys,
// and the other joiner must not notice.
#include "net/link/peers.h"
#include "tape.h"

#include <string.h>

enum { HOST, ROGUE, HONEST, ENDS };

typedef struct Table {
    TrLink *links[ENDS];
    double now;
    int heard; // messages that the honest joiner has had
} Table;

static void turn(Table *table, double seconds) {
    table->now += seconds;
    for (int end = 0; end < ENDS; end++) {
        TrTransport *transport = &table->links[end]->transport;
        for (TrLinkEvent event; transport->poll(transport, table->now, &event);) {
            REQUIRE(event.cause < TR_LINK_CAUSE_COUNT && event.kind != TR_LINK_REFUSED);
            REQUIRE(event.kind != TR_LINK_DATAGRAM || event.size <= TR_LINK_MOST_DATAGRAM);
            REQUIRE(end != HOST || event.size <= TR_LINK_MOST_JOINER_MESSAGE);
            bool is_honest_link = end == HONEST || (end == HOST && event.peer == HONEST);
            if (is_honest_link && event.kind != TR_LINK_ADMITTED) {
                REQUIRE(end == HONEST && event.kind == TR_LINK_MESSAGE && event.size == 2);
                table->heard++;
            }
        }
    }
}

// The handshake has its own target, so the keys are handed out.
static void seat(Table *table, int end, const char *address) {
    TrLink *host = table->links[HOST];
    TrLink *link = (TrLink *)tr_link_join(&(TrLinkOptions){.address = address, .password = "x"}).transport;
    REQUIRE(link);
    table->links[end] = link;
    free(link->knock);
    link->knock = NULL;
    ENetAddress own = {.host = link->host_address.host};
    link->is_bound = enet_socket_bind(link->enet->socket, &own) == 0;
    REQUIRE(link->is_bound && enet_socket_get_address(link->enet->socket, &own) == 0);
    tr_peer_open(host, &host->peers[end], own, &(TrSeal){.send_key = {(uint8_t)end}, .read_key = {0, (uint8_t)end}});
    tr_peer_open(link, link->peers, link->host_address,
                 &(TrSeal){.read_key = {(uint8_t)end}, .send_key = {0, (uint8_t)end}});
    REQUIRE(enet_host_connect(link->enet, &link->host_address, 1, 0));
}

// A header that ENet will take, and a command with a chosen kind and any content.
static size_t write_command(uint8_t *packet, const ENetPeer *wire, Tape *tape) {
    unsigned header = wire->outgoingPeerID | (wire->outgoingSessionID & 3U) << 12 | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME;
    packet[0] = (uint8_t)(header >> 8);
    packet[1] = (uint8_t)header;
    uint8_t *command = packet + 8;
    uint8_t choice = take(tape);
    command[0] = choice & 64 ? choice & 143 : ENET_PROTOCOL_COMMAND_SEND_RELIABLE | 128;
    size_t size = enet_protocol_command_size(choice & 64 && (choice & 15) < ENET_PROTOCOL_COMMAND_COUNT ? choice : 6);
    if (choice & 64) {
        for (size_t i = 1; i < size; i++) {
            command[i] = take(tape);
        }
        return 8 + size;
    }
    unsigned number = (wire->channels ? wire->channels->outgoingReliableSequenceNumber : 0U) + (choice & 7U);
    size_t length = 1 + (size_t)take(tape) * (choice & 32 ? 5 : 1);
    uint8_t rest[] = {(uint8_t)(number >> 8), (uint8_t)number, (uint8_t)(length >> 8), (uint8_t)length, take(tape) & 3};
    memcpy(command + 2, rest, sizeof rest);
    return 8 + size + length;
}

static void take_step(Table *table, Tape *tape) {
    uint8_t choice = take(tape);
    TrLink *link = table->links[choice & 128 ? HOST : ROGUE];
    int number = link->gate ? ROGUE : 0;
    TrPeer *peer = &link->peers[number];
    const ENetPeer *wire = tr_wire_peer(link, peer);
    uint8_t packet[2048] = {0};
    size_t size = 0;
    if (choice % 8 < 2 || peer->state != TR_PEER_OPEN) {
        turn(table, take(tape) / 2000.0);
        return;
    }
    if (choice % 8 == 2) {
        link->transport.send_message(&link->transport, number, packet, take(tape) * 8U);
        return;
    }
    if (choice % 8 > 3 && wire) {
        size = write_command(packet, wire, tape);
    }
    for (size_t more = choice & 8 || !size ? take(tape) : 0; more > 0; more--) {
        packet[size++] = take(tape);
    }
    if (choice % 64 == 3) {
        tr_wire_send(link, peer->address, packet, size);
    } else {
        tr_wire_send_sealed(link, peer, choice % 8 == 3 ? TR_PACKET_DATAGRAM + choice / 8 % 4 : TR_PACKET_ENET, packet,
                            size);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Tape tape = {bytes, size};
    TrLinkOpened opened = tr_link_host(&(TrLinkOptions){.address = "127.0.0.1:0"});
    REQUIRE(opened.transport);
    Table table = {.links = {(TrLink *)opened.transport}};
    char address[32];
    (void)snprintf(address, sizeof address, "127.0.0.1:%d", opened.port);
    seat(&table, ROGUE, address);
    seat(&table, HONEST, address);
    for (int turns = take(&tape) % 8; turns > 0; turns--) {
        turn(&table, 0.02);
    }
    for (int i = 0; i < 64 && tape.size; i++) {
        take_step(&table, &tape);
    }
    REQUIRE(opened.transport->send_message(opened.transport, HONEST, "ok", 2));
    for (int i = 0; !table.heard; i++) {
        REQUIRE(i < 200);
        turn(&table, 0.02);
    }
    for (int end = ENDS; end-- > 0;) {
        table.links[end]->transport.destroy(&table.links[end]->transport);
    }
    return 0;
}
