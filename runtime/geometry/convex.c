#include "geometry/convex.h"

#include "geometry/mesh.h"
#include "geometry/nearest.h"

// The cosine below which a surface lies along the way, not across it.
#define GRAZING 1e-3

// A step at least halves the gap or the speed of closing, and most approaches take one.
enum { MOST_STEPS = 64 };

static int compare_triangles(const void *a, const void *b) {
    uint32_t first = ((const TrConvex *)a)->triangle, second = ((const TrConvex *)b)->triangle;
    return (first > second) - (first < second);
}

static float least_of(const TrVector corners[3], int axis) {
    return (float)tr_lesser(tr_lesser(corners[0].at[axis], corners[1].at[axis]), corners[2].at[axis]);
}

static float most_of(const TrVector corners[3], int axis) {
    return (float)tr_greater(tr_greater(corners[0].at[axis], corners[1].at[axis]), corners[2].at[axis]);
}

static void add_triangle(TrConvexes *pieces, const TrSolid *mesh, uint32_t item, void *owner) {
    TR_RESERVE(*pieces, pieces->count + 1);
    TrConvex *piece = &pieces->items[pieces->count++];
    piece->owner = owner;
    piece->triangle = item + 1;
    for (int i = 0; i < 3; i++) {
        vec3s corner = mesh->mesh->triangles[item].corners[i];
        TrVector scaled = tr_vector((double)corner.x * mesh->extent.x, (double)corner.y * mesh->extent.y,
                                    (double)corner.z * mesh->extent.z);
        piece->corners[i] = tr_plus(tr_widen(mesh->center), tr_out_of_axes(mesh->axes, scaled));
    }
    const TrVector *corners = piece->corners;
    piece->bounds = (TrBounds){{{least_of(corners, 0), least_of(corners, 1), least_of(corners, 2)}},
                               {{most_of(corners, 0), most_of(corners, 1), most_of(corners, 2)}}};
}

// The tree's order is its own affair, so the triangles are sorted: the usual few before they are made.
static void add_triangles(TrConvexes *pieces, const TrSolid *mesh, const TrBounds *within, void *owner) {
    TrMeshSearch search;
    tr_mesh_search_world(&search, mesh, within);
    tr_mesh_trail(&pieces->trail, &search, mesh->mesh);
    for (uint32_t sorted = 1; !search.many && sorted < search.count; sorted++) {
        uint32_t item = search.few[sorted], at = sorted;
        for (; at && search.few[at - 1] < item; at--) { // they are taken from the end
            search.few[at] = search.few[at - 1];
        }
        search.few[at] = item;
    }
    size_t first = pieces->count;
    for (uint32_t item; tr_mesh_search_next(&search, &item);) {
        add_triangle(pieces, mesh, item, owner);
    }
    if (search.many && pieces->count > first) {
        qsort(pieces->items + first, pieces->count - first, sizeof *pieces->items, compare_triangles);
    }
}

void tr_convexes_add(TrConvexes *pieces, const TrSolid *solid, const TrBounds *bounds, const TrBounds *within,
                     void *owner) {
    if (solid->kind == TR_SOLID_MESH) {
        add_triangles(pieces, solid, within, owner);
        return;
    }
    TR_RESERVE(*pieces, pieces->count + 1);
    TrConvex *piece = &pieces->items[pieces->count++];
    piece->owner = owner;
    piece->bounds = *bounds;
    piece->triangle = 0;
    piece->solid = *solid;
}

static inline void make_segment(TrCore *core, TrVector center, TrVector half, double radius) {
    core->kind = TR_CORE_SEGMENT;
    core->radius = radius;
    core->center = center;
    core->half = half;
}

static bool gap_to_triangle(const TrConvex *piece, const TrProbe *probe, double within, TrGap *gap) {
    TrCore base, triangle;
    make_segment(&base, tr_vector(0, 0, 0), probe->half, probe->radius);
    make_segment(&triangle, base.center, base.center, 0);
    triangle.kind = TR_CORE_TRIANGLE;
    for (int i = 0; i < 3; i++) {
        triangle.corners[i] = tr_minus(piece->corners[i], probe->center);
    }
    if (!tr_cores_gap(&base, &triangle, within, gap)) {
        return false;
    }
    gap->point = tr_plus(probe->center, tr_along(gap->point, gap->normal, gap->width));
    gap->normal = tr_times(gap->normal, -1);
    return true;
}

