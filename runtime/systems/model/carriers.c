#include "systems/model/carriers.h"

#include "object/handle.h"
#include "systems/model/model.h"
#include "world/component.h"

// For a rider whose model has no row, or that an edited save has put on several.
#define ANY_ROW UINT32_MAX

static bool is_current(const TrCarriers *carriers, const TrWorld *world) {
    return carriers->current && carriers->epoch == world->actors.epoch;
}

static uint32_t *entry_of(TrCarriers *carriers, const TrComponent *rider) {
    uint32_t slot = tr_handle_slot(rider->tr_handle);
    while (carriers->by_slot.count <= slot) {
        TR_PUSH(carriers->by_slot, 0);
    }
    return &carriers->by_slot.items[slot];
}

static uint32_t known_entry(const TrCarriers *carriers, const TrComponent *rider) {
    uint32_t slot = tr_handle_slot(rider->tr_handle);
    return slot < carriers->by_slot.count ? carriers->by_slot.items[slot] : 0;
}

static void note_riders(TrCarriers *carriers, const TrModelComponent *model, uint32_t row) {
    for (size_t i = 0; model && i < model->tr_riders.count; i++) {
        const TrComponent *rider = tr_model_rider(model, i);
        if (rider) {
            uint32_t *entry = entry_of(carriers, rider);
            *entry = *entry ? ANY_ROW : row + 1;
        }
    }
}

static TrCarriers *current_carriers(const TrWorld *world) {
    TrModelSystem *system = tr_model_system_of(world->engine);
    TrCarriers *carriers = &system->carriers;
    if (!is_current(carriers, world)) {
        carriers->by_slot.count = 0;
        carriers->epoch = world->actors.epoch;
        carriers->current = true;
        const TrBitset *modelled = tr_system_actors(world, &tr_model_system);
        for (uint32_t row = 0; tr_bitset_gather(modelled, row, &row, 1); row++) {
            system->actors_visited++;
            TR_EACH_STORED_COMPONENT(component, world->actors.rows.items[row]) {
                note_riders(carriers, tr_cast(TrModelComponent, component), row);
            }
        }
    }
    return carriers;
}

TrRowSpan tr_carriers_find(const TrComponent *rider) {
    uint32_t entry = known_entry(current_carriers(rider->world), rider);
    return entry == ANY_ROW ? (TrRowSpan){0, ANY_ROW} : (TrRowSpan){entry ? entry - 1 : 0, entry};
}

void tr_carriers_note(const TrModelComponent *model, const TrComponent *rider) {
    const TrActor *actor = model->actor;
    *entry_of(current_carriers(model->world), rider) = actor->tr_flags & TR_FLAG_JOINED ? actor->tr_order + 1 : ANY_ROW;
}

bool tr_carriers_know(const TrModelComponent *model) {
    const TrCarriers *carriers = &tr_model_system_of(model->world->engine)->carriers;
    for (size_t i = 0; is_current(carriers, model->world) && i < model->tr_riders.count; i++) {
        const TrComponent *rider = tr_model_rider(model, i);
        uint32_t entry = rider ? known_entry(carriers, rider) : ANY_ROW;
        if (entry != ANY_ROW && entry != model->actor->tr_order + 1) {
            return false;
        }
    }
    return true;
}
