// Each machine has its own local fields, so a game that lets one into its state would part its peers. Once that has
// happened, they all set their own aside, and share one set that starts as a new player's.
#ifndef TR_NET_LOCALS_H
#define TR_NET_LOCALS_H

#include "net/frames.h"

// Whether a confirmed frame would have gone otherwise with the defaults. If two peers differ for this reason, that is
// so for at least one of them. False if the frame before it is no longer kept. It drops the predicted frames.
bool tr_frames_hang_on_locals(TrFrames *frames, uint64_t frame);

// For a host: shares them from the last confirmed frame on, whose state every joiner then needs. False, changing
// nothing, if there are none or they are shared already.
bool tr_frames_share_locals(TrFrames *frames);

// These are the frames' own. The first keeps the player's, if it has not yet, and gives the fields their defaults.
bool tr_locals_set_aside(TrEngine *engine);
bool tr_locals_take_back(TrEngine *engine);

#endif
