#include "systems/navigation/routes.h"

enum { POLYGONS_TO_STEER_BY = 24, LEGS_TO_STEER_BY = 2 };

// The surface keeps a radius from walls, give or take its voxels, and more in a corner.
static TrNavReach reach_of(const TrNavMap *map) {
    const TrWalker *walker = &map->surface->walker;
    return (TrNavReach){1.75F * walker->radius, walker->height, FLT_MAX, TR_NAV_NONE};
}

bool tr_route_start(const TrNavMap *map, vec3s point, TrNavSpot *start) {
    TrNavReach reach = reach_of(map);
    if (tr_navmesh_nearest(&map->mesh, point.raw, reach, start)) {
        return true;
    }
    // It may have been pushed into a gap that is too tight for the surface.
    reach.aside *= 3;
    return tr_navmesh_nearest(&map->mesh, point.raw, reach, start);
}

TrRouteEnd tr_route_end(const TrNavMap *map, const TrNavSpot *start, vec3s point, float within, TrNavSpot *end) {
    const TrNavMesh *mesh = &map->mesh;
    uint32_t island = mesh->polygons[start->polygon].island;
    TrNavReach reach = reach_of(map);
    if (tr_navmesh_nearest(mesh, point.raw, reach, end) && mesh->polygons[end->polygon].island == island) {
        return TR_ROUTE_THERE;
    }
    if (!(within > 0)) {
        return TR_ROUTE_NONE;
    }
    // The side that faces the start is tried first.
    vec3s back = tr_vec3(start->at[0] - point.x, 0, start->at[2] - point.z);
    float shift = glm_min(within / 2, glms_vec3_norm(back));
    vec3s front = glms_vec3_muladds(tr_vec3_normalize(back), shift, point);
    bool found =
        tr_navmesh_nearest(mesh, front.raw, (TrNavReach){within - shift, reach.above, reach.above, island}, end) ||
        tr_navmesh_nearest(mesh, point.raw, (TrNavReach){within, reach.above, reach.above, island}, end);
    return found ? TR_ROUTE_NEAR : TR_ROUTE_NONE;
}

// A corridor is chosen by the middles of its edges, so it can bend where nothing is in the way.
static size_t cut_corners(const TrNavMesh *mesh, TrNavSpot *corners, size_t count, size_t legs) {
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (i + 1 == count || kept > legs || !tr_navmesh_sees(mesh, &corners[kept - 1], corners[i + 1].at)) {
            corners[kept++] = corners[i];
        }
    }
    return kept;
}

static TrRoute straight_route(TrNavMap *map, const TrNavSpot *start, const TrNavSpot *end) {
    map->corners.count = 0;
    TR_PUSH(map->corners, *start);
    TR_PUSH(map->corners, *end);
    return (TrRoute){map->corners.items, 2, true, 0};
}

TrRoute tr_route_find(TrNavMap *map, const TrNavSpot *start, const TrNavSpot *end, bool whole) {
    const TrNavMesh *mesh = &map->mesh;
    if (start->polygon == end->polygon || tr_navmesh_sees(mesh, start, end->at)) {
        return straight_route(map, start, end);
    }
    const TrNavStep *steps = tr_fields_towards(&map->fields, mesh, start->polygon, end->polygon);
    uint32_t last = start->polygon;
    map->corridor.count = 0;
    TR_PUSH(map->corridor, last);
    while (last != end->polygon && (whole || map->corridor.count < POLYGONS_TO_STEER_BY)) {
        last = steps[last].next;
        TR_PUSH(map->corridor, last);
    }
    bool ends = last == end->polygon;
    TR_RESERVE(map->corners, map->corridor.count + 2);
    TrNavSpot *corners = map->corners.items;
    size_t count = tr_navmesh_corners(mesh, map->corridor.items, map->corridor.count, start->at,
                                      ends ? end->at : steps[last].exit.raw, corners);
    if (count < 2) { // its ends are a hair apart
        return straight_route(map, start, end);
    }
    count = cut_corners(mesh, corners, count, whole ? SIZE_MAX : LEGS_TO_STEER_BY);
    return (TrRoute){corners, count, ends, steps[last].distance};
}
