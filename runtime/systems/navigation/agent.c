// NavAgentComponent: its tick, and the calls that games make on it. It keeps only the next corner of its path.
#include "systems/character/move.h"
#include "systems/navigation/routes.h"

#include <troupe/event.h>

// In radii: how near to a corner counts as past it. A corner may lie a little nearer to a wall than a walker can get.
#define CORNER_RADII 0.7F

// The least time between two looks for a path, and between two at the neighbours.
#define PLAN_SECONDS 0.25F
#define SWERVE_SECONDS 0.06F

// One tick of an agent that has a goal.
typedef struct Steering {
    TrNavAgentComponent *self;
    TrCharacterComponent *character;
    const TrActor *target;
    TrWalker walker;
    vec3s position, goal;
    float near; // to a corner
    float dt;
} Steering;

static vec2s level_way(vec3s from, vec3s to) {
    return tr_vec2(to.x - from.x, to.z - from.z);
}

static float level_distance(vec3s from, vec3s to) {
    return glms_vec2_norm(level_way(from, to));
}

// Agents wait for different times, so that a crowd spreads its work over the frames.
static float wait_of(const TrNavAgentComponent *self, float shortest) {
    return shortest * (1 + (float)(self->actor->id % 16) / 16);
}

// NULL if it is nowhere near the surface.
static TrNavMap *locate(const Steering *steering, TrNavSpot *spot) {
    TrWorld *world = steering->self->actor->world;
    TrNavSurface *surface = tr_surface_of(world, steering->walker);
    TrNavMap *map = surface ? tr_surface_frame_map(world, surface) : NULL;
    return map && tr_route_start(map, steering->position, spot) ? map : NULL;
}

// False if there is no way.
static bool plan(const Steering *steering) {
    TrNavAgentComponent *self = steering->self;
    self->tr_plan_in = wait_of(self, PLAN_SECONDS);
    TrNavSpot start, end;
    TrNavMap *map = locate(steering, &start);
    TrRouteEnd ending = map ? tr_route_end(map, &start, steering->goal, self->stop_distance, &end) : TR_ROUTE_NONE;
    if (ending == TR_ROUTE_NONE) {
        return false;
    }
    // Any side of a solid goal will do, so it looks again when it may have come near enough.
    if (ending == TR_ROUTE_NEAR && fabsf(steering->goal.y - start.at[1]) <= steering->walker.height) {
        float gap = level_distance(steering->position, steering->goal) - self->stop_distance;
        if (gap <= 0) {
            end = start;
        } else if (gap < self->speed * self->tr_plan_in) {
            self->tr_plan_in = gap / self->speed;
        }
    }
    TrRoute route = tr_route_find(map, &start, &end, false);
    size_t next = 1;
    while (next + 1 < route.count &&
           level_distance(steering->position, tr_nav_point(route.corners[next].at)) <= steering->near) {
        next++;
    }
    self->tr_corner = tr_nav_point(route.corners[next].at);
    self->tr_last_leg = route.whole && next + 1 == route.count;
    self->tr_ends_short = level_distance(steering->goal, tr_nav_point(end.at)) > steering->walker.radius / 100;
    self->remaining = level_distance(steering->position, self->tr_corner) + route.beyond;
    for (size_t i = next + 1; i < route.count; i++) {
        self->remaining += glms_vec3_distance(tr_nav_point(route.corners[i - 1].at), tr_nav_point(route.corners[i].at));
    }
    return true;
}

// A follower that has arrived lets its target get a little further, so that it does not start and stop in every frame.
static bool has_arrived(const Steering *steering) {
    const TrNavAgentComponent *self = steering->self;
    float radius = steering->walker.radius, slack = self->status == TR_NAV_ARRIVED ? radius : 0;
    return self->tr_last_leg &&
           (level_distance(steering->position, steering->goal) <= glm_max(self->stop_distance, radius / 50) + slack ||
            (self->tr_ends_short && level_distance(steering->position, self->tr_corner) <= steering->near + slack));
}

