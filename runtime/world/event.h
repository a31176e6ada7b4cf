// Who hears each event, in subscription order.
#ifndef TR_WORLD_EVENT_H
#define TR_WORLD_EVENT_H

#include "base/memory.h"

#include <troupe/event.h>

// It lapses by itself when its object dies, and is swept out later.
typedef struct TrObjectSubscriber {
    uint64_t object;
    const TrListener *listener;
} TrObjectSubscriber;

typedef struct TrHostSubscriber {
    uint64_t serial;
    void (*handler)(void); // NULL once it has unsubscribed
    void *user;
} TrHostSubscriber;

typedef struct TrAudience {
    TR_ARRAY(TrObjectSubscriber) objects;
    TR_ARRAY(TrHostSubscriber) hosts;
    uint32_t deliveries; // in progress; nothing is swept meanwhile
} TrAudience;

typedef struct TrEvents {
    TrAudience *audiences; // by event index
    size_t count;
    uint64_t last_serial;
} TrEvents;

void tr_events_init(TrEvents *events, const TrGame *game);
void tr_events_free(TrEvents *events);

// Subscribes the object to all that its class listens to.
void tr_events_listen(TrEngine *engine, TrObject *object);

void tr_events_deliver(TrEngine *engine, const TrEventType *type, const void *event);

#define TR_ANNOUNCE(engine, Event, ...) tr_events_deliver(engine, &tr_event_##Event, &(const Event){__VA_ARGS__})

#endif
