#include "geometry/mesh.h"
#include "geometry/nearest.h"

// A mesh's origin, and its axes at its scale, in some frame.
typedef struct Placement {
    const TrTriangle *triangles;
    TrVector origin, axes[3];
} Placement;

// A box in the mesh's own space.
typedef struct Region {
    TrVector center, half;
} Region;

// The triangles that a region may meet as it moves.
typedef struct Walk {
    TrTreeCast cast;
    double stretch; // the tree's distance for each unit of the world's
} Walk;

static Placement place(const TrSolid *mesh, const TrSolid *base) {
    Placement placement = {.triangles = mesh->mesh->triangles};
    placement.origin = tr_frame_direction(base, tr_offset(base, mesh));
    for (int i = 0; i < 3; i++) {
        placement.axes[i] = tr_times(tr_frame_direction(base, tr_widen(mesh->axes[i])), mesh->extent.raw[i]);
    }
    return placement;
}

static TrCore triangle_core(const Placement *placement, uint32_t item) {
    TrCore core = {.kind = TR_CORE_TRIANGLE};
    const TrVector *axes = placement->axes;
    for (int i = 0; i < 3; i++) {
        vec3s corner = placement->triangles[item].corners[i];
        TrVector turned = tr_along(tr_along(tr_times(axes[0], corner.x), axes[1], corner.y), axes[2], corner.z);
        core.corners[i] = tr_plus(placement->origin, turned);
    }
    return core;
}

static TrVector unscaled(const TrSolid *mesh, TrVector v) {
    return tr_vector(v.x / mesh->extent.x, v.y / mesh->extent.y, v.z / mesh->extent.z);
}

// `offset` is from the mesh's centre, and `reach` is along its axes. The margin covers their not being quite square.
static Region region_at(const TrSolid *mesh, TrVector offset, TrVector reach) {
    const TrBounds *bounds = &mesh->mesh->tree.bounds;
    TrVector spread = tr_plus(tr_magnitudes(tr_widen(bounds->min)), tr_magnitudes(tr_widen(bounds->max)));
    double size = tr_dot(spread, tr_magnitudes(tr_widen(mesh->extent))) + tr_largest(offset) + tr_largest(reach);
    reach = tr_along(reach, tr_vector(1, 1, 1), 8 * FLT_EPSILON * size);
    return (Region){unscaled(mesh, tr_into_axes(mesh->axes, offset)), tr_magnitudes(unscaled(mesh, reach))};
}

static Region region_of(const TrSolid *mesh, const TrSolid *solid) {
    TrVector reach, extent = tr_widen(solid->extent);
    for (int i = 0; i < 3; i++) {
        TrVector axis = tr_frame_direction(solid, tr_widen(mesh->axes[i]));
        reach.at[i] = solid->kind == TR_SOLID_BOX ? tr_dot(tr_magnitudes(axis), extent)
                                                  : fabs(tr_dot(axis, extent)) + solid->radius;
    }
    return region_at(mesh, tr_offset(mesh, solid), reach);
}

static void start_search(TrMeshSearch *search, const TrSolid *mesh, Region region) {
    TrBounds bounds = {tr_narrow(tr_minus(region.center, region.half)), tr_narrow(tr_plus(region.center, region.half))};
    tr_mesh_search(search, mesh->mesh, bounds);
}

void tr_mesh_search_world(TrMeshSearch *search, const TrSolid *mesh, const TrBounds *bounds) {
    TrVector half = tr_times(tr_minus(tr_widen(bounds->max), tr_widen(bounds->min)), 0.5), reach;
    for (int i = 0; i < 3; i++) {
        reach.at[i] = tr_dot(tr_magnitudes(tr_widen(mesh->axes[i])), half);
    }
    TrVector offset = tr_minus(tr_plus(tr_widen(bounds->min), half), tr_widen(mesh->center));
    start_search(search, mesh, region_at(mesh, offset, reach));
}

static void start_walk(Walk *walk, const TrSolid *mesh, Region region, TrVector direction) {
    direction = unscaled(mesh, tr_into_axes(mesh->axes, direction));
    walk->stretch = tr_largest(direction);
    TrPath path =
        tr_path(tr_narrow(region.center), tr_narrow(tr_times(direction, 1 / walk->stretch)), tr_narrow(region.half));
    tr_tree_cast(&walk->cast, &mesh->mesh->tree, &path);
}

static bool walk_on(Walk *walk, double limit, uint32_t *item) {
    return tr_tree_cast_next(&walk->cast, tr_finite_float(tr_range_limit(limit * walk->stretch)), item);
}

// Whether a capsule about the origin lies wholly to one side of a triangle's plane, as one does that stands on it.
static bool clears_plane(const TrCore *capsule, const TrVector corners[3]) {
    TrVector normal = tr_triangle_normal(corners);
    double height = fabs(tr_dot(corners[0], normal)) - fabs(tr_dot(capsule->half, normal));
    return height > 0 && height * height > 1.000001 * capsule->radius * capsule->radius * tr_square(normal);
}

bool tr_mesh_deepest_gap(const TrSolid *mesh, const TrSolid *base, TrGap *gap) {
    TrCore core;
    tr_core_of_base(&core, base);
    Placement placement = place(mesh, base);
    uint32_t item, best = UINT32_MAX;
    TrMeshSearch search;
    for (start_search(&search, mesh, region_of(mesh, base)); tr_mesh_search_next(&search, &item);) {
        TrCore triangle = triangle_core(&placement, item);
        TrGap found;
        if (core.kind == TR_CORE_SEGMENT && clears_plane(&core, triangle.corners)) {
            continue;
        }
        if (tr_cores_gap(&core, &triangle, 0, &found) &&
            (best == UINT32_MAX || found.width < gap->width || (found.width == gap->width && item < best))) {
            *gap = found;
            best = item;
        }
    }
    return best != UINT32_MAX;
}

