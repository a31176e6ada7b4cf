#include "world/tick.h"

#include "base/check.h"
#include "world/call.h"
#include "world/component.h"

// Not TR_CALL, which counts towards the nesting limit. A generated tick_tree does not, and both must stop a runaway at
// the same place.
void tr_tick_object(TrEngine *engine, TrObject *object, float dt) {
    if (!object->alive || engine->call.failed || !object->tr_class->vtable->tick) {
        return;
    }
    TrCaller caller = tr_call_name(engine, object, "tick");
    object->tr_class->vtable->tick(object, dt);
    tr_call_unname(engine, caller);
}

void tr_tick_controllers(TrWorld *world, TrTickRound round) {
    for (size_t i = 0; i < round.controller_count; i++) {
        TrController *controller = world->controllers.items[i];
        if (!round.paused || controller->tick_when_paused) {
            tr_tick_object(world->engine, tr_as(TrObject, controller), round.dt);
        }
    }
}

static void tick_component(TrEngine *engine, TrComponent *component, float dt) {
    if (component->enabled) {
        tr_tick_object(engine, tr_as(TrObject, component), dt);
    }
}

// What the class's generated tick_tree does, one traced call at a time.
static void tick_tree_traced(TrEngine *engine, TrActor *actor, float dt) {
    tr_tick_object(engine, tr_as(TrObject, actor), dt);
    for (uint32_t i = 0; i < actor->tr_class->component_count; i++) {
        tick_component(engine, tr_schema_component(actor, i), dt);
    }
}

static void tick_attached(TrEngine *engine, TrActor *actor, float dt) {
    TrComponentWalk walk = {0};
    for (const TrAttachment *next;
         (next = tr_next_attachment(actor, &walk)) != NULL && next->frame < engine->state.frame;) {
        tick_component(engine, next->component, dt);
    }
}

// Right for any actor in any frame.
static void tick_carefully(TrEngine *engine, TrActor *actor, const TrTickRound *round) {
    if (engine->world.reach.astir) {
        tr_reach_release(&engine->world, true); // what the last tick held
    }
    if (!actor->tick_enabled || (round->paused && !actor->tick_when_paused) || !actor->alive) {
        return;
    }
    if (engine->world.reach.watcher) {
        tr_reach_hold(&engine->world, tr_as(TrObject, actor));
    }
    if (tr_tracing(engine)) {
        tick_tree_traced(engine, actor, round->dt);
    } else if (actor->tr_class->tick_tree) {
        actor->tr_class->tick_tree(actor, round->dt, &engine->call);
    }
    if (actor->tr_attached) {
        tick_attached(engine, actor, round->dt);
    }
}

enum {
    BATCH = 512,
    AHEAD = 48,
    SOON = 12, // hot lines are prefetched again here, since one prefetch often has not arrived
};

typedef struct Due {
    TrActor *actor;
    const TrActorPlan *plan;
} Due;

// The actors that tick next, known without touching any, so that they can be prefetched.
typedef struct Queue {
    Due due[AHEAD + BATCH + AHEAD];
    uint32_t count;
    uint32_t next_row;
    bool wide; // one of them has more than two hot lines
} Queue;

// Adds up to BATCH actors. False once there are no more.
static bool refill(Queue *queue, const TrActorIndex *index, uint32_t row_count) {
    uint32_t rows[BATCH];
    uint32_t found = tr_bitset_gather(index->ticking, queue->next_row, rows, BATCH);
    while (found && rows[found - 1] >= row_count) {
        found--;
    }
    Due *due = queue->due + queue->count;
    bool wide = false;
    for (uint32_t i = 0; i < found; i++) {
        due[i] = (Due){index->rows.items[rows[i]], &index->plans[index->row_plans.items[rows[i]]]};
        wide |= due[i].plan->wide;
    }
    queue->wide = wide;
    queue->count += found;
    queue->next_row = found ? rows[found - 1] + 1 : row_count;
    return found == BATCH;
}

// Ticks the first `count` of the queue, which has AHEAD more entries after them.
static void tick_queued(TrEngine *engine, const Queue *queue, uint32_t count, const TrTickRound *round) {
    const bool wide = queue->wide;
    const bool careful = round->paused || tr_tracing(engine);
    const float dt = round->dt;
    // Loaded a turn early: the call is often mispredicted, and costs a third less if its target is at hand.
    TrTickTree *next_tick = queue->due->plan->tick;
    for (const Due *due = queue->due, *end = due + count; due < end && !engine->call.failed; due++) {
        const char *coming = (const char *)due[AHEAD].actor;
        const uint32_t *hot = due[AHEAD].plan->hot;
        TR_PREFETCH(coming); // which any call into the framework reads
        TR_PREFETCH(coming + offsetof(TrActor, transform));
        TR_PREFETCH(coming + hot[1]);
        TR_PREFETCH((const char *)due[SOON].actor + offsetof(TrActor, transform));
        TR_PREFETCH((const char *)due[SOON].actor + due[SOON].plan->hot[1]);
        if (TR_RARELY_(wide)) {
            TR_PREFETCH(coming + hot[2]);
            TR_PREFETCH(coming + hot[3]);
        }
        TrTickTree *tick = next_tick;
        next_tick = due[1].plan->tick;
        TrActor *actor = due->actor;
        engine->call.object = tr_as(TrObject, actor);
        if (TR_RARELY_(!actor->tick_enabled | actor->tr_irregular | careful | engine->world.reach.astir)) {
            tick_carefully(engine, actor, round);
        } else {
            TR_CHECK(tick == actor->tr_class->tick_tree && !actor->tr_attached);
            tick(actor, dt, &engine->call);
        }
    }
}

void tr_tick_actors(TrWorld *world, TrTickRound round) {
    TrEngine *engine = world->engine;
    Queue queue;
    queue.count = queue.next_row = 0;
    tr_actor_index_settle(&world->actors);
    engine->call.method = "tick";
    // The last few of a batch are carried into the next, so that prefetching never runs dry.
    while (refill(&queue, &world->actors, round.row_count)) {
        tick_queued(engine, &queue, queue.count - AHEAD, &round);
        memcpy(queue.due, queue.due + queue.count - AHEAD, AHEAD * sizeof *queue.due);
        queue.count = AHEAD;
    }
    if (queue.count) {
        for (uint32_t i = 0; i < AHEAD; i++) {
            queue.due[queue.count + i] = queue.due[queue.count - 1];
        }
        tick_queued(engine, &queue, queue.count, &round);
    }
    tr_reach_release(world, true);
    engine->call.object = NULL;
    engine->call.method = NULL;
}
