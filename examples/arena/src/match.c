// The rules: who plays, where they appear, and when it is over.
#include "arena.gen.h"

static Career *career_of(const MatchMode *mode) {
    return tr_cast(Career, tr_world_instance(mode->world));
}

static TrController *add_bot(MatchMode *self, const Entrant *entrant) {
    Bot *bot = tr_game_mode_add_bot(self, Bot, .name = tr_str(entrant->name), .no_pawn = true);
    bot->skill = fminf(entrant->skill + 0.15F * (float)career_of(self)->wins, 1);
    return tr_as(TrController, bot);
}

void match_mode_begin_play_impl(MatchMode *self) {
    for (size_t i = 0; i < self->roster.count; i++) {
        bool human = i == 0 && !self->options.demo;
        TrController *controller =
            human ? tr_as(TrController, tr_game_mode_add_player(self, .name = "You", .no_pawn = true))
                  : add_bot(self, &self->roster.items[i]);
        Contender *contender = tr_cast(Contender, controller->player_state);
        contender->color = self->roster.items[i].color;
        contender->human = human;
        contender->entered = true;
        tr_game_mode_restart(self, controller);
    }
    if (self->options.demo) {
        self->pause_menu = NULL;
        tr_game_mode_add_player(self, .controller_class = tr_class(Spectator), .no_pawn = true);
    }
    career_rank(career_of(self));
    match_mode_count_down(self, 3);
}

void match_mode_count_down_impl(MatchMode *self, int32_t left) {
    const char *const calls[] = {"FIGHT", "1", "2", "3"};
    tr_emit(self->world, Announced, .text = calls[left]);
    tr_cue_play(self->world, CUE_BEEP, .pitch = left > 0 ? 1 : 2);
    if (left > 0) {
        match_mode_count_down_after(self, 0.7, left - 1);
    } else {
        tr_game_mode_set_phase(self, TR_PHASE_PLAYING);
    }
}

// The spawn point with the most room about it, facing the keep.
TrTransform match_mode_spawn_point_impl(MatchMode *self, TrController *controller) {
    TrTransform at = match_mode_spawn_point_super(self, controller);
    float most = -1;
    TR_EACH(TrActor, point, tr_world_by_tag(self->world, TAG_SPAWN)) {
        float room = 50;
        TR_EACH(Fighter, fighter, tr_world_of_type(self->world, Fighter)) {
            room = fminf(room, glms_vec3_distance(point->transform.position, fighter->transform.position));
        }
        room += tr_world_random_range(self->world, 0, 4);
        if (room > most) {
            at.position = point->transform.position;
            most = room;
        }
    }
    at.rotation = tr_quat_facing(glms_vec3_negate(at.position));
    return at;
}

void match_mode_pawn_died_impl(MatchMode *self, TrController *controller, TrPawn *pawn) {
    (void)pawn;
    tr_game_mode_restart(self, controller);
}

void match_mode_on_fragged(MatchMode *self, const Fragged *event) {
    event->attacker->score++;
    career_rank(career_of(self));
    if (event->attacker->score >= self->options.score_limit) {
        tr_game_mode_set_phase(self, TR_PHASE_OVER);
        tr_engine_keep_history(self->engine, 0); // a result cannot be rewound
        career_record(career_of(self));
        tr_emit(self->world, Announced, .text = "MATCH OVER", .color = event->attacker->color);
        match_mode_finish_after(self, 2);
    }
}

void match_mode_finish_impl(MatchMode *self) {
    level_results_open(self->world);
}
