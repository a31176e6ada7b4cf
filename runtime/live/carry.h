// What a new engine takes from the one that it replaces, beyond what a save holds.
#ifndef TR_LIVE_CARRY_H
#define TR_LIVE_CARRY_H

#include "live/era.h"
#include "systems/input/input.h"

// The player's settings and the game's. A binding or a window setting that is as the old schema had it follows the new.
void tr_carry_settings(TrEngine *engine, const TrEngine *earlier);

// The files in memory, what is known of those on disk, and navigation's tiles. Doing it again undoes it.
void tr_carry_exchange(TrEngine *engine, TrEngine *earlier);

// The saves and loads that still wait, as for a level to open. The world must have been loaded.
void tr_carry_requests(TrEngine *engine, const TrEngine *earlier);

// Its actions go by name.
void tr_carry_input_frame(TrInputFrame *frame, const TrGame *game, const TrInputFrame *old, const TrGame *old_game);

typedef struct TrCallbackCarry {
    const TrEra *era;     // the new one
    const TrEra *earlier; // that it replaces
    const TrEra *source;  // that its world was saved from, which may be older; or NULL
    TrString *notes;
} TrCallbackCarry;

// Each function, and its `user`, is found again by name. One that cannot be is dropped, with a note.
void tr_carry_callbacks(const TrCallbackCarry *carry);

#endif
