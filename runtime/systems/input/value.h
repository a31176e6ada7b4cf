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

// False, with an error, unless the engine is between frames and the value was made for its game.
bool tr_frame_input_suits(TrEngine *engine, const TrFrameInput *input, const char *call);

#endif
