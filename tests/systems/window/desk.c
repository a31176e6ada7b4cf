#include "desk.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

TrEngine *engine;
void (*before_reading)(TrEngine *engine);
static char folder[64];

void office_begin_play_impl(Office *self) {
    tr_game_mode_add_player(self);
    tr_game_mode_add_player(self);
}

void office_on_focus_lost(Office *self, const TrFocusLostEvent *event) {
    (void)event;
    self->losses++;
}

void office_on_focus_gained(Office *self, const TrFocusGainedEvent *event) {
    (void)event;
    self->gains++;
}

void office_on_quit_requested(Office *self, const TrQuitRequestedEvent *event) {
    (void)event;
    self->requests++;
    if (self->refuses) {
        tr_engine_refuse_quit(self->engine);
    }
}

static void erase_first_save(Clerk *self) {
    TrSaveList saves = tr_engine_list_saves(self->engine, "user://");
    const char *first = saves.count ? saves.items[0] : "user://none.save";
    bool existed = tr_engine_save_exists(self->engine, first);
    tr_string_format(&self->saves, "%zu %s %d %d", saves.count, first, existed,
                     tr_engine_delete_save(self->engine, first));
}

void clerk_tick_impl(Clerk *self, float dt) {
    (void)dt;
    int seat = tr_input_seat(self->input);
    if (before_reading && seat == 0) {
        before_reading(self->engine);
    }
    tr_string_format(&self->typed, "%s%s", tr_str(self->typed), tr_input_text(self->input));
    self->move = tr_input_vector(self->input, ACTION_MOVE);
    self->fire = tr_input_value(self->input, ACTION_FIRE);
    self->presses += tr_input_pressed(self->input, ACTION_FIRE);
    self->releases += tr_input_released(self->input, ACTION_FIRE);
    tr_string_set(&self->pressed, tr_engine_control_name(self->engine, tr_engine_pressed_control(self->engine)));
    tr_string_set(&self->hint,
                  tr_engine_control_name(self->engine, tr_engine_binding(self->engine, seat, ACTION_UP, 0)));
    self->screen = tr_engine_screen_size(self->engine);
    self->full_screen = tr_engine_full_screen(self->engine);
    if (tr_input_pressed(self->input, ACTION_ERASE)) {
        erase_first_save(self);
    }
}

const char *in_folder(const char *name) {
    static char path[512];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

void renew_engine(void) {
    tr_engine_destroy(engine);
    engine = tr_engine_create(&desk_game, .user_folder = folder);
}

void restart(void) {
    renew_engine();
    assert_true(tr_engine_initialize(engine));
}

int open_desk(void **state) {
    (void)state;
    (void)snprintf(folder, sizeof folder, "desk-XXXXXX");
    assert_non_null(mkdtemp(folder));
    before_reading = NULL;
    restart();
    return 0;
}

int close_desk(void **state) {
    (void)state;
    tr_engine_destroy(engine);
    engine = NULL;
    DIR *files = opendir(folder);
    for (const struct dirent *file; files && (file = readdir(files)) != NULL;) {
        (void)remove(in_folder(file->d_name));
    }
    return files ? closedir(files) + remove(folder) : 1;
}

void run_frames(uint64_t count) {
    assert_true(tr_engine_advance(engine, count));
}

void tap(TrKey key) {
    tr_engine_inject_key(engine, key, true);
    tr_engine_inject_key(engine, key, false);
    run_frames(1);
}

Clerk *clerk(int seat) {
    TR_EACH(TrPlayerController, player, tr_world_players(tr_engine_world(engine))) {
        if (tr_input_seat(player->input) == seat) {
            return tr_cast(Clerk, player);
        }
    }
    return NULL;
}

Office *office(void) {
    return tr_cast(Office, tr_world_mode(tr_engine_world(engine)));
}

void assert_replays(void) {
    renew_engine();
    bool same = tr_engine_replay(engine, "user://run.replay");
    while (same && tr_engine_replay_status(engine).replaying) {
        same = tr_engine_replay_frame(engine);
    }
    assert_string_equal(tr_engine_replay_status(engine).cause, "");
    assert_true(same);
}
