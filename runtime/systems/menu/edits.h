// No restore takes back what is the player's. So a frame that the host runs again would step a slider, flip a toggle or
// type a letter a second time, but for these notes of what each edit started from.
#ifndef TR_SYSTEMS_MENU_EDITS_H
#define TR_SYSTEMS_MENU_EDITS_H

#include "base/memory.h"
#include "systems/menu/ties.h"

typedef struct TrMenuEdit {
    uint64_t frame;
    uint64_t frames_run, restores; // when it was last made
    TrString field;
    TrMenuSetting setting;
    TrBus bus;
    TrString before; // a text, or the bits of a number in hexadecimal
} TrMenuEdit;

typedef struct TrMenuEdits {
    TR_ARRAY(TrMenuEdit) notes; // the oldest first
    uint64_t frames_run, restores;
} TrMenuEdits;

// The tie of an item that is about to be worked. In a frame that is run again, it has the value that it had then.
TrTie tr_menu_tie_to_edit(TrEngine *engine, const TrMenuItem *item);

void tr_menu_edits_forget(TrMenuEdits *edits, size_t oldest);

#endif
