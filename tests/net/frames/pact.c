#include "pact.gen.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <troupe/assets.h>
#include <troupe/snapshot.h>

static void hear(Pact *pact, const char *what) {
    tr_string_format(&pact->heard, "%s%s;", tr_str(pact->heard), what);
}

void pact_initialize_impl(Pact *self) {
    tr_engine_keep_history(self->engine, 30);
    // A headless run has no file to read them from.
    self->wins = (int32_t)strlen(tr_str(getenv("PACT_TALLY"))); // NOLINT(concurrency-mt-unsafe)
}

void pact_on_save_finished(Pact *self, const TrSaveFinishedEvent *event) {
    hear(self, event->ok ? "saved" : event->cause);
}

void pact_on_load_failed(Pact *self, const TrLoadFailedEvent *event) {
    hear(self, event->cause);
}

void pact_on_asset_failed(Pact *self, const TrAssetFailedEvent *event) {
    hear(self, event->cause);
}

void meeting_begin_play_impl(Meeting *self) {
    tr_game_mode_add_player(self, .index = 0, .no_pawn = true);
}

void clerk_ring_impl(Clerk *self) {
    (void)self;
}

// What follows the word, or NULL if the order does not start with it.
static const char *after(const char *order, const char *word) {
    return strncmp(order, word, strlen(word)) == 0 ? order + strlen(word) : NULL;
}

static void use_files(Clerk *self, Pact *pact, const char *order) {
    TrEngine *engine = self->engine;
    if (after(order, "save ")) {
        tr_engine_request_save(engine, after(order, "save "));
    } else if (after(order, "load ")) {
        tr_engine_request_load(engine, after(order, "load "));
    } else if (after(order, "delete ")) {
        hear(pact, tr_engine_delete_save(engine, after(order, "delete ")) ? "gone" : "kept");
    } else if (after(order, "find ")) {
        self->mark = tr_engine_save_exists(engine, after(order, "find "));
    } else if (after(order, "list ")) {
        self->mark = (int32_t)tr_engine_list_saves(engine, after(order, "list ")).count;
    } else if (after(order, "keep")) {
        hear(pact, tr_engine_save_instance(engine) ? "kept" : "not kept");
    } else if (after(order, "recall")) {
        hear(pact, tr_engine_load_instance(engine) ? "recalled" : "not recalled");
    } else if (after(order, "celebrate")) {
        if (pact->wins && tr_engine_save_instance(engine)) {
            tr_engine_delete_save(engine, "user://losses.save");
        }
        self->mark = tr_engine_save_exists(engine, "user://slot.save");
    } else if (after(order, "font ")) {
        tr_engine_load_font(engine, after(order, "font "));
    } else if (after(order, "result")) {
        hear(pact, tr_engine_save_result(engine).path);
    }
}

// NOLINTBEGIN(cert-msc30-c,cert-msc50-cpp,concurrency-mt-unsafe)
static void break_a_rule(Clerk *self, const Pact *pact, const char *order) {
    static int calls;
    if (after(order, "static")) {
        self->mark = ++calls;
    } else if (after(order, "rand")) {
        self->transform.position.y = (float)rand();
    } else if (after(order, "clock")) {
        struct timespec now;
        self->mark = timespec_get(&now, TIME_UTC) ? (int)now.tv_nsec : 0;
    } else if (after(order, "transient")) {
        self->mark = ++self->hidden / 30;
    } else if (after(order, "draw") && ++calls % 2) {
        tr_world_random(self->world);
    } else if (after(order, "timer")) {
        clerk_ring_after(self, ++calls);
    } else if (after(order, "spawn") && ++calls == 1) {
        tr_world_spawn(self->world, Clerk);
    } else if (after(order, "point")) {
        self->mark = pact->wins;
        self->ticks = (int32_t)((uintptr_t)self->engine >> 4 & 0xfffffff);
    } else if (after(order, "look and boast")) {
        self->mark = tr_engine_save_exists(self->engine, "user://slot.save") ? pact->wins : -1;
    } else if (after(order, "boast") || (after(order, "muse") && !tr_engine_networked(self->engine))) {
        self->mark = pact->wins;
    }
}
// NOLINTEND(cert-msc30-c,cert-msc50-cpp,concurrency-mt-unsafe)

static void obey(Clerk *self, const char *order) {
    Pact *pact = tr_cast(Pact, tr_world_instance(self->world));
    use_files(self, pact, order);
    break_a_rule(self, pact, order);
    if (after(order, "win")) {
        pact->wins++;
        tr_string_format(&pact->motto, "%s, and long enough to need memory", tr_str(pact->motto));
    } else if (after(order, "adopt")) {
        pact->wins = self->mark;
    } else if (after(order, "quit")) {
        tr_engine_quit(self->engine);
    } else if (after(order, "fail")) {
        tr_fail(self, "as ordered");
    } else if (after(order, "rewind")) {
        tr_engine_request_rewind(self->engine, 3);
    } else if (after(order, "travel")) {
        tr_world_open(self->world, LEVEL_YARD);
    } else if (after(order, "mute")) {
        tr_engine_set_muted(self->engine, !tr_engine_muted(self->engine));
        self->mark = tr_engine_muted(self->engine);
    } else if (after(order, "always ")) {
        tr_string_set(&self->habit, after(order, "always "));
    }
}

void clerk_tick_impl(Clerk *self, float dt) {
    (void)dt;
    self->ticks++;
    obey(self, tr_str(self->habit));
    TR_EACH(TrPlayerController, player, tr_world_players(self->world)) {
        obey(self, tr_input_text(player->input));
    }
}
