// Drawing between the last two frames. Poses are noted as each frame ends, and for the length of one picture the
// objects hold blends of them, so whatever draws or projects sees one moment. None of this is state.
#ifndef TR_SYSTEMS_SMOOTHING_SMOOTHING_H
#define TR_SYSTEMS_SMOOTHING_SMOOTHING_H

#include "world/engine.h"

extern const TrSystem tr_smoothing_system;

// From now on each frame and each restore notes poses. Until then the system costs nothing.
void tr_smoothing_start(TrEngine *engine);

// Shows the world `fraction` of the way from the frame before the last to the last, and starts the system if need be.
// At 1 it does nothing. Only drawing may happen until tr_smoothing_unblend, which puts every byte back.
void tr_smoothing_blend(TrEngine *engine, double fraction);
void tr_smoothing_unblend(TrEngine *engine);

#endif
