// The title and the results, which move on by themselves so that the game can play alone.
#include "arena.gen.h"

void title_mode_begin_play_impl(TitleMode *self) {
    tr_game_mode_add_player(self);
}

void title_mode_tick_impl(TitleMode *self, float dt) {
    (void)dt;
    TR_EACH(Visitor, visitor, tr_world_players(self->world)) {
        if (visitor->idle_seconds > self->idle_limit) {
            visitor_choose(visitor, self->when_idle);
        }
    }
}

void viewpoint_begin_play_impl(Viewpoint *self) {
    tr_camera_follow(tr_world_camera(self->world), self);
}

void viewpoint_tick_impl(Viewpoint *self, float dt) {
    (void)dt;
    self->transform.rotation = tr_quat_from_euler(self->sway * sinf(0.3F * (float)tr_world_time(self->world)), 0, 0);
}

void podium_begin_play_impl(Podium *self) {
    const Career *career = tr_cast(Career, tr_world_instance(self->world));
    tr_string_format(&self->totals.text, "Career: %d frags, %d of %d won", career->total_frags, career->wins,
                     career->matches);
    self->totals.visible = career->matches > 0;
    for (size_t i = 0; i < self->places.count && i < career->standings.count; i++) {
        const Standing *line = &career->standings.items[i];
        tr_get(Fighter, self->world, self->places.items[i])->body.tint = line->color;
        if (i == 0) {
            tr_string_format(&self->heading.text, line->human ? "%s win" : "%s wins", tr_str(line->name));
            self->heading.style.color = line->color;
        }
    }
}
