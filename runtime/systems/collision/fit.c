// Colliders that take their shape from a mesh component.
#include "systems/collision/collision.h"

#include "world/component.h"
#include "world/fixed.h"

#include <math.h>

enum { CYLINDER_SIDES = 32 }; // as it is drawn

static void add_triangle(TrShape *shape, uint32_t a, uint32_t b, uint32_t c) {
    tr_list_push(&shape->mesh.indices, a);
    tr_list_push(&shape->mesh.indices, b);
    tr_list_push(&shape->mesh.indices, c);
}

static void add_plane(TrShape *shape, vec2s size) {
    for (int corner = 0; corner < 4; corner++) {
        vec3s position = tr_vec3(size.x / (corner & 1 ? 2 : -2), size.y / (corner & 2 ? 2 : -2), 0);
        tr_list_push(&shape->mesh.positions, position);
    }
    add_triangle(shape, 0, 1, 2);
    add_triangle(shape, 2, 1, 3);
}

// The even corners are the bottom's, and the odd ones the top's.
static void add_cylinder(TrShape *shape, float radius, float height) {
    for (uint32_t side = 0; side < CYLINDER_SIDES; side++) {
        float angle = 2 * GLM_PIf * (float)side / CYLINDER_SIDES;
        vec3s corner = tr_vec3(radius * sinf(angle), -height / 2, radius * cosf(angle));
        tr_list_push(&shape->mesh.positions, corner);
        corner.y = height / 2;
        tr_list_push(&shape->mesh.positions, corner);
        uint32_t here = 2 * side, next = 2 * ((side + 1) % CYLINDER_SIDES);
        add_triangle(shape, here, next, here + 1);
        add_triangle(shape, here + 1, next, next + 1);
        if (here && next) {
            add_triangle(shape, 0, next, here);
            add_triangle(shape, 1, here + 1, next + 1);
        }
    }
}

static void fit(TrColliderComponent *collider, const TrMeshComponent *mesh) {
    const TrGeometry *drawn = &mesh->geometry;
    TrShape *shape = &collider->shape;
    tr_actor_thaw(collider->actor);
    collider->offset = mesh->offset;
    shape->kind = TR_SHAPE_MESH;
    tr_list_clear(&shape->mesh.positions);
    tr_list_clear(&shape->mesh.indices);
    switch (drawn->kind) {
    case TR_GEOMETRY_BOX:
        shape->kind = TR_SHAPE_BOX;
        shape->box.size = drawn->box.size;
        break;
    case TR_GEOMETRY_SPHERE:
        shape->kind = TR_SHAPE_SPHERE;
        shape->sphere.radius = drawn->sphere.radius;
        break;
    case TR_GEOMETRY_CAPSULE:
        shape->kind = TR_SHAPE_CAPSULE;
        shape->capsule.radius = drawn->capsule.radius;
        shape->capsule.height = drawn->capsule.height;
        break;
    case TR_GEOMETRY_CYLINDER:
        add_cylinder(shape, drawn->cylinder.radius, drawn->cylinder.height);
        break;
    case TR_GEOMETRY_PLANE:
        add_plane(shape, drawn->plane.size);
        break;
    case TR_GEOMETRY_CUSTOM:
        tr_list_copy(&shape->mesh.positions, &drawn->custom.positions);
        tr_list_copy(&shape->mesh.indices, &drawn->custom.indices);
        break;
    }
}

// The first collider that fits a mesh takes the first, the second the second, and any that are left over the last.
static const TrMeshComponent *mesh_for(const TrColliderComponent *collider) {
    uint32_t earlier = 0;
    TR_EACH_STORED_COMPONENT(component, collider->actor) {
        const TrColliderComponent *other = tr_cast(TrColliderComponent, component);
        earlier += other && other->fits_mesh && other->tr_order < collider->tr_order;
    }
    const TrMeshComponent *found = NULL;
    TR_EACH_STORED_COMPONENT(component, collider->actor) {
        const TrMeshComponent *mesh = tr_cast(TrMeshComponent, component);
        found = mesh ? mesh : found;
        if (mesh && !earlier--) {
            break;
        }
    }
    return found;
}

void tr_collider_fit_own_mesh(TrColliderComponent *collider) {
    const TrMeshComponent *mesh = mesh_for(collider);
    if (mesh) {
        fit(collider, mesh);
    } else {
        tr_fail(collider, "a collider with fits_mesh needs a MeshComponent, and %s has none",
                collider->actor->tr_class->name.text);
    }
}

void tr_collider_fit_mesh_(TrColliderComponent *collider, const TrMeshComponent *mesh) {
    if (collider && collider->alive && mesh) {
        fit(collider, mesh);
        collider->fits_mesh = false;
        tr_collider_refresh_(collider);
    }
}
