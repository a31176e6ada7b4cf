#include "geometry/mesh.h"

#include "base/check.h"
#include "geometry/validate.h"

static bool has_area(const TrTriangle *triangle) {
    TrVector corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = tr_widen(triangle->corners[i]);
    }
    double square = tr_square(tr_triangle_normal(corners));
    return square > 0 && isfinite(square);
}

static TrBounds bounds_of(const TrTriangle *triangle) {
    const vec3s *corners = triangle->corners;
    return (TrBounds){glms_vec3_minv(glms_vec3_minv(corners[0], corners[1]), corners[2]),
                      glms_vec3_maxv(glms_vec3_maxv(corners[0], corners[1]), corners[2])};
}

static void build_tree(TrTriangleMesh *mesh) {
    TrBounds *bounds = tr_realloc(NULL, mesh->count, sizeof *bounds);
    for (size_t i = 0; i < mesh->count; i++) {
        bounds[i] = bounds_of(&mesh->triangles[i]);
    }
    tr_tree_build(&mesh->tree, bounds, mesh->count);
    if (TR_CHECKING) {
        tr_tree_validate(&mesh->tree, bounds, mesh->count); // once, since it never changes
    }
    tr_tree_trim(&mesh->tree);
    free(bounds);
}

TrTriangleMesh *tr_triangle_mesh_create(const vec3s *positions, size_t position_count, const uint32_t *indices,
                                        size_t index_count, size_t *bad_index) {
    for (size_t i = 0; indices && i < index_count; i++) {
        if (indices[i] >= position_count) {
            *bad_index = i;
            return NULL;
        }
    }
    size_t count = (indices ? index_count : position_count) / 3;
    TrTriangleMesh *mesh = tr_alloc_zeroed(1, sizeof *mesh);
    mesh->triangles = count ? tr_realloc(NULL, count, sizeof *mesh->triangles) : NULL;
    for (size_t first = 0; first < 3 * count; first += 3) {
        TrTriangle *triangle = &mesh->triangles[mesh->count];
        for (size_t i = 0; i < 3; i++) {
            triangle->corners[i] = positions[indices ? indices[first + i] : first + i];
        }
        mesh->count += has_area(triangle);
    }
    if (mesh->count) {
        build_tree(mesh);
    }
    return mesh;
}

void tr_triangle_mesh_destroy(TrTriangleMesh *mesh) {
    if (mesh) {
        tr_tree_free(&mesh->tree);
        free(mesh->triangles);
        free(mesh);
    }
}
