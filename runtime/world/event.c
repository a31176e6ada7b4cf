#include "world/event.h"

#include "world/object.h"

void tr_events_init(TrEvents *events, const TrGame *game) {
    events->count = (size_t)tr_framework_.event_count + game->module.event_count;
    events->audiences = tr_alloc_zeroed(events->count, sizeof *events->audiences);
}

void tr_events_free(TrEvents *events) {
    for (size_t i = 0; i < events->count; i++) {
        free(events->audiences[i].objects.items);
        free(events->audiences[i].hosts.items);
    }
    free(events->audiences);
}

static void sweep(const TrStore *store, TrAudience *audience) {
    if (audience->deliveries) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < audience->objects.count; i++) {
        if (tr_store_resolve(store, audience->objects.items[i].object)) {
            audience->objects.items[kept++] = audience->objects.items[i];
        }
    }
    audience->objects.count = kept;
    kept = 0;
    for (size_t i = 0; i < audience->hosts.count; i++) {
        if (audience->hosts.items[i].handler) {
            audience->hosts.items[kept++] = audience->hosts.items[i];
        }
    }
    audience->hosts.count = kept;
}

void tr_events_listen(TrEngine *engine, TrObject *object) {
    const TrClass *type = object->tr_class;
    for (uint32_t i = 0; i < type->listener_count; i++) {
        TrAudience *audience = &engine->events.audiences[type->listeners[i].event->index];
        if (audience->objects.count == audience->objects.capacity) {
            sweep(&engine->store, audience);
            // Room for as many again, so that sweeps stay rare however few it freed.
            TR_RESERVE(audience->objects, 2 * audience->objects.count);
        }
        TR_PUSH(audience->objects, (TrObjectSubscriber){tr_ref_handle_(object), &type->listeners[i]});
    }
}

static void give_fields(TrEngine *engine, const TrEventType *type, const void *event) {
    if (engine->world.reach.wanted) {
        tr_reach_hold_fields(&engine->world, type->type, event);
    }
}

static void deliver(TrEngine *engine, TrAudience *audience, const TrEventType *type, const void *event) {
    size_t object_count = audience->objects.count;
    size_t host_count = audience->hosts.count;
    size_t lapsed = 0;
    audience->deliveries++;
    for (size_t i = 0; i < object_count; i++) {
        TrObjectSubscriber subscriber = audience->objects.items[i];
        TrObject *object = tr_store_resolve(&engine->store, subscriber.object);
        lapsed += !object;
        if (object) {
            TrCaller caller = tr_call_enter(engine, object, subscriber.listener->method);
            give_fields(engine, type, event);
            subscriber.listener->call(object, event);
            tr_call_leave(engine, caller);
        }
    }
    for (size_t i = 0; i < host_count; i++) {
        TrHostSubscriber subscriber = audience->hosts.items[i];
        lapsed += !subscriber.handler;
        if (subscriber.handler) {
            TrCaller caller = tr_call_enter(engine, NULL, type->type->name.text);
            give_fields(engine, type, event);
            type->call_host(subscriber.handler, event, subscriber.user);
            tr_call_leave(engine, caller);
        }
    }
    audience->deliveries--;
    if (2 * lapsed > object_count + host_count) {
        sweep(&engine->store, audience);
    }
}

void tr_events_deliver(TrEngine *engine, const TrEventType *type, const void *event) {
    TrAudience *audience = &engine->events.audiences[type->index];
    if (tr_tracing(engine)) {
        tr_trace_event(engine, type);
    }
    if ((audience->objects.count || audience->hosts.count) &&
        tr_call_may_nest(engine, "emitting", type->type->name.text)) {
        engine->deliveries++;
        deliver(engine, audience, type, event);
        engine->deliveries--;
        tr_call_recover(engine);
    }
}

static bool is_declared(TrEngine *engine, const TrEventType *type) {
    uint32_t builtins = tr_framework_.event_count;
    if (type->index < builtins ||
        (type->index < engine->events.count && engine->game->module.events[type->index - builtins] == type)) {
        return true;
    }
    tr_fail(engine, "the event %s belongs to another game", type->type->name.text);
    return false;
}

void tr_emit_(TrWorld *world, const TrEventType *type, const void *event) {
    if (world && is_declared(world->engine, type) && tr_objects_vet(type->type, event)) {
        tr_events_deliver(world->engine, type, event);
    }
}

TrSubscription tr_engine_subscribe_(TrEngine *engine, const TrEventType *type, void (*handler)(void), void *user) {
    if (!engine || !handler || !is_declared(engine, type)) {
        return (TrSubscription){0};
    }
    TrAudience *audience = &engine->events.audiences[type->index];
    if (audience->hosts.count == audience->hosts.capacity) {
        sweep(&engine->store, audience);
        TR_RESERVE(audience->hosts, 2 * audience->hosts.count);
    }
    uint64_t serial = tr_handle(++engine->events.last_serial, type->index);
    TR_PUSH(audience->hosts, (TrHostSubscriber){serial, handler, user});
    return (TrSubscription){serial};
}

static int compare_serial(const void *serial, const void *subscriber) {
    uint64_t wanted = *(const uint64_t *)serial;
    uint64_t found = ((const TrHostSubscriber *)subscriber)->serial;
    return (wanted > found) - (wanted < found);
}

void tr_engine_unsubscribe(TrEngine *engine, TrSubscription subscription) {
    uint32_t index = tr_handle_slot(subscription.tr_serial);
    if (!engine || index >= engine->events.count) {
        return;
    }
    TrAudience *audience = &engine->events.audiences[index];
    // Subscription order is the order of the serials.
    TrHostSubscriber *subscriber = audience->hosts.count
                                       ? bsearch(&subscription.tr_serial, audience->hosts.items, audience->hosts.count,
                                                 sizeof *subscriber, compare_serial)
                                       : NULL;
    if (subscriber) {
        subscriber->handler = NULL;
    }
}
