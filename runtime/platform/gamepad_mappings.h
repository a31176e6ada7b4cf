// Mappings for the pads that GLFW's own list lacks, in SDL's format.
#ifndef TR_PLATFORM_GAMEPAD_MAPPINGS_H
#define TR_PLATFORM_GAMEPAD_MAPPINGS_H

#include <troupe/types.h>

// Gives GLFW those of gamecontrollerdb.txt among the assets, then of the one in the user's folder, then of
// SDL_GAMECONTROLLERCONFIG. A later mapping of a pad replaces an earlier one.
void tr_gamepad_mappings_load(TrEngine *engine);

#endif
