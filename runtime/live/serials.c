#include "live/serials.h"

#include "world/census.h"

uint64_t tr_serial_of(const TrObject *object) {
    return object ? tr_handle_serial(object->tr_handle) : 0;
}

TrActor *tr_actor_behind(const TrObject *object) {
    const TrComponent *component = tr_cast(TrComponent, object);
    return component ? component->actor : tr_cast(TrActor, object);
}

typedef struct Search {
    const void *address;
    uint64_t serial;
    TrObject *found;
} Search;

static void consider(void *user, TrObject *object) {
    Search *search = user;
    if (object->alive && (object == search->address || tr_handle_serial(object->tr_handle) == search->serial)) {
        search->found = object;
    }
    for (uint32_t i = 0; i < object->tr_class->component_count; i++) {
        consider(search, tr_as(TrObject, tr_schema_component((TrActor *)object, i)));
    }
}

TrObject *tr_find_by_serial(TrEngine *engine, uint64_t serial) {
    Search search = {.serial = serial};
    tr_census(engine, TR_TRAIT_ANY, consider, &search);
    return search.found;
}

TrObject *tr_find_counterpart(TrEngine *engine, TrEngine *earlier, const void *address) {
    Search search = {.address = address};
    tr_census(earlier, TR_TRAIT_ANY, consider, &search);
    return search.found ? tr_find_by_serial(engine, tr_handle_serial(search.found->tr_handle)) : NULL;
}
