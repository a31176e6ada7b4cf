// A game that counts its runs, writes a line in each frame that a key is held, and saves, loads and rewinds on demand.
#include "diary.gen.h"

#include <troupe/save.h>
#include <troupe/snapshot.h>

#include <stdlib.h>

void shelf_initialize_impl(Shelf *self) {
    tr_engine_keep_history(self->engine, 8);
    tr_engine_load_instance(self->engine);
    self->visits++;
}

void shelf_shutdown_impl(Shelf *self) {
    tr_engine_save_instance(self->engine);
    if (getenv("DIARY_LAST_SAVE")) {
        tr_engine_request_save(self->engine, getenv("DIARY_LAST_SAVE"));
    }
}

void desk_begin_play_impl(Desk *self) {
    tr_game_mode_add_player(self, .no_pawn = true);
}

void writer_tick_impl(Writer *self, float dt) {
    (void)dt;
    self->lines += tr_input_value(self->input, ACTION_WRITE) > 0;
    // What a game must not do: depend on something that a recording cannot hold.
    self->lines += tr_world_frame(self->world) == 12 && getenv("DIARY_SMUDGE");
    if (tr_input_pressed(self->input, ACTION_SAVE)) {
        const char *slot = getenv("DIARY_SLOT");
        tr_engine_request_save(self->engine, slot ? slot : "user://slots/quick.save");
    }
    if (tr_input_pressed(self->input, ACTION_LOAD)) {
        tr_engine_request_load(self->engine, "user://slots/quick.save");
    }
    if (tr_input_value(self->input, ACTION_REWIND) > 0) {
        tr_engine_request_rewind(self->engine, 1);
    }
    if (tr_input_pressed(self->input, ACTION_SPILL)) {
        tr_fail(self, "the ink is spilt");
    }
}
