#include "input_echo.gen.h"

#include <stdio.h>

static void say_if(bool happened, const char *what) {
    if (happened) {
        puts(what);
    }
}

static void say_vector_if(bool happened, const char *what, vec2s value) {
    if (happened) {
        printf("%s %d %d\n", what, (int)value.x, (int)value.y);
    }
}

void echo_mode_begin_play_impl(EchoMode *self) {
    tr_game_mode_add_player(self);
}

void echo_mode_on_quit_requested(EchoMode *self, const TrQuitRequestedEvent *event) {
    (void)event;
    puts("asked to quit");
    if (!self->has_refused) {
        self->has_refused = true;
        tr_engine_refuse_quit(self->engine);
    }
}

void echo_tick_impl(Echo *self, float dt) {
    (void)dt;
    const TrInput *input = self->input;
    vec2s pointer = tr_input_pointer(input);
    say_vector_if(!glms_vec2_eqv(pointer, self->pointer), "pointer", pointer);
    self->pointer = pointer;
    say_vector_if(!glms_vec2_eq(tr_input_wheel(input), 0), "wheel", tr_input_wheel(input));
    say_vector_if(!glms_vec2_eq(tr_input_mouse_motion(input), 0), "motion", tr_input_mouse_motion(input));
    say_if(tr_input_pressed(input, ACTION_JUMP), "jump pressed");
    say_if(tr_input_released(input, ACTION_JUMP), "jump released");
    say_if(tr_input_mouse_button_pressed(input, TR_MOUSE_RIGHT), "right pressed");
    say_if(tr_input_mouse_button_released(input, TR_MOUSE_RIGHT), "right released");
    say_if(tr_engine_cursor_captured(self->engine), "captured");
    TrControl control = tr_engine_pressed_control(self->engine);
    if (control.kind == TR_CONTROL_KEY && control.code == TR_KEY_W) {
        printf("W is %s\n", tr_engine_control_name(self->engine, control));
    }
    if (*tr_input_text(input)) {
        printf("typed <%s>\n", tr_input_text(input));
    }
    (void)fflush(stdout);
    if (tr_input_pressed(input, ACTION_FILL)) {
        tr_engine_set_fill_window(self->engine, true);
    }
    if (tr_input_pressed(input, ACTION_FULL)) {
        tr_engine_set_full_screen(self->engine, !tr_engine_full_screen(self->engine));
    }
    if (tr_input_pressed(input, ACTION_CAPTURE)) {
        tr_engine_capture_cursor(self->engine, true);
    }
    if (tr_input_pressed(input, ACTION_QUIT)) {
        tr_engine_quit(self->engine);
    }
}
