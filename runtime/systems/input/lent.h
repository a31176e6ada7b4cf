// Other people have a say in a shared frame. So what one does to this machine's settings is only lent to the game,
// unless it answers the player's own press: it is not kept in their file, and their own come back when they leave.
#ifndef TR_SYSTEMS_INPUT_LENT_H
#define TR_SYSTEMS_INPUT_LENT_H

#include "base/memory.h"
#include "world/engine.h"

typedef struct TrLentSetting {
    void *place, *own;
    size_t size;
} TrLentSetting;

typedef TR_ARRAY(TrLentSetting) TrLentSettings;

// Whether what the running code does to them is.
bool tr_settings_are_lent(const TrEngine *engine);

// Comes just before the bytes of a setting that is kept are changed.
void tr_setting_will_change(TrEngine *engine, void *place, size_t size);

// Puts the player's own values in the place of the lent ones, until it is called again.
void tr_settings_swap_lent(const TrEngine *engine);

// Puts them there for good. False if none was lent.
bool tr_settings_take_back(TrEngine *engine);

#endif
