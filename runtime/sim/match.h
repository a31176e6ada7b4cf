#ifndef TR_SIM_MATCH_H
#define TR_SIM_MATCH_H

#include <troupe/types.h>

// Makes the participants, the players and their seats afresh from the world's controllers.
void tr_match_rebuild(TrWorld *world);

#endif
