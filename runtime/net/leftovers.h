// What a frame leaves for the next that neither a snapshot nor a save holds: the last save's result, and the requests
// that wait for a level. As bytes, they are a row of texts, each followed by a zero.
#ifndef TR_NET_LEFTOVERS_H
#define TR_NET_LEFTOVERS_H

#include "state/replay/format.h"

void tr_leftovers_take(const TrEngine *engine, TrBytes *out);

// Takes any bytes.
void tr_leftovers_put_back(TrEngine *engine, TrSpan bytes);

#endif
