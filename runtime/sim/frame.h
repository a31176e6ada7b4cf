#ifndef TR_SIM_FRAME_H
#define TR_SIM_FRAME_H

#include <troupe/types.h>

// Steps 2 to 11 of one frame, in an engine that has a world.
void tr_frame_run(TrEngine *engine, double delta);

#endif
