#ifndef TR_ENGINE_FRAME_H
#define TR_ENGINE_FRAME_H

#include <troupe/types.h>

// Steps 2 to 11 of one frame, in an engine that has a world.
void tr_frame_run(TrEngine *engine, double delta);

// Brings the clips, the camera and the voices to the end of the frame.
void tr_frame_settle(TrEngine *engine);

#endif
