#include "base/check.h"
#include "systems/input/system.h"

void tr_input_validate(const TrEngine *engine) {
    const TrInputSystem *system = tr_input_of(engine);
    const TrInputFrame *frame = system->frame, *pending = system->pending;
    bool next_frame_polls = system->pending_changed || system->was_given || frame->connected;
    TR_CHECK(engine->peers.connected == frame->connected);
    TR_CHECK(!system->frame_expires && !frame->buttons_pressed && !frame->buttons_released);
    TR_CHECK(next_frame_polls || pending->buttons_down == frame->buttons_down);
    for (size_t slot = 0, count = tr_input_slot_count(system->game); slot < count; slot++) {
        TR_CHECK(!frame->actions[slot].edges);
        TR_CHECK(next_frame_polls || pending->actions[slot].value == frame->actions[slot].value);
    }
    // The seats take turns, since resolving them all costs more than the frame of a small game.
    TR_CHECK(system->rebound || tr_input_seat_is_resolved(system, (int)(system->serial % TR_MAX_SEATS)));
}
