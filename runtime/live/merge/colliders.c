#include "live/merge/colliders.h"

#include "object/value.h"

#include <troupe/troupe.h>

static bool is_in_fixed_class(const TrColliderComponent *collider) {
    const TrClass *owner = collider->actor->tr_class;
    return owner->flags & TR_CLASS_FIXED && collider->tr_order <= owner->component_count;
}

bool tr_merge_collider(const TrObject *old, TrObject *object, const void *baseline) {
    const TrColliderComponent *was = tr_cast(TrColliderComponent, old), *written = baseline;
    TrColliderComponent *collider = tr_cast(TrColliderComponent, object);
    if (!collider) {
        return false;
    }
    bool was_fixed = was && is_in_fixed_class(was), is_unfitted = was && was->fits_mesh && !collider->fits_mesh;
    if (was_fixed != is_in_fixed_class(collider)) {
        collider->fixed = !was_fixed || written->fixed;
    }
    if (is_unfitted) {
        tr_value_assign_(&tr_type_TrShape, &collider->shape, &written->shape);
        collider->offset = written->offset;
    }
    return !was || is_unfitted || was_fixed != is_in_fixed_class(collider);
}
