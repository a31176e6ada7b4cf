#include "systems/navigation/triangles.h"

#include "base/sort.h"
#include "geometry/mesh.h"

enum { MERIDIANS = 16, BANDS = 8 };

static void add_triangle(TrNavTriangles *triangles, vec3s a, vec3s b, vec3s c) {
    const vec3s corners[] = {a, b, c};
    for (int i = 0; i < 9; i++) {
        TR_PUSH(triangles->corners, corners[i / 3].raw[i % 3]);
    }
}

static void add_quad(TrNavTriangles *triangles, const vec3s corners[4]) {
    add_triangle(triangles, corners[0], corners[1], corners[2]);
    add_triangle(triangles, corners[1], corners[3], corners[2]);
}

// For a box or a mesh.
static vec3s placed(const TrSolid *solid, vec3s point) {
    vec3s sum = solid->center;
    for (int axis = 0; axis < 3; axis++) {
        sum = glms_vec3_muladds(solid->axes[axis], point.raw[axis] * solid->extent.raw[axis], sum);
    }
    return sum;
}

static void add_box(TrNavTriangles *triangles, const TrSolid *box) {
    for (int face = 0; face < 6; face++) {
        vec3s corners[4];
        for (int i = 0; i < 4; i++) {
            vec3s corner;
            corner.raw[face % 3] = face < 3 ? 1 : -1;
            corner.raw[(face + 1) % 3] = i & 1 ? 1 : -1;
            corner.raw[(face + 2) % 3] = i & 2 ? 1 : -1;
            corners[i] = placed(box, corner);
        }
        add_quad(triangles, corners);
    }
}

// A little way out, since flat faces cut into what is round.
static vec3s round_point(const TrSolid *solid, int meridian, int parallel) {
    float longitude = 2 * GLM_PIf * (float)(meridian % MERIDIANS) / MERIDIANS, down = GLM_PIf * (float)parallel / BANDS;
    vec3s normal = tr_vec3(sinf(down) * cosf(longitude), cosf(down), sinf(down) * sinf(longitude));
    vec3s point = glms_vec3_muladds(normal, 1.02F * solid->radius, solid->center);
    if (solid->kind == TR_SOLID_SPHERE) {
        return point;
    }
    return glms_vec3_muladds(solid->extent, glms_vec3_dot(normal, solid->extent) < 0 ? -1 : 1, point);
}

static void add_round(TrNavTriangles *triangles, const TrSolid *solid) {
    for (int band = 0; band < BANDS; band++) {
        for (int meridian = 0; meridian < MERIDIANS; meridian++) {
            vec3s corners[4];
            for (int i = 0; i < 4; i++) {
                corners[i] = round_point(solid, meridian + i % 2, band + i / 2);
            }
            add_quad(triangles, corners);
        }
    }
}

static void add_mesh(TrNavTriangles *triangles, const TrSolid *solid, const TrBounds *bounds) {
    triangles->found.count = 0;
    TrMeshSearch search;
    uint32_t item;
    for (tr_mesh_search_world(&search, solid, bounds); tr_mesh_search_next(&search, &item);) {
        TR_PUSH(triangles->found, item);
    }
    size_t count = triangles->found.count;
    if (!count) {
        return;
    }
    TR_RESERVE(triangles->found, 2 * count);
    tr_sort_keys(triangles->found.items, triangles->found.items + count, count);
    for (size_t i = 0; i < count; i++) {
        const vec3s *corners = solid->mesh->triangles[triangles->found.items[i]].corners;
        add_triangle(triangles, placed(solid, corners[0]), placed(solid, corners[1]), placed(solid, corners[2]));
    }
}

void tr_nav_triangles_add(TrNavTriangles *triangles, const TrSolid *solid, const TrBounds *bounds) {
    size_t before = triangles->corners.count;
    if (solid->kind == TR_SOLID_MESH) {
        add_mesh(triangles, solid, bounds);
    } else if (solid->kind == TR_SOLID_BOX) {
        add_box(triangles, solid);
    } else {
        add_round(triangles, solid);
    }
    if (triangles->corners.count > before) {
        TR_PUSH(triangles->pieces,
                (TrTilePiece){(triangles->corners.count - before) / 9, solid->kind != TR_SOLID_MESH});
    }
}

void tr_nav_triangles_free(TrNavTriangles *triangles) {
    free(triangles->corners.items);
    free(triangles->pieces.items);
    free(triangles->found.items);
}
