// What outlasts a level, and a run.
#include "arena.gen.h"

void career_initialize_impl(Career *self) {
    tr_engine_load_instance(self->engine);
    tr_engine_enable_touch_controls(self->engine, false); // until someone plays
    tr_cue_loop(self->engine, CUE_MUSIC);
}

void career_on_net_changed(Career *self, const TrNetChangedEvent *event) {
    if (event->phase == TR_NET_ENDED && tr_world_level(self->world) != LEVEL_TITLE) {
        level_title_open(self->world);
    }
}

void career_rank_impl(Career *self) {
    tr_list_clear(&self->table);
    TR_EACH(Contender, who, tr_game_state_player_states(tr_world_state(self->world))) {
        size_t place = 0;
        while (place < self->table.count && self->table.items[place].frags >= who->score) {
            place++;
        }
        Standing line = {who->name, who->color, who->score, who->human ? who->index : -1};
        if (who->entered) {
            tr_list_insert(&self->table, place, line);
        }
    }
}

void career_record_impl(Career *self) {
    career_rank(self);
    if (tr_engine_networked(self->engine)) { // each machine has a career of its own, and a frame is everyone's
        return;
    }
    tr_list_copy(&self->standings, &self->table);
    for (size_t place = 0; place < self->table.count; place++) {
        if (self->table.items[place].seat >= 0) {
            int32_t score = 100 * self->table.items[place].frags * (1 + self->wins);
            self->high_score = score > self->high_score ? score : self->high_score;
            self->matches++;
            self->wins += place == 0;
            self->total_frags += self->table.items[place].frags;
        }
    }
    tr_engine_save_instance(self->engine);
}
