// Finds the strings and lists that were copied with `=`. A debug engine frees no buffer until the next check.
#ifndef TR_WORLD_OWNERSHIP_H
#define TR_WORLD_OWNERSHIP_H

#include <troupe/types.h>

// In a debug engine: fails for each buffer that has two holders, or was freed and still has one, and gives every holder
// memory of its own. No callback may be in progress.
void tr_ownership_check(TrEngine *engine);

#endif
