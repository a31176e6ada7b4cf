// Uses the C library as a game might, with no thought of Windows.
#include "keeper.gen.h"

#include <stdio.h>
#include <stdlib.h>

void diary_initialize_impl(Diary *self) {
    tr_engine_load_instance(self->engine);
    self->runs++;
    tr_engine_save_instance(self->engine);
    printf("запуск %d\n", self->runs);
    (void)fflush(stdout);
}

void keeper_begin_play_impl(Keeper *self) {
    const char *slot = getenv("KEEPER_SLOT");
    if (slot) {
        tr_engine_request_save(self->engine, slot);
    }
    const char *note = getenv("KEEPER_NOTE");
    FILE *file = note ? fopen(note, "w") : NULL;
    if (file) {
        (void)fprintf(file, "%zu %g\n%.0f %.1f %a\n", sizeof(double), 1e-7, 2.5, 0.25, 0.5);
        (void)fclose(file);
    }
    if (getenv("KEEPER_ABORT")) {
        (void)fputs("всё пропало\n", stderr);
        abort();
    }
    if (getenv("KEEPER_CRASH")) {
        __builtin_trap();
    }
}
