// The rules: who plays, where they appear, and when it is over.
#include "arena.gen.h"

enum { FIGHTERS = 5 };

static Career *career_of(const MatchMode *mode) {
    return tr_cast(Career, tr_world_instance(mode->world));
}

static TrController *add_bot(MatchMode *self, int place) {
    const Entrant *entrant = &self->roster.items[place];
    Bot *bot = tr_game_mode_add_bot(self, Bot, .name = tr_str(entrant->name), .index = place, .no_pawn = true);
    int wins = tr_engine_networked(self->engine) ? 0 : career_of(self)->wins;
    bot->skill = fminf(entrant->skill + 0.15F * (float)wins, 1);
    return tr_as(TrController, bot);
}

static TrController *add_human(MatchMode *self, int place) {
    Hud *hud = place ? tr_world_spawn(self->world, Hud) : tr_world_find(self->world, Hud);
    hud->place = place;
    tr_actor_set_seat(hud, place);
    const char *name = tr_engine_networked(self->engine) ? tr_str(self->roster.items[place].name) : "You";
    return tr_as(TrController,
                 tr_game_mode_add_player(self, .name = name, .index = place, .seat = place, .no_pawn = true));
}

// Puts a person or a bot in a place of the roster, with the frags of whoever had it.
static void enter(MatchMode *self, int place, bool human) {
    int frags = 0;
    TR_EACH(TrController, other, tr_world_controllers(self->world)) {
        if (other->player_state->index == place) {
            TrPawn *fighter = other->pawn;
            frags = other->player_state->score;
            tr_game_mode_remove_controller(self, other);
            tr_actor_destroy(fighter);
        }
    }
    TrController *controller = human ? add_human(self, place) : add_bot(self, place);
    Contender *contender = tr_cast(Contender, controller->player_state);
    contender->color = self->roster.items[place].color;
    contender->score = frags;
    contender->human = human;
    contender->entered = true;
    tr_game_mode_restart(self, controller);
    career_rank(career_of(self));
}

void match_mode_begin_play_impl(MatchMode *self) {
    for (int place = 0; place < FIGHTERS; place++) {
        enter(self, place, !self->options.demo && (place == 0 || tr_engine_seat_connected(self->engine, place)));
    }
    if (self->options.demo) {
        self->pause_menu = NULL;
        self->player_controller_class = tr_class(Spectator);
        tr_game_mode_add_player(self, .no_pawn = true);
    }
    match_mode_count_down(self, 3);
}

void match_mode_player_joined_impl(MatchMode *self, int32_t seat) {
    if (self->options.demo) {
        tr_game_mode_add_player(self, .seat = seat, .no_pawn = true);
        return;
    }
    TR_EACH(Human, human, tr_world_players(self->world)) { // the host is "You" no longer
        tr_string_set(&human->player_state->name, tr_str(self->roster.items[human->player_state->index].name));
    }
    enter(self, seat, true);
}

// A bot keeps the place until its person comes back.
void match_mode_player_left_impl(MatchMode *self, int32_t seat) {
    if (!self->options.demo && seat > 0) {
        enter(self, seat, false);
    }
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
