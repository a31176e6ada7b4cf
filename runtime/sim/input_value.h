// What is behind the public TrFrameInput.
#ifndef TR_SIM_INPUT_VALUE_H
#define TR_SIM_INPUT_VALUE_H

#include "sim/input.h"

#include <troupe/replay.h>

struct TrFrameInput {
    const TrGame *game;
    double delta;
    TrInputFrame *frame;
};

#endif
