#include "systems/screen/screen.h"

#include "base/sort.h"
#include "systems/screen/kinds.h"
#include "systems/view/seat_cameras.h"
#include "world/fixed.h"

#include <troupe/actor.h>
#include <troupe/engine.h>
#include <troupe/game.h>
#include <troupe/input.h>
#include <troupe/lookup.h>
#include <troupe/window.h>
#include <troupe/world.h>

void tr_screen_order_free(TrScreenOrder *order) {
    free(order->components.items);
    free(order->keys.items);
}

TrAffine tr_screen_placement(const TrScreenComponent *component) {
    TrTransform pose = tr_component_world_transform(component);
    vec3s x = tr_quat_rotate(pose.rotation, tr_vec3(pose.scale.x, 0, 0));
    vec3s y = tr_quat_rotate(pose.rotation, tr_vec3(0, pose.scale.y, 0));
    const TrEngine *engine = tr_world_engine(component->world);
    vec2s growth =
        engine ? glms_vec2_sub(tr_engine_screen_size(engine), tr_game_size(tr_engine_game(engine))) : tr_vec2(0, 0);
    vec2s position = glms_vec2_muladd(growth, component->screen_anchor, tr_vec2(pose.position.x, pose.position.y));
    return (TrAffine){tr_vec2(x.x, x.y), tr_vec2(y.x, y.y), position};
}

void tr_actor_set_seat_(TrActor *actor, int seat) {
    if (!actor) {
        return;
    }
    if (seat < -1 || seat >= TR_MAX_SEATS) {
        tr_fail(actor, "tr_actor_set_seat: the seat must be from -1 to %d, not %d", TR_MAX_SEATS - 1, seat);
        return;
    }
    tr_actor_thaw(actor);
    TR_EACH(TrScreenComponent, component, tr_actor_components_of(actor, TrScreenComponent)) {
        component->seat = seat;
    }
}

#define KIND_ROW(T, kind) [tr_component_index_##T] = &(kind),

const TrScreenKind *tr_screen_kind_of(const TrScreenComponent *component) {
    static const TrScreenKind *const KINDS[] = {TR_SCREEN_KINDS(KIND_ROW)};
    uint32_t row = component->tr_class->builtin_component;
    return row < sizeof KINDS / sizeof(const TrScreenKind *) ? KINDS[row] : NULL;
}

static void record_component(TrCanvas *canvas, TrScreenComponent *component) {
    const TrScreenKind *kind = tr_screen_kind_of(component);
    if (kind) {
        canvas->to_logical = tr_screen_placement(component);
        canvas->opacity = component->opacity;
        kind->paint(canvas, component);
    }
}

static void gather_actor(TrScreenOrder *order, const TrActor *actor) {
    TR_EACH(TrScreenComponent, component, tr_actor_components_of(actor, TrScreenComponent)) {
        if (component->enabled && component->visible && component->opacity > 0 &&
            tr_seat_is_shown(actor->engine, component->seat)) {
            uint64_t layer = (uint64_t)((int64_t)component->layer - INT32_MIN);
            TR_PUSH(order->keys, layer << 32 | order->components.count);
            TR_PUSH(order->components, component);
        }
    }
}

void tr_screen_record(TrCanvas *canvas, TrScreenOrder *order, const TrScreenActors *actors) {
    order->components.count = order->keys.count = 0;
    for (size_t i = 0; i < actors->count; i++) {
        gather_actor(order, actors->items[i]);
    }
    size_t count = order->keys.count;
    if (!count) {
        return;
    }
    TR_RESERVE(order->keys, 2 * count);
    tr_sort_keys(order->keys.items, order->keys.items + count, count);
    for (size_t i = 0; i < count; i++) {
        record_component(canvas, order->components.items[(uint32_t)order->keys.items[i]]);
    }
}
