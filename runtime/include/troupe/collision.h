// Colliders' answers, and questions about what is where. Queries see colliders as they stand at the call.
#ifndef TR_COLLISION_H
#define TR_COLLISION_H

#include <troupe/actor.h>

/// What an actor's hit, overlap_begin and overlap_end are told, and what an overlap query finds.
struct TrContact {
    TrActor *other;
    TrColliderComponent *collider; ///< The actor's own; NULL for a shape at a pose.
    TrColliderComponent *other_collider;
    vec3s normal; ///< Points away from the other actor: moving by normal times depth separates them.
    float depth;
    vec3s point;
};

/// Where a ray or a sweep meets a collider.
typedef struct TrQueryHit {
    TrActor *actor; ///< NULL for a miss.
    TrColliderComponent *collider;
    float distance; ///< Along the ray, or the sweep's move.
    vec3s point;
    vec3s normal; ///< Of the surface met. A ray that starts inside gets the reverse of its direction.
    bool started_inside;
    float depth; ///< For a sweep that starts inside: how far along the normal it must go to get out.
} TrQueryHit;

/// Sets, or gives, the collider's TrResponse to one channel.
#define tr_collider_set_response(collider, channel, response) \
    tr_collider_set_response_(TR_UP_(TrColliderComponent, collider), channel, response)
#define tr_collider_response(collider, channel) \
    tr_collider_response_(TR_UP_CONST_(TrColliderComponent, collider), channel)

/// Makes the collider pass through one actor, in place of any earlier one. NULL is none.
#define tr_collider_ignore(collider, actor) \
    tr_collider_ignore_(TR_UP_(TrColliderComponent, collider), TR_UP_CONST_(TrActor, actor))

/// Makes the engine read the collider again. Call it after changing a mesh's vertices, or the pose, shape or `fixed` of
/// one that was fixed. A change without it is an error within 64 frames.
#define tr_collider_refresh(collider) tr_collider_refresh_(TR_UP_(TrColliderComponent, collider))

/// Gives the collider the shape and offset that a MeshComponent has now, and refreshes it.
#define tr_collider_fit_mesh(collider, mesh) \
    tr_collider_fit_mesh_(TR_UP_(TrColliderComponent, collider), TR_UP_CONST_(TrMeshComponent, mesh))

/// Shapes, for a query or a collider's `shape`. A capsule's height is that of the cylinder between its caps.
static inline TrShape tr_box(vec3s size) {
    return (TrShape){.kind = TR_SHAPE_BOX, .box.size = size};
}

static inline TrShape tr_sphere(float radius) {
    return (TrShape){.kind = TR_SHAPE_SPHERE, .sphere.radius = radius};
}

static inline TrShape tr_capsule(float radius, float height) {
    return (TrShape){.kind = TR_SHAPE_CAPSULE, .capsule = {radius, height}};
}

/// Some channels, as tr_channels gives them.
typedef struct TrChannels {
    const TrChannel *items;
    size_t count;
} TrChannels;

/// One or more channels: `tr_channels(CHANNEL_WALL, CHANNEL_SHIP)`.
#define tr_channels(...) \
    ((TrChannels){(const TrChannel[]){__VA_ARGS__}, sizeof((const TrChannel[]){__VA_ARGS__}) / sizeof(TrChannel)})

/// Some actors, as tr_actors gives them.
typedef struct TrActors {
    const TrActor *const *items;
    size_t count;
} TrActors;

/// From one to eight actors of any class, or NULL: `tr_actors(self, self->owner)`. For more, fill in a TrActors.
#define tr_actors(...) \
    TR_ACTORS_(TR_ACTOR_PLACES_(__VA_ARGS__, TR_NONE_LEFT_), __VA_ARGS__, NULL, NULL, NULL, NULL, NULL, NULL, NULL, )

/// The named options of every query. With none, it meets every collider.
typedef struct TrQueryFilter {
    TrChannels channels;             ///< Only colliders on these, if there are any.
    const TrColliderComponent *like; ///< Only colliders that this one would pair with.
    bool blocking;                   ///< Needs `like`: only those that it would be blocked by.
    TrActors ignore;                 ///< None of these actors' colliders.
} TrQueryFilter;

// A query that fills an array gives how many there are in all, which may exceed `capacity`; it keeps the first.
// Overlaps come in spawn order, then attachment order, which also breaks ties in distance.

/// `size_t tr_actor_overlaps(actor, TrContact *contacts, capacity, filter...)`: what its colliders intersect.
#define tr_actor_overlaps(...) TR_ACTOR_OVERLAPS_(__VA_ARGS__, )

/// `size_t tr_world_overlaps(world, shape, position, rotation, TrContact *contacts, capacity, filter...)`
#define tr_world_overlaps(...) TR_WORLD_OVERLAPS_(__VA_ARGS__, )

/// `TrQueryHit tr_world_raycast(world, origin, direction, distance, filter...)`: the nearest hit. The direction may
/// have any length, and the distance may be INFINITY. A ray with no direction, or that is not finite, meets nothing.
#define tr_world_raycast(...) TR_WORLD_RAYCAST_(__VA_ARGS__, )

