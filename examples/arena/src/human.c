// A person's part in a match: playing it or watching it.
#include "arena.gen.h"

static void show_play_controls(TrEngine *engine, bool playing) {
    tr_engine_capture_cursor(engine, playing);
    tr_engine_enable_touch_controls(engine, playing);
}

void human_begin_play_impl(Human *self) {
    show_play_controls(self->engine, true);
    tr_engine_keep_history(self->engine, 600);
}

// The cursor and the touch controls belong to the window, so a load or a rewind does not bring them back.
void human_restored_impl(Human *self) {
    show_play_controls(self->engine, true);
}

void human_end_play_impl(Human *self, TrEndPlayReason reason) {
    (void)reason;
    show_play_controls(self->engine, false);
    tr_engine_keep_history(self->engine, 0);
}

void human_tick_impl(Human *self, float dt) {
    Fighter *fighter = tr_cast(Fighter, self->pawn);
    if (!fighter) {
        return;
    }
    Intent *intent = &fighter->intent;
    vec2s mouse = glms_vec2_scale(tr_input_mouse_motion(self->input), self->mouse_turn);
    vec2s stick = glms_vec2_scale(tr_input_vector(self->input, ACTION_LOOK), self->stick_turn * dt);
    intent->yaw -= mouse.x + stick.x;
    intent->pitch -= mouse.y - stick.y / 2;

    vec2s move = tr_input_vector(self->input, ACTION_MOVE);
    intent->move = tr_quat_rotate(tr_quat_from_euler(intent->yaw, 0, 0), tr_vec3(move.x, 0, -move.y));
    intent->jump = tr_input_pressed(self->input, ACTION_JUMP);
    intent->fire = tr_input_value(self->input, ACTION_FIRE) > 0 || tr_input_pressed(self->input, ACTION_FIRE);
}

void spectator_tick_impl(Spectator *self, float dt) {
    (void)dt;
    if (tr_input_pressed(self->input, ACTION_ACCEPT) || tr_input_pressed(self->input, ACTION_FIRE)) {
        level_match_open(self->world);
    } else if (tr_input_pressed(self->input, ACTION_PAUSE)) {
        level_title_open(self->world);
    }
}
