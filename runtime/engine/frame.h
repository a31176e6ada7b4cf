#ifndef TR_ENGINE_FRAME_H
#define TR_ENGINE_FRAME_H

#include <troupe/types.h>

// One frame, from its input to freeing what left the world, in an engine that has a world.
void tr_frame_run(TrEngine *engine, double delta);

// Brings the clips, the camera and the voices to the end of the frame.
void tr_frame_settle(TrEngine *engine);

#endif
