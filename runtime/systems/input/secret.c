#include "systems/input/secret.h"

#include "systems/input/raw.h"
#include "systems/input/system.h"

#include <string.h>

void tr_input_set_guard(TrEngine *engine, TrInputGuard guard) {
    tr_input_of(engine)->guard = guard;
}

void tr_input_guard(TrInputSystem *system, TrInputFrame *frame, bool is_given) {
    TrInputFrame *last = system->frame;
    size_t length = strlen(frame->text), before = system->typed_before_key;
    const char *late = frame->text + (before && before <= length && !is_given ? before - 1 : length);
    system->typed_before_key = is_given ? before : 0;
    if (system->guard && !frame->connected) {
        system->frame = frame;
        system->guard(&(TrGuardedInput){system->engine, frame, last->pointer, late, (float)system->delta, is_given});
        system->frame = last;
    }
}

void tr_input_keep_secret(TrEngine *engine, bool keep) {
    tr_input_of(engine)->keeps_secret = keep;
}

TrString tr_input_take_text(const TrGuardedInput *input, const char *from) {
    TrInputSystem *system = tr_input_of(input->engine);
    TrString text = {0};
    tr_string_set(&text, from);
    memset(input->frame->text + (from - input->frame->text), 0, strlen(from));
    if (!input->is_given) {
        tr_string_format(&text, "%s%s%.*s", tr_str(text), system->pending->text, (int)system->typed.count,
                         system->typed.count ? system->typed.items : "");
        memset(system->pending->text, 0, sizeof system->pending->text);
        system->typed.count = 0;
    }
    return text;
}

static void hide_actions(const TrGuardedInput *input) {
    memset(input->frame->actions, 0, tr_input_slot_count(input->engine->game) * sizeof(TrActionState));
    tr_input_of(input->engine)->pending_changed = true; // so that what is still held comes back
}

static bool has_key(const TrInputFrame *frame, int key) {
    return tr_raw_controls_have(&frame->down, TR_CONTROL_KEY, key) ||
           tr_raw_controls_have(&frame->pressed, TR_CONTROL_KEY, key);
}

static bool gives_character(int key) {
    return key <= TR_KEY_WORLD_2 || (key >= TR_KEY_KP_0 && key <= TR_KEY_KP_EQUAL && key != TR_KEY_KP_ENTER);
}

// Shift goes with Tab to move the focus back.
static bool alters_character(const TrInputFrame *frame, int key) {
    bool is_shift = key == TR_KEY_LEFT_SHIFT || key == TR_KEY_RIGHT_SHIFT;
    return is_shift ? !has_key(frame, TR_KEY_TAB) : key == TR_KEY_CAPS_LOCK || key > TR_KEY_LEFT_SHIFT;
}

void tr_input_hide_typing(const TrGuardedInput *input) {
    TrInputSystem *system = tr_input_of(input->engine);
    TrInputFrame *frame = input->frame;
    bool has_hidden = false;
    for (int key = TR_KEY_SPACE; key <= TR_KEY_MENU; key++) {
        if (has_key(frame, key) && (gives_character(key) || alters_character(frame, key))) {
            uint64_t bit = tr_key_bit((TrKey)key);
            frame->down.keys[key / 64] &= ~bit;
            frame->pressed.keys[key / 64] &= ~bit;
            system->keys[key / 64] &= gives_character(key) ? ~bit : UINT64_MAX;
            has_hidden = true;
        }
    }
    if (has_hidden) {
        hide_actions(input);
        tr_input_resolve_all(system);
        // An action that lets go would tell of its key too.
        for (size_t slot = 0; slot < tr_input_slot_count(system->game); slot++) {
            system->pending->actions[slot].edges = 0;
        }
    }
}

void tr_input_hide_pointing(const TrGuardedInput *input) {
    TrInputFrame *frame = input->frame;
    frame->pointer = input->last_pointer;
    frame->motion = frame->wheel = tr_vec2(0, 0);
    frame->buttons_down = frame->buttons_pressed = frame->buttons_released = 0;
    memset(frame->down.gamepads, 0, sizeof frame->down.gamepads);
    memset(frame->pressed.gamepads, 0, sizeof frame->pressed.gamepads);
    hide_actions(input);
}
