// Waves, winning and losing.
#include "siege.h"

static const float RESPITE = 15;

// The profile's local fields differ from machine to machine, so a networked game reads none. Troupe adds its players.
void siege_begin_play_impl(Siege *self) {
    const Profile *profile = profile_of(self->world);
    bool networked = tr_engine_networked(self->engine);
    self->toughness = 0.7f + 0.3f * (float)(networked ? profile->terms : profile->difficulty);
    if (!networked) {
        tr_game_mode_add_player(self, .name = tr_string_length(profile->name) ? tr_str(profile->name) : NULL);
    }
    if (!networked && profile->company != COMPANY_ALONE) {
        tr_game_mode_add_player(self);
    }
    tr_game_mode_set_phase(self, TR_PHASE_PLAYING);
    self->respite = siege_begin_wave_after(self, 2 * RESPITE);
}

TrTransform siege_spawn_point_impl(Siege *self, TrController *controller) {
    TrTransform at = siege_spawn_point_super(self, controller);
    at.position.x = 2 * (float)controller->player_state->index;
    return at;
}

void siege_player_left_impl(Siege *self, int32_t seat) {
    TR_EACH(Builder, builder, tr_world_players(self->world)) {
        if (tr_input_seat(builder->input) == seat) {
            tr_actor_destroy(builder->pawn);
            tr_game_mode_remove_controller(self, builder);
        }
    }
}

void siege_begin_wave_impl(Siege *self) {
    self->toughness *= self->wave ? 1.26f : 1;
    self->to_come = self->waves.items[self->wave++].size;
    tr_cue_play(self->world, CUE_HORN);
    siege_send_enemy(self);
}

void siege_send_enemy_impl(Siege *self) {
    const Wave *wave = &self->waves.items[self->wave - 1];
    const TrClass *kind = wave->kinds.items[(size_t)(wave->size - self->to_come) % wave->kinds.count];
    int turn = self->to_come % (int)tr_count(tr_world_of_type(self->world, Gate));
    TR_EACH(Gate, gate, tr_world_of_type(self->world, Gate)) {
        if (turn-- == 0) {
            Enemy *enemy = tr_cast(Enemy, tr_world_spawn_class(self->world, kind, .transform = gate->transform));
            enemy->health *= self->toughness;
            tr_agent_follow(&enemy->agent, tr_world_find(self->world, Hearth));
        }
    }
    if (--self->to_come > 0) {
        siege_send_enemy_after(self, wave->gap);
    }
}

void siege_on_agent_arrived(Siege *self, const TrAgentArrivedEvent *event) {
    int harm = tr_cast(Enemy, event->actor)->harm;
    self->lives -= harm < self->lives ? harm : self->lives;
    throw_sparks(self->world, event->actor->transform.position, tr_rgb(0xff3030));
    tr_cue_play(self->world, CUE_HURT);
    tr_actor_destroy(event->actor);
}

static void finish(Siege *self, bool won) {
    Profile *profile = profile_of(self->world);
    self->score += (int)(20 * self->toughness) * self->lives;
    bool alone = !tr_engine_networked(self->engine);
    if (alone && self->score > profile->best) {
        profile->best = self->score;
        tr_string_set(&profile->champion, tr_string_length(profile->name) ? tr_str(profile->name) : "you");
        tr_engine_save_instance(self->engine);
    }
    Result *result = tr_world_spawn(self->world, Result);
    tr_string_set(&result->title, won ? "The hearth burns on" : "The hearth is out");
    tr_string_format(&tr_menu_item(result, TAG_RECORD)->text, alone ? "Score %d, best %d" : "Score %d", self->score,
                     profile->best);
    TrMenuItem *onward = tr_menu_item(result, TAG_ONWARD);
    onward->level = won && self->next ? self->next : tr_world_level(self->world);
    tr_string_set(&onward->text, won && self->next ? "Next level" : "Play again");
    tr_cue_play(self->world, won ? CUE_WON : CUE_LOST);
    tr_game_mode_set_phase(self, TR_PHASE_OVER);
}

void siege_tick_impl(Siege *self, float dt) {
    (void)dt;
    if (self->phase != TR_PHASE_PLAYING) {
        return;
    }
    bool cleared = self->to_come == 0 && !tr_world_find(self->world, Enemy);
    if (self->lives == 0 || (cleared && (size_t)self->wave == self->waves.count)) {
        finish(self, self->lives > 0);
    } else if (cleared && !tr_world_timer_active(self->world, self->respite)) {
        self->respite = siege_begin_wave_after(self, RESPITE);
    }
}
