// A person's part in a match: playing it, pausing it or watching it.
#include "arena.gen.h"

static float axis(const TrInput *input, TrAction less, TrAction more) {
    return tr_input_value(input, more) - tr_input_value(input, less);
}

static void show_play_controls(TrEngine *engine, bool playing) {
    tr_engine_capture_cursor(engine, playing);
    tr_engine_enable_touch_controls(engine, playing);
}

void human_begin_play_impl(Human *self) {
    human_pause(self, false);
    tr_engine_keep_history(self->engine, 600);
}

// The cursor and the touch controls belong to the window, so a load or a rewind does not bring them back.
void human_restored_impl(Human *self) {
    show_play_controls(self->engine, !tr_world_paused(self->world));
}

void human_end_play_impl(Human *self, TrEndPlayReason reason) {
    (void)reason;
    show_play_controls(self->engine, false);
    tr_engine_keep_history(self->engine, 0);
}

void human_pause_impl(Human *self, bool paused) {
    tr_world_set_paused(self->world, paused);
    show_play_controls(self->engine, !paused);
    self->selected = 0;
    hud_show_pause_menu(tr_world_find(self->world, Hud), paused);
}

void human_choose_impl(Human *self, Command command) {
    human_pause(self, false);
    human_choose_super(self, command);
}

void human_tick_impl(Human *self, float dt) {
    bool paused = tr_world_paused(self->world);
    if (tr_input_pressed(self->input, ACTION_PAUSE)) {
        human_pause(self, !paused);
    }
    human_tick_super(self, dt);
    Fighter *fighter = tr_cast(Fighter, self->pawn);
    if (!fighter || paused) {
        return;
    }
    Intent *intent = &fighter->intent;
    vec2s mouse = glms_vec2_scale(tr_input_mouse_motion(self->input), self->mouse_turn);
    intent->yaw -= mouse.x + axis(self->input, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT) * self->stick_turn * dt;
    intent->pitch -= mouse.y + axis(self->input, ACTION_LOOK_UP, ACTION_LOOK_DOWN) * self->stick_turn * dt / 2;

    vec3s move =
        tr_vec3(axis(self->input, ACTION_LEFT, ACTION_RIGHT), 0, axis(self->input, ACTION_FORWARD, ACTION_BACK));
    move = glms_vec3_divs(move, fmaxf(glms_vec3_norm(move), 1));
    intent->move = tr_quat_rotate(tr_quat_from_euler(intent->yaw, 0, 0), move);
    intent->jump = tr_input_pressed(self->input, ACTION_JUMP);
    intent->fire = tr_input_value(self->input, ACTION_FIRE) > 0 || tr_input_pressed(self->input, ACTION_FIRE);
}

void spectator_tick_impl(Spectator *self, float dt) {
    spectator_tick_super(self, dt);
    if (tr_input_pressed(self->input, ACTION_ACCEPT) || tr_input_pressed(self->input, ACTION_FIRE)) {
        visitor_choose(self, COMMAND_PLAY);
    } else if (tr_input_pressed(self->input, ACTION_PAUSE)) {
        visitor_choose(self, COMMAND_TITLE);
    }
}
