// An actor's tags, fields and components as rows of text, from reflection.
#ifndef TR_APP_OVERLAY_ACTOR_ROWS_H
#define TR_APP_OVERLAY_ACTOR_ROWS_H

#include "app/overlay/rows.h"

#include <troupe/object.h>

// Of a longer list, only the first items and the count are shown.
enum { TR_LIST_ITEMS_SHOWN = 100 };

void tr_actor_rows(TrRows *rows, TrWorld *world, const TrActor *actor);

#endif
