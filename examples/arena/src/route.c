// How a bot gets about: along the level's waypoints, taking at each the link that leads towards its goal.
#include "arena.gen.h"

static float distance_between(const TrActor *a, const TrActor *b) {
    return glms_vec3_distance(a->transform.position, b->transform.position);
}

// How far the fighter would go out of its way for this; 0 for not at all.
static float appeal(const Fighter *me, const TrActor *thing) {
    const Fighter *rival = tr_cast(Fighter, thing);
    const Pickup *pickup = tr_cast(Pickup, thing);
    if (pickup && pickup->reach.enabled) {
        return tr_cast(HealthPack, thing) ? (float)(me->health < me->max_health / 2) * 4 : 2;
    }
    return (float)(rival && rival != me && rival->health > 0);
}

static const TrActor *goal_of(const Fighter *me) {
    const TrActor *goal = tr_as(TrActor, me);
    float best = 0;
    TR_EACH(TrActor, thing, tr_world_actors(me->world)) {
        float worth = appeal(me, thing) / (1 + distance_between(tr_as(TrActor, me), thing));
        if (worth > best) {
            goal = thing;
            best = worth;
        }
    }
    return goal;
}

static Waypoint *next_link(Bot *self, const Fighter *me, const Waypoint *here) {
    const TrActor *goal = goal_of(me);
    Waypoint *next = NULL;
    float least = INFINITY;
    for (size_t i = 0; i < here->links.count; i++) {
        Waypoint *link = tr_get(Waypoint, self->world, here->links.items[i]);
        float cost = distance_between(tr_as(TrActor, link), goal) + tr_world_random_range(self->world, 0, 4) +
                     (tr_ref_equal(here->links.items[i], self->last_waypoint) ? 8.0F : 0);
        if (cost < least) {
            next = link;
            least = cost;
        }
    }
    return next;
}

// A way back onto the map: some near waypoint that nothing hides from the knees. Chance breaks any deadlock.
static Waypoint *way_back(const Fighter *me) {
    vec3s knees = glms_vec3_muladds(TR_UP, 0.5F, me->transform.position);
    Waypoint *nearest = NULL;
    float least = INFINITY;
    TR_EACH(Waypoint, waypoint, tr_world_of_type(me->world, Waypoint)) {
        vec3s line = glms_vec3_sub(waypoint->transform.position, me->transform.position);
        float distance = glms_vec3_norm(line);
        bool hidden =
            tr_world_raycast(me->world, knees, line, distance, .channels = tr_channels(CHANNEL_SCENERY)).actor;
        float cost = distance + tr_world_random_range(me->world, 0, 5) + (hidden ? 20.0F : 0);
        if (cost < least) {
            nearest = waypoint;
            least = cost;
        }
    }
    return nearest;
}

void bot_travel_impl(Bot *self, Fighter *fighter, float dt) {
    Waypoint *waypoint = tr_get(Waypoint, self->world, self->waypoint);
    bool arrived = waypoint && distance_between(tr_as(TrActor, fighter), tr_as(TrActor, waypoint)) < 1.1F;
    bool blocked = glms_vec3_norm(fighter->legs.velocity) < fighter->speed / 3;
    self->patience -= blocked ? 4 * dt : dt;
    if (!waypoint || arrived || self->patience < 0) {
        Waypoint *next = arrived ? next_link(self, fighter, waypoint) : way_back(fighter);
        fighter->intent.jump |= waypoint && !arrived;
        self->last_waypoint = self->waypoint;
        self->waypoint = tr_ref(Waypoint, next);
        self->patience = 4;
        return;
    }
    vec3s line = glms_vec3_sub(waypoint->transform.position, fighter->transform.position);
    vec3s ahead = tr_vec3_normalize(tr_vec3(line.x, 0, line.z));
    float weave = fabsf(line.y) < 0.2F ? self->weave : 0; // a ramp is too narrow to dodge on
    fighter->intent.move = tr_vec3_normalize(glms_vec3_muladds(glms_vec3_cross(ahead, TR_UP), weave, ahead));
}
