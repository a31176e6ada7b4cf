// Keeps text as it was set, so that what does not change is not shaped again. It is no part of the game's state.
#ifndef TR_SYSTEMS_SCREEN_TEXT_CACHE_H
#define TR_SYSTEMS_SCREEN_TEXT_CACHE_H

#include "content/font_data.h"
#include "world/system.h"

extern const TrSystem tr_screen_system;

// Good until the next call.
const TrSetText *tr_text_cache_find(const TrEngine *engine, const TrTextOrder *order);

#endif
