// What the inspector changes, in the running game and in the schema, with one history for both.
#ifndef TR_LIVE_INSPECTOR_EDITS_EDITS_H
#define TR_LIVE_INSPECTOR_EDITS_EDITS_H

#include "base/memory.h"
#include "live/paths.h"
#include "live/subject.h"

// A change in the game, a write to the schema, or both.
typedef struct TrEditStep {
    TrSubject subject;
    char *path, *before, *after; // as tr_spell gives them; NULL if it only wrote
    uint64_t gesture;
    uint64_t write; // the id of its message to the driver, or 0
} TrEditStep;

// All zeros is empty.
typedef struct TrEdits {
    TR_ARRAY(TrEditStep) steps;
    size_t done;
    uint64_t gesture; // while it stays the same, changes to one value are one step
    size_t unanswered;
    int owed;        // steps that are yet to be redone, or below 0 undone
    uint64_t travel; // the id of the undo or redo that the driver has been asked for, or 0
    bool travels_back, travel_refused;
    TrString message; // the last thing to tell the user
    bool message_is_bad;
    uint64_t messages;
} TrEdits;

void tr_edits_free(TrEdits *edits);

// Once a turn: takes the driver's answers, and undoes or redoes what is owed.
void tr_edits_turn(TrEdits *edits, TrLive *live);

void tr_edits_say(TrEdits *edits, bool is_bad, const char *format, ...) TR_PRINTF_(3, 4);

// Gives the value at a path a copy of `value`, unless the runtime could not go on with that. A NULL object stands for
// the camera, here and below.
void tr_edits_set(TrEdits *edits, TrLive *live, TrObject *object, const char *path, const void *value);
void tr_edits_set_tag(TrEdits *edits, TrLive *live, TrActor *actor, TrTag tag, bool present);

// Takes back the present gesture's change, if it made one, and keeps no step for it.
void tr_edits_cancel(TrEdits *edits, TrLive *live);

// Sends a message to the driver. It joins the present gesture's step, if there is one.
void tr_edits_send(TrEdits *edits, TrLive *live, const char *json);

#endif
