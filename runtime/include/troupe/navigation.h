// Paths over the surface that a level's colliders make, and agents that follow them.
#ifndef TR_NAVIGATION_H
#define TR_NAVIGATION_H

#include <troupe/collision.h>

/// Who a path is for: its size, what it can climb, and what blocks it.
typedef struct TrWalker {
    float radius, height; ///< Of its whole capsule, skin included.
    float step_height, slope_limit;
    TrChannel channel;
    uint64_t blocked_by; ///< A bit for each channel that it answers with `block`.
} TrWalker;

/// The walker of a class that has a CharacterComponent and a capsule, from its defaults: `tr_walker(Enemy)`.
#define tr_walker(T) tr_walker_of_class(TR_CLASS_IN_(TrActor, T))

/// The same, for a `class<T>` value.
TrWalker tr_walker_of_class(const TrClass *type);

/// The walker of such an actor, as it is now.
#define tr_actor_walker(actor) tr_actor_walker_(TR_UP_CONST_(TrActor, actor))

/// The named options of a question about a way.
typedef struct TrNavOptions {
    float within;              ///< Getting this near to the goal, on the level, will do.
    TrShape obstacle;          ///< Answers as if this box, sphere or capsule were added. It must be given a size.
    vec3s obstacle_at;         ///< Its centre.
    versors obstacle_rotation; ///< Unturned if left out.
} TrNavOptions;

/// `size_t tr_nav_path(world, walker, from, to, vec3s *corners, capacity, options...)`: the corners of a path, both
/// ends included. Gives how many there are in all, and keeps the first that fit; 0 if there is no way.
#define tr_nav_path(...) TR_NAV_PATH_(__VA_ARGS__, )

/// `bool tr_nav_reaches(world, walker, from, to, options...)`: whether there is a way.
#define tr_nav_reaches(...) TR_NAV_REACHES_(__VA_ARGS__, )

/// Sets `nearest` to the nearest place where the walker can stand. False if there is none anywhere.
bool tr_nav_nearest(TrWorld *world, TrWalker walker, vec3s point, vec3s *nearest);

/// Sends an agent to a point, or after an actor, in place of any earlier goal; or stops it.
#define tr_agent_go(agent, destination) tr_agent_go_(TR_UP_(TrNavAgentComponent, agent), destination)
#define tr_agent_follow(agent, target) \
    tr_agent_follow_(TR_UP_(TrNavAgentComponent, agent), TR_UP_CONST_(TrActor, target))
#define tr_agent_stop(agent) tr_agent_follow_(TR_UP_(TrNavAgentComponent, agent), NULL)

#define TR_NAV_OPTIONS_(...) (&(const TrNavOptions){.within = 0, __VA_ARGS__})
#define TR_NAV_PATH_(world, walker, from, to, corners, capacity, ...) \
    TR_NAMED_CALL_(tr_nav_path_(world, walker, from, to, corners, capacity, TR_NAV_OPTIONS_(__VA_ARGS__)))
#define TR_NAV_REACHES_(world, walker, from, to, ...) \
    TR_NAMED_CALL_(tr_nav_reaches_(world, walker, from, to, TR_NAV_OPTIONS_(__VA_ARGS__)))

TrWalker tr_actor_walker_(const TrActor *actor);
size_t tr_nav_path_(TrWorld *world, TrWalker walker, vec3s from, vec3s to, vec3s *corners, size_t capacity,
                    const TrNavOptions *options);
bool tr_nav_reaches_(TrWorld *world, TrWalker walker, vec3s from, vec3s to, const TrNavOptions *options);
void tr_agent_go_(TrNavAgentComponent *agent, vec3s destination);
void tr_agent_follow_(TrNavAgentComponent *agent, const TrActor *target);
void tr_agent_steer_(void *agent, float dt);

#endif
