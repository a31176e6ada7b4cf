#ifndef TR_GEOMETRY_TOUCH_H
#define TR_GEOMETRY_TOUCH_H

#include "geometry/core.h"

// Where two cores touch once the other has moved by `shift`, given the normal from the base to it. Where they share an
// edge or a patch, it is a point in the middle.
TrVector tr_touching_point(const TrCore *base, const TrCore *other, TrVector shift, TrVector normal);

#endif
