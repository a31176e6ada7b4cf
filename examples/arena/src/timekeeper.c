// Quick save, quick load and rewinding. The schema says what the state is, so there is little left to do.
#include "arena.gen.h"

static const char quick_save[] = "user://quick.save";

static bool is_rewinding(TrWorld *world) {
    TR_EACH(Human, human, tr_world_players(world)) {
        return tr_input_value(human->input, ACTION_REWIND) > 0 && !tr_engine_networked(human->engine) &&
               tr_world_state(world)->phase != TR_PHASE_OVER;
    }
    return false;
}

void timekeeper_tick_impl(Timekeeper *self, float dt) {
    self->notice.opacity = fmaxf(self->notice.opacity - 0.5F * dt, 0);
    TR_EACH(TrPlayerController, player, tr_world_players(self->world)) {
        if (tr_input_pressed(player->input, ACTION_MUTE)) {
            tr_engine_set_muted(self->engine, !tr_engine_muted(self->engine));
        } else if (tr_engine_networked(self->engine)) {
            continue; // one person's key should not take the match back for all
        } else if (tr_cast(Human, player) && tr_input_pressed(player->input, ACTION_QUICK_SAVE)) {
            timekeeper_say(self, "LOADED"); // goes into the save, and is replaced before the next picture
            tr_engine_request_save(self->engine, quick_save);
        } else if (tr_input_pressed(player->input, ACTION_QUICK_LOAD)) {
            tr_engine_request_load(self->engine, quick_save);
        }
    }
    if (tr_world_paused(self->world)) {
        self->pause_frames = self->play_frames ? 1 : self->pause_frames + 1;
        self->play_frames = 0;
    } else {
        self->play_frames++;
    }
    if (is_rewinding(self->world)) { // it leaps a pause, whose menu would take the key
        tr_engine_request_rewind(self->engine, 2 + (uint32_t)(self->play_frames <= 3 ? self->pause_frames : 0));
    }
}

void timekeeper_say_impl(Timekeeper *self, const char *text) {
    tr_string_set(&self->notice.text, text);
    self->notice.opacity = 1;
}

void timekeeper_on_save_finished(Timekeeper *self, const TrSaveFinishedEvent *event) {
    timekeeper_say(self, event->ok ? "SAVED" : "COULD NOT SAVE");
}

void timekeeper_on_load_failed(Timekeeper *self, const TrLoadFailedEvent *event) {
    (void)event; // Troupe prints the cause
    timekeeper_say(self, "NO SAVE TO LOAD");
}

void rewind_sign_draw_impl(RewindSign *self, TrCanvas *canvas) {
    if (is_rewinding(self->world)) {
        tr_canvas_rect(canvas, tr_rect(0, 0, 1280, 720), .fill = (TrColor){0.2F, 0.5F, 1, 0.2F});
        tr_canvas_text(canvas, "◀◀  REWIND", tr_vec2(640, 60), .size = 40, .align = TR_ALIGN_CENTER);
    }
}
