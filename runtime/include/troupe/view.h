// Aids to debugging that change the picture and nothing else. They last from level to level.
#ifndef TR_VIEW_H
#define TR_VIEW_H

#include <troupe/types.h>

/// Draws every collider's outline over the world: red if it blocks, green if it overlaps, and otherwise grey.
void tr_engine_show_colliders(TrEngine *engine, bool shown);
bool tr_engine_colliders_shown(const TrEngine *engine);

#endif
