#include "geometry/mesh.h"

typedef enum Outcome { MISSES, ENTERS, STARTS_INSIDE } Outcome;

// Where a line enters a ball round the origin, if it heads towards it. Measuring from the nearest point of the line
// keeps a small ball precise from far away.
static inline bool enter_ball(TrVector origin, TrVector direction, double radius, TrRayEntry *entry) {
    double approach = -tr_dot(origin, direction), speed = tr_square(direction);
    if (approach <= 0 || speed == 0) {
        return false;
    }
    double middle = approach / speed;
    TrVector nearest = tr_along(origin, direction, middle);
    double spare = radius * radius - tr_square(nearest);
    if (spare <= 0) {
        return false;
    }
    double half_chord = sqrt(spare / speed);
    entry->distance = tr_greater(middle - half_chord, 0);
    entry->normal = tr_unit(tr_along(nearest, direction, -half_chord));
    return true;
}

static Outcome enter_sphere(TrVector origin, TrVector direction, double radius, TrRayEntry *entry) {
    if (tr_square(origin) < radius * radius) {
        return STARTS_INSIDE;
    }
    return enter_ball(origin, direction, radius, entry) ? ENTERS : MISSES;
}

static Outcome enter_capsule(TrVector origin, TrVector direction, TrVector half, double radius, TrRayEntry *entry) {
    double square = tr_square(half);
    if (square == 0) {
        return enter_sphere(origin, direction, radius, entry);
    }
    // The ray reaches the endless cylinder first, and its height there says which part it can enter.
    double height = tr_dot(origin, half) / square, rise = tr_dot(direction, half) / square;
    TrVector beside = tr_along(origin, half, -height);
    if (tr_square(beside) >= radius * radius) {
        if (!enter_ball(beside, tr_along(direction, half, -rise), radius, entry)) {
            return MISSES;
        }
        height += rise * entry->distance;
        if (fabs(height) <= 1) {
            return ENTERS;
        }
    } else if (fabs(height) <= 1) {
        return STARTS_INSIDE;
    }
    return enter_sphere(tr_along(origin, half, height < 0 ? 1 : -1), direction, radius, entry);
}

// A ray in the plane of a face still enters, so that none slips between two boxes that touch.
static Outcome enter_box(const TrSolid *box, TrVector origin, TrVector direction, TrRayEntry *entry) {
    origin = tr_into_axes(box->axes, origin);
    direction = tr_into_axes(box->axes, direction);
    double enter = -INFINITY, leave = INFINITY;
    int face = 0;
    bool inside = true;
    for (int i = 0; i < 3; i++) {
        double half = box->extent.raw[i], speed = fabs(direction.at[i]);
        inside &= fabs(origin.at[i]) < half;
        if (speed == 0) {
            if (fabs(origin.at[i]) > half) {
                return MISSES;
            }
            continue;
        }
        double ahead = direction.at[i] < 0 ? origin.at[i] : -origin.at[i], near = (ahead - half) / speed;
        face = near > enter ? i : face;
        enter = tr_greater(near, enter);
        leave = tr_lesser((ahead + half) / speed, leave);
    }
    if (inside) {
        return STARTS_INSIDE;
    }
    if (enter < 0 || enter > leave) {
        return MISSES;
    }
    *entry = (TrRayEntry){enter, tr_times(tr_widen(box->axes[face]), direction.at[face] < 0 ? 1 : -1)};
    return ENTERS;
}

static bool is_far(const TrSolid *target, double distance) {
    vec3s half = target->extent;
    return distance >
           1e6 * (target->kind == TR_SOLID_BOX ? tr_lesser(tr_lesser(half.x, half.y), half.z) : target->radius);
}

// From very far off, projecting the origin loses the very offset that decides between a hit and a miss.
static bool reaches_bounds(const TrSolid *target, TrRay ray, double distance) {
    TrBounds bounds = tr_solid_bounds(target);
    for (int i = 0; i < 3; i++) {
        double travel = ray.direction.raw[i] * distance, place = ray.origin.raw[i] + travel;
        double doubt = 1e-9 * fabs(travel);
        if (place + doubt < bounds.min.raw[i] || place - doubt > bounds.max.raw[i]) {
            return false;
        }
    }
    return true;
}

bool tr_solid_raycast(const TrSolid *target, TrRay ray, float max_distance, TrImpact *impact) {
    TrVector origin = tr_minus(tr_widen(ray.origin), tr_widen(target->center)), direction = tr_widen(ray.direction);
    if (!tr_is_cast(direction, max_distance) || !isfinite(tr_square(origin))) {
        return false;
    }
    TrRayEntry entry;
    Outcome outcome;
    if (target->kind == TR_SOLID_MESH) {
        outcome = tr_mesh_raycast(target, origin, direction, max_distance, &entry) ? ENTERS : MISSES;
    } else if (target->kind == TR_SOLID_BOX) {
        outcome = enter_box(target, origin, direction, &entry);
    } else {
        outcome = enter_capsule(origin, direction, tr_widen(target->extent), target->radius, &entry);
    }
    if (outcome == STARTS_INSIDE) {
        entry = (TrRayEntry){0, tr_times(direction, -1)};
    }
    if (outcome == MISSES || !tr_is_in_range(entry.distance, max_distance)) {
        return false;
    }
    if (is_far(target, entry.distance) && !reaches_bounds(target, ray, entry.distance)) {
        return false;
    }
    vec3s normal = tr_narrow(entry.normal);
    *impact = (TrImpact){
        .distance = (float)entry.distance,
        .point = tr_narrow(tr_along(tr_widen(ray.origin), direction, entry.distance)),
        .normal = normal,
        .face_normal = normal,
        .started_inside = outcome == STARTS_INSIDE,
    };
    return true;
}
