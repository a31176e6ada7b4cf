#include "pads.h"

TrEngine *engine;
Seen seen[MAX_INDEX];

void lobby_begin_play_impl(Lobby *self) {
    tr_game_mode_add_player(self);
    tr_game_mode_add_bot(self, Bot);
    tr_game_mode_add_player(self);
}

void reader_tick_impl(Reader *self, float dt) {
    (void)dt;
    TrInput *input = self->input;
    Seen *now = &seen[self->player_state->index];
    now->consumed = tr_input_consume(input, self->consumes);
    for (TrAction action = 1; action < ACTION_SLOTS; action++) {
        bool first_look = tr_input_pressed(input, action);
        bool pressed = tr_input_pressed(input, action) && first_look;
        now->value[action] = tr_input_value(input, action);
        now->edges[action] = pressed * PRESSED + tr_input_released(input, action) * RELEASED;
    }
    for (TrMouseButton button = TR_MOUSE_LEFT; button <= TR_MOUSE_FORWARD; button++) {
        now->buttons[button] = tr_input_mouse_button_down(input, button) * DOWN +
                               tr_input_mouse_button_pressed(input, button) * PRESSED +
                               tr_input_mouse_button_released(input, button) * RELEASED;
    }
    now->pointer = tr_input_pointer(input);
    now->motion = tr_input_mouse_motion(input);
    now->wheel = tr_input_wheel(input);
}

int start_game(void **state) {
    (void)state;
    engine = tr_engine_create(&pads_game);
    return !tr_engine_initialize(engine);
}

int stop_game(void **state) {
    (void)state;
    tr_engine_destroy(engine);
    return 0;
}

void run_frame(void) {
    for (int i = 0; i < MAX_INDEX; i++) {
        seen[i] = (Seen){0};
    }
    assert_true(tr_engine_advance(engine, 1));
}

Reader *player(int index) {
    TR_EACH(Reader, reader, tr_world_players(tr_engine_world(engine))) {
        if (reader->player_state->index == index) {
            return reader;
        }
    }
    return NULL;
}
