#include "geometry/mesh.h"

// A sum of floats cannot overflow a double, so it is finite only if they all are.
static bool is_finite(const TrTransform *pose) {
    TrVector sum = tr_plus(tr_widen(pose->position), tr_widen(pose->scale));
    versors q = pose->rotation;
    return isfinite(sum.x + sum.y + sum.z + ((double)q.x + q.y) + ((double)q.z + q.w));
}

static bool is_size(float size) {
    return size > 0 && size <= FLT_MAX;
}

// Dividing by the quaternion's length keeps the axes square when it has drifted, and makes quarter turns exact.
static inline void find_axes(versors rotation, vec3s axes[3]) {
    double x = rotation.x, y = rotation.y, z = rotation.z, w = rotation.w;
    double square = (x * x + y * y) + (z * z + w * w);
    if (square == 0) {
        w = square = 1;
    }
    double once = 1 / square, twice = 2 * once;
    axes[0] = tr_vec3((float)(((w * w + x * x) - (y * y + z * z)) * once), (float)((x * y + w * z) * twice),
                      (float)((x * z - w * y) * twice));
    axes[1] = tr_vec3((float)((x * y - w * z) * twice), (float)(((w * w + y * y) - (x * x + z * z)) * once),
                      (float)((y * z + w * x) * twice));
    axes[2] = tr_vec3((float)((x * z + w * y) * twice), (float)((y * z - w * x) * twice),
                      (float)(((w * w + z * z) - (x * x + y * y)) * once));
}

bool tr_solid_sphere(TrSolid *solid, const TrTransform *pose, float radius) {
    *solid = (TrSolid){.kind = TR_SOLID_SPHERE, .center = pose->position};
    solid->radius = radius * (float)tr_largest(tr_widen(pose->scale));
    return is_finite(pose) && is_size(solid->radius);
}

bool tr_solid_capsule(TrSolid *solid, const TrTransform *pose, float radius, float height) {
    float half = height / 2 * fabsf(pose->scale.y);
    if (!tr_solid_sphere(solid, pose, radius) || !(half == 0 || is_size(half))) {
        return false;
    }
    vec3s axes[3];
    find_axes(pose->rotation, axes);
    solid->kind = TR_SOLID_CAPSULE;
    solid->extent = tr_vec3(axes[1].x * half, axes[1].y * half, axes[1].z * half);
    return true;
}

bool tr_solid_box(TrSolid *solid, const TrTransform *pose, vec3s size) {
    vec3s half = tr_vec3(size.x / 2 * fabsf(pose->scale.x), size.y / 2 * fabsf(pose->scale.y),
                         size.z / 2 * fabsf(pose->scale.z));
    *solid = (TrSolid){.kind = TR_SOLID_BOX, .center = pose->position, .extent = half};
    find_axes(pose->rotation, solid->axes);
    return is_finite(pose) && is_size(half.x) && is_size(half.y) && is_size(half.z);
}

// The box round a mesh's triangles, along its axes and at its scale.
static void find_scaled_box(const TrSolid *solid, TrVector *middle, TrVector *half) {
    const TrBounds *bounds = &solid->mesh->tree.bounds;
    for (int i = 0; i < 3; i++) {
        middle->at[i] = ((double)bounds->max.raw[i] + bounds->min.raw[i]) / 2 * solid->extent.raw[i];
        half->at[i] = ((double)bounds->max.raw[i] - bounds->min.raw[i]) / 2 * fabsf(solid->extent.raw[i]);
    }
}

bool tr_solid_mesh(TrSolid *solid, const TrTransform *pose, const TrTriangleMesh *mesh) {
    *solid = (TrSolid){.kind = TR_SOLID_MESH, .center = pose->position, .extent = pose->scale, .mesh = mesh};
    if (!mesh || mesh->count == 0 || !is_finite(pose)) {
        return false;
    }
    find_axes(pose->rotation, solid->axes);
    TrVector middle, half;
    find_scaled_box(solid, &middle, &half);
    return pose->scale.x != 0 && pose->scale.y != 0 && pose->scale.z != 0 &&
           tr_largest(tr_plus(tr_magnitudes(middle), half)) <= FLT_MAX;
}

static inline TrVector turned_reach(const vec3s axes[3], TrVector half) {
    TrVector reach = tr_times(tr_magnitudes(tr_widen(axes[0])), half.x);
    reach = tr_along(reach, tr_magnitudes(tr_widen(axes[1])), half.y);
    return tr_along(reach, tr_magnitudes(tr_widen(axes[2])), half.z);
}

// The margin covers axes that are not quite square, over a length of `size`, and the rounding to float.
static inline TrBounds bounds_round(TrVector center, TrVector reach, double size) {
    double margin = 8 * FLT_EPSILON * size + FLT_MIN;
    reach = tr_along(tr_plus(reach, tr_vector(margin, margin, margin)), tr_magnitudes(center), FLT_EPSILON);
    return (TrBounds){tr_narrow(tr_minus(center, reach)), tr_narrow(tr_plus(center, reach))};
}

static inline TrBounds bounds_at(const TrSolid *solid, TrVector center) {
    TrVector reach = tr_widen(solid->extent);
    if (solid->kind == TR_SOLID_MESH) {
        TrVector middle;
        find_scaled_box(solid, &middle, &reach);
        reach = turned_reach(solid->axes, reach);
        center = tr_plus(center, tr_out_of_axes(solid->axes, middle));
        return bounds_round(center, reach, tr_largest(reach) + tr_largest(middle));
    }
    if (solid->kind == TR_SOLID_BOX) {
        reach = turned_reach(solid->axes, reach);
    } else {
        reach = tr_plus(tr_magnitudes(reach), tr_vector(solid->radius, solid->radius, solid->radius));
    }
    return bounds_round(center, reach, tr_largest(reach));
}

TrBounds tr_solid_bounds(const TrSolid *solid) {
    return bounds_at(solid, tr_widen(solid->center));
}

TrBounds tr_solid_own_bounds(const TrSolid *solid) {
    return bounds_at(solid, tr_vector(0, 0, 0));
}
