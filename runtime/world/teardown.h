#ifndef TR_WORLD_TEARDOWN_H
#define TR_WORLD_TEARDOWN_H

#include <troupe/types.h>

// Ends the actors that were destroyed and the controllers that were removed.
void tr_teardown_destroyed(TrWorld *world);

// Ends everything in a world that is closing, and leaves its tables empty.
void tr_teardown_all(TrWorld *world);

#endif
