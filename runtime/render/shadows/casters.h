// Which drawables take shadows, and which are drawn into each map. A mesh's bounds are worked out only where the ball
// around it leaves a doubt.
#ifndef TR_RENDER_SHADOWS_CASTERS_H
#define TR_RENDER_SHADOWS_CASTERS_H

#include "render/shadows/shadows.h"

TrReceivers tr_receivers_of(TrDrawables *drawables, const TrViewpoint *view);

// Gives each map a pass of the queue.
void tr_casters_queue(TrShadowMaps *maps, TrDrawables *drawables, TrQueue *queue);

#endif
