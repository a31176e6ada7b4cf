// Reads a walker from an actor or a class.
#include "systems/character/move.h"
#include "systems/navigation/navigation.h"

typedef struct Capsule {
    float radius, height;
    vec3s scale;
} Capsule;

static TrWalker walker_with(const TrActor *actor, const TrCharacterComponent *character,
                            const TrColliderComponent *capsule, Capsule size) {
    vec3s scale = glms_vec3_abs(glms_vec3_mul(actor->transform.scale, size.scale));
    float radius = size.radius * glms_vec3_max(scale) + character->skin;
    return (TrWalker){radius,
                      size.height * scale.y + 2 * radius,
                      character->step_height,
                      character->slope_limit,
                      capsule->channel,
                      capsule->responses.block};
}

TrWalker tr_walker_from(const TrActor *actor, const TrCharacterComponent *character,
                        const TrColliderComponent *capsule) {
    Capsule size = {capsule->shape.capsule.radius, capsule->shape.capsule.height, capsule->offset.scale};
    return walker_with(actor, character, capsule, size);
}

TrWalker tr_actor_walker_(const TrActor *actor) {
    const TrCharacterComponent *character = actor ? tr_character_of(actor) : NULL;
    const TrColliderComponent *capsule = character ? tr_character_capsule(character) : NULL;
    return capsule ? tr_walker_from(actor, character, capsule) : (TrWalker){0};
}

// The n-th of a class's components of a kind, or else the last, as its defaults have it.
static const void *default_component(const TrClass *type, const TrClass *kind, uint32_t n) {
    const void *found = NULL;
    for (uint32_t i = 0, seen = 0; i < type->component_count && seen <= n; i++) {
        if (tr_class_is(type->components[i].type, kind)) {
            found = (const char *)type->defaults + type->components[i].offset;
            seen++;
        }
    }
    return found;
}

TrWalker tr_walker_of_class(const TrClass *type) {
    const TrCharacterComponent *character =
        type && type->defaults ? default_component(type, tr_class(TrCharacterComponent), 0) : NULL;
    for (uint32_t i = 0, fitted = 0; character && i < type->component_count; i++) {
        const TrComponentSlot *slot = &type->components[i];
        if (!tr_class_is(slot->type, tr_class(TrColliderComponent))) {
            continue;
        }
        const TrColliderComponent *collider = (const void *)((const char *)type->defaults + slot->offset);
        const TrMeshComponent *mesh =
            collider->fits_mesh ? default_component(type, tr_class(TrMeshComponent), fitted++) : NULL;
        if (mesh && mesh->geometry.kind == TR_GEOMETRY_CAPSULE) {
            Capsule size = {mesh->geometry.capsule.radius, mesh->geometry.capsule.height, mesh->offset.scale};
            return walker_with(type->defaults, character, collider, size);
        }
        if (!mesh && collider->shape.kind == TR_SHAPE_CAPSULE) {
            return tr_walker_from(type->defaults, character, collider);
        }
    }
    return (TrWalker){0};
}
