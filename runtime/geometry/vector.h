// The exact tests work in doubles, where no product of a few floats overflows or vanishes. They use only + - * / and
// sqrt, which give the same bits everywhere.
#ifndef TR_GEOMETRY_VECTOR_H
#define TR_GEOMETRY_VECTOR_H

#include <troupe/maths.h>

#include <float.h>
#include <math.h>

typedef union TrVector {
    struct {
        double x, y, z;
    };
    double at[3];
} TrVector;

// Unlike fmin and fmax, these compile to one instruction.
static inline double tr_lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double tr_greater(double a, double b) {
    return a > b ? a : b;
}

// The nearest number from -reach to reach.
static inline double tr_within(double value, double reach) {
    return tr_lesser(tr_greater(value, -reach), reach);
}

static inline float tr_finite_float(double value) {
    return (float)tr_within(value, FLT_MAX);
}

static inline TrVector tr_vector(double x, double y, double z) {
    return (TrVector){{x, y, z}};
}

static inline TrVector tr_widen(vec3s v) {
    return tr_vector(v.x, v.y, v.z);
}

static inline vec3s tr_narrow(TrVector v) {
    return tr_vec3(tr_finite_float(v.x), tr_finite_float(v.y), tr_finite_float(v.z));
}

static inline TrVector tr_plus(TrVector a, TrVector b) {
    return tr_vector(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline TrVector tr_minus(TrVector a, TrVector b) {
    return tr_vector(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline TrVector tr_times(TrVector v, double factor) {
    return tr_vector(v.x * factor, v.y * factor, v.z * factor);
}

static inline TrVector tr_along(TrVector start, TrVector step, double count) {
    return tr_plus(start, tr_times(step, count));
}

static inline double tr_dot(TrVector a, TrVector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline TrVector tr_cross(TrVector a, TrVector b) {
    return tr_vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double tr_square(TrVector v) {
    return tr_dot(v, v);
}

static inline TrVector tr_magnitudes(TrVector v) {
    return tr_vector(fabs(v.x), fabs(v.y), fabs(v.z));
}

static inline double tr_largest(TrVector v) {
    return tr_greater(tr_greater(fabs(v.x), fabs(v.y)), fabs(v.z));
}

// Zero gives zero.
static inline TrVector tr_unit(TrVector v) {
    double length = sqrt(tr_square(v));
    return length > 0 ? tr_vector(v.x / length, v.y / length, v.z / length) : tr_vector(0, 0, 0);
}

// A unit vector at right angles to `v`. For a zero `v` it is +Y.
static inline TrVector tr_perpendicular(TrVector v) {
    if (fabs(v.y) > fabs(v.x)) {
        return tr_unit(tr_vector(v.y, -v.x, 0));
    }
    return v.x != 0 ? tr_unit(tr_vector(-v.y, v.x, 0)) : tr_vector(0, 1, 0);
}

// `v` measured along three axes.
static inline TrVector tr_into_axes(const vec3s axes[3], TrVector v) {
    return tr_vector(tr_dot(tr_widen(axes[0]), v), tr_dot(tr_widen(axes[1]), v), tr_dot(tr_widen(axes[2]), v));
}

static inline TrVector tr_out_of_axes(const vec3s axes[3], TrVector v) {
    return tr_along(tr_along(tr_times(tr_widen(axes[0]), v.x), tr_widen(axes[1]), v.y), tr_widen(axes[2]), v.z);
}

#endif
