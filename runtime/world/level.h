// Opening and closing levels.
#ifndef TR_WORLD_LEVEL_H
#define TR_WORLD_LEVEL_H

#include "world/world.h"

// Closes the open level, if there is one, and opens the one requested. If that fails there is no world.
void tr_level_travel(TrWorld *world);

// Closes the open level for good.
void tr_level_close(TrWorld *world);

// Closes an open level in two steps. The first calls world_closing and destroys nothing.
void tr_level_begin_closing(TrWorld *world);
void tr_level_finish_closing(TrWorld *world);

// The defaults of the options of a level's mode.
const void *tr_level_usual_options(const TrLevelInfo *level);

// Forgets the level that was asked for, if any.
void tr_level_drop_request(TrWorld *world);

#endif