static TrNavStatus find_status(const Steering *steering) {
    const TrNavAgentComponent *self = steering->self;
    // It would have arrived, had its goal not moved on.
    float near = self->tr_last_leg && !self->tr_ends_short ? steering->walker.radius / 100 : steering->near;
    bool at_corner = self->status == TR_NAV_MOVING && level_distance(steering->position, self->tr_corner) <= near;
    bool sets_off = self->status == TR_NAV_IDLE || (self->status == TR_NAV_ARRIVED && !steering->target);
    bool due = !(self->tr_plan_in > 0) || at_corner || sets_off;
    if (due ? !plan(steering) : self->status == TR_NAV_NO_WAY) {
        return TR_NAV_NO_WAY;
    }
    return has_arrived(steering) ? TR_NAV_ARRIVED : TR_NAV_MOVING;
}

static vec2s at_most_one(vec2s way) {
    float length = glms_vec2_norm(way);
    return length > 1 ? glms_vec2_divs(way, length) : way;
}

// No neighbour may send it into a wall or off a ledge.
static vec2s find_swerve(const Steering *steering, vec2s heading) {
    const TrNavAgentComponent *self = steering->self;
    TrNeighbours *neighbours = &tr_navigation_of(self->actor->world)->neighbours;
    vec2s swerve = tr_neighbours_swerve(neighbours, self, &steering->walker, heading, steering->target);
    float squared = glms_vec2_norm2(swerve);
    TrNavSpot spot;
    const TrNavMap *map = squared > 0.01F && squared <= FLT_MAX ? locate(steering, &spot) : NULL;
    if (!map) {
        return tr_vec2(0, 0);
    }
    float stride = self->speed * (self->tr_swerve_in + steering->dt);
    vec2s way = glms_vec2_scale(at_most_one(glms_vec2_add(heading, swerve)), stride);
    vec3s wanted = glms_vec3_add(steering->position, tr_vec3(way.x, 0, way.y)), end;
    tr_navmesh_slide(&map->mesh, &spot, wanted.raw, end.raw);
    return glms_vec2_sub(at_most_one(glms_vec2_divs(level_way(steering->position, end), stride)), heading);
}

// Along the chord between two rotations, which needs no trigonometry.
static void turn_towards(TrActor *actor, vec2s heading, float angle) {
    vec2s half = heading.y < 0.9999F ? glms_vec2_normalize(tr_vec2(-heading.x, 1 - heading.y)) : tr_vec2(1, 0);
    versors *rotation = &actor->transform.rotation;
    vec2s now = tr_vec2(rotation->y, rotation->w);
    half = glms_vec2_dot(half, now) < 0 ? glms_vec2_negate(half) : half;
    float chord = glms_vec2_distance(half, now);
    if (chord > angle / 2) {
        half = glms_vec2_normalize(glms_vec2_muladds(glms_vec2_sub(half, now), angle / 2 / chord, now));
    }
    if (chord > 1e-3F) {
        *rotation = (versors){{0, half.x, 0, half.y}};
    }
}

static vec2s walk(const Steering *steering) {
    TrNavAgentComponent *self = steering->self;
    vec2s way = level_way(steering->position, self->tr_corner);
    float distance = glms_vec2_norm(way);
    if (!(distance > 0 && distance <= FLT_MAX && self->speed > 0)) {
        return tr_vec2(0, 0);
    }
    vec2s heading = glms_vec2_divs(way, distance);
    self->tr_swerve_in -= steering->dt;
    if (!(self->tr_swerve_in > 0)) {
        self->tr_swerve_in = wait_of(self, SWERVE_SECONDS);
        self->tr_swerve = self->avoids ? find_swerve(steering, heading) : tr_vec2(0, 0);
    }
    if (self->turn_speed > 0) {
        turn_towards(self->actor, heading, self->turn_speed * steering->dt);
    }
    vec2s going = tr_vec2(steering->character->velocity.x, steering->character->velocity.z);
    self->remaining = glm_max(self->remaining - glms_vec2_dot(going, heading) * steering->dt, 0);
    float speed = glm_min(self->speed, distance / steering->dt);
    return glms_vec2_scale(at_most_one(glms_vec2_add(heading, self->tr_swerve)), speed);
}

static void halt(TrNavAgentComponent *self, TrNavStatus status) {
    TrCharacterComponent *character = self->status == TR_NAV_MOVING ? tr_character_of(self->actor) : NULL;
    if (character) {
        character->velocity.x = character->velocity.z = 0;
    }
    self->status = status;
    self->remaining = self->tr_swerve_in = 0;
}

