// Who gets in, and what the others are told.
#include "net/link/handshake.h"
#include "os/folders.h"
#include "os/host_time.h"
#include "rig.h"

#include <ctype.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

static TrLinkCause refusal_of(Rig *rig, End *hosting, TrLinkOptions options) {
    End *end = join(rig, hosting->opened.port, options);
    TrLinkCause cause = await(rig, end, TR_LINK_REFUSED, 1).cause;
    pass_seconds(rig, 1);
    assert_int_equal(end->events.count, 1);
    TrLinkEvent news = hosting->events.items[hosting->events.count - 1];
    assert_int_equal(news.kind, TR_LINK_REFUSED);
    assert_int_equal(news.cause, cause);
    assert_memory_equal(news.address, "127.0.0.1:", 10);
    return cause;
}

TEST(each_refusal_has_its_cause_and_the_host_goes_on, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){.room = 1, .password = "пароль 合言葉"});
    TrLinkOptions right = {.password = "пароль 合言葉"};
    assert_int_equal(refusal_of(rig, hosting, (TrLinkOptions){.password = "пароль 合言"}), TR_LINK_WRONG_PASSWORD);
    assert_int_equal(refusal_of(rig, hosting, (TrLinkOptions){.game = "towers"}), TR_LINK_WRONG_PASSWORD);
    assert_int_equal(
        refusal_of(rig, hosting, (TrLinkOptions){.password = right.password, .game = "towers", .build = "2"}),
        TR_LINK_OTHER_GAME);
    assert_int_equal(refusal_of(rig, hosting, (TrLinkOptions){.password = right.password, .build = "2"}),
                     TR_LINK_OTHER_BUILD);
    assert_int_equal(count_of(hosting, TR_LINK_ADMITTED), 0);

    End *first = join(rig, hosting->opened.port, right);
    assert_int_equal(await(rig, first, TR_LINK_ADMITTED, 1).peer, 0);
    assert_int_equal(refusal_of(rig, hosting, right), TR_LINK_FULL);
    destroy(first);
    assert_int_equal(await(rig, hosting, TR_LINK_GONE, 1).cause, TR_LINK_LEFT);
    await(rig, join(rig, hosting->opened.port, right), TR_LINK_ADMITTED, 1);
}

TEST(a_code_is_typed_in_any_way_but_a_password_exactly, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){.password = ""});
    const char *code = hosting->opened.code;
    assert_int_equal(strspn(code, "34679ACDEFGHJKMNPQRTWXY-"), 14);
    assert_string_not_equal(code, host(rig, (TrLinkOptions){.password = ""})->opened.code);
    char typed[32];
    (void)snprintf(typed, sizeof typed, " %.4s %.4s–%.4s\r\n", code, code + 5, code + 10);
    for (char *at = typed; *at; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    await(rig, join(rig, hosting->opened.port, (TrLinkOptions){.password = typed}), TR_LINK_ADMITTED, 1);
    assert_int_equal(refusal_of(rig, hosting, (TrLinkOptions){.password = code + 1}), TR_LINK_WRONG_PASSWORD);

    End *exact = host(rig, (TrLinkOptions){.password = code});
    assert_string_equal(exact->opened.code, "");
    assert_int_equal(refusal_of(rig, exact, (TrLinkOptions){.password = typed}), TR_LINK_WRONG_PASSWORD);
}

TEST(another_protocol_is_named_at_both_ends, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){0});
    End *end = join(rig, rig->proxy.port, (TrLinkOptions){0});
    while (!rig->proxy.seen.count) {
        turn(rig);
    }
    Packet knock = rig->proxy.seen.items[0];
    knock.bytes[TR_VERSION_AT]++;
    rig->proxy.host_port = hosting->opened.port;
    send_to(rig->proxy.socket, hosting->opened.port, knock.bytes, knock.size);
    assert_int_equal(await(rig, end, TR_LINK_REFUSED, 1).cause, TR_LINK_OTHER_PROTOCOL);
    assert_int_equal(await(rig, hosting, TR_LINK_REFUSED, 1).cause, TR_LINK_OTHER_PROTOCOL);
}

TEST(a_joiner_waits_for_a_late_host_and_then_gives_up, rig) {
    Rig *rig = *state;
    End *patient = join(rig, rig->proxy.port, (TrLinkOptions){0});
    pass_seconds(rig, TR_LINK_JOIN_SECONDS - 1);
    rig->proxy.host_port = host(rig, (TrLinkOptions){0})->opened.port;
    await(rig, patient, TR_LINK_ADMITTED, 1);
    destroy(patient);

    rig->proxy.loss = 1;
    End *alone = join(rig, rig->proxy.port, (TrLinkOptions){0});
    pass_seconds(rig, TR_LINK_JOIN_SECONDS + 0.1);
    assert_int_equal(alone->events.count, 1);
    assert_int_equal(await(rig, alone, TR_LINK_REFUSED, 1).cause, TR_LINK_NO_ANSWER);
}

