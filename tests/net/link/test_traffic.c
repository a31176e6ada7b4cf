// What admitted peers send each other.
#include "net/link/peers.h"
#include "rig.h"

static uint8_t *random_bytes(Rig *rig, size_t size) {
    uint8_t *bytes = tr_alloc(size + 1);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)next_random(rig);
    }
    return bytes;
}

static void make_poor(Proxy *proxy) {
    proxy->delay = 0.045;
    proxy->jitter = 0.03;
    proxy->loss = 0.1;
    proxy->repeats = 0.05;
}

TEST(each_of_a_full_house_gets_its_own_messages, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){0});
    for (int i = 0; i < TR_LINK_MOST_PEERS; i++) {
        join(rig, hosting->opened.port, (TrLinkOptions){0});
    }
    for (int i = TR_LINK_MOST_PEERS; i > 0; i--) {
        await(rig, &hosting[i], TR_LINK_ADMITTED, 1);
        assert_true(hosting[i].transport->send_message(hosting[i].transport, 0, &i, sizeof i));
    }
    for (size_t count = 1; count <= TR_LINK_MOST_PEERS; count++) {
        TrLinkEvent event = await(rig, hosting, TR_LINK_MESSAGE, count);
        hosting->transport->send_message(hosting->transport, event.peer, event.data, event.size);
        hosting->transport->send_datagram(hosting->transport, event.peer, event.data, event.size);
    }
    for (int i = 1; i <= TR_LINK_MOST_PEERS; i++) {
        assert_memory_equal(await(rig, &hosting[i], TR_LINK_MESSAGE, 1).data, &i, sizeof i);
        assert_memory_equal(await(rig, &hosting[i], TR_LINK_DATAGRAM, 1).data, &i, sizeof i);
    }
    End *extra = join(rig, hosting->opened.port, (TrLinkOptions){0});
    assert_int_equal(await(rig, extra, TR_LINK_REFUSED, 1).cause, TR_LINK_FULL);
}

TEST(messages_of_any_size_cross_a_poor_link_in_order, rig) {
    Rig *rig = *state;
    make_poor(&rig->proxy);
    End *hosting = host(rig, (TrLinkOptions){0});
    End *end = join_by_proxy(rig, hosting);
    const size_t sizes[] = {0, 1, TR_LINK_PIECE_SIZE, TR_LINK_PIECE_SIZE + 1, 4 << 20, 7};
    uint8_t *bytes = random_bytes(rig, (4 << 20) + 8);
    for (size_t i = 0; i < TR_COUNT_OF(sizes); i++) {
        assert_true(hosting->transport->send_message(hosting->transport, 0, bytes + i, sizes[i]));
    }
    for (size_t i = 0; i < TR_COUNT_OF(sizes); i++) {
        TrLinkEvent event = await(rig, end, TR_LINK_MESSAGE, i + 1);
        assert_int_equal(event.size, sizes[i]);
        assert_memory_equal(event.data, bytes + i, sizes[i]);
    }
    TrLinkStats stats = end->transport->stats(end->transport, 0);
    assert_true(stats.loss > 0.03 && stats.loss < 0.2);
    assert_true(stats.round_trip > 0.1 && stats.round_trip < 0.25);
    pass_seconds(rig, 5);
    stats = hosting->transport->stats(hosting->transport, 0);
    assert_int_equal(stats.bytes_waiting, 0);
    assert_true(stats.bytes_sent < 7 << 20);
    free(bytes);
}

TEST(a_large_message_does_not_keep_inputs_waiting_on_a_slow_line, rig) {
    Rig *rig = *state;
    rig->proxy.delay = 0.02;
    rig->proxy.bytes_a_second = 125000;
    End *hosting = host(rig, (TrLinkOptions){0});
    End *end = join_by_proxy(rig, hosting);
    uint8_t *bytes = random_bytes(rig, 1 << 20);
    hosting->transport->send_message(hosting->transport, 0, bytes, 1 << 20);
    double longest_queue = 0;
    while (!count_of(end, TR_LINK_MESSAGE)) {
        turn(rig);
        assert_true(rig->now < 1015);
        if (rig->proxy.busy_until - rig->now > longest_queue) {
            longest_queue = rig->proxy.busy_until - rig->now;
        }
    }
    assert_true(longest_queue < 0.25);
    free(bytes);
}

