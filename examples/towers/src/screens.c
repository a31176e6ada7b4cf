// The words on the screen, and the player's profile.
#include "siege.h"

void profile_initialize_impl(Profile *self) {
    tr_engine_load_instance(self->engine);
    profile_on_choice_changed(self, NULL);
}

void profile_on_choice_changed(Profile *self, const TrChoiceChangedEvent *event) {
    (void)event;
    tr_engine_give_gamepad(self->engine, 0, self->company == COMPANY_KEYS_AND_PAD ? 1 : 0);
    self->terms = self->difficulty;
}

void profile_on_net_changed(Profile *self, const TrNetChangedEvent *event) {
    self->terms = self->difficulty; // a load, or another host, may have changed them
    if (event->phase == TR_NET_ENDED && tr_world_level(self->world) != LEVEL_TITLE) {
        level_title_open(self->world);
    }
}

void title_begin_play_impl(Title *self) {
    const Profile *profile = profile_of(self->world);
    if (!tr_engine_networked(self->engine) && profile->best > 0) {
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
}

static void draw_orders(const Builder *builder, TrCanvas *canvas, bool on_left) {
    const TrEngine *engine = builder->engine;
    const Plot *plot = tr_get(Plot, builder->world, builder->plot);
    const Tower *tower = plot ? tr_get(Tower, builder->world, plot->tower) : NULL;
    const Plan *plan = &siege_of(builder->world)->plans.items[builder->plan];
    int seat = tr_input_seat(builder->input);
    const char *offer = tr_canvas_format(canvas, "%s for %d", tower ? "Upgrade" : tr_str(plan->name),
                                         tower ? tower->price * tower->rank : plan->cost);
    const char *text = tr_canvas_format(
        canvas, "%s\n%s: %s\nBuild: %s    Swap: %s    Sell: %s", tr_str(builder->refusal),
        tr_str(builder->player_state->name), tower && tower->rank == TOP_RANK ? "top rank" : offer,
        key_for(engine, seat, ACTION_BUILD), key_for(engine, seat, ACTION_SWAP), key_for(engine, seat, ACTION_SELL));
    tr_canvas_text(canvas, text, tr_vec2(on_left ? 24 : 1256, 708), .size = 19, .color = color_of(builder),
                   .align = on_left ? TR_ALIGN_LEFT : TR_ALIGN_RIGHT, .baseline = TR_BASELINE_BOTTOM,
                   .outline_width = 2);
}

void hints_draw_impl(Hints *self, TrCanvas *canvas) {
    TrEngine *engine = self->actor->engine;
    TrTimer respite = siege_of(self->world)->respite;
    int own_seat = tr_engine_local_seat(engine);
    if (tr_world_timer_active(self->world, respite)) {
        const char *text = tr_canvas_format(canvas, "They come in %d. Call them now for gold: %s",
                                            (int)tr_world_timer_remaining(self->world, respite) + 1,
                                            key_for(engine, own_seat, ACTION_CALL));
        tr_canvas_text(canvas, text, tr_vec2(640, 52), .size = 20, .align = TR_ALIGN_CENTER, .outline_width = 2);
    }
    TR_EACH(Builder, builder, tr_world_players(self->world)) {
        int seat = tr_input_seat(builder->input);
        if (seat == own_seat || (seat == 1 && !tr_engine_networked(engine))) {
            draw_orders(builder, canvas, seat == own_seat);
        }
    }
}
