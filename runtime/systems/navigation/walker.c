// Reads a walker from an actor or a class.
#include "systems/character/move.h"
#include "systems/navigation/navigation.h"

TrWalker tr_walker_from(const TrActor *actor, const TrCharacterComponent *character,
                        const TrColliderComponent *capsule) {
    vec3s scale = glms_vec3_abs(glms_vec3_mul(actor->transform.scale, capsule->offset.scale));
    float radius = capsule->shape.capsule.radius * glms_vec3_max(scale) + character->skin;
    return (TrWalker){radius,
                      capsule->shape.capsule.height * scale.y + 2 * radius,
                      character->step_height,
                      character->slope_limit,
                      capsule->channel,
                      capsule->responses.block};
}

TrWalker tr_actor_walker_(const TrActor *actor) {
    const TrCharacterComponent *character = actor ? tr_character_of(actor) : NULL;
    const TrColliderComponent *capsule = character ? tr_character_capsule(character) : NULL;
    return capsule ? tr_walker_from(actor, character, capsule) : (TrWalker){0};
}

TrWalker tr_walker_of_class(const TrClass *type) {
    const TrCharacterComponent *character = NULL;
    const TrColliderComponent *capsule = NULL;
    for (uint32_t i = 0; type && type->defaults && i < type->component_count; i++) {
        const TrComponentSlot *slot = &type->components[i];
        const void *component = (const char *)type->defaults + slot->offset;
        if (!character && tr_class_is(slot->type, tr_class(TrCharacterComponent))) {
            character = component;
        } else if (!capsule && tr_class_is(slot->type, tr_class(TrColliderComponent)) &&
                   ((const TrColliderComponent *)component)->shape.kind == TR_SHAPE_CAPSULE) {
            capsule = component;
        }
    }
    return character && capsule ? tr_walker_from(type->defaults, character, capsule) : (TrWalker){0};
}