bool tr_convex_gap(const TrConvex *piece, const TrProbe *probe, double within, TrGap *gap) {
    if (piece->triangle) {
        return gap_to_triangle(piece, probe, within, gap);
    }
    const TrSolid *solid = &piece->solid;
    TrVector offset = tr_minus(probe->center, tr_widen(solid->center));
    bool upright = solid->kind != TR_SOLID_BOX && solid->extent.x == 0 && solid->extent.z == 0 && probe->half.x == 0 &&
                   probe->half.z == 0;
    double radii = probe->radius + solid->radius;
    if (upright && fabs(offset.x) + fabs(offset.z) > 1e-6 * radii) { // as in a crowd
        double reach = fabsf(solid->extent.y), both = reach + fabs(probe->half.y), rise = tr_within(offset.y, both);
        TrVector across = tr_vector(offset.x, offset.y - rise, offset.z);
        double square = tr_square(across);
        if (square >= (radii + within) * (radii + within)) {
            return false;
        }
        double distance = sqrt(square);
        gap->normal = tr_times(across, 1 / distance);
        gap->width = distance - radii;
        gap->point = tr_along(tr_widen(solid->center), gap->normal, solid->radius);
        gap->point.y += tr_within(offset.y, reach);
        return gap->width < within;
    }
    TrCore base, other;
    tr_core_of_base(&base, solid);
    make_segment(&other, tr_frame_direction(solid, offset), tr_frame_direction(solid, probe->half), probe->radius);
    if (!tr_cores_gap(&base, &other, within, gap)) {
        return false;
    }
    gap->normal = tr_world_direction(solid, gap->normal);
    gap->point = tr_world_point(solid, gap->point);
    return true;
}

// Goes on until the gap is down to `width`. The gap is a convex function of the distance, so Newton's method closes on
// it from outside and cannot step over anything.
static bool close_to(const TrConvex *piece, const TrProbe *probe, TrVector direction, double limit, double width,
                     double precision, TrApproach *approach) {
    TrProbe moved = *probe;
    for (int step = 0; step < MOST_STEPS && approach->gap.width - width > precision; step++) {
        double excess = approach->gap.width - width, closing = -tr_dot(approach->gap.normal, direction);
        if (excess > closing * (limit - approach->distance)) {
            return false;
        }
        approach->distance += excess / closing;
        moved.center = tr_along(probe->center, direction, approach->distance);
        tr_convex_gap(piece, &moved, INFINITY, &approach->gap);
    }
    return true;
}

bool tr_convex_stops(const TrConvex *piece, const TrProbe *probe, TrVector direction, double limit, double clearance,
                     TrApproach *approach) {
    approach->distance = 0;
    if (!tr_convex_gap(piece, probe, limit + clearance, &approach->gap) ||
        !close_to(piece, probe, direction, limit, clearance, clearance / 32, approach)) {
        return false;
    }
    double width = approach->gap.width, closing = -tr_dot(approach->gap.normal, direction);
    if (closing <= 0) {
        return false;
    }
    approach->urgency = approach->distance + (width - clearance / 2) / closing;
    if (width < clearance / 2 && closing > GRAZING) {
        return true;
    }
    // No round edge curves away fast enough to matter to a probe that comes at it squarely.
    if (closing > 0.5) {
        return approach->urgency <= limit;
    }
    TrApproach deeper = *approach;
    return close_to(piece, probe, direction, limit, tr_lesser(clearance / 2, width - clearance / 4), clearance / 32,
                    &deeper);
}

static void rest_on_edge(TrVector from, TrVector to, double x, double z, double radius, TrRest *rest) {
    TrVector edge = tr_minus(to, from);
    double dx = x - from.x, dz = z - from.z, run = edge.x * edge.x + edge.z * edge.z;
    double aside = dx * edge.z - dz * edge.x, room = radius * radius * run - aside * aside;
    if (room <= 0) {
        return;
    }
    double share = (dx * edge.x + dz * edge.z + edge.y * sqrt(room / (run + edge.y * edge.y))) / run;
    TrVector point = tr_along(from, edge, tr_lesser(tr_greater(share, 0), 1));
    double square = radius * radius - (x - point.x) * (x - point.x) - (z - point.z) * (z - point.z);
    if (square > 0 && point.y + sqrt(square) > rest->height) {
        *rest = (TrRest){point.y + sqrt(square), point};
    }
}

static bool rest_on_triangle(const TrVector corners[3], double x, double z, double radius, double least, TrRest *rest) {
    TrVector normal = tr_triangle_normal(corners);
    double length = sqrt(tr_square(normal)), side = normal.y < 0 ? -1 : 1;
    bool beyond[3] = {true, true, true};
    if (fabs(normal.y) > 1e-6 * length) {
        double tilt = normal.x * (x - corners[0].x) + normal.z * (z - corners[0].z);
        rest->height = corners[0].y + (side * radius * length - tilt) / normal.y;
        if (rest->height < least) {
            return true;
        }
        rest->point = tr_along(tr_vector(x, rest->height, z), normal, -side * radius / length);
        for (int i = 0; i < 3; i++) {
            TrVector edge = tr_minus(corners[(i + 1) % 3], corners[i]), to = tr_minus(rest->point, corners[i]);
            beyond[i] = side * (edge.z * to.x - edge.x * to.z) < 0;
        }
        if (!(beyond[0] | beyond[1] | beyond[2])) {
            return true;
        }
    }
    rest->height = -INFINITY;
    for (int i = 0; i < 3; i++) {
        if (beyond[i]) {
            rest_on_edge(corners[i], corners[(i + 1) % 3], x, z, radius, rest);
        }
    }
    return rest->height > -INFINITY;
}

