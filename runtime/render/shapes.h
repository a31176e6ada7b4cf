// Vertices and triangles for each kind of geometry. No OpenGL.
#ifndef TR_RENDER_SHAPES_H
#define TR_RENDER_SHAPES_H

#include "base/memory.h"

#include <troupe/object.h>

typedef struct TrVertex {
    vec3s position;
    float end;    // 1 or -1 on a capsule, whose halves an instance's stretch moves apart; else 0
    vec3s normal; // zero for a flat face
    vec2s uv;
} TrVertex;

typedef struct TrMeshData {
    TR_ARRAY(TrVertex) vertices;
    TR_ARRAY(uint32_t) indices; // three to a triangle, anticlockwise
} TrMeshData;

// Replaces the shape with a primitive of size, radius and height 1, which instances scale.
void tr_shape_primitive(TrMeshData *shape, TrGeometryKind kind);

// Replaces the shape with what can be drawn of a game's own vertices. Gives what is wrong with the rest, or NULL.
const char *tr_shape_custom(TrMeshData *shape, const TrGeometry *geometry);

void tr_shape_free(TrMeshData *shape);

#endif