static bool check_steering(const Steering *steering) {
    TrNavAgentComponent *self = steering->self;
    if (tr_is_finite_point(steering->position) && tr_is_finite_point(steering->goal) && self->speed >= 0 &&
        self->speed <= FLT_MAX && self->stop_distance >= 0) {
        return true;
    }
    tr_fail(self,
            "an agent's position, its goal (%g, %g, %g) and its speed (%g) must be finite, and its speed and "
            "stop_distance (%g) 0 or more",
            (double)steering->goal.x, (double)steering->goal.y, (double)steering->goal.z, (double)self->speed,
            (double)self->stop_distance);
    return false;
}

static void steer(Steering *steering) {
    TrNavAgentComponent *self = steering->self;
    steering->near = CORNER_RADII * steering->walker.radius;
    self->tr_plan_in -= steering->dt;
    TrNavStatus before = self->status, status = find_status(steering);
    if (status == TR_NAV_MOVING) {
        vec2s velocity = walk(steering);
        steering->character->velocity.x = velocity.x;
        steering->character->velocity.z = velocity.y;
        self->status = status;
        return;
    }
    halt(self, status);
    if (status == TR_NAV_ARRIVED && (before != status || !steering->target)) {
        self->has_destination = false;
        tr_emit(self->actor->world, TrAgentArrivedEvent, .actor = self->actor, .agent = self);
    } else if (before != status) {
        tr_emit(self->actor->world, TrAgentFoundNoWayEvent, .actor = self->actor, .agent = self);
    }
}

void tr_agent_steer_(void *agent, float dt) {
    TrNavAgentComponent *self = agent;
    TrActor *actor = self->actor;
    const TrActor *target = self->target.tr_handle ? tr_get(TrActor, actor->world, self->target) : NULL;
    if (self->target.tr_handle && !target) {
        tr_agent_follow_(self, NULL);
    }
    if (!target && !self->has_destination) {
        halt(self, self->status == TR_NAV_ARRIVED ? TR_NAV_ARRIVED : TR_NAV_IDLE);
        return;
    }
    TrCharacterComponent *character = tr_actor_component(actor, TrCharacterComponent);
    const TrColliderComponent *capsule = character ? tr_character_capsule(character) : NULL;
    if (!capsule) {
        tr_fail(self, "a NavAgentComponent needs a CharacterComponent and a capsule collider, and %s lacks one",
                actor->tr_class->name.text);
        return;
    }
    Steering steering = {self,
                         character,
                         target,
                         tr_walker_from(actor, character, capsule),
                         actor->transform.position,
                         target ? target->transform.position : self->destination,
                         .dt = dt};
    if (dt > 0 && check_steering(&steering)) {
        steer(&steering);
    }
}

// A game may give the same order in every frame, or one that has crept a little, which can wait for its next plan.
void tr_agent_go_(TrNavAgentComponent *agent, vec3s destination) {
    if (!agent || !agent->alive) {
        return;
    }
    if (!tr_is_finite_point(destination)) {
        tr_fail(agent, "tr_agent_go: the destination (%g, %g, %g) is not finite", (double)destination.x,
                (double)destination.y, (double)destination.z);
        return;
    }
    bool leaps = glms_vec3_distance(destination, agent->destination) > agent->speed * PLAN_SECONDS;
    if (!agent->has_destination || agent->target.tr_handle || leaps) {
        agent->status = TR_NAV_MOVING;
        agent->tr_plan_in = 0;
    }
    agent->has_destination = true;
    agent->destination = destination;
    agent->target.tr_handle = 0;
}

void tr_agent_follow_(TrNavAgentComponent *agent, const TrActor *target) {
    if (!agent || !agent->alive) {
        return;
    }
    TrActorRef reference = tr_ref(TrActor, target);
    if (!reference.tr_handle) {
        halt(agent, TR_NAV_IDLE);
    } else if (!tr_ref_equal(reference, agent->target)) {
        agent->status = TR_NAV_MOVING;
        agent->tr_plan_in = 0;
    }
    agent->has_destination = false;
    agent->target = reference;
}
