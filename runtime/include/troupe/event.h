// Events. Objects hear them through `listens` in the schema; a host subscribes plain functions.
#ifndef TR_EVENT_H
#define TR_EVENT_H

#include <troupe/object.h>

/// `tr_emit(world, Event, fields...)`: delivers an event before returning. Fields left out take their defaults.
#define tr_emit(...) TR_EMIT_(__VA_ARGS__, )

/// A host's subscription. All zeros is none.
typedef struct TrSubscription {
    uint64_t tr_serial;
} TrSubscription;

// clang-format off
/// Calls `void handler(const Event *event, void *user)` for each such event, after the objects that listen.
/// It lasts from level to level, until tr_engine_unsubscribe.
#define tr_engine_subscribe(engine, Event, handler, user) \
    tr_engine_subscribe_(engine, &tr_event_##Event,       \
                         _Generic((handler), void (*)(const Event *, void *): (void (*)(void))(handler)), user)
// clang-format on

/// Ends a subscription. Safe during delivery, and for one that has ended.
void tr_engine_unsubscribe(TrEngine *engine, TrSubscription subscription);

#define TR_EMIT_(world, Event, ...) \
    TR_NAMED_CALL_(tr_emit_(world, &tr_event_##Event, &(const Event){TR_DEFAULTS_##Event, __VA_ARGS__}))

void tr_emit_(TrWorld *world, const TrEventType *type, const void *event);
TrSubscription tr_engine_subscribe_(TrEngine *engine, const TrEventType *type, void (*handler)(void), void *user);

#endif
