// The values that the inspector has set, kept so that they can be set again in a moment from before.
#ifndef TR_LIVE_HAND_CHANGES_H
#define TR_LIVE_HAND_CHANGES_H

#include "base/memory.h"

#include <troupe/object.h>

typedef struct TrHandChange {
    uint64_t number;
    uint64_t serial; // of the object; 0 for the camera
    char *path;
    const TrType *type;
    void *value;
} TrHandChange;

// All zeros is empty.
typedef struct TrHandChanges {
    TR_ARRAY(TrHandChange) items; // oldest first
    uint64_t last_number;
} TrHandChanges;

// Keeps the value as it now is, and refreshes its actor. `object` is NULL for the camera.
void tr_hand_changes_note(TrHandChanges *changes, TrEngine *engine, TrObject *object, const char *path);

// Sets those that came after this number.
void tr_hand_changes_apply(const TrHandChanges *changes, TrEngine *engine, uint64_t after);

// Forgets those up to this number.
void tr_hand_changes_forget(TrHandChanges *changes, uint64_t last);

// The engine has taken an edit, which has the last word on a value that it changes.
void tr_hand_changes_change_game(TrHandChanges *changes, TrEngine *earlier, TrEngine *engine);

void tr_hand_changes_free(TrHandChanges *changes);

#endif
