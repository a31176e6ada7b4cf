// A game that knows nothing of the network, but for three keys. All that a player does leaves a mark that lasts.
//   RELAY_PLAYERS  how many players it adds by itself; 1 by default
//   RELAY_ADDRESS  what `invite` hosts and `visit` joins
//   RELAY_STRAY    what `stray` adds, which makes peers differ; by default the int that is the engine's user
#include "relay.gen.h"

#include <stdio.h>
#include <stdlib.h>

static int setting(const char *name, int usual) {
    return getenv(name) ? (int)strtol(getenv(name), NULL, 10) : usual;
}

static void print_change(const TrNetChangedEvent *event, void *user) {
    (void)user;
    static const char *const PHASES[] = {"off", "joining", "waiting", "playing", "ended"};
    (void)fprintf(stderr, "game: %s %s\n", PHASES[event->phase], tr_str(event->cause));
}

void ledger_initialize_impl(Ledger *self) {
    if (getenv("RELAY_ADDRESS")) {
        tr_engine_subscribe(self->engine, TrNetChangedEvent, print_change, NULL);
    }
}

void race_begin_play_impl(Race *self) {
    for (int i = 0; i < setting("RELAY_PLAYERS", 1); i++) {
        tr_game_mode_add_player(self);
    }
}

static void mark(Ledger *ledger, uint64_t number) {
    ledger->trail = ledger->trail * 1000003 + number;
}

static void follow_orders(Runner *self, TrEngine *engine) {
    if (tr_input_pressed(self->input, ACTION_TRAVEL)) {
        tr_world_open(self->world, tr_world_level(self->world) == LEVEL_TRACK ? LEVEL_LOBBY : LEVEL_TRACK);
    }
    if (tr_input_pressed(self->input, ACTION_KEEP)) {
        tr_engine_request_save(engine, "user://kept.save");
    }
    if (tr_input_pressed(self->input, ACTION_FETCH) && tr_engine_save_exists(engine, "user://kept.save")) {
        tr_engine_request_load(engine, "user://kept.save");
    }
    if (tr_input_pressed(self->input, ACTION_STUMBLE)) {
        tr_fail(engine, "stumbled");
    }
    if (tr_input_pressed(self->input, ACTION_FINISH)) {
        tr_engine_quit(engine);
    }
    if (tr_input_pressed(self->input, ACTION_INVITE)) {
        tr_engine_request_host(engine, .address = getenv("RELAY_ADDRESS"), .password = "baton", .level = LEVEL_TRACK);
    }
    if (tr_input_pressed(self->input, ACTION_VISIT)) {
        tr_engine_request_join(engine, getenv("RELAY_ADDRESS"), "baton");
    }
    if (tr_input_pressed(self->input, ACTION_DEPART)) {
        tr_engine_request_leave(engine, LEVEL_LOBBY);
    }
}

void runner_tick_impl(Runner *self, float dt) {
    TrEngine *engine = tr_world_engine(self->world);
    Ledger *ledger = tr_cast(Ledger, tr_engine_instance(engine));
    int seat = tr_input_seat(self->input);
    float lean = tr_input_value(self->input, ACTION_LEAN);
    if (tr_input_pressed(self->input, ACTION_TAP)) {
        ledger->presses[seat]++;
        mark(ledger, tr_engine_frame(engine) * 8 + (uint64_t)seat);
        mark(ledger, (uint64_t)tr_world_random_int(self->world, 0, 1000));
        tr_cue_play(self->world, CUE_BEEP);
    }
    ledger->releases[seat] += tr_input_released(self->input, ACTION_TAP);
    if (lean > 0) {
        mark(ledger, (uint64_t)(lean * 1e6F) + (uint64_t)seat);
        self->pawn->transform.position.x += lean * dt;
    }
    if (*tr_input_text(self->input)) {
        tr_string_format(&ledger->typed, "%s%d:%s ", tr_str(ledger->typed), seat, tr_input_text(self->input));
    }
    if (tr_input_pressed(self->input, ACTION_STRAY)) {
        const int *quirk = tr_engine_user(engine);
        ledger->strays += setting("RELAY_STRAY", quirk ? *quirk : 0);
    }
    follow_orders(self, engine);
}
