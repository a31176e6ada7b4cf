// Nothing in a new engine may point into the old build, or at the old objects.
#include "live/carry.h"

#include "engine/runner.h"
#include "live/serials.h"
#include "state/names.h"
#include "systems/diagnostics/diagnostics.h"
#include "systems/view/view.h"

typedef void (*Function)(void);

static bool pool_holds(const TrPool *pool, uintptr_t address) {
    for (const TrPoolBin *bin = pool->bins; bin < pool->bins + TR_POOL_BINS; bin++) {
        for (size_t i = 0; i < bin->pages.count; i++) {
            if (address - (uintptr_t)bin->pages.items[i].span.start < tr_pool_span_size(bin->pages.items[i].span)) {
                return true;
            }
        }
    }
    return false;
}

// False if it has no counterpart. The heap and the host's own memory stay as they are.
static bool find_data(const TrCallbackCarry *carry, void **data) {
    const TrEngine *old = carry->earlier->engine;
    uintptr_t address = (uintptr_t)*data;
    if (tr_module_holds(carry->earlier->module, address)) {
        address = tr_module_counterpart(carry->earlier->module, address, carry->era->module);
        memcpy((void *)data, &address, sizeof address);
    } else if (address - (uintptr_t)old < sizeof *old) {
        *data = (char *)carry->era->engine + (address - (uintptr_t)old);
    } else if (pool_holds(&old->store.pool, address) || pool_holds(&old->store.fixed.pool, address)) {
        *data = tr_find_counterpart(carry->era->engine, carry->earlier->engine, *data);
    } else {
        return true;
    }
    return *data != NULL;
}

// `user` may be NULL. Gives NULL, with a note, unless both are found.
static Function find_callback(const TrCallbackCarry *carry, const TrEra *from, Function function, void **user,
                              const char *what, const char *name) {
    uintptr_t address = (uintptr_t)function;
    if (tr_module_holds(from->module, address)) {
        address = tr_module_counterpart(from->module, address, carry->era->module);
    }
    if (function && (!address || (user && !find_data(carry, user)))) {
        tr_string_format(carry->notes, "%s%s%s is dropped: %s\n", tr_str(*carry->notes), what, name,
                         address ? "what its `user` pointed to has gone" : "the game no longer has its function");
        address = 0;
    }
    memcpy((void *)&function, &address, sizeof address);
    return function;
}

static void carry_subscribers(const TrCallbackCarry *carry) {
    const TrEngine *old = carry->earlier->engine;
    TrEngine *engine = carry->era->engine;
    engine->events.last_serial = old->events.last_serial;
    for (uint32_t index = 0; index < old->events.count; index++) {
        const TrAudience *audience = &old->events.audiences[index];
        const TrEventType *was = tr_event_at(old->game, index);
        TrBuiltinName room;
        const TrEventType *event = tr_name_find_event(engine->game, tr_name_of_event(was, &room));
        for (size_t i = 0; event && i < audience->hosts.count; i++) {
            TrHostSubscriber subscriber = audience->hosts.items[i];
            subscriber.handler = find_callback(carry, carry->earlier, subscriber.handler, &subscriber.user,
                                               "a subscription to ", was->type->name.text);
            if (subscriber.handler) {
                TR_PUSH(engine->events.audiences[event->index].hosts, subscriber);
            }
        }
    }
}

static void carry_diagnostics(const TrCallbackCarry *carry, const TrEra *from, bool of_world) {
    TrEngine *engine = carry->era->engine;
    TrAddedDiagnostic added;
    for (size_t n = 0; (added = tr_diagnostics_added(from->engine, of_world, n)).name; n++) {
        TrDiagnosticSource source =
            (TrDiagnosticSource)find_callback(carry, from, (Function)added.source, NULL, "the diagnostic ", added.name);
        const TrObject *owner =
            added.owner ? tr_find_by_serial(engine, tr_handle_serial(added.owner->tr_handle)) : NULL;
        if (source && !of_world) {
            tr_game_instance_add_diagnostic_(engine->instance, added.name, source);
        } else if (source && (owner || !added.owner)) {
            tr_world_add_diagnostic_(&engine->world, added.name, source, owner);
        }
    }
}

void tr_carry_callbacks(const TrCallbackCarry *carry) {
    TrEngine *engine = carry->era->engine;
    TrViewSettings *view = &tr_view_of(engine)->settings;
    view->hook =
        (TrDrawHook)find_callback(carry, carry->earlier, (Function)tr_view_of(carry->earlier->engine)->settings.hook,
                                  &view->hook_user, "the draw hook", "");
    TrClock *clock = &tr_runner_of(engine)->clock;
    if (clock->tr_function) {
        clock->tr_function = (TrClockFunction)find_callback(carry, carry->earlier, (Function)clock->tr_function,
                                                            &clock->tr_user, "the game's clock", "");
        *clock = clock->tr_function ? *clock : tr_clock_wall(TR_DEFAULT_MAX_DELTA);
    }
    carry_subscribers(carry);
    if (carry->source) {
        carry_diagnostics(carry, carry->earlier, false);
        carry_diagnostics(carry, carry->source, true);
    }
}
