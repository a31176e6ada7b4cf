#include "session.h"

#include "systems/input/seat.h"

#include <stdlib.h>

// Runs shared frames, in which the connected seats are at rest, and holds the two to one hash.
static void play_both(TrEngine *const *engines, uint32_t connected, int frames) {
    TrFrameInput *input = tr_frame_input_create(&arena_game);
    TrSeatInput *rest = calloc(1, tr_seat_input_size(&arena_game));
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        tr_frame_input_set_seat(input, seat, connected >> seat & 1 ? rest : NULL);
    }
    for (int frame = 0; frame < frames; frame++) {
        assert_true(tr_engine_run_frame(engines[0], input) && tr_engine_run_frame(engines[1], input));
        assert_true(tr_engine_hash(engines[0]) == tr_engine_hash(engines[1]));
    }
    free(rest);
    tr_frame_input_destroy(input);
}

TEST(people_take_the_places_of_bots_and_no_career_parts_them) {
    TrEngine *const engines[] = {open_arena(LEVEL_TITLE, 1), open_arena(LEVEL_TITLE, 1)};
    career_of(engines[1])->wins = career_of(engines[1])->matches = career_of(engines[1])->high_score = 5;
    for (int i = 0; i < 2; i++) {
        level_match_open(tr_engine_world(engines[i]), .score_limit = 1);
    }
    play_both(engines, 0x03, 5);
    TrWorld *world = tr_engine_world(engines[0]);
    assert_true(tr_count(tr_world_players(world)) == 2 && tr_count(tr_world_of_type(world, Fighter)) == 5);
    play_both(engines, 0xff, 5);
    assert_true(tr_count(tr_world_of_type(world, Hud)) == 8 && tr_count(tr_world_of_type(world, Fighter)) == 8);
    for (int seconds = 0; level_of(engines[0]) == LEVEL_MATCH; seconds++) {
        assert_in_range(seconds, 0, 60);
        assert_true(seconds == 0 || tr_count(tr_world_of_type(world, Hud)) == 2);
        play_both(engines, 0x41, SECOND);
    }
    assert_int_equal(career_of(engines[0])->table.count, 8);
    assert_int_equal(career_of(engines[1])->matches, 5);
    tr_engine_destroy(engines[0]);
    tr_engine_destroy(engines[1]);
}
