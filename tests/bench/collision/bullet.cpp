// Bullet's side of the collision workloads. Its broad phase finds pairs at each move, or, deferred, once a pass.
#include "scene.h"

#include <btBulletCollisionCommon.h>

#include <memory>
#include <vector>

namespace {

// Pools that hold every pair, so that none is allocated.
btDefaultCollisionConstructionInfo large_pools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = info.m_defaultMaxCollisionAlgorithmPoolSize = 1 << 16;
    return info;
}

struct Game {
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    btAlignedObjectArray<btCollisionObject> objects;
    std::vector<SceneRay> rays;
    btDefaultCollisionConfiguration configuration{large_pools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};
};

// Never freed: Bullet takes each object out by a scan of all pairs, which would outlast the round.
Game *game;

struct NearestOther : btCollisionWorld::ClosestRayResultCallback {
    using ClosestRayResultCallback::ClosestRayResultCallback;
    const btCollisionObject *caster = nullptr;

    bool needsCollision(btBroadphaseProxy *proxy) const override {
        return proxy->m_clientObject != caster;
    }
};

btVector3 vector(const float v[3]) {
    return {v[0], v[1], v[2]};
}

std::unique_ptr<btCollisionShape> shape_of(const SceneBody &body) {
    if (body.shape == SCENE_BOX) {
        return std::make_unique<btBoxShape>(vector(body.size));
    }
    if (body.shape == SCENE_SPHERE) {
        return std::make_unique<btSphereShape>(body.size[0]);
    }
    return std::make_unique<btCapsuleShape>(body.size[0], 2 * body.size[1]);
}

bool intersects(const btPersistentManifold &manifold) {
    for (int i = 0; i < manifold.getNumContacts(); i++) {
        if (manifold.getContactPoint(i).getDistance() < 0) {
            return true;
        }
    }
    return false;
}

int cast(const btCollisionObject *caster, const float origin[3], const float direction[3]) {
    const btVector3 from = vector(origin);
    const btVector3 to = from + SCENE_RAY_LENGTH * vector(direction);
    NearestOther nearest(from, to);
    nearest.caster = caster;
    game->world.rayTest(from, to, nearest);
    return nearest.hasHit() ? 1 : 0;
}

} // namespace

void side_open(bool other_mode, int body_count, const SceneRay *rays, int ray_count) {
    game = new Game;
    game->broadphase.m_deferedcollide = other_mode;
    game->world.setForceUpdateAllAabbs(false);
    game->objects.reserve(body_count);
    game->rays.assign(rays, rays + ray_count);
}

void side_add(const SceneBody *body) {
    const float *turn = body->rotation;
    btCollisionObject &object = game->objects.expand();
    object.setCollisionShape(game->shapes.emplace_back(shape_of(*body)).get());
    object.setWorldTransform(btTransform({turn[0], turn[1], turn[2], turn[3]}, vector(body->position)));
    if (body->fixed) {
        object.setActivationState(ISLAND_SLEEPING);
        game->world.addCollisionObject(&object, btBroadphaseProxy::StaticFilter, ~btBroadphaseProxy::StaticFilter);
    } else {
        object.setCollisionFlags(0);
        game->world.addCollisionObject(&object);
    }
}

void side_move(int body, const float position[3]) {
    game->objects[body].getWorldTransform().setOrigin(vector(position));
}

int side_pass() {
    game->world.performDiscreteCollisionDetection();
    int count = 0;
    for (int i = 0; i < game->dispatcher.getNumManifolds(); i++) {
        count += intersects(*game->dispatcher.getManifoldByIndexInternal(i)) ? 1 : 0;
    }
    return count;
}

int side_cast_all() {
    game->world.updateAabbs();
    int count = 0;
    for (const SceneRay &ray : game->rays) {
        count += cast(nullptr, ray.origin, ray.direction);
    }
    return count;
}

int side_cast_from(int body, const float origin[3], const float direction[3]) {
    game->world.updateSingleAabb(&game->objects[body]);
    return cast(&game->objects[body], origin, direction);
}

void side_close() {
}

int main(int argc, char **argv) {
    return scene_main(argc, argv);
}
