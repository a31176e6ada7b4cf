// The words on the screen, and the player's profile.
#include "siege.h"

void profile_initialize_impl(Profile *self) {
    tr_engine_load_instance(self->engine);
    profile_on_choice_changed(self, NULL);
}

void profile_on_choice_changed(Profile *self, const TrChoiceChangedEvent *event) {
    (void)event;
    tr_engine_give_gamepad(self->engine, 0, self->company == COMPANY_KEYS_AND_PAD ? 1 : 0);
}

void title_begin_play_impl(Title *self) {
    const Profile *profile = profile_of(self->world);
    if (profile->best > 0) {
        tr_string_format(&tr_menu_item(self, TAG_RECORD)->text, "Best: %d, by %s", profile->best,
                         tr_str(profile->champion));
    }
}

static const char *key_for(const TrEngine *engine, int seat, TrAction action) {
    return tr_engine_control_name(engine, tr_engine_binding(engine, seat, action, 0));
}

void hud_late_tick_impl(Hud *self, float dt) {
    (void)dt;
    const Siege *siege = siege_of(self->world);
    tr_string_format(&self->status.text, "Wave %d/%d      Gold %d      Lives %d", siege->wave, (int)siege->waves.count,
                     siege->gold, siege->lives);
    self->notice.visible = tr_world_timer_active(self->world, siege->respite);
    tr_string_format(&self->notice.text, "They come in %d. Call them now for gold: %s",
                     (int)tr_world_timer_remaining(self->world, siege->respite) + 1,
                     key_for(self->engine, 0, ACTION_CALL));
    TR_EACH(Builder, builder, tr_world_players(self->world)) {
        int seat = builder->player_state->index;
        TrString *text = seat == 0 ? &self->first.text : &self->second.text;
        const Plot *plot = tr_get(Plot, self->world, builder->plot);
        const Tower *tower = plot ? tr_get(Tower, self->world, plot->tower) : NULL;
        const Plan *plan = &siege->plans.items[builder->plan];
        if (tower && tower->rank == TOP_RANK) {
            tr_string_set(text, "top rank");
        } else {
            tr_string_format(text, "%s for %d", tower ? "Upgrade" : tr_str(plan->name),
                             tower ? tower->price * tower->rank : plan->cost);
        }
        tr_string_format(text, "%s\n%s: %s\nBuild: %s    Swap: %s    Sell: %s", tr_str(builder->refusal),
                         tr_str(builder->player_state->name), tr_str(*text), key_for(self->engine, seat, ACTION_BUILD),
                         key_for(self->engine, seat, ACTION_SWAP), key_for(self->engine, seat, ACTION_SELL));
    }
}
