// What a game asks about paths.
#include "systems/collision/bodies.h"
#include "systems/navigation/routes.h"

static bool check_point(TrWorld *world, const char *function, vec3s point) {
    if (!tr_is_finite_point(point)) {
        tr_fail(world, "%s: the point (%g, %g, %g) is not finite", function, (double)point.x, (double)point.y,
                (double)point.z);
    }
    return tr_is_finite_point(point);
}

static bool has_obstacle(const TrNavOptions *options) {
    const TrShape *shape = &options->obstacle;
    return shape->kind != TR_SHAPE_BOX || !glms_vec3_eq(shape->box.size, 0);
}

static bool read_obstacle(TrWorld *world, const char *function, const TrNavOptions *options, TrSolid *solid) {
    TrTransform pose = {options->obstacle_at, options->obstacle_rotation, {{1, 1, 1}}};
    if (pose.rotation.x == 0 && pose.rotation.y == 0 && pose.rotation.z == 0 && pose.rotation.w == 0) {
        pose.rotation = TR_QUAT_IDENTITY;
    }
    if (!tr_shape_solid(&options->obstacle, NULL, &pose, solid)) {
        tr_fail(world, "%s: .obstacle must be a box, a sphere or a capsule that has a volume, at a finite place",
                function);
        return false;
    }
    return true;
}

// NULL if there is no way, or an error.
static TrNavMap *find_ends(TrWorld *world, const char *function, TrWalker walker, const vec3s points[2],
                           const TrNavOptions *options, TrNavSpot ends[2]) {
    if (!world || !check_point(world, function, points[0]) || !check_point(world, function, points[1])) {
        return NULL;
    }
    if (!(options->within >= 0)) {
        tr_fail(world, "%s: .within (%g) must be 0 or more", function, (double)options->within);
        return NULL;
    }
    TrSolid extra;
    bool supposes = has_obstacle(options);
    TrNavSurface *surface = tr_surface_of(world, walker);
    if (!surface || (supposes && !read_obstacle(world, function, options, &extra))) {
        return NULL;
    }
    TrNavMap *map = tr_surface_map(world, surface, supposes ? &extra : NULL);
    bool found = tr_route_start(map, points[0], &ends[0]) &&
                 tr_route_end(map, &ends[0], points[1], options->within, &ends[1]) != TR_ROUTE_NONE;
    return found ? map : NULL;
}

bool tr_nav_reaches_(TrWorld *world, TrWalker walker, vec3s from, vec3s to, const TrNavOptions *options) {
    TrNavSpot ends[2];
    return find_ends(world, "tr_nav_reaches", walker, (const vec3s[]){from, to}, options, ends) != NULL;
}

size_t tr_nav_path_(TrWorld *world, TrWalker walker, vec3s from, vec3s to, vec3s *corners, size_t capacity,
                    const TrNavOptions *options) {
    TrNavSpot ends[2];
    TrNavMap *map = find_ends(world, "tr_nav_path", walker, (const vec3s[]){from, to}, options, ends);
    if (!map) {
        return 0;
    }
    TrRoute route = tr_route_find(map, &ends[0], &ends[1], true);
    for (size_t i = 0; corners && i < capacity && i < route.count; i++) {
        corners[i] = tr_nav_point(route.corners[i].at);
    }
    return route.count;
}

bool tr_nav_nearest(TrWorld *world, TrWalker walker, vec3s point, vec3s *nearest) {
    TrNavSurface *surface = world && check_point(world, "tr_nav_nearest", point) ? tr_surface_of(world, walker) : NULL;
    const TrNavReach anywhere = {FLT_MAX, FLT_MAX, FLT_MAX, TR_NAV_NONE};
    TrNavSpot spot;
    if (!surface || !tr_navmesh_nearest(&tr_surface_map(world, surface, NULL)->mesh, point.raw, anywhere, &spot)) {
        return false;
    }
    if (nearest) {
        *nearest = tr_nav_point(spot.at);
    }
    return true;
}
