// The head-up display. The schema lays it out; this fills it in.
#include "arena.gen.h"

void hud_on_possession_changed(Hud *self, const TrPossessionChangedEvent *event) {
    if (event->pawn && event->controller->player_state->index == self->place) {
        self->watched = tr_ref(Fighter, tr_cast(Fighter, event->pawn));
        self->player = tr_ref(Contender, tr_cast(Contender, event->controller->player_state));
        tr_camera_follow(tr_world_camera(self->world), event->pawn);
    }
}

void hud_tick_impl(Hud *self, float dt) {
    if (self->place > 0 && !tr_engine_seat_connected(self->engine, self->place)) {
        tr_actor_destroy(self);
    }
    self->wound.opacity = fmaxf(self->wound.opacity - 3 * dt, 0);
    self->banner.opacity = fmaxf(self->banner.opacity - 0.6F * dt, 0);
    self->news.opacity = fmaxf(self->news.opacity - 0.25F * dt, 0);
    self->crosshair.offset.scale = glms_vec3_lerp(self->crosshair.offset.scale, tr_vec3(1, 1, 1), fminf(12 * dt, 1));

    const MatchMode *mode = tr_cast(MatchMode, tr_world_mode(self->world));
    tr_string_format(&self->goal.text, "FIRST TO %d", mode->options.score_limit);
    self->hint.visible = mode->options.demo;

    Fighter *fighter = tr_get(Fighter, self->world, self->watched);
    if (fighter) {
        float share = fighter->health / fighter->max_health;
        tr_string_format(&self->health.text, "%.0f", fighter->health);
        self->health_bar.offset.scale.x = share;
        self->health_bar.paint.fill = tr_rgb(share > 0.4F ? 0x5dff9a : 0xff5a4a);
        tr_string_format(&self->overdrive.text, "OVERDRIVE %.0f", ceilf(fighter->overdrive));
        self->overdrive.visible = fighter->overdrive > 0;
        self->crosshair.visible = fighter->health > 0;
    }
}

void hud_on_damaged(Hud *self, const Damaged *event) {
    if (event->victim == tr_get(Fighter, self->world, self->watched)) {
        self->wound.opacity = 1;
    } else if (event->attacker == tr_get(Contender, self->world, self->player)) {
        self->crosshair.offset.scale = tr_vec3(1.8F, 1.8F, 1);
        tr_cue_play(self->world, CUE_BEEP, .gain = 0.4F, .pitch = 3, .seat = self->place);
    }
}

void hud_on_fragged(Hud *self, const Fragged *event) {
    tr_string_format(&self->news.text, "%s fragged %s", tr_str(event->attacker->name), tr_str(event->victim->name));
    self->news.style.color = event->attacker->color;
    self->news.opacity = 1;
    if (event->attacker == tr_get(Contender, self->world, self->player) &&
        tr_world_state(self->world)->phase == TR_PHASE_PLAYING) {
        tr_cue_play(self->world, CUE_SCORED, .seat = self->place);
        hud_on_announced(self, &(Announced){.text = "+1", .color = event->attacker->color});
    }
}

void hud_on_announced(Hud *self, const Announced *event) {
    tr_string_set(&self->banner.text, event->text);
    self->banner.style.color = event->color;
    self->banner.opacity = 1;
}
