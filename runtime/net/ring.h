// What the files behind frames.h share.
#ifndef TR_NET_RING_H
#define TR_NET_RING_H

#include "engine/runner.h"
#include "net/answers.h"
#include "net/frames.h"

#include <troupe/snapshot.h>

enum { TR_RING_SIZE = TR_FRAMES_KEPT + TR_FRAMES_AHEAD };

// A frame as it last ran.
typedef struct TrRingFrame {
    TrSnapshot *state; // after it, with the local fields
    size_t cost;       // the bytes of that which the snapshot before did not hold
    TrFrameInput *input;
    uint64_t hash;
    bool hashed;
    TrElapsed elapsed;
    bool deferred;    // it was predicted, and must run again to be confirmed
    TrBytes answers;  // that it got from files
    TrBytes accesses; // the same as a recording's records, while it is predicted
} TrRingFrame;

struct TrFrames {
    TrEngine *engine;
    TrRingFrame ring[TR_RING_SIZE];
    uint64_t first, confirmed, latest, furthest, run_again;
    uint64_t oldest_state; // the states before it have been let go
    size_t cost;           // of the confirmed ones after it
    uint64_t went_back_at; // the frame that was confirmed at the last rollback
    bool stormy;           // which came soon after the one before
    bool quit;
    TrAnswers answers;
    TrBytes leftovers; // of the last confirmed frame; see leftovers.h
    TrBytes unwanted;  // what `restored` asks of files is of no frame
    uint64_t asset_changes, assets_changed_at;
    char *own_instance; // a joiner's, as the text of its file, if the shared game has taken its place
    size_t own_instance_size;
    void (*watcher)(void *user);
    void *watcher_user;
};

static inline TrRingFrame *tr_ring_at(const TrFrames *frames, uint64_t frame) {
    return (TrRingFrame *)&frames->ring[frame % TR_RING_SIZE];
}

static inline TrSpan tr_span_of(TrBytes bytes) {
    return (TrSpan){(const char *)bytes.items, bytes.count};
}

// Forgets every frame, and takes the engine's state for this one, confirmed.
void tr_ring_start(TrFrames *frames, uint64_t frame);

// The same, for a state that no input led to: the recording gets a save of it.
void tr_ring_share(TrFrames *frames, uint64_t frame);

// Makes a frame the latest, whatever the engine has run since.
void tr_ring_go_back(TrFrames *frames, uint64_t frame);

// Puts the engine in a frame's state, and leaves the ring as it is.
void tr_ring_show(TrFrames *frames, uint64_t frame);

// Around game code that belongs to no confirmed frame. What it asks of files is noted in the two.
typedef struct TrHush {
    void (*on_trace)(const char *line, void *user);
} TrHush;

TrHush tr_ring_hush(TrFrames *frames, TrBytes *answers, TrBytes *accesses);
void tr_ring_unhush(TrFrames *frames, TrHush hush);

#endif
