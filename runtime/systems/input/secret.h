// Keeping a secret out of a frame's input, and so out of the state and of every recording.
#ifndef TR_SYSTEMS_INPUT_SECRET_H
#define TR_SYSTEMS_INPUT_SECRET_H

#include "systems/input/input.h"

typedef struct TrGuardedInput {
    TrEngine *engine;
    TrInputFrame *frame;
    vec2s last_pointer;    // as the last frame had it
    const char *late_text; // the part of its text that was typed after a key which moves the focus
    float delta;
    bool is_given; // by the host or a recording, so the devices had no part in it
} TrGuardedInput;

static inline bool tr_key_moves_focus(TrKey key) {
    return key == TR_KEY_TAB || key == TR_KEY_ENTER || key == TR_KEY_KP_ENTER || key == TR_KEY_UP || key == TR_KEY_DOWN;
}

// It sees each input of a local game before any frame does, and may change it. Meanwhile raw.h's calls read that input.
typedef void (*TrInputGuard)(const TrGuardedInput *input);
void tr_input_set_guard(TrEngine *engine, TrInputGuard guard);
void tr_input_guard(TrInputSystem *system, TrInputFrame *frame, bool is_given);

// While this is set, the guard is called for every frame, and no save holds the devices.
void tr_input_keep_secret(TrEngine *engine, bool keep);

// Takes out what was typed from a place in the text on, with any that waits for room. The caller frees it.
TrString tr_input_take_text(const TrGuardedInput *input, const char *from);

// Takes out the keys that give or alter characters, and with them the actions. A character's key stays unheard until it
// is pressed again.
void tr_input_hide_typing(const TrGuardedInput *input);

// Leaves the pointer where it was, and the mouse, the pads and the actions at rest.
void tr_input_hide_pointing(const TrGuardedInput *input);

#endif
