#include "world/timer.h"

#include "base/check.h"
#include "base/sort.h"
#include "object/value.h"
#include "world/object.h"

#include <math.h>

// Lets a 1 s timer fire after exactly 60 steps of 1/60 s, whichever way their sum rounds.
static const double TOLERANCE = 10e-6;

static const uint32_t NOT_QUEUED = UINT32_MAX;

static void put(TrTimers *timers, size_t place, TrQueuedTimer queued) {
    timers->queue.items[place] = queued;
    timers->entries.items[queued.slot].place = (uint32_t)place;
}

// Fills the gap at `place` in the heap, moving `queued` up or down to where it belongs.
static void settle(TrTimers *timers, size_t place, TrQueuedTimer queued) {
    const TrQueuedTimer *heap = timers->queue.items;
    for (; place && queued.deadline < heap[(place - 1) / 2].deadline; place = (place - 1) / 2) {
        put(timers, place, heap[(place - 1) / 2]);
    }
    for (size_t child; (child = 2 * place + 1) < timers->queue.count; place = child) {
        child += child + 1 < timers->queue.count && heap[child + 1].deadline < heap[child].deadline;
        if (heap[child].deadline >= queued.deadline) {
            break;
        }
        put(timers, place, heap[child]);
    }
    put(timers, place, queued);
}

static void enqueue(TrTimers *timers, uint32_t slot) {
    TrQueuedTimer queued = {timers->entries.items[slot].times.deadline, slot};
    TR_PUSH(timers->queue, queued);
    settle(timers, timers->queue.count - 1, queued);
}

static void dequeue(TrTimers *timers, TrTimerEntry *entry) {
    TR_CHECK(entry->place < timers->queue.count);
    TrQueuedTimer last = timers->queue.items[--timers->queue.count];
    if (entry->place < timers->queue.count) {
        settle(timers, entry->place, last);
    }
    entry->place = NOT_QUEUED;
}

static void discard(TrWorld *world, uint32_t slot) {
    TrTimerEntry *entry = &world->timers.entries.items[slot];
    if (entry->place != NOT_QUEUED) {
        dequeue(&world->timers, entry);
    }
    if (entry->arguments) {
        tr_value_free(entry->method->arguments, entry->arguments);
        tr_pool_give(&world->engine->store.pool, entry->arguments, entry->method->arguments->size);
    }
    *entry = (TrTimerEntry){.place = NOT_QUEUED};
    TR_PUSH(world->timers.spare_slots, slot);
}

// A dead owner's timers lapse by themselves; this keeps those with far deadlines from piling up.
static void sweep(TrWorld *world) {
    TrTimers *timers = &world->timers;
    for (uint32_t slot = 0; slot < timers->entries.count; slot++) {
        const TrTimerEntry *entry = &timers->entries.items[slot];
        if (entry->place != NOT_QUEUED && !tr_ref_resolve_(world, entry->owner)) {
            discard(world, slot);
        }
    }
    size_t busy = 2 * timers->queue.count + 64;
    timers->sweep_at = busy > timers->entries.count ? busy : timers->entries.count;
}

static bool may_start(TrObject *owner, const TrTimerMethod *method, double seconds) {
    if (!owner || !owner->alive) {
        return false;
    }
    if (!isfinite(seconds)) {
        tr_fail(owner, "the timer for %s needs a finite number of seconds, not %f", method->name.text, seconds);
        return false;
    }
    if (!owner->world) {
        tr_fail(owner, "the timer for %s needs a world, and this object has none yet", method->name.text);
    }
    return tr_world_is_open(owner->world);
}

TrTimer tr_timer_start_(TrObject *owner, const TrTimerMethod *method, double seconds, bool repeats,
                        const void *arguments) {
    if (!may_start(owner, method, seconds)) {
        return (TrTimer){0};
    }
    TrWorld *world = owner->world;
    TrTimers *timers = &world->timers;
    if (timers->queue.count >= timers->sweep_at) {
        sweep(world);
    }
    uint32_t slot = (uint32_t)timers->entries.count;
    if (timers->spare_slots.count) {
        slot = timers->spare_slots.items[--timers->spare_slots.count];
    } else if (slot == TR_SLOT_LIMIT) {
        tr_fail(owner, "the world has reached the limit of %d timers", TR_SLOT_LIMIT);
        return (TrTimer){0};
    } else {
        TR_PUSH(timers->entries, (TrTimerEntry){0});
    }
    TrTimerEntry *entry = &timers->entries.items[slot];
    *entry = (TrTimerEntry){
        .handle = tr_handle(++world->engine->state.last_timer, slot),
        .owner = tr_ref_handle_(owner),
        .method = method,
        .times = {.deadline = world->state.time + fmax(seconds, 0), .period = seconds, .repeats = repeats}};
    if (method->arguments) {
        entry->arguments = tr_pool_take(&world->engine->store.pool, method->arguments->size);
        memcpy(entry->arguments, arguments, method->arguments->size);
        tr_value_unshare(method->arguments, entry->arguments);
        tr_value_entrust(method->arguments, entry->arguments, world->engine->store.keeper);
    }
    enqueue(timers, slot);
    return (TrTimer){entry->handle};
}

