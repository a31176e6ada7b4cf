// The title and the results, which move on by themselves so that the game can play alone.
#include "arena.gen.h"

// A local field differs from machine to machine, so nothing in a networked game may be made from one.
void lobby_begin_play_impl(Lobby *self) {
    const Career *career = tr_cast(Career, tr_world_instance(self->world));
    if (!tr_engine_networked(self->engine)) {
        tr_string_format(&self->high_score.text, "HIGH SCORE  %d", career->high_score);
    }
}

void lobby_tick_impl(Lobby *self, float dt) {
    TrRect focus = tr_menu_bounds(self, tr_menu_focused(self));
    bool idle = tr_world_top_menu(self->world) == tr_as(TrMenu, self) &&
                glms_vec2_eqv(self->focus_at, tr_vec2(focus.x, focus.y));
    self->focus_at = tr_vec2(focus.x, focus.y);
    self->idle_seconds = idle ? self->idle_seconds + dt : 0;
    if (self->idle_seconds > 12) {
        lobby_move_on(self);
    }
}

void title_move_on_impl(Title *self) {
    level_match_open(self->world, .demo = true);
}

void title_on_button_pressed(Title *self, const TrButtonPressedEvent *event) {
    if (event->tag == TAG_WATCH) {
        lobby_move_on(self);
    }
}

void podium_move_on_impl(Podium *self) {
    level_title_open(self->world);
}

void viewpoint_tick_impl(Viewpoint *self, float dt) {
    (void)dt;
    self->transform.rotation = tr_quat_from_euler(self->sway * sinf(0.3F * (float)tr_world_time(self->world)), 0, 0);
}

void podium_begin_play_impl(Podium *self) {
    podium_begin_play_super(self);
    const Career *career = tr_cast(Career, tr_world_instance(self->world));
    bool alone = !tr_engine_networked(self->engine);
    self->note.visible = alone && career->matches > 0;
    if (self->note.visible) {
        tr_string_format(&self->note.text, "Career: %d frags, %d of %d won", career->total_frags, career->wins,
                         career->matches);
    }
    const TrList_Standing *standings = alone ? &career->standings : &career->table;
    self->table.row.y = fminf(self->table.row.y, 280 / fmaxf((float)standings->count, 1));
    for (size_t i = 0; i < self->places.count && i < standings->count; i++) {
        const Standing *line = &standings->items[i];
        tr_get(Fighter, self->world, self->places.items[i])->body.tint = line->color;
        if (i == 0) {
            tr_string_format(&self->heading.text, alone && line->seat == 0 ? "%s win" : "%s wins", tr_str(line->name));
            self->heading.style.color = line->color;
        }
    }
}