// An upright box has a closed form all over, and a tilted one on its top face.
static bool rest_on_box(const TrSolid *box, double x, double z, double radius, TrRest *rest) {
    int up = fabsf(box->axes[0].y) > fabsf(box->axes[1].y) ? 0 : 1;
    up = fabsf(box->axes[2].y) > fabsf(box->axes[up].y) ? 2 : up;
    TrVector normal = tr_times(tr_widen(box->axes[up]), box->axes[up].y < 0 ? -1 : 1);
    TrVector offset = tr_vector(x - box->center.x, 0, z - box->center.z);
    offset.y = (box->extent.raw[up] + radius - tr_dot(offset, normal)) / normal.y;
    TrVector outside = tr_vector(0, 0, 0);
    for (int i = 1; i < 3; i++) {
        TrVector axis = tr_widen(box->axes[(up + i) % 3]);
        double along = tr_dot(offset, axis);
        outside = tr_along(outside, axis, along - tr_within(along, box->extent.raw[(up + i) % 3]));
    }
    double square = tr_square(outside);
    if (square > 0 && (square >= radius * radius || normal.x != 0 || normal.z != 0)) {
        return false;
    }
    TrVector center = tr_plus(tr_widen(box->center), offset);
    rest->point = tr_minus(tr_along(center, normal, -radius), outside);
    rest->height = square > 0 ? rest->point.y + sqrt(radius * radius - square) : center.y;
    return true;
}

bool tr_convex_rest(const TrConvex *piece, double x, double z, double radius, double least, TrRest *rest) {
    if (piece->triangle) {
        return rest_on_triangle(piece->corners, x, z, radius, least, rest);
    }
    return piece->solid.kind == TR_SOLID_BOX && rest_on_box(&piece->solid, x, z, radius, rest);
}

// Turned towards a contact's normal, or zero if it is edge-on to that.
static TrVector facing(const TrConvex *triangle, TrVector normal) {
    TrVector face = tr_triangle_normal(triangle->corners);
    double scale = 1 / sqrt(tr_square(face)), cosine = tr_dot(face, normal) * scale;
    return fabs(cosine) > TR_FACING ? tr_times(face, cosine < 0 ? -scale : scale) : tr_vector(0, 0, 0);
}

// Whether it is another triangle of the same mesh, and the point lies on it too.
static bool shares_point(const TrConvex *piece, const TrConvex *other, TrVector point, double tolerance) {
    if (other == piece || other->owner != piece->owner) {
        return false;
    }
    for (int axis = 0; axis < 3; axis++) {
        if (point.at[axis] < other->bounds.min.raw[axis] - tolerance ||
            point.at[axis] > other->bounds.max.raw[axis] + tolerance) {
            return false;
        }
    }
    TrNearest nearest = tr_nearest_of_segment_and_triangle(tr_vector(0, 0, 0), tr_times(point, -1), other->corners);
    return tr_square(nearest.across) <= tolerance * tolerance;
}

TrVector tr_convexes_upmost_face(const TrConvexes *pieces, const TrConvex *piece, const TrGap *gap, double tolerance) {
    if (!piece->triangle) {
        return piece->solid.kind == TR_SOLID_BOX ? tr_upmost_box_face(&piece->solid, gap->normal) : gap->normal;
    }
    TrVector best = facing(piece, gap->normal);
    if (tr_dot(best, gap->normal) > 1 - 1e-9) {
        return best;
    }
    for (size_t at = 0; at < pieces->count; at++) {
        const TrConvex *other = &pieces->items[at];
        if (shares_point(piece, other, gap->point, tolerance)) {
            TrVector face = facing(other, gap->normal);
            best = tr_square(face) > 0 && (face.y > best.y || tr_square(best) == 0) ? face : best;
        }
    }
    return tr_square(best) > 0 ? best : gap->normal;
}

bool tr_convexes_is_seam(const TrConvexes *pieces, const TrConvex *piece, const TrProbe *probe, const TrGap *gap,
                         double tolerance) {
    if (!piece->triangle) {
        return false;
    }
    TrVector face = tr_unit(tr_triangle_normal(piece->corners));
    if (fabs(tr_dot(face, gap->normal)) > 1 - 1e-9) {
        return false;
    }
    for (size_t at = 0; at < pieces->count; at++) {
        const TrConvex *other = &pieces->items[at];
        TrGap deeper;
        if (shares_point(piece, other, gap->point, tolerance) &&
            fabs(tr_dot(face, tr_unit(tr_triangle_normal(other->corners)))) > 0.9999 &&
            tr_convex_gap(other, probe, tr_lesser(gap->width, 0) - tolerance / 64, &deeper)) {
            return true;
        }
    }
    return false;
}