TEST(a_joiner_that_starts_again_takes_its_own_place, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){.room = 1});
    End *first = join_by_proxy(rig, hosting);
    pass_seconds(rig, 1);
    first->is_asleep = true;
    End *second = join_by_proxy(rig, hosting);
    assert_int_equal(await(rig, hosting, TR_LINK_GONE, 1).peer, 0);
    int peer = await(rig, hosting, TR_LINK_ADMITTED, 2).peer;
    assert_true(hosting->transport->send_message(hosting->transport, peer, "again", 5));
    assert_memory_equal(await(rig, second, TR_LINK_MESSAGE, 1).data, "again", 5);
}

TEST(a_recorded_session_does_not_get_in_again, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){0});
    End *end = join_by_proxy(rig, hosting);
    end->transport->send_message(end->transport, 0, "once", 4);
    end->transport->send_datagram(end->transport, 0, "once", 4);
    await(rig, hosting, TR_LINK_MESSAGE, 1);
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0, count = rig->proxy.seen.count; i < count; i++) {
            Packet packet = rig->proxy.seen.items[i];
            send_to(rig->proxy.socket, hosting->opened.port, packet.bytes, packet.size);
            turn(rig);
        }
        destroy(end);
        await(rig, hosting, TR_LINK_GONE, 1);
    }
    assert_int_equal(hosting->events.count, 4);
}

TEST(strangers_do_not_disturb_a_game, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){.room = 2});
    End *player = join_by_proxy(rig, hosting);
    for (int i = 0; i < 30; i++) {
        End *half_open = join(rig, hosting->opened.port, (TrLinkOptions){.password = "guess"});
        pass_seconds(rig, 1.5 / 60);
        half_open->is_asleep = true;
    }
    int port;
    int stranger = open_socket(&port);
    static uint8_t junk[9000];
    size_t sent = 0;
    size_t answered = 0;
    for (int frame = 1; frame <= 120; frame++) {
        for (int i = 0; i < 20; i++) {
            Packet real = rig->proxy.seen.items[next_random(rig) % rig->proxy.seen.count];
            memcpy(junk, real.bytes, real.size);
            junk[next_random(rig) % real.size] = (uint8_t)next_random(rig);
            size_t size = i == 0 ? sizeof junk : i == 1 ? 0 : i == 2 ? next_random(rig) % 1400 : real.size;
            send_to(stranger, i % 4 == 3 ? rig->proxy.joiner_port : hosting->opened.port, junk, size);
            sent += i > 2 ? size : 0;
        }
        player->transport->send_datagram(player->transport, 0, &frame, sizeof frame);
        assert_memory_equal(await(rig, hosting, TR_LINK_DATAGRAM, (size_t)frame).data, &frame, sizeof frame);
        for (ssize_t size; (size = recv(stranger, junk, sizeof junk, MSG_DONTWAIT)) > 0;) {
            answered += (size_t)size;
        }
    }
    close(stranger);
    assert_true(answered < sent / 4);
    assert_int_equal(count_of(hosting, TR_LINK_ADMITTED), 1);
    assert_int_equal(count_of(hosting, TR_LINK_GONE) + count_of(player, TR_LINK_GONE), 0);
    assert_true((double)count_of(hosting, TR_LINK_REFUSED) <= 5 + rig->now - 1000);
    await(rig, join(rig, hosting->opened.port, (TrLinkOptions){0}), TR_LINK_ADMITTED, 1);
}

// ENet stops reading at each of these, so they would pile up in front of a player's.
TEST(empty_packets_are_read_as_fast_as_any, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){0});
    End *player = join(rig, hosting->opened.port, (TrLinkOptions){0});
    await(rig, player, TR_LINK_ADMITTED, 1);
    int port;
    int stranger = open_socket(&port);
    for (int frame = 1; frame <= 30; frame++) {
        for (int i = 0; i < 150; i++) {
            send_to(stranger, hosting->opened.port, "", 0);
        }
        player->transport->send_datagram(player->transport, 0, &frame, sizeof frame);
        turn(rig);
    }
    close(stranger);
    await(rig, hosting, TR_LINK_DATAGRAM, 30);
}

