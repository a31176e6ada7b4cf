#include "world/system.h"

#include "base/check.h"
#include "object/value.h"
#include "world/engine.h"

void tr_systems_add(TrSystems *systems, const TrSystem *system) {
    TR_CHECK(systems->count < TR_MAX_SYSTEMS && (!system->state || system->state->size <= system->size));
    TrSystemEntry entry = {system, tr_alloc_zeroed(1, system->size), systems->count++};
    if (system->state) {
        tr_value_unshare_lists(system->state, memcpy(entry.data, system->state->defaults, system->state->size));
    }
    if (system->component_joined || system->component_left || system->component_ending) {
        systems->told_of_components |= 1U << entry.number;
    }
    systems->list[entry.number] = systems->by_address[tr_system_place(systems, system)] = entry;
}

void tr_systems_destroy(TrEngine *engine) {
    for (uint32_t number = engine->systems.count; number-- > 0;) {
        TrSystemEntry entry = engine->systems.list[number];
        if (entry.system->destroy) {
            entry.system->destroy(engine);
        }
        if (entry.system->state) {
            tr_value_free(entry.system->state, entry.data);
        }
        free(entry.data);
    }
}

uint32_t tr_systems_caring_for(const TrSystems *systems, const TrClass *type) {
    uint32_t mask = 0;
    for (uint32_t number = 0; number < systems->count; number++) {
        mask |= (uint32_t)tr_class_is(type, systems->list[number].system->component) << number;
    }
    return mask;
}

uint32_t tr_state_part_count(const TrEngine *engine) {
    return TR_KERNEL_PARTS + engine->systems.count;
}

TrStatePart tr_state_part(const TrEngine *engine, uint32_t number) {
    if (number == TR_ENGINE_PART) {
        return (TrStatePart){"engine", &tr_type_TrEngineState, (void *)&engine->state, NULL};
    }
    if (number == TR_WORLD_PART) {
        return (TrStatePart){"world", &tr_type_TrWorldState, (void *)&engine->world.state, NULL};
    }
    const TrSystemEntry *entry = &engine->systems.list[number - TR_KERNEL_PARTS];
    return (TrStatePart){entry->system->name, entry->system->state, entry->data, entry->system};
}

TrStatePart tr_state_part_gathered(const TrEngine *engine, uint32_t number) {
    TrStatePart part = tr_state_part(engine, number);
    if (part.system && part.system->gather) {
        part.system->gather((TrEngine *)engine);
    }
    return part;
}
