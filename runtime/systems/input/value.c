// One frame's input as a value that a host can read, edit and run.
#include "systems/input/value.h"

#include "systems/input/system.h"
#include "world/engine.h"

#include <math.h>
#include <string.h>

TrFrameInput *tr_frame_input_create(const TrGame *game) {
    if (!game) {
        return NULL;
    }
    TrFrameInput *input = tr_alloc(sizeof *input);
    *input = (TrFrameInput){game, tr_game_step(game), tr_alloc_zeroed(1, tr_input_frame_size(game))};
    return input;
}

void tr_frame_input_destroy(TrFrameInput *input) {
    if (input) {
        free(input->frame);
        free(input);
    }
}

double tr_frame_input_delta(const TrFrameInput *input) {
    return input ? input->delta : 0;
}

bool tr_frame_input_set_delta(TrFrameInput *input, double seconds) {
    if (!input || !isfinite(seconds) || seconds < 0) {
        return false;
    }
    input->delta = seconds;
    return true;
}

static TrActionState *find_action(const TrFrameInput *input, int seat, TrAction action) {
    if (!input || seat < 0 || seat >= TR_MAX_SEATS || action < 1 || (uint32_t)action > input->game->action_count) {
        return NULL;
    }
    return &input->frame->actions[(size_t)seat * input->game->action_count + (size_t)action - 1];
}

TrActionInput tr_frame_input_action(const TrFrameInput *input, int seat, TrAction action) {
    const TrActionState *state = find_action(input, seat, action);
    if (!state) {
        return (TrActionInput){0};
    }
    return (TrActionInput){state->value, state->edges & TR_EDGE_PRESSED, state->edges & TR_EDGE_RELEASED};
}

bool tr_frame_input_set_action(TrFrameInput *input, int seat, TrAction action, TrActionInput state) {
    TrActionState *slot = find_action(input, seat, action);
    if (!slot || !(state.value >= 0 && state.value <= 1)) {
        return false;
    }
    float held = input->game->actions[action - 1].analog ? state.value : 1;
    slot->value = state.value > 0 ? held : 0;
    slot->edges = (state.pressed ? TR_EDGE_PRESSED : 0U) | (state.released ? TR_EDGE_RELEASED : 0U);
    return true;
}

TrMouseInput tr_frame_input_mouse(const TrFrameInput *input) {
    if (!input) {
        return (TrMouseInput){0};
    }
    const TrInputFrame *frame = input->frame;
    return (TrMouseInput){frame->pointer,      frame->motion,          frame->wheel,
                          frame->buttons_down, frame->buttons_pressed, frame->buttons_released};
}

static bool is_finite(vec2s v) {
    return isfinite(v.x) && isfinite(v.y);
}

bool tr_frame_input_set_mouse(TrFrameInput *input, TrMouseInput mouse) {
    if (!input || !is_finite(mouse.pointer) || !is_finite(mouse.motion) || !is_finite(mouse.wheel) ||
        (mouse.down | mouse.pressed | mouse.released) > TR_ALL_MOUSE_BUTTONS) {
        return false;
    }
    TrInputFrame *frame = input->frame;
    frame->pointer = mouse.pointer;
    frame->motion = mouse.motion;
    frame->wheel = mouse.wheel;
    frame->buttons_down = mouse.down;
    frame->buttons_pressed = mouse.pressed;
    frame->buttons_released = mouse.released;
    return true;
}

const char *tr_frame_input_text(const TrFrameInput *input) {
    return input ? input->frame->text : "";
}

bool tr_frame_input_set_text(TrFrameInput *input, const char *text) {
    size_t length = text ? strlen(text) : 0;
    if (!input || length > TR_MAX_FRAME_TEXT || !tr_input_is_printable(tr_str(text))) {
        return false;
    }
    memmove(input->frame->text, tr_str(text), length);
    memset(input->frame->text + length, 0, sizeof input->frame->text - length);
    return true;
}

bool tr_frame_input_suits(TrEngine *engine, const TrFrameInput *input, const char *call) {
    if (!engine || !tr_engine_is_idle(engine, call)) {
        return false;
    }
    if (!input || input->game != engine->game) {
        tr_fail(engine, "%s needs an input value made for this game", call);
        return false;
    }
    return true;
}

bool tr_engine_last_input(TrEngine *engine, TrFrameInput *input) {
    if (!tr_frame_input_suits(engine, input, __func__)) {
        return false;
    }
    input->delta = tr_input_of(engine)->delta;
    memcpy(input->frame, tr_input_of(engine)->used, tr_input_frame_size(engine->game));
    return true;
}

bool tr_engine_poll_input(TrEngine *engine, TrFrameInput *input) {
    if (!tr_frame_input_suits(engine, input, __func__)) {
        return false;
    }
    tr_input_poll(tr_input_of(engine), input->frame);
    return true;
}
