// A shape in world space, and the exact tests on it. Touching is not intersecting.
#ifndef TR_GEOMETRY_SOLID_H
#define TR_GEOMETRY_SOLID_H

#include "geometry/bounds.h"

// Triangles in their own space, with a tree over them. Both faces of each are solid, and it has no inside.
typedef struct TrTriangleMesh TrTriangleMesh;

// Copies the triangles, leaving out any that is degenerate or not finite. `indices` may be NULL, to take the positions
// in threes. Gives NULL, with the place of the index in `*bad_index`, if one is out of range.
TrTriangleMesh *tr_triangle_mesh_create(const vec3s *positions, size_t position_count, const uint32_t *indices,
                                        size_t index_count, size_t *bad_index);
void tr_triangle_mesh_destroy(TrTriangleMesh *mesh);

typedef enum TrSolidKind { TR_SOLID_SPHERE, TR_SOLID_CAPSULE, TR_SOLID_BOX, TR_SOLID_MESH } TrSolidKind;

typedef struct TrSolid {
    TrSolidKind kind;
    vec3s center;
    float radius;  // of a sphere or a capsule
    vec3s extent;  // a box's half size; a capsule's half segment, in world space; a mesh's scale
    vec3s axes[3]; // of a box or a mesh
    const TrTriangleMesh *mesh;
} TrSolid;

// Each gives false for a shape with no volume or a pose that is not finite, which take no part.
bool tr_solid_sphere(TrSolid *solid, const TrTransform *pose, float radius);
bool tr_solid_capsule(TrSolid *solid, const TrTransform *pose, float radius, float height);
bool tr_solid_box(TrSolid *solid, const TrTransform *pose, vec3s size);
bool tr_solid_mesh(TrSolid *solid, const TrTransform *pose, const TrTriangleMesh *mesh);

// Finite, and never too small, rounding included: solids that intersect have bounds that meet.
TrBounds tr_solid_bounds(const TrSolid *solid);

// The same as if its centre were the origin. tr_bounds_move takes them there.
TrBounds tr_solid_own_bounds(const TrSolid *solid);

typedef struct TrPenetration {
    vec3s normal; // from a to b
    float depth;
    vec3s point;
} TrPenetration;

// Two meshes never intersect. Against a mesh it gives the deepest triangle.
bool tr_solids_intersect(const TrSolid *a, const TrSolid *b, TrPenetration *penetration);

typedef struct TrImpact {
    float distance;
    vec3s point;
    vec3s normal;      // the way that the target pushes back
    vec3s face_normal; // of the target's face at the point; at an edge, of the one there that faces up the most
    bool started_inside;
    float depth; // of a sweep that starts inside
} TrImpact;

// The ray's direction has length 1. The result does not depend on `max_distance`, beyond being within it.
bool tr_solid_raycast(const TrSolid *target, TrRay ray, float max_distance, TrImpact *impact);

// The same for a moving sphere, capsule or box. One that touches and moves away or along does not hit.
bool tr_solid_sweep(const TrSolid *mover, vec3s direction, float max_distance, const TrSolid *target, TrImpact *impact);

#endif
