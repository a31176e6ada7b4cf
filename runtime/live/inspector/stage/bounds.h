// Actors by what is drawn of them, which needs no collider.
#ifndef TR_LIVE_INSPECTOR_STAGE_BOUNDS_H
#define TR_LIVE_INSPECTOR_STAGE_BOUNDS_H

#include "live/inspector/stage/lens.h"

// The nearest actor with a mesh or a model on the ray, or NULL. One that holds the ray's origin, like a sky, is passed
// over.
TrActor *tr_bounds_hit(TrWorld *world, const TrLens *lens, TrRay ray, float *distance);

// That under a pixel; or else as the overlay picks.
TrActor *tr_bounds_pick(TrWorld *world, const TrLens *lens, TrUiPoint pixel);

// Draws a box round each of its meshes and models.
void tr_bounds_outline(const TrLens *lens, const TrActor *actor, float width);

// Of a ball about its position that holds them all; 0 if it has none.
float tr_bounds_radius(const TrLens *lens, const TrActor *actor);

#endif
