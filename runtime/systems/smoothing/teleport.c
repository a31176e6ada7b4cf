#include "systems/parents/parents.h"
#include "systems/smoothing/tracks.h"
#include "world/component.h"

#include <troupe/camera.h>
#include <troupe/particles.h>

static void add_children(TrSmoothing *smoothing, const TrActor *parent) {
    size_t count = tr_actor_children(parent, NULL, 0);
    TR_RESERVE(smoothing->family, smoothing->family.count + count);
    tr_actor_children(parent, smoothing->family.items + smoothing->family.count, count);
    smoothing->family.count += count;
}

static void leave_no_trace(TrSmoothing *smoothing, const TrActor *actor) {
    if (smoothing->started) {
        TR_PUSH(smoothing->teleported, actor->id);
    }
    TR_EACH_STORED_COMPONENT(component, actor) {
        tr_arm_snap_(tr_cast(TrArmComponent, component));
        tr_emitter_break_trail_(tr_cast(TrEmitterComponent, component));
    }
}

void tr_actor_teleport_(TrActor *actor, vec3s position) {
    if (!actor) {
        return;
    }
    actor->transform.position = position;
    if (!actor->alive || !(actor->tr_flags & TR_FLAG_JOINED)) {
        return;
    }
    if (tr_has_promised_to_stay(actor)) {
        tr_actor_refresh(actor);
    }
    TrSmoothing *smoothing = tr_smoothing_of(actor->engine);
    smoothing->family.count = 0;
    TR_PUSH(smoothing->family, actor);
    for (size_t i = 0; i < smoothing->family.count; i++) {
        leave_no_trace(smoothing, smoothing->family.items[i]);
        add_children(smoothing, smoothing->family.items[i]);
    }
}
