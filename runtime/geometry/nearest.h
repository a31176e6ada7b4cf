// The nearest points of a segment and another core. A segment is its centre and its half, which may be zero.
#ifndef TR_GEOMETRY_NEAREST_H
#define TR_GEOMETRY_NEAREST_H

#include "geometry/vector.h"

typedef struct TrNearest {
    TrVector point;  // on the first
    TrVector across; // from there to the second
} TrNearest;

// The first segment is centred on the origin. Parallel ones give the middle of the stretch that they share.
static inline TrNearest tr_nearest_of_segments(TrVector a, TrVector center, TrVector b) {
    double aa = tr_square(a), bb = tr_square(b), ab = tr_dot(a, b);
    double ac = tr_dot(a, center), bc = tr_dot(b, center);
    double s = 0, t = 0;
    if (aa > 0 && bb > 0) {
        double skew = aa * bb - ab * ab;
        s = skew > 1e-14 * aa * bb ? tr_within((ac * bb - bc * ab) / skew, 1)
                                   : (tr_within((ac - ab) / aa, 1) + tr_within((ac + ab) / aa, 1)) / 2;
    }
    if (bb > 0) {
        t = tr_within((s * ab - bc) / bb, 1);
    }
    if (aa > 0) {
        s = tr_within((t * ab + ac) / aa, 1);
    }
    TrVector point = tr_times(a, s);
    return (TrNearest){point, tr_minus(tr_along(center, b, t), point)};
}

// The box is centred on the origin and lies along the axes.
TrNearest tr_nearest_of_box_and_segment(TrVector box, TrVector center, TrVector half);

// The segment is centred on the origin.
TrNearest tr_nearest_of_segment_and_triangle(TrVector half, TrVector origin, const TrVector corners[3]);

#endif