// Of two that it touches at the start, the deeper is the face that it rests on, and the other a neighbour's edge.
static bool comes_before(const TrMeeting *a, uint32_t a_item, const TrMeeting *b, uint32_t b_item) {
    if (a->distance != b->distance) {
        return a->distance < b->distance;
    }
    if (a->started_inside != b->started_inside) {
        return a->started_inside;
    }
    return a->gap.width != b->gap.width ? a->gap.width < b->gap.width : a_item < b_item;
}

bool tr_mesh_first_meeting(const TrSolid *mesh, const TrSolid *base, const TrMotion *motion, TrMeeting *meeting) {
    TrCore core;
    tr_core_of_base(&core, base);
    Placement placement = place(mesh, base);
    TrMotion shortened = *motion;
    uint32_t item, best = UINT32_MAX;
    Walk walk;
    start_walk(&walk, mesh, region_of(mesh, base), tr_times(tr_world_direction(base, motion->direction), -1));
    while (walk_on(&walk, shortened.limit, &item)) {
        TrCore triangle = triangle_core(&placement, item);
        TrMeeting found;
        if (tr_cores_meet(&core, &triangle, &shortened, &found) &&
            (best == UINT32_MAX || comes_before(&found, item, meeting, best))) {
            *meeting = found;
            best = item;
            shortened.limit = tr_lesser(tr_range_limit(found.distance), motion->limit);
        }
    }
    return best != UINT32_MAX;
}

TrVector tr_mesh_upmost_face(const TrSolid *mesh, const TrSolid *base, const TrMotion *motion, const TrGap *gap) {
    Placement placement = place(mesh, base);
    TrVector point = tr_along(gap->point, gap->normal, gap->width);
    TrVector offset = tr_plus(tr_offset(mesh, base), tr_world_direction(base, point));
    double near = tr_lesser(motion->least_slack + 2 * FLT_EPSILON * tr_largest(point), motion->most_slack);
    TrVector best = tr_times(tr_world_direction(base, gap->normal), -1);
    uint32_t item, best_item = UINT32_MAX;
    TrMeshSearch search;
    start_search(&search, mesh, region_at(mesh, offset, tr_vector(near, near, near)));
    while (tr_mesh_search_next(&search, &item)) {
        TrCore triangle = triangle_core(&placement, item);
        TrNearest nearest =
            tr_nearest_of_segment_and_triangle(tr_vector(0, 0, 0), tr_times(point, -1), triangle.corners);
        TrVector face = tr_unit(tr_triangle_normal(triangle.corners));
        double cosine = tr_dot(face, gap->normal);
        if (tr_square(nearest.across) > near * near || fabs(cosine) <= TR_FACING) {
            continue;
        }
        face = tr_times(tr_world_direction(base, face), cosine > 0 ? -1 : 1);
        if (best_item == UINT32_MAX || face.y > best.y || (face.y == best.y && item < best_item)) {
            best = face;
            best_item = item;
        }
    }
    return best;
}

// Seen down the ray, two triangles get exactly opposite areas for an edge that they share, so no ray slips between.
static bool cross_triangle(const TrVector corners[3], const TrVector view[3], double *distance) {
    double x[3], y[3];
    for (int i = 0; i < 3; i++) {
        x[i] = tr_dot(corners[i], view[0]);
        y[i] = tr_dot(corners[i], view[1]);
    }
    TrVector areas = tr_vector(x[1] * y[2] - y[1] * x[2], x[2] * y[0] - y[2] * x[0], x[0] * y[1] - y[0] * x[1]);
    double whole = areas.x + areas.y + areas.z;
    if (whole == 0 || ((areas.x < 0 || areas.y < 0 || areas.z < 0) && (areas.x > 0 || areas.y > 0 || areas.z > 0))) {
        return false;
    }
    TrVector normal = tr_triangle_normal(corners);
    *distance = tr_dot(corners[0], normal) / tr_dot(view[2], normal);
    // A ray in the triangle's plane misses it: the areas and the slope are then only rounding errors.
    return *distance >= 0 && fabs(whole) > 1e-12 * tr_largest(normal);
}

bool tr_mesh_raycast(const TrSolid *mesh, TrVector origin, TrVector direction, float max_distance, TrRayEntry *entry) {
    Placement placement = place(mesh, &(TrSolid){.kind = TR_SOLID_SPHERE});
    placement.origin = tr_times(origin, -1);
    TrVector side = tr_perpendicular(direction), view[3] = {side, tr_cross(direction, side), direction};
    entry->distance = tr_range_limit(max_distance);
    uint32_t item, best = UINT32_MAX;
    Walk walk;
    start_walk(&walk, mesh, region_at(mesh, origin, tr_vector(0, 0, 0)), direction);
    while (walk_on(&walk, entry->distance, &item)) {
        TrCore triangle = triangle_core(&placement, item);
        double distance;
        if (cross_triangle(triangle.corners, view, &distance) &&
            (distance < entry->distance || (distance == entry->distance && item < best))) {
            TrVector normal = tr_unit(tr_triangle_normal(triangle.corners));
            *entry = (TrRayEntry){fabs(distance), tr_times(normal, tr_dot(normal, direction) > 0 ? -1 : 1)};
            best = item;
        }
    }
    return best != UINT32_MAX;
}
