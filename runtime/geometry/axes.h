// Separating axes: two cores intersect only if their shadows overlap on every face normal, and on every direction at
// right angles to an edge of each.
#ifndef TR_GEOMETRY_AXES_H
#define TR_GEOMETRY_AXES_H

#include "geometry/core.h"

enum { TR_MOST_AXES = 15 };

// Writes unit axes, those of faces first, and gives how many.
int tr_separating_axes(const TrCore *base, const TrCore *other, TrVector axes[TR_MOST_AXES]);

// How far the other core must move along an axis, or against it, for their shadows to part.
typedef struct TrOverlap {
    double forward, backward;
} TrOverlap;

TrOverlap tr_overlap_on_axis(const TrCore *base, const TrCore *other, TrVector axis);

// The least of those moves. Its depth is negative if the cores are apart.
typedef struct TrWayOut {
    TrVector normal;
    double depth;
} TrWayOut;

TrWayOut tr_way_out(const TrCore *base, const TrCore *other);

// The same for two boxes, but it gives false as soon as an axis separates them.
bool tr_way_out_of_boxes(const TrCore *base, const TrCore *other, TrWayOut *way);

#endif
