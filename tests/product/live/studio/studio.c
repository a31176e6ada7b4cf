// Prints the dump on one line in each frame, which is how a test sees the game.
#include "studio.gen.h"

#include <troupe/dump.h>

#include <stdio.h>

void rules_begin_play_impl(Rules *self) {
    tr_game_mode_add_player(self);
}

void watch_tick_impl(Watch *self, float dt) {
    (void)dt;
    self->pokes += tr_input_pressed(self->input, ACTION_POKE);
}

void reporter_tick_impl(Reporter *self, float dt) {
    (void)dt;
    TR_EACH(Crate, crate, tr_world_of_type(self->world, Crate)) {
        crate->echo = crate->scratch; // which the dump leaves out
    }
    FILE *dump = tmpfile();
    tr_world_dump(self->world, dump);
    rewind(dump);
    for (int byte = getc(dump); byte != EOF; byte = getc(dump)) {
        putchar(byte == '\n' ? ' ' : byte);
    }
    (void)fclose(dump);
    putchar('\n');
    (void)fflush(stdout);
}
