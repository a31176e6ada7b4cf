// What outlasts a level.
#include "arena.gen.h"

void career_initialize_impl(Career *self) {
    tr_cue_loop(self->engine, CUE_MUSIC);
}

void career_rank_impl(Career *self) {
    tr_list_clear(&self->standings);
    TR_EACH(Contender, who, tr_game_state_player_states(tr_world_state(self->world))) {
        size_t place = 0;
        while (place < self->standings.count && self->standings.items[place].frags >= who->score) {
            place++;
        }
        Standing line = {who->name, who->color, who->score, who->human};
        if (who->entered) {
            tr_list_insert(&self->standings, place, line);
        }
    }
}

void career_record_impl(Career *self) {
    for (size_t place = 0; place < self->standings.count; place++) {
        if (self->standings.items[place].human) {
            self->matches++;
            self->wins += place == 0;
            self->total_frags += self->standings.items[place].frags;
        }
    }
}
