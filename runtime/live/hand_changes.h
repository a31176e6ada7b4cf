// The values that the inspector has set, kept so that they can be set again in a moment from before.
#ifndef TR_LIVE_HAND_CHANGES_H
#define TR_LIVE_HAND_CHANGES_H

#include "base/memory.h"

#include <troupe/object.h>

typedef struct TrHandChange {
    uint64_t number;
    uint64_t serial;      // of the object; 0 for the camera
    const TrClass *owner; // its class, since a run that goes otherwise may give the number to another
    char *path;
    TrKind kind;
    char *value;    // as tr_spell gives it
    char *original; // what it was at first; NULL if an edit has come since, and may have changed that
    uint64_t since; // its number then
} TrHandChange;

// All zeros is empty.
typedef struct TrHandChanges {
    TR_ARRAY(TrHandChange) items; // oldest first
    uint64_t last_number;
    TR_ARRAY(uint64_t) touched; // the serial number of each object that has ever had one
} TrHandChanges;

// These come before and after a value is written. The second refreshes its actor. `object` is NULL for the camera.
void tr_hand_changes_expect(TrHandChanges *changes, TrEngine *engine, TrObject *object, const char *path);
void tr_hand_changes_note(TrHandChanges *changes, TrEngine *engine, TrObject *object, const char *path);

bool tr_hand_changes_have_touched(const TrHandChanges *changes, uint64_t serial);

// Sets those that came after this number. One that was taken back is set only if the change before it had been.
void tr_hand_changes_apply(const TrHandChanges *changes, TrEngine *engine, uint64_t after);

// For a frame that has run again: sets all those of the objects that it has made, from this serial number on.
void tr_hand_changes_apply_to_newborn(const TrHandChanges *changes, TrEngine *engine, uint64_t first_serial);

// Forgets those up to this number, of the objects from before that serial number.
void tr_hand_changes_forget(TrHandChanges *changes, uint64_t last, uint64_t next_serial);

// The frames after the engine's have been given up, and so have the objects that they made.
void tr_hand_changes_forget_unborn(TrHandChanges *changes, const TrEngine *engine);

// The engine has taken an edit, which has the last word on a value that it changes.
void tr_hand_changes_change_game(TrHandChanges *changes, TrEngine *earlier, TrEngine *engine);

void tr_hand_changes_free(TrHandChanges *changes);

#endif
