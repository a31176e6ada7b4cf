// Each machine has its own local fields, so a game that lets one into its state would part its peers. Once that has
// happened, they all set their own aside, and share one set that starts as a new player's.
#ifndef TR_NET_LOCALS_H
#define TR_NET_LOCALS_H

#include "net/frames.h"

// How a confirmed frame would have gone with the defaults. All zeros if the frame before it is no longer kept.
typedef struct TrLocalsTrial {
    uint32_t hash;
    bool differs; // from how it goes with the player's own
} TrLocalsTrial;

// This and the next drop the predicted frames.
TrLocalsTrial tr_frames_try_default_locals(TrFrames *frames, uint64_t frame);

// For a host: whether they alone are why a joiner differed in that frame, so that the two agree on the defaults.
bool tr_frames_parted_by_locals(TrFrames *frames, uint64_t frame, TrLocalsTrial joiners);

// For a host: shares them from the last confirmed frame on, whose state every joiner then needs. False, changing
// nothing, if there are none or they are shared already.
bool tr_frames_share_locals(TrFrames *frames);

// For a run that ends with the shared game: the player's own never come back, so that their file stays as it is
// whatever the game's last callbacks copy from the state.
void tr_locals_keep_aside(TrEngine *engine);

// These are the frames' own. The first keeps the player's, if it has not yet, and gives the fields their defaults.
bool tr_locals_set_aside(TrEngine *engine);
bool tr_locals_take_back(TrEngine *engine);

#endif
