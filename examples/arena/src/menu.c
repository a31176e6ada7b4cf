// Buttons, and choosing among them with keys, a gamepad or the pointer.
#include "arena.gen.h"

void button_begin_play_impl(Button *self) {
    button_highlight(self, false);
}

void button_highlight_impl(Button *self, bool selected) {
    self->plate.paint.fill = tr_rgb(selected ? 0x35e0ff : 0x18203c);
    self->label.style.color = tr_rgb(selected ? 0x0b0f1e : 0xffffff);
}

void visitor_tick_impl(Visitor *self, float dt) {
    if (tr_input_pressed(self->input, ACTION_MUTE)) {
        tr_engine_set_muted(self->engine, !tr_engine_muted(self->engine));
    }
    vec2s pointer = tr_input_pointer(self->input);
    bool moved = !glms_vec2_eqv(pointer, self->pointer);
    int step = tr_input_pressed(self->input, ACTION_MENU_DOWN) - tr_input_pressed(self->input, ACTION_MENU_UP);
    self->pointer = pointer;
    self->idle_seconds = moved || step ? 0 : self->idle_seconds + dt;

    int count = 0;
    int before = self->selected;
    bool accepted = tr_input_pressed(self->input, ACTION_ACCEPT);
    bool clicked = tr_input_mouse_button_pressed(self->input, TR_MOUSE_LEFT);
    TR_EACH(Button, button, tr_world_of_type(self->world, Button)) {
        if (button->plate.visible && (moved || clicked) && tr_screen_contains(&button->plate, pointer)) {
            self->selected = count;
            accepted |= clicked;
        }
        count += button->plate.visible;
    }
    if (count == 0) {
        return;
    }
    self->selected = (self->selected + step + count) % count;
    if (accepted || self->selected != before) {
        tr_cue_play(self->world, CUE_MENU, .pitch = accepted ? 1.5F : 1);
    }

    int index = 0;
    TR_EACH(Button, button, tr_world_of_type(self->world, Button)) {
        bool selected = button->plate.visible && index++ == self->selected;
        button_highlight(button, selected);
        if (selected && accepted) {
            visitor_choose(self, button->command);
        }
    }
}

void visitor_choose_impl(Visitor *self, Command command) {
    if (command == COMMAND_PLAY || command == COMMAND_WATCH) {
        level_match_open(self->world, .demo = command == COMMAND_WATCH);
    } else if (command == COMMAND_TITLE) {
        level_title_open(self->world);
    } else if (command == COMMAND_QUIT) {
        tr_engine_quit(self->engine);
    }
}
