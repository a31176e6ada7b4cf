#include "world/tick.h"

#include "world/call.h"
#include "world/component.h"

static bool tick_late(TrEngine *engine, TrObject *object, float dt) {
    if (!object->tr_class->vtable->late_tick || !object->alive || engine->call.failed) {
        return false;
    }
    TrCaller caller = tr_call_name(engine, object, "late_tick");
    object->tr_class->vtable->late_tick(object, dt);
    tr_call_unname(engine, caller);
    return true;
}

static bool tick_actor_late(TrEngine *engine, TrActor *actor, float dt) {
    bool ran = tick_late(engine, tr_as(TrObject, actor), dt);
    for (uint32_t i = 0; i < actor->tr_class->component_count; i++) {
        TrComponent *component = tr_schema_component(actor, i);
        ran |= component->enabled && tick_late(engine, tr_as(TrObject, component), dt);
    }
    TrComponentWalk walk = {0};
    for (const TrAttachment *next;
         (next = tr_next_attachment(actor, &walk)) != NULL && next->frame < engine->state.frame;) {
        ran |= next->component->enabled && tick_late(engine, tr_as(TrObject, next->component), dt);
    }
    return ran;
}

bool tr_tick_late(TrWorld *world, TrTickRound round) {
    TrEngine *engine = world->engine;
    bool ran = false;
    for (size_t i = 0; i < round.controller_count; i++) {
        TrController *controller = world->controllers.items[i];
        if (!round.paused || controller->tick_when_paused) {
            ran |= tick_late(engine, tr_as(TrObject, controller), round.dt);
        }
    }
    for (uint32_t row = 0; tr_bitset_gather(world->actors.late, row, &row, 1) && row < round.row_count; row++) {
        TrActor *actor = world->actors.rows.items[row];
        if (actor->tick_enabled && (!round.paused || actor->tick_when_paused)) {
            ran |= tick_actor_late(engine, actor, round.dt);
        }
    }
    return (!round.paused && tick_late(engine, tr_as(TrObject, world->mode), round.dt)) || ran;
}