static bool holds(const Packet *packet, const char *text) {
    for (size_t at = 0; at + strlen(text) <= packet->size; at++) {
        if (memcmp(packet->bytes + at, text, strlen(text)) == 0) {
            return true;
        }
    }
    return false;
}

TEST(nothing_is_readable_and_nothing_forged_or_repeated_is_taken, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){0});
    End *ends[] = {hosting, join_by_proxy(rig, hosting)};
    rig->proxy.forges = true;
    rig->proxy.repeats = 1;
    rig->proxy.jitter = 0.05;
    enum { FRAMES = 200 };
    for (int frame = 0; frame < 2 * FRAMES; frame++) {
        TrTransport *transport = ends[frame % 2]->transport;
        transport->send_datagram(transport, 0, "datagram", 8);
        transport->send_message(transport, 0, "messages", 8);
        turn(rig);
    }
    pass_seconds(rig, 2);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(ends[i]->events.count, 1 + 2 * FRAMES);
        assert_int_equal(count_of(ends[i], TR_LINK_DATAGRAM), FRAMES);
        for (size_t each = 1; each < ends[i]->events.count; each++) {
            TrLinkEvent event = ends[i]->events.items[each];
            assert_int_equal(event.size, 8);
            assert_memory_equal(event.data, event.kind == TR_LINK_DATAGRAM ? "datagram" : "messages", 8);
        }
    }
    for (size_t i = 0; i < rig->proxy.seen.count; i++) {
        const Packet *packet = &rig->proxy.seen.items[i];
        assert_false(holds(packet, "datagram") || holds(packet, "messages") || holds(packet, "sesame") ||
                     holds(packet, "arena"));
        assert_in_range(packet->bytes[0], TR_PACKET_KNOCK, TR_PACKET_BYE);
    }
}

TEST(the_stated_overhead_is_what_the_wire_carries, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){0});
    End *end = join_by_proxy(rig, hosting);
    pass_seconds(rig, 2);
    rig->proxy.seen.count = 0;
    TrLinkStats before = hosting->transport->stats(hosting->transport, 0);
    for (int frame = 0; frame < 600; frame++) {
        hosting->transport->send_datagram(hosting->transport, 0, "0123456789", 10);
        end->transport->send_datagram(end->transport, 0, "0123456789", 10);
        turn(rig);
    }
    size_t carried[2] = {0};
    for (size_t i = 0; i < rig->proxy.seen.count; i++) {
        carried[rig->proxy.seen.items[i].is_to_host] += 28 + rig->proxy.seen.items[i].size;
    }
    assert_int_equal(hosting->transport->stats(hosting->transport, 0).bytes_sent - before.bytes_sent, carried[0]);
    size_t datagrams = 2 * 600 * (10 + TR_LINK_DATAGRAM_OVERHEAD);
    assert_in_range(carried[0] + carried[1], datagrams, datagrams + 10 * 600);
}

TEST(silence_ends_a_link_and_idleness_does_not, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){0});
    End *end = join_by_proxy(rig, hosting);
    pass_seconds(rig, 3 * TR_LINK_SILENCE_SECONDS);
    rig->proxy.loss = 1;
    hosting->transport->send_message(hosting->transport, 0, "held", 4);
    pass_seconds(rig, TR_LINK_SILENCE_SECONDS - 2);
    rig->proxy.loss = 0;
    pass_seconds(rig, 1);
    assert_int_equal(count_of(end, TR_LINK_MESSAGE), 1);
    pass_seconds(rig, 3 * TR_LINK_SILENCE_SECONDS);
    assert_int_equal(count_of(hosting, TR_LINK_GONE) + count_of(end, TR_LINK_GONE), 0);

    rig->proxy.loss = 1;
    pass_seconds(rig, TR_LINK_SILENCE_SECONDS + 0.1);
    assert_int_equal(count_of(hosting, TR_LINK_GONE) + count_of(end, TR_LINK_GONE), 2);
    assert_int_equal(await(rig, end, TR_LINK_GONE, 1).cause, TR_LINK_SILENT);
    assert_false(hosting->transport->send_message(hosting->transport, 0, "late", 4));
}

