#include "probe.gen.h"

#include <troupe/app.h>

#include <stdio.h>
#include <stdlib.h>

void visits_initialize_impl(Visits *self) {
    tr_engine_load_instance(self->engine);
    printf("visit %d\n", ++self->count);
    tr_cue_loop(self->engine, CUE_HUM);
}

void visits_shutdown_impl(Visits *self) {
    tr_engine_save_instance(self->engine);
}

void rules_begin_play_impl(Rules *self) {
    tr_game_mode_add_player(self);
}

static void print_unless_zero(const char *name, vec2s pair) {
    if (pair.x != 0 || pair.y != 0) {
        printf("%s %g %g\n", name, pair.x + 0.0, pair.y + 0.0);
    }
}

static void print_mouse(const TrInput *input) {
    for (int button = TR_MOUSE_LEFT; button <= TR_MOUSE_FORWARD; button++) {
        if (tr_input_mouse_button_pressed(input, button)) {
            printf("button %d at %.0f %.0f\n", button, tr_input_pointer(input).x, tr_input_pointer(input).y);
        }
    }
    print_unless_zero("motion", tr_input_mouse_motion(input));
    print_unless_zero("wheel", tr_input_wheel(input));
}

void reporter_tick_impl(Reporter *self, float dt) {
    (void)dt;
    print_mouse(self->input);
    if (tr_input_value(self->input, ACTION_WALK) != self->walking) {
        self->walking = tr_input_value(self->input, ACTION_WALK);
        printf("walk %g\n", self->walking);
    }
    if (tr_input_pressed(self->input, ACTION_LOOK)) {
        tr_engine_capture_cursor(self->engine, true);
    }
    if (tr_input_pressed(self->input, ACTION_FREE)) {
        tr_engine_capture_cursor(self->engine, false);
        puts("freed");
    }
    if (tr_input_pressed(self->input, ACTION_LEAVE)) {
        tr_engine_quit(self->engine);
    }
    if (tr_input_pressed(self->input, ACTION_CRASH)) {
        abort();
    }
}

// The game lies on the stack, which must outlast the call.
int main(int argc, char **argv) {
    TrGame game = probe_game;
    puts("own main: 100%s");
    return tr_main(&game, argc, argv);
}