static TrTimerEntry *find(const TrWorld *world, TrTimer timer) {
    uint32_t slot = tr_handle_slot(timer.tr_handle);
    if (!world || !timer.tr_handle || slot >= world->timers.entries.count) {
        return NULL;
    }
    TrTimerEntry *entry = &world->timers.entries.items[slot];
    return entry->handle == timer.tr_handle && tr_ref_resolve_(world, entry->owner) ? entry : NULL;
}

void tr_world_clear_timer(TrWorld *world, TrTimer timer) {
    TrTimerEntry *entry = find(world, timer);
    if (entry && entry->place == NOT_QUEUED) {
        entry->handle = 0; // It is due, and may be using its arguments: the firing loop discards it.
    } else if (entry) {
        discard(world, tr_handle_slot(timer.tr_handle));
    }
}

bool tr_world_timer_active(const TrWorld *world, TrTimer timer) {
    return find(world, timer) != NULL;
}

double tr_world_timer_remaining(const TrWorld *world, TrTimer timer) {
    const TrTimerEntry *entry = find(world, timer);
    return entry ? fmax(entry->times.deadline - world->state.time, 0) : 0;
}

static void fire(TrWorld *world, TrTimer timer) {
    TrEngine *engine = world->engine;
    TrTimerEntry *entry = find(world, timer);
    for (int firings = 0; entry && !engine->call.failed && entry->times.deadline <= world->state.time + TOLERANCE;
         firings++) {
        TrObject *owner = tr_ref_resolve_(world, entry->owner);
        if (owner->tr_stage == TR_STAGE_NEW) {
            break; // Created, but not yet spawned or attached.
        }
        TrCaller caller = tr_call_enter(engine, owner, entry->method->name.text);
        bool each_frame = entry->times.period <= 0;
        entry->times.deadline += fmax(entry->times.period, 0);
        if (!entry->times.repeats || firings == TR_MAX_TIMER_FIRINGS) {
            entry->handle = 0;
        }
        if (firings == TR_MAX_TIMER_FIRINGS) {
            tr_fail(owner, "%s's timer for %s, every %g s, reached the limit of %d firings in a frame and is cleared",
                    owner->tr_class->name.text, entry->method->name.text, entry->times.period, TR_MAX_TIMER_FIRINGS);
        } else {
            entry->method->fire(owner, entry->arguments);
        }
        tr_call_leave(engine, caller);
        entry = find(world, timer);
        if (each_frame) {
            break;
        }
    }
    if (entry) {
        enqueue(&world->timers, tr_handle_slot(timer.tr_handle));
    } else {
        discard(world, tr_handle_slot(timer.tr_handle));
    }
}

void tr_timers_fire(TrWorld *world) {
    TrTimers *timers = &world->timers;
    timers->due.count = 0;
    while (timers->queue.count && timers->queue.items[0].deadline <= world->state.time + TOLERANCE) {
        TrTimerEntry *entry = &timers->entries.items[timers->queue.items[0].slot];
        TR_PUSH(timers->due, entry->handle);
        dequeue(timers, entry);
    }
    size_t count = timers->due.count;
    if (count) {
        // A handle's serial number lies in its high bits, so this is the order of scheduling.
        TR_RESERVE(timers->due, 2 * count);
        tr_sort_keys(timers->due.items, timers->due.items + count, count);
    }
    for (size_t i = 0; i < count; i++) {
        fire(world, (TrTimer){timers->due.items[i]});
    }
}

void tr_timers_drop_all(TrWorld *world) {
    TrTimers *timers = &world->timers;
    while (timers->queue.count) {
        discard(world, timers->queue.items[timers->queue.count - 1].slot);
    }
    TR_CHECK(timers->spare_slots.count == timers->entries.count); // none is being fired
    timers->entries.count = timers->spare_slots.count = timers->sweep_at = 0;
}

void tr_timers_tape(TrTimers *timers, TrTape *tape) {
    TR_TAPE_ARRAY(tape, timers->entries);
    TR_TAPE_ARRAY(tape, timers->spare_slots);
    TR_TAPE_ARRAY(tape, timers->queue);
    TR_TAPE(tape, timers->sweep_at);
}

void tr_timers_free(TrTimers *timers) {
    free(timers->entries.items);
    free(timers->spare_slots.items);
    free(timers->queue.items);
    free(timers->due.items);
}

bool tr_timer_is_saved(const TrWorld *world, const TrTimerEntry *timer) {
    const TrObject *owner = timer->handle ? tr_store_resolve(&world->engine->store, timer->owner) : NULL;
    const TrComponent *component = tr_cast(TrComponent, owner);
    const TrActor *actor = component ? component->actor : tr_cast(TrActor, owner);
    // What has been created, but not spawned or attached, is no part of the world.
    return actor ? owner->tr_flags & actor->tr_flags & TR_FLAG_JOINED : owner != NULL;
}
