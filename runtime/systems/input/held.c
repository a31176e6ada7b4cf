// Held input, out of the system and back in, for snapshots and saves.
#include "base/memory.h"
#include "systems/input/system.h"

#include <math.h>
#include <string.h>

typedef struct Part {
    void *start;
    size_t size;
} Part;

// The first is the simulation's, and the rest are the devices'.
typedef struct Parts {
    Part items[6];
} Parts;

static Parts parts_of(const TrInputSystem *system) {
    size_t frame_size = tr_input_frame_size(system->game);
    return (Parts){{
        {system->frame, frame_size},
        {system->pending, frame_size},
        {system->injected, tr_input_slot_count(system->game) * sizeof *system->injected},
        {(void *)system->keys, sizeof system->keys},
        {(void *)system->gamepads, sizeof system->gamepads},
        {(void *)&system->cursor_captured, sizeof system->cursor_captured},
    }};
}

size_t tr_input_state_size(const TrInputSystem *system) {
    Parts parts = parts_of(system);
    size_t size = 0;
    for (size_t i = 0; i < TR_COUNT_OF(parts.items); i++) {
        size += parts.items[i].size;
    }
    return size;
}

void tr_input_state_copy(const TrInputSystem *system, void *bytes) {
    Parts parts = parts_of(system);
    unsigned char *next = bytes;
    for (size_t i = 0; i < TR_COUNT_OF(parts.items); i++) {
        if (parts.items[i].start) {
            memcpy(next, parts.items[i].start, parts.items[i].size);
            next += parts.items[i].size;
        }
    }
}

void tr_input_state_restore(TrInputSystem *system, const void *bytes) {
    Parts parts = parts_of(system);
    const unsigned char *next = bytes;
    // A host that gives each frame its input polls the devices itself, and a rollback must not bring back old keys.
    size_t count = system->was_given ? 1 : TR_COUNT_OF(parts.items);
    for (size_t i = 0; i < count; i++) {
        if (parts.items[i].start) {
            memcpy(parts.items[i].start, next, parts.items[i].size);
            next += parts.items[i].size;
        }
    }
    system->pending_changed = system->rebound = true;
}

TrHeldInput *tr_held_input_create(const TrGame *game) {
    return tr_alloc_zeroed(1, sizeof(TrHeldInput) + tr_input_slot_count(game) * sizeof(TrHeldAction));
}

TrHeldInput *tr_input_held(const TrInputSystem *system) {
    TrHeldInput *held = tr_held_input_create(system->game);
    held->pointer = system->pending->pointer;
    held->buttons = system->pending->buttons_down;
    held->buttons_seen = system->frame->buttons_down;
    held->cursor_captured = system->cursor_captured;
    memcpy(held->keys, system->keys, sizeof held->keys);
    memcpy(held->gamepads, system->gamepads, sizeof held->gamepads);
    for (size_t i = 0; i < tr_input_slot_count(system->game); i++) {
        held->actions[i] = (TrHeldAction){system->frame->actions[i].value, system->injected[i]};
    }
    return held;
}

void tr_input_set_held(TrInputSystem *system, const TrHeldInput *held) {
    TrInputFrame *frame = system->frame;
    frame->pointer = isfinite(held->pointer.x) && isfinite(held->pointer.y) ? held->pointer : tr_vec2(0, 0);
    frame->buttons_down = held->buttons_seen & TR_ALL_MOUSE_BUTTONS;
    for (size_t i = 0; i < tr_input_slot_count(system->game); i++) {
        frame->actions[i].value = tr_input_clamp(held->actions[i].value, 0);
        system->injected[i] = tr_input_clamp(held->actions[i].injected, 0);
    }
    tr_input_expire(system->game, frame);
    memcpy(system->pending, frame, tr_input_frame_size(system->game));

    system->cursor_captured = held->cursor_captured;
    memcpy(system->keys, held->keys, sizeof system->keys);
    for (int seat = 0; seat < TR_MAX_SEATS; seat++) {
        system->gamepads[seat] = tr_input_clamp_gamepad(&held->gamepads[seat]);
    }
    tr_input_set_buttons(system, held->buttons & TR_ALL_MOUSE_BUTTONS);
    // Resolved late, since the game may yet put its own bindings back.
    system->rebound = true;
}
