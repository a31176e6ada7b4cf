// What is behind the public TrFrameInput.
#ifndef TR_SYSTEMS_INPUT_VALUE_H
#define TR_SYSTEMS_INPUT_VALUE_H

#include "systems/input/input.h"

#include <troupe/replay.h>

struct TrFrameInput {
    const TrGame *game;
    double delta;
    TrInputFrame *frame;
};

#endif
