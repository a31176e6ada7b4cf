// Vectors, rotations and transforms, on cglm's struct API: use them with the glms_* functions.
// Space is right-handed, +Y is up, forward is -Z, and angles are radians.
#ifndef TR_MATHS_H
#define TR_MATHS_H

#include <troupe/types.h>

#include <cglm/struct.h>

_Static_assert(sizeof(versors) == 16 && _Alignof(versors) == 4 && _Alignof(vec4s) == 4,
               "compile with -DCGLM_ALL_UNALIGNED -DCGLM_USE_ANONYMOUS_STRUCT=1, as Troupe's CMake targets do");

/// Applies scale, then rotation, then translation.
typedef struct TrTransform {
    vec3s position;
    versors rotation; ///< A unit quaternion.
    vec3s scale;
} TrTransform;

/// A half-line. `direction` has length 1.
typedef struct TrRay {
    vec3s origin, direction;
} TrRay;

/// The axes of an actor that has not turned.
#define TR_FORWARD ((vec3s){{0, 0, -1}})
#define TR_UP ((vec3s){{0, 1, 0}})
#define TR_RIGHT ((vec3s){{1, 0, 0}})

/// The rotation and the transform that change nothing.
#define TR_QUAT_IDENTITY ((versors){{0, 0, 0, 1}})
#define TR_TRANSFORM_IDENTITY ((TrTransform){{{0, 0, 0}}, {{0, 0, 0, 1}}, {{1, 1, 1}}})

/// A vector from its parts.
static inline vec2s tr_vec2(float x, float y) {
    return (vec2s){{x, y}};
}

static inline vec3s tr_vec3(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

static inline vec4s tr_vec4(float x, float y, float z, float w) {
    return (vec4s){{x, y, z, w}};
}

/// The opaque colour 0xRRGGBB.
static inline TrColor tr_rgb(uint32_t rgb) {
    return (TrColor){(float)(rgb >> 16 & 255) / 255, (float)(rgb >> 8 & 255) / 255, (float)(rgb & 255) / 255, 1};
}

/// `v` at length 1, however short or long it was. Zero gives zero.
vec3s tr_vec3_normalize(vec3s v);

/// `v` turned by a unit quaternion.
static inline vec3s tr_quat_rotate(versors q, vec3s v) {
    vec3s t = tr_vec3(2 * (q.y * v.z - q.z * v.y), 2 * (q.z * v.x - q.x * v.z), 2 * (q.x * v.y - q.y * v.x));
    return tr_vec3(v.x + q.w * t.x + (q.y * t.z - q.z * t.y), v.y + q.w * t.y + (q.z * t.x - q.x * t.z),
                   v.z + q.w * t.z + (q.x * t.y - q.y * t.x));
}

/// `a` after `b`.
static inline versors tr_quat_mul(versors a, versors b) {
    return (versors){{a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                      a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z}};
}

/// Yaw about Y, then pitch about X, then roll about Z, in the body's axes.
versors tr_quat_from_euler(float yaw, float pitch, float roll);

/// The angles of tr_quat_from_euler: x is pitch, y is yaw and z is roll.
vec3s tr_quat_to_euler(versors q);

/// The upright rotation whose forward axis lies along `direction`. Zero gives the identity.
versors tr_quat_facing(vec3s direction);

/// The rotation at `t` along the shorter arc from `a` to `b`. Safe where glms_quat_slerp is not.
versors tr_quat_slerp(versors a, versors b, float t);

/// A point of the transform's own space, in its parent's.
static inline vec3s tr_transform_point(TrTransform transform, vec3s point) {
    return glms_vec3_add(transform.position, tr_quat_rotate(transform.rotation, glms_vec3_mul(transform.scale, point)));
}

// A rotation as it looks in the mirrors of `scale`: one across each axis on which the scale is negative.
static inline versors tr_quat_mirror_(versors q, vec3s scale) {
    bool x = scale.x < 0, y = scale.y < 0, z = scale.z < 0;
    return (versors){{y != z ? -q.x : q.x, x != z ? -q.y : q.y, x != y ? -q.z : q.z, q.w}};
}

/// `child`, given in `parent`'s space, in the space that `parent` is given in. Scales multiply per axis, so nothing
/// shears, and a parent that is mirrored mirrors the child's rotation too.
static inline TrTransform tr_transform_compose(TrTransform parent, TrTransform child) {
    return (TrTransform){tr_transform_point(parent, child.position),
                         tr_quat_mul(parent.rotation, tr_quat_mirror_(child.rotation, parent.scale)),
                         glms_vec3_mul(parent.scale, child.scale)};
}

/// The matrix that does what the transform does.
mat4s tr_transform_matrix(TrTransform transform);

#endif
