// The outlines of colliders, as the collision pass sees them.
#ifndef TR_RENDER_COLLIDER_OVERLAY_H
#define TR_RENDER_COLLIDER_OVERLAY_H

#include "line_pass.h"

// Adds the lines, relative to `eye`.
void tr_collider_overlay_add(TrLines *lines, const TrWorld *world, vec3s eye);

#endif
