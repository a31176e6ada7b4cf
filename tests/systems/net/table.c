#include "table.h"

#include <stdlib.h>

static TrEngine *set_up_machine(int seat) {
    TrEngine *engine = tr_engine_create(&party_game, .seed = (uint64_t)seat + 1);
    assert_true(tr_engine_initialize(engine));
    tr_string_format(&album_of(engine)->name, "%.*s", 2 * seat, "ZoeZoe");
    if (seat == 1) {
        tr_engine_clear_bindings(engine, ACTION_PUSH);
        tr_engine_bind_key(engine, ACTION_PUSH, TR_KEY_I);
        tr_engine_unbind(engine, TR_EVERY_SEAT, ACTION_FIRE, (TrControl){TR_CONTROL_MOUSE, TR_MOUSE_LEFT, 0});
        tr_engine_set_volume(engine, 0.25F);
        tr_engine_set_bus_volume(engine, BUS_EFFECTS, 0.5F);
        tr_engine_set_window_size(engine, 640, 200);
        tr_engine_show_overlay(engine, true);
    } else {
        tr_engine_inject_key_name(engine, TR_KEY_W, seat ? "ц" : "z");
        tr_engine_set_fill_window(engine, true);
        tr_engine_inject_window_size(engine, 2000 + 500 * seat, 720);
        tr_engine_inject_touch_screen(engine, seat > 0);
    }
    assert_true(tr_engine_advance(engine, 2));
    return engine;
}

void join(Table *table, int seat) {
    tr_net_set_local_seat(table->peers[seat], seat);
    assert_true(tr_engine_save(table->peers[0], FILES "/table.save"));
    assert_true(tr_engine_load(table->peers[seat], FILES "/table.save"));
    table->connected[seat] = true;
}

int lay_table(void **state) {
    Table *table = calloc(1, sizeof *table);
    table->input = tr_frame_input_create(&party_game);
    for (int seat = 0; seat < SEATS; seat++) {
        table->peers[seat] = set_up_machine(seat);
        table->last[seat] = calloc(1, tr_seat_input_size(&party_game));
    }
    tr_net_set_local_seat(table->peers[0], 0);
    table->connected[0] = true;
    join(table, 1);
    play(table, 1);
    *state = table;
    return 0;
}

int clear_table(void **state) {
    Table *table = *state;
    for (int seat = 0; seat < SEATS; seat++) {
        tr_engine_destroy(table->peers[seat]);
        free(table->last[seat]);
    }
    tr_frame_input_destroy(table->input);
    free(table);
    return 0;
}

static void pass_on(Table *table, int seat) {
    TrSeatInput *polled = malloc(tr_seat_input_size(&party_game)), *last = table->last[seat];
    uint8_t *bytes = malloc(tr_seat_input_most_bytes(&party_game));
    tr_net_poll(table->peers[seat], polled);
    size_t size = tr_seat_input_encode(&party_game, last, polled, bytes);
    assert_int_equal(tr_seat_input_decode(&party_game, last, bytes, size, last), size);
    assert_true(tr_seat_input_equal(&party_game, last, polled));
    free(polled);
    free(bytes);
}

void play(Table *table, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        for (int seat = 0; seat < SEATS; seat++) {
            if (table->connected[seat]) {
                pass_on(table, seat);
            }
            tr_frame_input_set_seat(table->input, seat, table->connected[seat] ? table->last[seat] : NULL);
        }
        for (int seat = 0; seat < SEATS; seat++) {
            if (table->connected[seat] && !tr_engine_run_frame(table->peers[seat], table->input)) {
                fail_msg("%s", tr_engine_error(table->peers[seat])->message);
            }
            assert_true(!table->connected[seat] ||
                        tr_engine_hash(table->peers[seat]) == tr_engine_hash(table->peers[0]));
        }
    }
}

void tap(Table *table, int seat, TrKey key) {
    tr_engine_inject_key(table->peers[seat], key, true);
    tr_engine_inject_key(table->peers[seat], key, false);
    play(table, 1);
}

TrEngine *replayed(const char *path) {
    TrEngine *engine = tr_engine_create(&party_game);
    for (bool going = tr_engine_replay(engine, path); going;) {
        going = tr_engine_replay_frame(engine);
    }
    assert_string_equal(tr_engine_replay_status(engine).cause, "");
    return engine;
}

TrWorld *world_of(const Table *table, int peer) {
    return tr_engine_world(table->peers[peer]);
}

Album *album_of(const TrEngine *engine) {
    return tr_cast(Album, tr_engine_instance(engine));
}

Guest *guest_at(const Table *table, int seat) {
    TR_EACH(Guest, guest, tr_world_players(world_of(table, 0))) {
        if (tr_input_seat(guest->input) == seat) {
            return guest;
        }
    }
    return NULL;
}

int roll(uint64_t *dice, int count) {
    *dice = *dice * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((*dice >> 33) % (uint64_t)count);
}
