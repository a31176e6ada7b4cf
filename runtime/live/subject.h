// Names an object, or the camera, in a way that outlasts new code, loads and rewinds.
#ifndef TR_LIVE_SUBJECT_H
#define TR_LIVE_SUBJECT_H

#include "live/live.h"
#include "live/serials.h"

// All zeros is nothing.
typedef struct TrSubject {
    bool is_camera;
    uint64_t serial;
    uint64_t actor_id; // of the object or of its actor, if either is one
} TrSubject;

TrSubject tr_subject_of(const TrObject *object);

// NULL for the camera, and for what has gone.
TrObject *tr_subject_find(TrWorld *world, TrSubject subject);

static inline bool tr_subjects_equal(TrSubject a, TrSubject b) {
    return a.is_camera == b.is_camera && a.serial == b.serial;
}

// The instance, the mode, the game state, and each controller and its player state; then NULL.
TrObject *tr_match_object(const TrWorld *world, size_t index);

typedef struct TrCaption {
    char text[320];
} TrCaption;

// Such as "Ship #3" or "Ship #3.body".
const char *tr_object_caption(const TrObject *object, TrCaption *room);

#endif