TEST(a_name_is_looked_up, rig) {
    Rig *rig = *state;
    End *hosting = host(rig, (TrLinkOptions){0});
    char address[32];
    (void)snprintf(address, sizeof address, " localhost:%d\n", hosting->opened.port);
    destroy(join(rig, 0, (TrLinkOptions){.address = address}));
    End *end = join(rig, 0, (TrLinkOptions){.address = address});
    while (!end->events.count) {
        tr_host_sleep(0.02);
        turn(rig);
    }
    assert_int_equal(end->events.items[0].kind, TR_LINK_ADMITTED);

    TrLinkOpened second = tr_link_host(&(TrLinkOptions){.address = address});
    assert_null(second.transport);
    assert_false(second.is_misuse);
    assert_non_null(strstr(second.error, "the port is in use"));
}

static void write_asset(const char *folder, const char *name, const char *bytes, size_t size) {
    char path[256];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    tr_disk_make_folders(path);
    FILE *file = fopen(path, "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

static bool is_admitted_with(Rig *rig, End *hosting, const char *assets) {
    End *end = join(rig, hosting->opened.port, (TrLinkOptions){.assets = assets});
    while (!end->events.count) {
        tr_host_sleep(0.005);
        turn(rig);
    }
    TrLinkEvent event = end->events.items[0];
    assert_true(event.kind == TR_LINK_ADMITTED || event.cause == TR_LINK_OTHER_BUILD);
    return event.kind == TR_LINK_ADMITTED;
}

TEST(other_assets_are_another_build, rig) {
    Rig *rig = *state;
    write_asset("assets/host", "maps/été.txt", "a\nb\n", 4);
    write_asset("assets/host", "hull.bin", "\0\n", 2);
    End *hosting = host(rig, (TrLinkOptions){.assets = "assets/host"});
    write_asset("assets/joiner", "maps/été.txt", "a\r\nb\r\n", 6);
    write_asset("assets/joiner", "hull.bin", "\0\n", 2);
    write_asset("assets/joiner", ".hidden", "x", 1);
    write_asset("assets/joiner", "maps/Thumbs.db", "x", 1);
    assert_true(is_admitted_with(rig, hosting, "assets/joiner"));
    write_asset("assets/joiner", "hull.bin", "\0\r\n", 3);
    assert_false(is_admitted_with(rig, hosting, "assets/joiner"));
    write_asset("assets/joiner", "hull.bin", "\0\n", 2);
    write_asset("assets/joiner", "maps/été.txt", "a\nc\n", 4);
    assert_false(is_admitted_with(rig, hosting, "assets/joiner"));
    write_asset("assets/renamed", "maps/hiver.txt", "a\nb\n", 4);
    write_asset("assets/renamed", "hull.bin", "\0\n", 2);
    assert_false(is_admitted_with(rig, hosting, "assets/renamed"));
    assert_true(is_admitted_with(rig, host(rig, (TrLinkOptions){0}), "assets/absent"));
}

TEST(bad_text_is_a_misuse_that_says_what_to_write) {
    static const char *const cases[][3] = {
        {"", "x", "ADDRESS:PORT"},
        {"7777", "x", "ADDRESS:PORT"},
        {"127.0.0.1", "x", "ADDRESS:PORT"},
        {":7777", "x", "ADDRESS:PORT"},
        {"127.0.0.1:", "x", "ADDRESS:PORT"},
        {"127.0.0.1:-1", "x", "ADDRESS:PORT"},
        {"127.0.0.1:7x", "x", "ADDRESS:PORT"},
        {"udp://127.0.0.1:7777", "x", "ADDRESS:PORT"},
        {"127.0.0.1:0", "x", "1 to 65535"},
        {"127.0.0.1:65536", "x", "1 to 65535"},
        {"127.0.0.1:99999999999999999999999", "x", "1 to 65535"},
        {"[::1]:7777", "x", "IPv6"},
        {"::1", "x", "IPv6"},
        {"127.0.0.256:7777", "x", "four numbers"},
        {"127.1:7777", "x", "four numbers"},
        {"0.0.0.0:7777", "x", "own address"},
        {"%s %n:7777", "x", "'%s %n:7777'"},
        {"127.0.0.1:7777", "", "empty"},
        {"127.0.0.1:7777", NULL, "needs the host's password"},
    };
    for (size_t i = 0; i < TR_COUNT_OF(cases); i++) {
        TrLinkOpened opened = tr_link_join(&(TrLinkOptions){.address = cases[i][0], .password = cases[i][1]});
        assert_null(opened.transport);
        assert_true(opened.is_misuse);
        assert_non_null(strstr(opened.error, cases[i][2]));
    }
    char longer[TR_LINK_MOST_PASSWORD + 2] = {0};
    memset(longer, 'a', sizeof longer - 1);
    assert_true(tr_link_host(&(TrLinkOptions){.address = "127.0.0.1:0", .password = longer}).is_misuse);
}