TEST(last_messages_and_the_cause_arrive_over_a_poor_link, rig) {
    Rig *rig = *state;
    make_poor(&rig->proxy);
    End *hosting = host(rig, (TrLinkOptions){0});
    for (size_t round = 1; round <= 10; round++) {
        End *end = join_by_proxy(rig, hosting);
        int peer = await(rig, hosting, TR_LINK_ADMITTED, round).peer;
        pass_seconds(rig, 2);
        hosting->transport->send_message(hosting->transport, peer, "last", 4);
        hosting->is_closing = round == 10;
        if (!hosting->is_closing) {
            hosting->transport->close_peer(hosting->transport, peer, TR_LINK_FULL);
        }
        end->transport->send_message(end->transport, 0, "unheard", 7);
        assert_int_equal(await(rig, end, TR_LINK_GONE, 1).cause, round == 10 ? TR_LINK_LEFT : TR_LINK_FULL);
        assert_int_equal(end->events.count, 3);
        assert_int_equal(end->events.items[1].kind, TR_LINK_MESSAGE);
        destroy(end);
    }
    pass_seconds(rig, TR_LINK_CLOSE_SECONDS);
    assert_true(hosting->has_closed);
    assert_int_equal(hosting->events.count, 10);
}

TEST(closing_gives_up_on_a_peer_that_never_answers, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){0});
    join_by_proxy(rig, hosting)->is_asleep = true;
    hosting->is_closing = true;
    pass_seconds(rig, TR_LINK_CLOSE_SECONDS - 0.1);
    assert_false(hosting->has_closed);
    pass_seconds(rig, 0.2);
    assert_true(hosting->has_closed);
}

TEST(a_joiner_is_held_to_the_limits, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){0});
    End *end = join(rig, hosting->opened.port, (TrLinkOptions){0});
    await(rig, end, TR_LINK_ADMITTED, 1);
    uint8_t *bytes = random_bytes(rig, TR_LINK_MOST_JOINER_MESSAGE + 1);
    assert_false(end->transport->send_message(end->transport, 0, bytes, TR_LINK_MOST_JOINER_MESSAGE + 1));
    assert_true(end->transport->send_message(end->transport, 0, bytes, TR_LINK_MOST_JOINER_MESSAGE));
    end->transport->send_datagram(end->transport, 0, bytes, TR_LINK_MOST_DATAGRAM + 1);
    end->transport->send_datagram(end->transport, 0, bytes, TR_LINK_MOST_DATAGRAM);
    assert_int_equal(await(rig, hosting, TR_LINK_MESSAGE, 1).size, TR_LINK_MOST_JOINER_MESSAGE);
    assert_int_equal(await(rig, hosting, TR_LINK_DATAGRAM, 1).size, TR_LINK_MOST_DATAGRAM);

    // From here it goes round its own link's checks.
    TrLink *link = (TrLink *)end->transport;
    size_t taken = 0;
    for (int i = 0; i < TR_LINK_READ_PACKETS; i++) {
        tr_wire_send_sealed(link, link->peers, TR_PACKET_DATAGRAM, bytes, 1);
        for (TrLinkEvent event; i % 50 == 0 && hosting->transport->poll(hosting->transport, rig->now, &event);) {
            taken++;
        }
    }
    assert_in_range(taken, TR_LINK_READ_PACKETS / 5, TR_LINK_READ_PACKETS / 4);
    pass_seconds(rig, 1);
    tr_outbox_add(&link->peers->outbox, TR_PIECE_LAST, bytes, TR_LINK_MOST_JOINER_MESSAGE + 1);
    assert_int_equal(await(rig, hosting, TR_LINK_GONE, 1).cause, TR_LINK_MISBEHAVED);
    assert_int_equal(await(rig, end, TR_LINK_GONE, 1).cause, TR_LINK_MISBEHAVED);
    assert_int_equal(count_of(hosting, TR_LINK_MESSAGE), 1);

    // ENet would set aside room for the whole of this at its first fragment.
    end = join(rig, hosting->opened.port, (TrLinkOptions){0});
    pass_seconds(rig, 1);
    link = (TrLink *)end->transport;
    enet_peer_send(link->enet->peers, 0, enet_packet_create(bytes, 5000, ENET_PACKET_FLAG_RELIABLE));
    assert_int_equal(await(rig, hosting, TR_LINK_GONE, 2).cause, TR_LINK_MISBEHAVED);
    free(bytes);
}
