// Four floats that are worked on at once. Each operation gives the same bits with SIMD and without.
// Unlike a vec4s, they stay in one register.
#ifndef TR_GEOMETRY_LANES_H
#define TR_GEOMETRY_LANES_H

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { TR_LANES = 4, TR_ALL_LANES = 15 };

// The two `halves` functions interleave the first two lanes of `a` and `b`, or the last two. The lane numbers that
// `pick` is given must be constants. A comparison gives a bit for each lane, from the lowest. `min` and `max` give `b`
// if either is NaN.

#if defined(__SSE2__) && !defined(TR_PORTABLE_LANES)

#include <emmintrin.h>

typedef __m128 TrLanes;

#define tr_lanes _mm_setr_ps
#define tr_lanes_add _mm_add_ps
#define tr_lanes_sub _mm_sub_ps
#define tr_lanes_mul _mm_mul_ps
#define tr_lanes_min _mm_min_ps
#define tr_lanes_max _mm_max_ps
#define tr_lanes_sqrt _mm_sqrt_ps
#define tr_lanes_abs(a) _mm_andnot_ps(_mm_set1_ps(-0.0f), a)
#define tr_lanes_low_halves(a, b) _mm_unpacklo_ps(a, b)
#define tr_lanes_high_halves(a, b) _mm_unpackhi_ps(a, b)
#define tr_lanes_less(a, b) ((uint32_t)_mm_movemask_ps(_mm_cmplt_ps(a, b)))
#define tr_lanes_pick(a, x, y, z, w) _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(a), _MM_SHUFFLE(w, z, y, x)))

#else

typedef struct TrLanes {
    float at[TR_LANES];
} TrLanes;

static inline TrLanes tr_lanes(float x, float y, float z, float w) {
    return (TrLanes){{x, y, z, w}};
}

#define TR_FOR_LANES(name, expression)                 \
    static inline TrLanes name(TrLanes a, TrLanes b) { \
        for (int i = 0; i < TR_LANES; i++) {           \
            a.at[i] = (expression);                    \
        }                                              \
        return a;                                      \
    }

TR_FOR_LANES(tr_lanes_add, a.at[i] + b.at[i])
TR_FOR_LANES(tr_lanes_sub, a.at[i] - b.at[i])
TR_FOR_LANES(tr_lanes_mul, a.at[i] * b.at[i])
TR_FOR_LANES(tr_lanes_min, a.at[i] < b.at[i] ? a.at[i] : b.at[i])
TR_FOR_LANES(tr_lanes_max, a.at[i] > b.at[i] ? a.at[i] : b.at[i])

static inline TrLanes tr_lanes_sqrt(TrLanes a) {
    return tr_lanes(sqrtf(a.at[0]), sqrtf(a.at[1]), sqrtf(a.at[2]), sqrtf(a.at[3]));
}

static inline TrLanes tr_lanes_abs(TrLanes a) {
    return tr_lanes(fabsf(a.at[0]), fabsf(a.at[1]), fabsf(a.at[2]), fabsf(a.at[3]));
}

static inline TrLanes tr_lanes_low_halves(TrLanes a, TrLanes b) {
    return tr_lanes(a.at[0], b.at[0], a.at[1], b.at[1]);
}

static inline TrLanes tr_lanes_high_halves(TrLanes a, TrLanes b) {
    return tr_lanes(a.at[2], b.at[2], a.at[3], b.at[3]);
}

static inline uint32_t tr_lanes_less(TrLanes a, TrLanes b) {
    uint32_t bits = 0;
    for (int i = 0; i < TR_LANES; i++) {
        bits |= (uint32_t)(a.at[i] < b.at[i]) << i;
    }
    return bits;
}

static inline TrLanes tr_lanes_pick(TrLanes a, int x, int y, int z, int w) {
    return tr_lanes(a.at[x], a.at[y], a.at[z], a.at[w]);
}

#endif

static inline TrLanes tr_lanes_all(float value) {
    return tr_lanes(value, value, value, value);
}

// The four floats need not be one array, or aligned.
static inline TrLanes tr_lanes_load(const void *from) {
    TrLanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

static inline void tr_lanes_store(void *to, TrLanes lanes) {
    memcpy(to, &lanes, sizeof lanes);
}

static inline void tr_lanes_transpose(TrLanes rows[TR_LANES]) {
    TrLanes a = tr_lanes_low_halves(rows[0], rows[2]), b = tr_lanes_low_halves(rows[1], rows[3]);
    TrLanes c = tr_lanes_high_halves(rows[0], rows[2]), d = tr_lanes_high_halves(rows[1], rows[3]);
    rows[0] = tr_lanes_low_halves(a, b);
    rows[1] = tr_lanes_high_halves(a, b);
    rows[2] = tr_lanes_low_halves(c, d);
    rows[3] = tr_lanes_high_halves(c, d);
}

// In every lane.
static inline TrLanes tr_lanes_sum(TrLanes a) {
    a = tr_lanes_add(a, tr_lanes_pick(a, 1, 0, 3, 2));
    return tr_lanes_add(a, tr_lanes_pick(a, 2, 3, 0, 1));
}

#endif