/// `size_t tr_world_raycast_all(world, origin, direction, distance, TrQueryHit *hits, capacity, filter...)`: the first
/// hit on each collider, by distance.
#define tr_world_raycast_all(...) TR_WORLD_RAYCAST_ALL_(__VA_ARGS__, )

/// `size_t tr_world_raycast_batch(world, const TrRay *rays, count, distance, TrQueryHit *hits, filter...)`: the nearest
/// hit of each ray. It is quicker than a call for each, since it checks only once for colliders that have moved. Gives
/// how many rays hit.
#define tr_world_raycast_batch(...) TR_WORLD_RAYCAST_BATCH_(__VA_ARGS__, )

/// `TrQueryHit tr_world_sweep(world, shape, position, rotation, move, filter...)`: the first thing that a box, sphere
/// or capsule would meet. One that only touches a collider, and moves away from it or along it, does not hit it.
#define tr_world_sweep(...) TR_WORLD_SWEEP_(__VA_ARGS__, )

#define TR_ONE_(actor) TR_UP_CONST_(TrActor, actor)
#define TR_AT_MOST_EIGHT_(a, b, c, d, e, f, g, h, ninth, ...)                          \
    sizeof(struct {                                                                    \
        _Static_assert(_Generic(ninth, char : 1, default : 0),                         \
                       "tr_actors takes eight at most: for more, fill in a TrActors"); \
        char places[8];                                                                \
    })
#define TR_NONE_LEFT_ (char)0, (char)0, (char)0, (char)0, (char)0, (char)0, (char)0, (char)0
#define TR_ACTOR_PLACES_(...) TR_AT_MOST_EIGHT_(__VA_ARGS__, )
#define TR_ACTORS_(count, a, b, c, d, e, f, g, h, ...)                                                           \
    ((TrActors){(const TrActor *const[]){TR_ONE_(a), TR_ONE_(b), TR_ONE_(c), TR_ONE_(d), TR_ONE_(e), TR_ONE_(f), \
                                         TR_ONE_(g), TR_ONE_(h)},                                                \
                count})
#define TR_FILTER_(...) (&(const TrQueryFilter){.blocking = false, __VA_ARGS__})
#define TR_ACTOR_OVERLAPS_(actor, contacts, capacity, ...) \
    TR_NAMED_CALL_(tr_actor_overlaps_(TR_ONE_(actor), contacts, capacity, TR_FILTER_(__VA_ARGS__)))
#define TR_WORLD_OVERLAPS_(world, shape, position, rotation, contacts, capacity, ...) \
    TR_NAMED_CALL_(tr_world_overlaps_(world, shape, position, rotation, contacts, capacity, TR_FILTER_(__VA_ARGS__)))
#define TR_WORLD_RAYCAST_(world, origin, direction, distance, ...) \
    TR_NAMED_CALL_(tr_world_raycast_(world, origin, direction, distance, TR_FILTER_(__VA_ARGS__)))
#define TR_WORLD_RAYCAST_ALL_(world, origin, direction, distance, hits, capacity, ...) \
    TR_NAMED_CALL_(tr_world_raycast_all_(world, origin, direction, distance, hits, capacity, TR_FILTER_(__VA_ARGS__)))
#define TR_WORLD_RAYCAST_BATCH_(world, rays, count, distance, hits, ...) \
    TR_NAMED_CALL_(tr_world_raycast_batch_(world, rays, count, distance, hits, TR_FILTER_(__VA_ARGS__)))
#define TR_WORLD_SWEEP_(world, shape, position, rotation, move, ...) \
    TR_NAMED_CALL_(tr_world_sweep_(world, shape, position, rotation, move, TR_FILTER_(__VA_ARGS__)))

void tr_collider_set_response_(TrColliderComponent *collider, TrChannel channel, TrResponse response);
TrResponse tr_collider_response_(const TrColliderComponent *collider, TrChannel channel);
void tr_collider_ignore_(TrColliderComponent *collider, const TrActor *actor);
void tr_collider_refresh_(TrColliderComponent *collider);
void tr_collider_fit_mesh_(TrColliderComponent *collider, const TrMeshComponent *mesh);
size_t tr_actor_overlaps_(const TrActor *actor, TrContact *contacts, size_t capacity, const TrQueryFilter *filter);
size_t tr_world_overlaps_(TrWorld *world, TrShape shape, vec3s position, versors rotation, TrContact *contacts,
                          size_t capacity, const TrQueryFilter *filter);
TrQueryHit tr_world_raycast_(TrWorld *world, vec3s origin, vec3s direction, float distance,
                             const TrQueryFilter *filter);
size_t tr_world_raycast_all_(TrWorld *world, vec3s origin, vec3s direction, float distance, TrQueryHit *hits,
                             size_t capacity, const TrQueryFilter *filter);
size_t tr_world_raycast_batch_(TrWorld *world, const TrRay *rays, size_t count, float distance, TrQueryHit *hits,
                               const TrQueryFilter *filter);
TrQueryHit tr_world_sweep_(TrWorld *world, TrShape shape, vec3s position, versors rotation, vec3s move,
                           const TrQueryFilter *filter);

#endif
