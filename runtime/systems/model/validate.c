#include "systems/model/model.h"
#include "world/component.h"
#include "world/fixed.h"

void tr_models_validate(const TrEngine *engine) {
    const TrWorld *world = &engine->world;
    const TrModelSystem *system = tr_model_system_of(engine);
    const TrBitset *modelled = tr_system_actors(world, &tr_model_system);
    for (uint32_t row = 0; tr_bitset_gather(modelled, row, &row, 1); row++) {
        const TrActor *actor = world->actors.rows.items[row];
        // Its models are not checked: if one has woken, that is the game's error.
        if (system->resting_version == tr_frozen_version(world) && tr_bitset_has(&system->resting, row)) {
            TR_CHECK(tr_bitset_has(world->actors.frozen, row));
        }
        TR_EACH_STORED_COMPONENT(component, actor) {
            const TrModelComponent *model = tr_cast(TrModelComponent, component);
            if (model && model->alive && !(model->tr_flags & TR_FLAG_DETACHED)) {
                TR_CHECK(!model->tr_riders.count || tr_carriers_know(model));
            }
        }
    }
}
