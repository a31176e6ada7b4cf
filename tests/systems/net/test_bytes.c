#include "table.h"

#include <stdlib.h>

TABLE_FIXTURE;

static size_t cost_of_poll(Table *table) {
    uint8_t bytes[512];
    tr_seat_input_predict(&party_game, table->last[0], table->last[2]);
    tr_net_poll(table->peers[0], table->last[0]);
    return tr_seat_input_encode(&party_game, table->last[2], table->last[0], bytes);
}

TEST(a_frame_takes_a_few_bytes, table) {
    Table *table = *state;
    TrEngine *engine = table->peers[0];
    tap(table, 0, TR_KEY_G);
    tr_engine_inject_key(engine, TR_KEY_W, true);
    assert_int_equal(cost_of_poll(table), 4);
    assert_int_equal(cost_of_poll(table), 1);
    tr_engine_inject_mouse_motion(engine, tr_vec2(-25, 9));
    assert_int_equal(cost_of_poll(table), 3);
    tr_engine_inject_pointer(engine, tr_vec2(33.333F, 2.667F));
    assert_int_equal(cost_of_poll(table), 4);
}

TEST(a_scripts_values_come_through_exactly, table) {
    Table *table = *state;
    tr_input_send_exactly(tr_input_of(table->peers[1]));
    tr_engine_inject_pointer(table->peers[1], tr_vec2(910.33F, -0.001F));
    play(table, 2);
    assert_true(guest_at(table, 1)->pointer.x == 910.33F && guest_at(table, 1)->pointer.y == -0.001F);
}

// The host passes on what it has decoded, so that must come out the same again.
TEST(any_bytes_are_refused_or_give_an_input_that_can_be_passed_on_and_played, table) {
    Table *table = *state;
    size_t size = tr_seat_input_size(&party_game);
    TrSeatInput *last = table->last[1], *decoded = malloc(size), *again = malloc(size);
    uint8_t *passed_on = malloc(tr_seat_input_most_bytes(&party_game));
    uint64_t dice = 1;
    int taken = 0;
    for (int trial = 0; trial < 100000; trial++) {
        size_t length = 1 + (size_t)roll(&dice, 40);
        uint8_t *bytes = malloc(length);
        for (size_t i = 0; i < length; i++) {
            bytes[i] = (uint8_t)roll(&dice, 1 << roll(&dice, 9) | (i == 0) * 255);
        }
        if (tr_seat_input_decode(&party_game, last, bytes, length, decoded)) {
            size_t written = tr_seat_input_encode(&party_game, last, decoded, passed_on);
            assert_int_equal(tr_seat_input_decode(&party_game, last, passed_on, written, again), written);
            assert_true(tr_seat_input_equal(&party_game, decoded, again));
            assert_int_equal(tr_seat_input_decode(&party_game, last, passed_on, written - 1, again), 0);
            memcpy(last, decoded, size);
            tr_frame_input_set_seat(table->input, 1, last);
            assert_true(++taken % 10 || tr_engine_run_frame(table->peers[0], table->input));
        }
        free(bytes);
    }
    assert_in_range(taken, 1000, 90000);
    free(decoded);
    free(again);
    free(passed_on);
}
