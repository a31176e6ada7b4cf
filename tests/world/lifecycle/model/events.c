// Who hears an event, and in what order.
#include "state.h"

static bool listens(const Shadow *shadow) {
    // Only a mode listens before it begins. If its level fails to open, no end_play shows when it stops.
    return shadow->stage == STAGE_NEW ? shadow->object->alive : shadow->alive && shadow->stage == STAGE_BEGUN;
}

// NULL when only the host is left.
static const Shadow *next_listener(const Model *model, Scope *emit) {
    while (emit->cursor < emit->limit) {
        const Shadow *listener = model->listeners.items[emit->cursor++];
        if (listens(listener)) {
            return listener;
        }
    }
    return NULL;
}

bool before_emit(Model *model, Scope *scope) {
    scope->scripted = false;
    scope->limit = model->listeners.count;
    return true;
}

void heard_ping(Model *model, Scope *parent, const ChaosCall *call) {
    REQUIRE(model, is_in(parent, OP_EMIT) && call->number == parent->deed->number);
    REQUIRE(model, parent->cursor <= parent->limit);
    const Shadow *listener = next_listener(model, parent);
    REQUIRE(model, call->self == (listener ? listener->object : NULL));
    if (!listener) {
        parent->cursor++; // past the host, who is last
    }
}

void after_emit(Model *model, Scope *scope) {
    REQUIRE(model, scope->cursor == scope->limit + 1);
}
