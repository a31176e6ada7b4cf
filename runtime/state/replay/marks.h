// Each snapshot that the host takes holds the point that the recording had reached, for a restore to go back to.
#ifndef TR_STATE_REPLAY_MARKS_H
#define TR_STATE_REPLAY_MARKS_H

#include "base/memory.h"
#include "world/system.h"

#include <troupe/replay.h>

typedef struct TrMark {
    uint64_t length, sum; // of the file, with what was not yet written; a length of 0 is no mark
    uint64_t cuts;        // made before it
    uint64_t frame;
    double seconds;
    uint64_t hash, locals; // as a replay has them there
    uint64_t history_length;
    uint64_t history_is_empty; // no smaller type, since a snapshot compares the padding too
} TrMark;

// The file was cut back to a length, and so lost every mark past that.
typedef struct TrCut {
    uint64_t number, length;
} TrCut;

typedef struct TrMarks {
    TrMark restored;         // that of the snapshot last read
    TrFrameInput *input;     // and the last frame's input before it
    TR_ARRAY(TrCut) deepest; // each cut that no later one has reached, so their lengths rise
    uint64_t cuts;
} TrMarks;

// The recording system's hooks.
void tr_marks_tape(TrEngine *engine, TrTape *tape);
void tr_marks_forget_restored(TrEngine *engine);

// A new recording cuts at 0.
void tr_marks_cut(TrMarks *marks, uint64_t length);

// Whether the file still holds all that it did at the mark.
bool tr_mark_stands(const TrMarks *marks, const TrMark *mark);

void tr_marks_free(TrMarks *marks);

#endif
