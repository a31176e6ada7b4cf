#include "shapes.h"

#include "finite.h"

#include <string.h>

enum { SEGMENTS = 32, HEMISPHERE_RINGS = 8 };

static void add_triangle(TrMeshData *shape, uint32_t a, uint32_t b, uint32_t c) {
    TR_PUSH(shape->indices, a);
    TR_PUSH(shape->indices, b);
    TR_PUSH(shape->indices, c);
}

// A unit square that faces `normal`, at `distance` along it.
static void add_square(TrMeshData *shape, vec3s normal, vec3s up, float distance) {
    uint32_t first = (uint32_t)shape->vertices.count;
    vec3s right = glms_vec3_cross(up, normal);
    for (int corner = 0; corner < 4; corner++) {
        vec2s uv = tr_vec2(corner & 1 ? 1 : 0, corner & 2 ? 1 : 0);
        vec3s position = glms_vec3_scale(normal, distance);
        position = glms_vec3_muladds(right, uv.x - 0.5F, position);
        position = glms_vec3_muladds(up, 0.5F - uv.y, position);
        TR_PUSH(shape->vertices, (TrVertex){.position = position, .normal = normal, .uv = uv});
    }
    add_triangle(shape, first, first + 2, first + 1);
    add_triangle(shape, first + 1, first + 2, first + 3);
}

static void add_box(TrMeshData *shape) {
    for (int face = 0; face < 6; face++) {
        vec3s normal = {{0}};
        normal.raw[face / 2] = face % 2 ? -1 : 1;
        add_square(shape, normal, normal.y == 0 ? TR_UP : tr_vec3(0, 0, -normal.y), 0.5F);
    }
}

// One circle about the Y axis.
typedef struct Ring {
    float radius, y;
    vec2s normal; // outwards and upwards
    float v, end;
} Ring;

// The surface between consecutive rings, given from the top down.
static void add_lathe(TrMeshData *shape, const Ring *rings, size_t count) {
    for (size_t row = 0; row < count; row++) {
        const Ring *ring = &rings[row];
        for (int column = 0; column <= SEGMENTS; column++) {
            float angle = 2 * GLM_PIf * (float)(column % SEGMENTS) / SEGMENTS;
            float x = -sinf(angle);
            float z = -cosf(angle);
            uint32_t here = (uint32_t)shape->vertices.count;
            TR_PUSH(shape->vertices, (TrVertex){tr_vec3(x * ring->radius, ring->y, z * ring->radius), ring->end,
                                                tr_vec3(x * ring->normal.x, ring->normal.y, z * ring->normal.x),
                                                tr_vec2((float)column / SEGMENTS, ring->v)});
            if (row == 0 || column == 0) {
                continue;
            }
            uint32_t above = here - (SEGMENTS + 1);
            if (rings[row - 1].radius > 0) {
                add_triangle(shape, above - 1, here - 1, above);
            }
            if (ring->radius > 0) {
                add_triangle(shape, above, here - 1, here);
            }
        }
    }
}

// A texture lies on it as on a box's top or bottom.
static void add_cap(TrMeshData *shape, const Ring rings[2]) {
    size_t first = shape->vertices.count;
    add_lathe(shape, rings, 2);
    for (size_t i = first; i < shape->vertices.count; i++) {
        TrVertex *vertex = &shape->vertices.items[i];
        vertex->uv = tr_vec2((1 + vertex->position.x) / 2, (1 + vertex->position.z * vertex->normal.y) / 2);
    }
}

static void add_cylinder(TrMeshData *shape) {
    const Ring top[] = {{0, 0.5F, {{0, 1}}, 0, 0}, {1, 0.5F, {{0, 1}}, 0, 0}};
    const Ring side[] = {{1, 0.5F, {{1, 0}}, 0, 0}, {1, -0.5F, {{1, 0}}, 1, 0}};
    const Ring bottom[] = {{1, -0.5F, {{0, -1}}, 1, 0}, {0, -0.5F, {{0, -1}}, 1, 0}};
    add_cap(shape, top);
    add_lathe(shape, side, 2);
    add_cap(shape, bottom);
}

// A capsule is a sphere with two equators.
static void add_sphere(TrMeshData *shape, bool capsule) {
    Ring rings[2 * HEMISPHERE_RINGS + 2];
    size_t count = 0;
    for (int row = 0; row <= 2 * HEMISPHERE_RINGS; row++) {
        float v = (float)row / (2 * HEMISPHERE_RINGS);
        float radius = row % (2 * HEMISPHERE_RINGS) ? sinf(GLM_PIf * v) : 0;
        float y = cosf(GLM_PIf * v);
        float end = row <= HEMISPHERE_RINGS ? 1 : -1;
        rings[count++] = (Ring){radius, y, {{radius, y}}, v, capsule ? end : 0};
        if (capsule && row == HEMISPHERE_RINGS) {
            rings[count++] = (Ring){radius, y, {{radius, y}}, v, -1};
        }
    }
    add_lathe(shape, rings, count);
}

void tr_shape_primitive(TrMeshData *shape, TrGeometryKind kind) {
    shape->vertices.count = shape->indices.count = 0;
    if (kind == TR_GEOMETRY_BOX) {
        add_box(shape);
    } else if (kind == TR_GEOMETRY_PLANE) {
        add_square(shape, tr_vec3(0, 0, 1), TR_UP, 0);
    } else if (kind == TR_GEOMETRY_CYLINDER) {
        add_cylinder(shape);
    } else {
        add_sphere(shape, kind == TR_GEOMETRY_CAPSULE);
    }
}

static const char *copy_vertices(TrMeshData *shape, const TrGeometry *geometry) {
    size_t count = geometry->custom.positions.count;
    bool has_normals = geometry->custom.normals.count == count;
    for (size_t i = 0; i < count; i++) {
        TrVertex vertex = {.position = geometry->custom.positions.items[i]};
        if (has_normals && tr_vec3_finite(geometry->custom.normals.items[i])) {
            vertex.normal = geometry->custom.normals.items[i];
        }
        if (i < geometry->custom.uvs.count) {
            vertex.uv = geometry->custom.uvs.items[i];
        }
        TR_PUSH(shape->vertices, vertex);
    }
    return has_normals || geometry->custom.normals.count == 0 ? NULL : "there is not one normal for each position";
}

static const char *triangle_fault(const TrMeshData *shape, const uint32_t corners[3]) {
    for (int i = 0; i < 3; i++) {
        if (corners[i] >= shape->vertices.count) {
            return "an index is past the last position";
        }
        if (!tr_vec3_finite(shape->vertices.items[corners[i]].position)) {
            return "a position is not finite";
        }
    }
    return NULL;
}

const char *tr_shape_custom(TrMeshData *shape, const TrGeometry *geometry) {
    shape->vertices.count = shape->indices.count = 0;
    const char *last_fault = copy_vertices(shape, geometry);
    bool indexed = geometry->custom.indices.count > 0;
    size_t count = indexed ? geometry->custom.indices.count : shape->vertices.count;
    for (uint32_t i = 0; i + 2 < count; i += 3) {
        uint32_t corners[3] = {i, i + 1, i + 2};
        if (indexed) {
            memcpy(corners, &geometry->custom.indices.items[i], sizeof corners);
        }
        const char *fault = triangle_fault(shape, corners);
        if (fault) {
            last_fault = fault;
        } else {
            add_triangle(shape, corners[0], corners[1], corners[2]);
        }
    }
    return count % 3 ? "its last triangle is incomplete" : last_fault;
}

void tr_shape_free(TrMeshData *shape) {
    free(shape->vertices.items);
    free(shape->indices.items);
}
