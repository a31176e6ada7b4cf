// This peer's own input, and running the frames.
#include "net/session/parts.h"

#include <troupe/engine.h>
#include <troupe/internal/reflect.h>

#include <math.h>
#include <string.h>

static const double INPUT_DELAY = 1.0 / 30;

bool tr_pace_is_valid(double step, double speed) {
    return step >= TR_SESSION_SHORTEST_STEP && step <= TR_SESSION_LONGEST_STEP && speed >= 1 &&
           speed <= TR_SESSION_MOST_SPEED;
}

int tr_pace_delay(const TrSession *session) {
    return (int)fmin(fmax(round(INPUT_DELAY / session->options.step), 1), TR_SESSION_MOST_DELAY);
}

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

uint64_t tr_pace_target(const TrSession *session) {
    uint64_t furthest =
        least(tr_frames_confirmed(session->frames) + TR_FRAMES_AHEAD, session->shown + TR_SESSION_FRAMES_AT_ONCE);
    uint64_t due = least((uint64_t)session->clock, furthest);
    return least(due > session->shown ? due : session->shown, session->options.last_frame);
}

static void poll(TrSession *session, uint64_t frame, TrSeatInput *input) {
    const TrSessionHooks *hooks = &session->options.hooks;
    if (hooks->feed) {
        hooks->feed(hooks->user, session->frames_before + frame);
    }
    if (tr_net_poll(session->options.engine, input)) {
        session->is_window_closed = true;
        session->options.last_frame = least(session->options.last_frame, frame);
    }
}

// What happened before a seat's first frame is not part of the game. To one that joins late, whatever is held by then
// has just been pressed.
static void poll_first(TrSession *session, uint64_t frame, TrSeatInput *input) {
    session->presses.count = 0;
    poll(session, frame - 1, input);
    poll(session, frame, input);
    if (frame > 1) {
        TrSeatDevices *devices = &input->devices;
        devices->buttons_released &= devices->buttons_pressed;
        devices->buttons_pressed |= devices->buttons_down;
        for (uint32_t i = 0; i < session->inputs.game->action_count; i++) {
            TrActionState *action = &input->actions[i];
            action->edges = action->edges & TR_EDGE_PRESSED ? action->edges : action->value > 0 ? TR_EDGE_PRESSED : 0;
        }
    }
}

// The devices would make one press of several, so during a wait each is set aside for a frame of its own.
static void set_press_aside(TrSession *session) {
    TrPresses *presses = &session->presses;
    bool is_waiting = presses->count > 0 || presses->waited > 1.5 * tr_pace_interval(session);
    if (is_waiting && presses->count < TR_SESSION_QUEUED_PRESSES && !session->options.hooks.feed &&
        tr_input_has_unpolled_press(tr_input_of(session->options.engine))) {
        TrSeatInput **item = &presses->items[(presses->first + presses->count++) % TR_SESSION_QUEUED_PRESSES];
        *item = *item ? *item : tr_alloc_zeroed(1, session->inputs.size);
        poll(session, session->inputs.seats[session->seat].last + 1, *item);
    }
}

void tr_pace_give_input(TrSession *session, uint64_t target) {
    const TrSeatTrack *track = &session->inputs.seats[session->seat];
    TrPresses *presses = &session->presses;
    if (!track->is_open) {
        return;
    }
    presses->waited += session->passed;
    set_press_aside(session);
    while (track->last < least(target + (uint64_t)tr_pace_delay(session), session->options.last_frame)) {
        TrSeatInput *input = tr_inputs_add(&session->inputs, session->seat);
        presses->waited = 0;
        if (track->last == track->first) {
            poll_first(session, track->last, input);
        } else if (presses->count > 0) {
            memcpy(input, presses->items[presses->first], session->inputs.size);
            presses->first = (presses->first + 1) % TR_SESSION_QUEUED_PRESSES;
            presses->count--;
        } else {
            poll(session, track->last, input);
        }
    }
}

uint32_t tr_pace_confirm(TrSession *session, TrSpan answers) {
    TrEngine *engine = session->options.engine;
    uint64_t frame = tr_frames_confirmed(session->frames) + 1;
    const TrFrameInput *input = tr_inputs_assemble(&session->inputs, frame, session->options.step);
    if (!tr_frames_confirm(session->frames, input, answers)) {
        tr_session_tell(session, TR_NEWS_FRAME_FAILED, session->seat, "", "");
    }
    if (tr_engine_quit_requested(engine)) {
        tr_session_end_here(session);
    }
    session->shown = session->shown > frame ? session->shown : frame;
    uint64_t hash = 0;
    tr_frames_hash(session->frames, frame, &hash);
    return (uint32_t)hash;
}

void tr_pace_predict(TrSession *session, uint64_t target) {
    uint64_t confirmed = tr_frames_confirmed(session->frames);
    session->shown = least(target, session->options.last_frame);
    bool has_run = true;
    for (uint64_t frame = confirmed + 1; has_run && frame <= session->shown; frame++) {
        const TrFrameInput *guess = tr_inputs_assemble(&session->inputs, frame, session->options.step);
        has_run = tr_frames_predict(session->frames, frame, guess);
    }
    bool is_stalled = session->shown >= confirmed + TR_FRAMES_AHEAD;
    session->stalled_for = is_stalled ? fmax(session->stalled_for + session->passed, 1e-9) : 0;
}
