// A player's settings as game code sees them. In a shared frame, it reads those that came with the input of the seat
// for which it runs, or else of the lowest seat, and changes them on that seat's machine alone, or else on all.
#ifndef TR_SYSTEMS_INPUT_SETTINGS_H
#define TR_SYSTEMS_INPUT_SETTINGS_H

#include "systems/input/input.h"

// `own` is this machine's value.
int tr_setting_read(const TrEngine *engine, TrSeatSetting setting, int own);

// Whether this machine is to take the new value. The rest of the frame reads it in any case.
bool tr_setting_write(TrEngine *engine, TrSeatSetting setting, int value);

#endif
