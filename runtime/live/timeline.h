// The last seconds of a run: the input of each frame, and a snapshot of as many as memory allows. The moment that is
// shown always has one, which is the last good frame.
#ifndef TR_LIVE_TIMELINE_H
#define TR_LIVE_TIMELINE_H

#include "live/era.h"

#include <troupe/replay.h>

// Where the host had got to.
typedef struct TrProgress {
    uint64_t frames; // as --frames counts them
    size_t script_played;
    uint64_t hand_changes; // the snapshot holds those up to this number
    uint64_t next_serial;
} TrProgress;

typedef struct TrMoment {
    TrFrameInput *input; // that led to it, for the game that is running; NULL for the start of the run
    double seconds;
    TrEra *era; // of the snapshot; NULL if it has none
    TrSnapshot *snapshot;
    size_t cost;
    TrProgress progress;
} TrMoment;

// All zeros is empty.
typedef struct TrTimeline {
    TR_ARRAY(TrMoment) moments;
    uint64_t first, shown;
    uint64_t anchor;    // the moment last scrubbed to
    TrMoment set_aside; // the snapshot that a moment had before it was visited,
    uint64_t visited;   // and which that is
    size_t owed;        // the bytes that have changed since a snapshot was last kept,
    double kept_at;     // and when that was
} TrTimeline;

static inline TrMoment *tr_timeline_at(const TrTimeline *timeline, uint64_t moment) {
    return &timeline->moments.items[moment - timeline->first];
}

static inline uint64_t tr_timeline_last(const TrTimeline *timeline) {
    return timeline->first + timeline->moments.count - (timeline->moments.count > 0);
}

// The era's engine is the moment that is shown from now on.
void tr_timeline_keep(TrTimeline *timeline, TrEra *era, TrProgress progress);

// The same, but only until another is visited, unless the game goes on from it. Or each moment that a scrub passed
// would hold an era of its own.
void tr_timeline_visit(TrTimeline *timeline, TrEra *era, TrProgress progress);

// The engine has run the next frame.
void tr_timeline_advance(TrTimeline *timeline, TrEra *era, TrProgress progress);

// Forgets the snapshots after the moment that is shown, and the input too unless it is to be played again.
void tr_timeline_cut(TrTimeline *timeline, bool keeps_input);

// The latest moment up to this one that has a snapshot; or else the first.
uint64_t tr_timeline_nearest(const TrTimeline *timeline, uint64_t moment);

void tr_timeline_change_game(TrTimeline *timeline, const TrGame *game);
void tr_timeline_free(TrTimeline *timeline);

#endif
