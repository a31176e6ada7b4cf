// The bracket around every call into game code: it names the callback for errors, traces it, and counts nesting.
#ifndef TR_WORLD_CALL_H
#define TR_WORLD_CALL_H

#include "world/engine.h"
#include "world/limits.h"

typedef struct TrCaller {
    const TrObject *object;
    const char *method;
    TrReachScope scope;
} TrCaller;

void tr_trace_call(TrEngine *engine, const TrObject *object, const char *method);
void tr_trace_event(TrEngine *engine, const TrEventType *type);

static inline bool tr_tracing(const TrEngine *engine) {
    return engine->options.on_trace != NULL;
}

// Names a callback for errors and traces it. `object` is NULL for a host's function or a level's load step.
static inline TrCaller tr_call_name(TrEngine *engine, const TrObject *object, const char *method) {
    TrReach *reach = &engine->world.reach;
    TrCaller caller = {engine->call.object, engine->call.method, reach->scope};
    if (caller.object) {
        TR_REACH(&engine->world, caller.object); // in case a watch starts further in
    }
    reach->scope = (TrReachScope){(uint32_t)reach->rows.count, (uint32_t)reach->sets.count};
    engine->call.object = object;
    engine->call.method = method;
    if (reach->watcher) {
        tr_reach_hold(&engine->world, object);
    }
    if (tr_tracing(engine) && object) {
        tr_trace_call(engine, object, method);
    }
    return caller;
}

static inline void tr_call_unname(TrEngine *engine, TrCaller caller) {
    if (engine->world.reach.astir) {
        tr_reach_release(&engine->world, !caller.method);
        if (!caller.method && !engine->in_frame && !engine->starting) {
            tr_reach_end_watch(&engine->world); // the host may change anything
        }
    }
    engine->world.reach.scope = caller.scope;
    engine->call.object = caller.object;
    engine->call.method = caller.method;
}

// Names it, and counts it towards the nesting limit.
static inline TrCaller tr_call_enter(TrEngine *engine, const TrObject *object, const char *method) {
    engine->nesting++;
    return tr_call_name(engine, object, method);
}

// Allows nested calls again after the nesting limit was reached. It waits until the outermost event has been delivered,
// or each remaining listener would recurse to the limit again.
static inline void tr_call_recover(TrEngine *engine) {
    if (engine->runaway && !engine->nesting && !engine->deliveries) {
        engine->runaway = false;
    }
}

static inline void tr_call_leave(TrEngine *engine, TrCaller caller) {
    tr_call_unname(engine, caller);
    engine->nesting--;
    tr_call_recover(engine);
}

static inline void tr_call_give(TrEngine *engine, const TrObject *object) {
    if (object) {
        TR_REACH(&engine->world, object);
    }
}

// Calls a virtual method, if the object's class has one. The arguments begin with the object.
#define TR_CALL(engine, VTable, object, method, ...) TR_CALL_WITH(engine, NULL, VTable, object, method, __VA_ARGS__)

// The same, where the arguments lead to one more object, `other`.
#define TR_CALL_WITH(engine, other, VTable, object, method, ...)                           \
    do {                                                                                   \
        const VTable *called_ = (const VTable *)(const void *)(object)->tr_class->vtable;  \
        if (called_->method || tr_tracing(engine)) {                                       \
            TrCaller caller_ = tr_call_enter(engine, (const TrObject *)(object), #method); \
            if (called_->method) {                                                         \
                tr_call_give(engine, (const TrObject *)(other));                           \
                called_->method(__VA_ARGS__);                                              \
            }                                                                              \
            tr_call_leave(engine, caller_);                                                \
        }                                                                                  \
    } while (0)

void tr_call_report_runaway(TrEngine *engine, const char *doing, const char *name);

// False, with an error, at the nesting limit. It stays false until the callbacks have returned, or a runaway that
// branches would take for ever to unwind.
static inline bool tr_call_may_nest(TrEngine *engine, const char *doing, const char *name) {
    if (engine->nesting >= TR_MAX_NESTING && !engine->runaway) {
        tr_call_report_runaway(engine, doing, name);
    }
    return !engine->runaway;
}

#endif
