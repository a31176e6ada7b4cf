#include "party.gen.h"

void album_on_button_pressed(Album *self, const TrButtonPressedEvent *event) {
    if (event->tag == TAG_CHEER) {
        tr_list_push(&self->cheers, event->seat);
    }
}

void album_on_text_changed(Album *self, const TrTextChangedEvent *event) {
    tr_string_set(&self->news, event->text);
}

void album_on_slider_changed(Album *self, const TrSliderChangedEvent *event) {
    tr_string_format(&self->news, "%g", event->value);
}

void album_on_net_changed(Album *self, const TrNetChangedEvent *event) {
    TrNetStatus status = tr_engine_net_status(self->engine);
    tr_string_format(&self->news, "%d %d/%d %s%s", (int)event->phase, event->players, status.wanted, event->cause,
                     status.code);
}

void dancer_begin_play_impl(Dancer *self) {
    tr_camera_follow(tr_world_camera(self->world), self);
}

static void pry(TrString *seen, TrEngine *engine) {
    tr_string_format(seen, "%s %d %g %g %d %d %g %g %d %d %d %d %d",
                     tr_engine_control_name(engine, tr_engine_binding(engine, 0, ACTION_PUSH, 0)),
                     tr_engine_muted(engine), tr_engine_volume(engine), tr_engine_bus_volume(engine, BUS_EFFECTS),
                     tr_engine_full_screen(engine), tr_engine_fill_window(engine), tr_engine_window_size(engine).x,
                     tr_engine_screen_size(engine).x, tr_engine_uses_touch_screen(engine),
                     tr_engine_pressed_control(engine).code, tr_engine_cursor_captured(engine),
                     tr_engine_overlay_shown(engine), tr_engine_quit_requested(engine));
}

void guest_tick_impl(Guest *self, float dt) {
    self->shots += tr_input_pressed(self->input, ACTION_FIRE);
    self->ceasefires += tr_input_released(self->input, ACTION_FIRE);
    self->push = tr_input_value(self->input, ACTION_PUSH);
    self->pawn->transform.position.z -= self->push * dt;
    self->pointer = tr_input_pointer(self->input);
    self->turned = glms_vec2_add(self->turned, tr_input_mouse_motion(self->input));
    self->ray = tr_camera_ray(tr_world_camera(self->world), self->pointer).origin;
    tr_string_format(&self->typed, "%s%s", tr_str(self->typed), tr_input_text(self->input));
    if (tr_input_pressed(self->input, ACTION_GRAB)) {
        tr_engine_capture_cursor(self->engine, !tr_engine_cursor_captured(self->engine));
    }
    if (tr_input_pressed(self->input, ACTION_TRAVEL)) {
        level_hall_open(self->world);
    }
    pry(&self->seen, self->engine);
}

void party_begin_play_impl(Party *self) {
    tr_game_mode_add_player(self);
}

static void boss(TrEngine *engine) {
    tr_engine_set_full_screen(engine, true);
    tr_engine_set_vsync(engine, false);
    tr_engine_set_window_size(engine, 1, 1);
    tr_engine_clear_bindings(engine, ACTION_PUSH);
    tr_engine_bind(engine, 1, ACTION_GRAB, (TrControl){TR_CONTROL_KEY, TR_KEY_X, 0});
    tr_engine_set_volume(engine, 1);
    tr_engine_set_bus_volume(engine, BUS_EFFECTS, 0);
    tr_engine_keep_volumes(engine);
}

void party_tick_impl(Party *self, float dt) {
    (void)dt;
    pry(&self->seen, self->engine);
    TR_EACH(Guest, guest, tr_world_players(self->world)) {
        if (tr_input_pressed(guest->input, ACTION_MUTE)) {
            tr_engine_set_muted(self->engine, !tr_engine_muted(self->engine));
            tr_engine_keep_volumes(self->engine);
        }
    }
    if (self->bossy) {
        boss(self->engine);
    }
    if (self->nosy) {
        tr_engine_local_seat(self->engine);
    }
}

void party_player_left_impl(Party *self, int32_t seat) {
    tr_list_push(&self->left, seat);
}

TrTransform party_spawn_point_impl(Party *self, TrController *controller) {
    TrTransform at = party_spawn_point_super(self, controller);
    at.position.x = 10 * (float)tr_input_seat(tr_cast(Guest, controller)->input);
    return at;
}

void solo_begin_play_impl(Solo *self) {
    tr_game_mode_add_player(self);
}

void solo_tick_impl(Solo *self, float dt) {
    (void)dt;
    TrCamera *camera = tr_world_camera(self->world);
    TR_EACH(Soloist, player, tr_world_players(self->world)) {
        if (tr_input_seat(player->input) == 0) {
            tr_camera_follow(camera, self->style == STYLE_FOLLOWED ? player->pawn : NULL);
        }
    }
    camera->position.x += self->style == STYLE_STAGED ? 100 : 0;
}

void soloist_tick_impl(Soloist *self, float dt) {
    (void)dt;
    if (tr_input_pressed(self->input, ACTION_FIRE)) {
        tr_game_mode_restart(tr_world_mode(self->world), self);
    }
    self->pawn->transform.position.x = 1 + (float)tr_input_seat(self->input);
    if (tr_cast(Solo, tr_world_mode(self->world))->style == STYLE_CHASED) {
        tr_world_camera(self->world)->position.x = -self->pawn->transform.position.x;
    }
}

int32_t veteran_player_joined_impl(Veteran *self, const char *name) {
    (void)self;
    return name[0];
}
