#include "state/save/tables.h"

#include "state/names.h"
#include "state/save/value.h"

static const TrType RECORD = {.kind = TR_KIND_STRUCT};

#define LEAF(visitor, key, type, value) (visitor)->leaf((visitor)->user, TR_MEMBER(key), type, value)

static void walk_request(const TrVisitor *visitor, const TrGame *game, TrLevelRequest request) {
    if (request.level) {
        visitor->begin_record(visitor->user, TR_MEMBER("next_level"));
        LEAF(visitor, "level", &tr_type_TrLevel, &request.level);
        if (request.options) {
            tr_walk_value(visitor, TR_MEMBER("options"), game->levels[request.level - 1].mode->options,
                          request.options);
        }
        visitor->end_record(visitor->user);
    }
}

// Nothing, if every subscription has lapsed.
static void walk_audience(const TrVisitor *visitor, const TrEngine *engine, uint32_t index) {
    const TrAudience *audience = &engine->events.audiences[index];
    bool begun = false;
    for (size_t i = 0; i < audience->objects.count; i++) {
        const uint64_t *handle = &audience->objects.items[i].object;
        if (!tr_store_resolve(&engine->store, *handle)) {
            continue;
        }
        if (!begun) {
            TrBuiltinName room;
            const char *name = tr_name_of_event(tr_event_at(engine->game, index), &room);
            visitor->begin_record(visitor->user, NULL);
            LEAF(visitor, "event", &tr_type_text, &name);
            visitor->begin_items(visitor->user, TR_MEMBER("listeners"), &tr_type_bare_serial, audience->objects.count);
            begun = true;
        }
        visitor->leaf(visitor->user, NULL, &tr_type_bare_serial, handle);
    }
    if (begun) {
        visitor->end_items(visitor->user);
        visitor->end_record(visitor->user);
    }
}

void tr_walk_tables(const TrVisitor *visitor, const TrEngine *engine) {
    walk_request(visitor, engine->game, engine->world.request);
    visitor->begin_items(visitor->user, TR_MEMBER("subscriptions"), &RECORD, engine->events.count);
    for (uint32_t index = 0; index < engine->events.count; index++) {
        walk_audience(visitor, engine, index);
    }
    visitor->end_items(visitor->user);
}

void tr_walk_timer(const TrVisitor *visitor, const TrTimerEntry *timer) {
    LEAF(visitor, "serial", &tr_type_bare_serial, &timer->handle);
    LEAF(visitor, "owner", &tr_type_bare_serial, &timer->owner);
    LEAF(visitor, "method", &tr_type_text, &timer->method->name.text);
    tr_walk_struct_fields(visitor, &tr_type_TrTimerTimes, &timer->times);
    if (timer->arguments) {
        tr_walk_value(visitor, TR_MEMBER("arguments"), timer->method->arguments, timer->arguments);
    }
}
