// The tests on a mesh: its tree picks triangles, each is tested as a core, and the earlier triangle wins a tie.
#ifndef TR_GEOMETRY_MESH_H
#define TR_GEOMETRY_MESH_H

#include "geometry/mesh_search.h"
#include "geometry/motion.h"
#include "geometry/tree.h"

typedef struct TrTriangle {
    vec3s corners[3];
} TrTriangle;

struct TrTriangleMesh {
    TrTriangle *triangles;
    size_t count;
    TrTree tree;
};

// Starts a search for the triangles that may meet some bounds in world space.
void tr_mesh_search_world(TrMeshSearch *search, const TrSolid *mesh, const TrBounds *bounds);

// In the frame of `base`, as are the gaps and meetings below.
bool tr_mesh_deepest_gap(const TrSolid *mesh, const TrSolid *base, TrGap *gap);
bool tr_mesh_first_meeting(const TrSolid *mesh, const TrSolid *base, const TrMotion *motion, TrMeeting *meeting);

// The world normal of the face at a meeting's point that faces up the most.
TrVector tr_mesh_upmost_face(const TrSolid *mesh, const TrSolid *base, const TrMotion *motion, const TrGap *gap);

typedef struct TrRayEntry {
    double distance;
    TrVector normal;
} TrRayEntry;

// `origin` is measured from the mesh's centre.
bool tr_mesh_raycast(const TrSolid *mesh, TrVector origin, TrVector direction, float max_distance, TrRayEntry *entry);

#endif
