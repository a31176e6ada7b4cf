#include "systems/model/model.h"

#include "object/handle.h"

enum { MAX_RIDES_EACH = 100000 };

typedef struct Ride {
    TrSlots slots;
    const void *first;
    int count;
} Ride;

// Follows the riders as placing them does. False if they lead back to the first, or multiply without end.
static bool rides_end(Ride *ride, const TrModelComponent *model, int depth) {
    for (size_t i = 0; model && depth <= TR_MAX_RIDING_DEPTH && i < model->tr_riders.count; i++) {
        uint64_t handle = model->tr_riders.items[i].rider.tr_handle;
        const TrObject *rider =
            tr_handle_slot(handle) < ride->slots.count ? ride->slots.items[tr_handle_slot(handle)] : NULL;
        if (rider && rider->alive && rider->tr_handle == handle &&
            (rider == ride->first || ++ride->count > MAX_RIDES_EACH ||
             !rides_end(ride, tr_cast(TrModelComponent, rider), depth + 1))) {
            return false;
        }
    }
    return true;
}

static bool check_component(const TrComponent *component, TrSlots slots, TrString *fault) {
    const TrModelComponent *model = (const TrModelComponent *)component;
    if (model->tr_fades.count > TR_MAX_FADES) {
        tr_string_format(fault, "it fades from more than %d clips", TR_MAX_FADES);
    } else if (!rides_end(&(Ride){slots, model, 0}, model, 1)) {
        tr_string_format(fault, "it rides itself, or carries more than %d riders", MAX_RIDES_EACH);
    } else {
        return true;
    }
    return false;
}

static void component_joined(TrWorld *world, TrComponent *component) {
    (void)world;
    tr_model_check_morphs((const TrModelComponent *)component);
}

static void forget_carriers(TrEngine *engine) {
    tr_model_system_of(engine)->carriers.current = false;
}

static void tape(TrEngine *engine, TrTape *tape) {
    if (tape->reading) {
        forget_carriers(engine);
    }
}

static void destroy(TrEngine *engine) {
    TrModelSystem *system = tr_model_system_of(engine);
    tr_bitset_free(&system->resting);
    tr_bitset_free(&system->unsettled);
    tr_fittings_free(&system->fittings);
    free(system->carriers.by_slot.items);
}

const TrSystem tr_model_system = {
    .name = "model",
    .size = sizeof(TrModelSystem),
    .destroy = destroy,
    .level_cleared = forget_carriers,
    .component = tr_class(TrModelComponent),
    .component_joined = component_joined,
    .check_component = check_component,
    .tape = tape,
    .validate = tr_models_validate,
};
