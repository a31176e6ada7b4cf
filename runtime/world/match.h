#ifndef TR_WORLD_MATCH_H
#define TR_WORLD_MATCH_H

#include <troupe/types.h>

// Makes the participants and the players afresh from the world's controllers, and seats them.
void tr_match_rebuild(TrWorld *world);

#endif
