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

// All its state lies in its components.
const TrSystem tr_model_system = {
    .name = "model", .component = tr_class(TrModelComponent), .check_component = check_component};
