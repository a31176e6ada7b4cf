// The world's timers: each is an owner, a method, its arguments and its times.
#ifndef TR_WORLD_TIMER_H
#define TR_WORLD_TIMER_H

#include "object/tape.h"

#include <troupe/object.h>

typedef struct TrTimerEntry {
    uint64_t handle; // 0 if it is cleared
    uint64_t owner;
    const TrTimerMethod *method;
    void *arguments;
    TrTimerTimes times;
    uint32_t place; // in the queue, unless it is due
} TrTimerEntry;

typedef struct TrQueuedTimer {
    double deadline;
    uint64_t slot; // wide, to leave no padding for a snapshot to compare
} TrQueuedTimer;

typedef struct TrTimers {
    TR_ARRAY(TrTimerEntry) entries;
    TR_ARRAY(uint32_t) spare_slots;
    TR_ARRAY(TrQueuedTimer) queue; // a binary heap, soonest first
    TR_ARRAY(uint64_t) due;
    size_t sweep_at; // the queue length at which timers of dead owners are next dropped
} TrTimers;

// Whether it is part of the state: its owner lives, and is in the world.
bool tr_timer_is_saved(const TrWorld *world, const TrTimerEntry *timer);

void tr_timers_fire(TrWorld *world);
void tr_timers_drop_all(TrWorld *world);
void tr_timers_tape(TrTimers *timers, TrTape *tape); // their arguments lie in the pool
void tr_timers_free(TrTimers *timers);

#endif
