// Bullet's kinematic controller, with no dynamics to step. It sweeps against what its ghost overlaps, or, in the other
// mode, against the world.
#include "walkers.h"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

#include <deque>
#include <memory>
#include <vector>

namespace {

struct Walker {
    btPairCachingGhostObject ghost;
    std::unique_ptr<btKinematicCharacterController> controller;
    float heading[3] = {0, 0, 0};
};

struct Game {
    bool sweeps_world = false;
    btCapsuleShape capsule{WALKER_RADIUS, WALKER_TRUNK};
    btTriangleIndexVertexArray triangles;
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    std::deque<btCollisionObject> scenery;
    std::deque<Walker> walkers;
    btGhostPairCallback ghost_pairs;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};
};

// Never freed: Bullet takes each object out by a scan of all pairs, which would outlast the round.
Game *game;

btVector3 vector(const float v[3]) {
    return {v[0], v[1], v[2]};
}

void add_scenery(std::unique_ptr<btCollisionShape> shape, const btVector3 &centre) {
    btCollisionObject &object = game->scenery.emplace_back();
    object.setCollisionShape(game->shapes.emplace_back(std::move(shape)).get());
    object.getWorldTransform().setOrigin(centre);
    object.setActivationState(ISLAND_SLEEPING);
    game->world.addCollisionObject(&object, btBroadphaseProxy::StaticFilter, btBroadphaseProxy::CharacterFilter);
}

} // namespace

void side_open(bool other_mode) {
    game = new Game;
    game->sweeps_world = other_mode;
    game->world.setForceUpdateAllAabbs(false);
    game->broadphase.getOverlappingPairCache()->setInternalGhostPairCallback(&game->ghost_pairs);
}

void side_add_box(const float centre[3], const float size[3]) {
    add_scenery(std::make_unique<btBoxShape>(vector(size) / 2), vector(centre));
}

void side_add_mesh(const float *positions, uint32_t position_count, const uint32_t *indices, uint32_t index_count) {
    btIndexedMesh mesh;
    mesh.m_numVertices = static_cast<int>(position_count);
    mesh.m_vertexBase = reinterpret_cast<const unsigned char *>(positions);
    mesh.m_vertexStride = 3 * sizeof(float);
    mesh.m_numTriangles = static_cast<int>(index_count / 3);
    mesh.m_triangleIndexBase = reinterpret_cast<const unsigned char *>(indices);
    mesh.m_triangleIndexStride = 3 * sizeof(uint32_t);
    game->triangles.addIndexedMesh(mesh);
    add_scenery(std::make_unique<btBvhTriangleMeshShape>(&game->triangles, true), {0, 0, 0});
}

void side_add_walker(const float position[3], const float heading[3]) {
    Walker &walker = game->walkers.emplace_back();
    memcpy(walker.heading, heading, sizeof walker.heading);
    walker.ghost.setCollisionShape(&game->capsule);
    walker.ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    walker.controller = std::make_unique<btKinematicCharacterController>(&walker.ghost, &game->capsule,
                                                                         WALKER_STEP_HEIGHT, btVector3(0, 1, 0));
    walker.controller->setGravity({0, -WALKER_GRAVITY, 0});
    walker.controller->setUseGhostSweepTest(!game->sweeps_world);
    // Only now, since the controller turns its ghost when it is told which way is up.
    walker.ghost.setWorldTransform(btTransform(btQuaternion::getIdentity(), vector(position)));
    game->world.addCollisionObject(&walker.ghost, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::StaticFilter);
}

void side_position(int walker, float position[3]) {
    const btScalar *origin = game->walkers[walker].ghost.getWorldTransform().getOrigin();
    memcpy(position, origin, 3 * sizeof(float));
}

// Each controller brings its own bounds up to date, so the world need only drop the pairs that have parted.
void side_frame(void *) {
    for (Walker &walker : game->walkers) {
        walkers_steer(walker.ghost.getWorldTransform().getOrigin(), walker.heading);
        walker.controller->setWalkDirection(vector(walker.heading) * WALKER_FRAME);
        walker.controller->updateAction(&game->world, WALKER_FRAME);
    }
    game->world.computeOverlappingPairs();
}

int main(int argc, char **argv) {
    return walkers_main(argc, argv);
}
