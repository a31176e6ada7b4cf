extern "C" {
#include "bullet.h"
}

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>

#include <memory>

static btVector3 vector_of(const float v[3]) {
    return btVector3(v[0], v[1], v[2]);
}

static btTransform pose_of(const Figure *figure) {
    const float *q = figure->rotation;
    return btTransform(btQuaternion(q[0], q[1], q[2], q[3]).normalized(), vector_of(figure->position));
}

static std::unique_ptr<btConvexShape> shape_of(const Figure *figure) {
    std::unique_ptr<btConvexShape> shape;
    if (figure->kind == SPHERE) {
        shape.reset(new btSphereShape(figure->radius));
    } else if (figure->kind == CAPSULE) {
        shape.reset(new btCapsuleShape(figure->radius, figure->height));
    } else if (figure->kind == BOX) {
        shape.reset(new btBoxShape(vector_of(figure->size) / 2));
        shape->setMargin(0);
    } else {
        const float(*corners)[3] = figure->corners;
        shape.reset(new btTriangleShape(vector_of(corners[0]), vector_of(corners[1]), vector_of(corners[2])));
        shape->setMargin(0);
    }
    return shape;
}

static btVector3 farthest(const btConvexShape *shape, const btTransform &pose, const btVector3 &direction) {
    return pose * shape->localGetSupportingVertexWithoutMargin(direction * pose.getBasis());
}

// Bullet holds a radius as a margin. Without margins every shape is a polytope, on which GJK and EPA are exact.
// From some starts they stop a corner short, so an answer counts once the shapes' extents along it bear it out.
double bullet_gap(const Figure *a, const Figure *b) {
    auto first = shape_of(a), second = shape_of(b);
    btTransform first_pose = pose_of(a), second_pose = pose_of(b);
    double radii = first->getMargin() + second->getMargin();
    for (int attempt = 1; attempt <= 64; attempt++) {
        btVector3 guess(btSin(attempt), btSin(2.3 * attempt), btCos(3.7 * attempt));
        btGjkEpaSolver2::sResults found;
        if (!btGjkEpaSolver2::Distance(first.get(), first_pose, second.get(), second_pose, guess, found) &&
            !btGjkEpaSolver2::Penetration(first.get(), first_pose, second.get(), second_pose, guess, found, false)) {
            continue;
        }
        btVector3 normal = first_pose.getBasis() * found.normal;
        btVector3 across = farthest(first.get(), first_pose, -normal) - farthest(second.get(), second_pose, normal);
        if (btFabs(found.distance) < 1e-6 || btFabs(across.dot(normal) - found.distance) < 1e-6) {
            return found.distance - radii;
        }
    }
    return -radii; // with neither a distance nor a depth, the polytopes touch
}
