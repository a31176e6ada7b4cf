// Queries about a place: what is near it, and what a shape or an actor intersects.
#include "geometry/apart.h"
#include "systems/collision/bodies.h"
#include "systems/collision/marks.h"
#include "systems/collision/rules.h"
#include "world/component.h"
#include "world/engine.h"

static void keep_found(void *context, uint32_t id) {
    TrCollision *collision = context;
    TR_PREFETCH(&collision->bodies.items[id]);
    TR_PREFETCH(&collision->bodies.items[id].solid.axes[2].z);
    TR_PREFETCH(&collision->bodies.items[id].watch);
    TR_PUSH(collision->found, id);
}

static void drop_apart(TrCollision *collision, const TrSolid *solid) {
    TrBodyIds *found = &collision->found;
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        uint32_t id = found->items[i];
        found->items[kept] = id;
        kept += !tr_solids_plainly_apart(solid, &collision->bodies.items[id].solid);
    }
    found->count = kept;
}

// Fills `found`, in no order, leaving out those that plainly miss `solid` if there is one.
// Each step asks for the memory of the next, so that the misses overlap.
static void find_bodies(TrCollision *collision, TrIndexItemKinds kinds, TrBounds bounds, const TrSolid *solid,
                        const TrQueryFilter *filter) {
    TrBodyIds *found = &collision->found;
    found->count = 0;
    tr_index_search(&collision->index, kinds, bounds, keep_found, collision);
    if (solid) {
        drop_apart(collision, solid);
    }
    for (size_t i = 0; i < found->count; i++) {
        const TrBody *body = &collision->bodies.items[found->items[i]];
        TR_PREFETCH(&body->collider->alive);
        TR_PREFETCH(&body->collider->enabled);
        TR_PREFETCH(&body->actor->tr_order);
        if (!body->settled) { // what marking it reads
            TR_PREFETCH(&body->actor->transform);
            TR_PREFETCH(&body->collider->shape.capsule);
            TR_PREFETCH(&collision->movers.items[body->watch]);
            TR_PREFETCH(&collision->movers.items[body->watch].stance.shape);
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        found->items[kept] = found->items[i];
        kept += tr_filter_passes(filter, collision->bodies.items[found->items[i]].collider);
    }
    found->count = kept;
}

static void rank(TrCollision *collision, const TrColliderComponent *found, const TrColliderComponent *own) {
    TR_PUSH(collision->order.ranks, (TrRank){{found->actor->tr_order, found->tr_order, own ? own->tr_order : 0, 0}});
}

TrNearColliders tr_colliders_near(TrWorld *world, TrBounds bounds, const TrQueryFilter *filter) {
    TrCollision *collision = tr_collision_of(world);
    find_bodies(collision, tr_marks_prepare(world, filter), bounds, NULL, filter);
    const TrBodyIds *found = &collision->found;
    collision->order.ranks.count = 0;
    for (size_t i = 0; i < found->count; i++) {
        rank(collision, collision->bodies.items[found->items[i]].collider, NULL);
    }
    tr_order_sort(&collision->order);
    TR_RESERVE(collision->near, found->count);
    for (size_t i = 0; i < found->count; i++) {
        const TrBody *body = &collision->bodies.items[found->items[tr_order_at(&collision->order, i)]];
        collision->near.items[i] = (TrNearCollider){body->collider, body->solid, tr_body_bounds(body)};
    }
    return (TrNearColliders){collision->near.items, found->count};
}

static TrIndexItemKinds start_contacts(TrWorld *world, const TrQueryFilter *filter) {
    tr_collision_of(world)->contacts.count = tr_collision_of(world)->order.ranks.count = 0;
    return tr_marks_prepare(world, filter);
}

// `own` is the collider that the solid stands for, or NULL. Its pairs are tested as the pass tests them.
static void add_contacts(TrCollision *collision, TrIndexItemKinds kinds, const TrSolid *solid, TrColliderComponent *own,
                         const TrQueryFilter *filter) {
    find_bodies(collision, kinds, tr_solid_bounds(solid), solid, filter);
    for (size_t i = 0; i < collision->found.count; i++) {
        const TrBody *other = &collision->bodies.items[collision->found.items[i]];
        if (own && own->actor == other->actor) {
            continue;
        }
        bool own_first = !own || own->actor->id < other->actor->id;
        TrPair pair = {.a = own_first ? own : other->collider, .b = own_first ? other->collider : own};
        if (tr_solids_intersect(own_first ? solid : &other->solid, own_first ? &other->solid : solid,
                                &pair.penetration)) {
            TR_PUSH(collision->contacts, own_first ? tr_contact_of_a(&pair) : tr_contact_of_b(&pair));
            rank(collision, other->collider, own);
        }
    }
}

static size_t give_contacts(TrWorld *world, TrContact *contacts, size_t capacity) {
    TrCollision *collision = tr_collision_of(world);
    tr_order_sort(&collision->order);
    for (size_t i = 0; contacts && i < capacity && i < collision->contacts.count; i++) {
        contacts[i] = collision->contacts.items[tr_order_at(&collision->order, i)];
        TR_REACH(world, contacts[i].other);
    }
    return collision->contacts.count;
}

size_t tr_actor_overlaps_(const TrActor *actor, TrContact *contacts, size_t capacity, const TrQueryFilter *filter) {
    if (!actor || !actor->alive || !actor->world || !tr_filter_check(actor->world, filter)) {
        return 0;
    }
    TrCollision *collision = tr_collision_of(actor->world);
    TR_REACH(actor->world, actor);
    TrIndexItemKinds kinds = start_contacts(actor->world, filter);
    TR_EACH_STORED_COMPONENT(component, actor) {
        TrColliderComponent *own = tr_cast(TrColliderComponent, component);
        TrSolid solid;
        if (own && tr_collider_is_on(own) && tr_collider_solid(own, &solid)) {
            add_contacts(collision, kinds, &solid, own, filter);
        }
    }
    return give_contacts(actor->world, contacts, capacity);
}

size_t tr_world_overlaps_(TrWorld *world, TrShape shape, vec3s position, versors rotation, TrContact *contacts,
                          size_t capacity, const TrQueryFilter *filter) {
    if (!world || !tr_filter_check(world, filter)) {
        return 0;
    }
    TrCollision *collision = tr_collision_of(world);
    TrSharedMesh *mesh = tr_shape_has_triangles(&shape) ? tr_shape_mesh(world, &shape, NULL) : NULL;
    TrSolid solid;
    TrIndexItemKinds kinds = start_contacts(world, filter);
    if (tr_shape_solid(&shape, mesh, &(TrTransform){position, rotation, {{1, 1, 1}}}, &solid)) {
        add_contacts(collision, kinds, &solid, NULL, filter);
    }
    tr_meshes_release(&collision->meshes, mesh);
    return give_contacts(world, contacts, capacity);
}
