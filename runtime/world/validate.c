// The kernel's validators. Like every validator, they allocate nothing and change nothing. They do not rely on a field
// that a game could assign to by mistake, such as `alive` or a player's `index`.
#include "base/validate.h"
#include "object/validate.h"
#include "world/actor.h"
#include "world/actor_lists.h"
#include "world/component.h"
#include "world/seats.h"

// What the rows say that the actor index should hold.
typedef struct Tally {
    size_t holes, unsettled;
    size_t memberships; // in all the sets together
} Tally;

static void expect_member(Tally *tally, const TrBitset *set, uint32_t row) {
    TR_CHECK(tr_bitset_has(set, row));
    tally->memberships++;
}

static bool is_destroyed(const void *object) {
    return ((const TrObject *)object)->tr_flags & TR_FLAG_DESTROYED;
}

static void validate_lookups(const TrActorIndex *index, const TrActor *actor, Tally *tally) {
    for (uint32_t depth = 1; depth <= actor->tr_class->depth; depth++) {
        expect_member(tally, &index->by_class[actor->tr_class->ancestors[depth]->index], actor->tr_order);
    }
    for (uint32_t word = 0; word < index->tag_words; word++) {
        for (uint64_t bits = *tr_actor_tag_word(actor, word); bits; bits &= bits - 1) {
            expect_member(tally, &index->by_tag[word * 64 + tr_lowest_bit(bits) + 1], actor->tr_order);
        }
    }
}

// A component that has been detached leaves its actor in the sets that it called for.
static void validate_composition(const TrActorIndex *index, const TrActor *actor, Tally *tally) {
    uint32_t row = actor->tr_order;
    const TrAttachedList *attached = actor->tr_attached;
    bool composed = tr_bitset_has(index->composed, row);
    bool ticks = tr_actor_index_plan(index, actor)->tick || (composed && tr_bitset_has(index->ticking, row));
    bool late = tr_actor_index_plan(index, actor)->late || (composed && tr_bitset_has(index->late, row));
    uint32_t systems = tr_actor_index_plan(index, actor)->systems;
    TR_CHECK(index->row_plans.items[row] == (composed ? TR_COMPOSED_PLAN : actor->tr_class->index));
    TR_CHECK(!composed || (attached && actor->tr_irregular));
    tally->memberships += composed;
    for (uint32_t i = 0; attached && i < attached->count; i++) {
        const TrComponent *component = attached->items[i].component;
        TR_CHECK(composed && component->tr_order <= attached->last_order);
        TR_CHECK(i == 0 || attached->items[i - 1].component->tr_order < component->tr_order);
        ticks = ticks || component->tr_class->vtable->tick;
        late = late || component->tr_class->vtable->late_tick;
        systems |= index->plans[component->tr_class->index].systems;
    }
    for (uint32_t number = 0; composed && number < index->system_count; number++) {
        systems |= (uint32_t)tr_bitset_has(&index->by_system[number], row) << number;
    }
    if (ticks) {
        expect_member(tally, index->ticking, row);
    }
    if (late) {
        expect_member(tally, index->late, row);
    }
    for (; systems; systems &= systems - 1) {
        expect_member(tally, &index->by_system[tr_lowest_bit(systems)], row);
    }
}

static void validate_row(const TrActorIndex *index, uint32_t row, Tally *tally) {
    const TrActor *actor = index->rows.items[row];
    if (!actor) {
        tally->holes++;
        return;
    }
    TR_CHECK(actor->tr_order == row && actor->tr_flags & TR_FLAG_JOINED);
    TR_CHECK(actor->tr_irregular || !(actor->tr_flags & (TR_FLAG_DESTROYED | TR_FLAG_RECOMPOSED_)));
    if (tr_bitset_has(index->doomed, row)) {
        TR_CHECK(is_destroyed(actor));
        tally->memberships++;
        return;
    }
    // A destroyed actor stays in its sets until the index is settled.
    tally->unsettled += is_destroyed(actor);
    if (actor->tr_class->flags & TR_CLASS_FIXED) {
        expect_member(tally, tr_bitset_has(index->frozen, row) ? index->frozen : index->thawed, row);
    }
    validate_lookups(index, actor, tally);
    validate_composition(index, actor, tally);
}

static void validate_list(const TrActorIndex *index, const TrBitset *set) {
    const TrActorList *list = tr_actor_lists_find(index, set, index->lists[set - index->sets].filter);
    if (!list) {
        return;
    }
    TR_CHECK(list->visits >= index->listed.items &&
             list->visits + list->count <= index->listed.items + index->listed.count);
    uint32_t at = 0;
    for (TrActorScan scan = {set, list->filter, 0, false}; !scan.finished;) {
        TrVisit visits[TR_CURSOR_BATCH];
        uint32_t count = tr_actor_lists_fill(index, &scan, visits, TR_CURSOR_BATCH);
        TR_CHECK(at + count <= list->count);
        for (uint32_t i = 0; i < count; i++, at++) {
            TR_CHECK(list->visits[at].actor == visits[i].actor && list->visits[at].row == visits[i].row);
        }
    }
    TR_CHECK(at == list->count);
}

static void validate_actor_index(const TrActorIndex *index) {
    Tally tally = {0};
    TR_CHECK(index->row_plans.count == index->rows.count);
    for (uint32_t row = 0; row < index->rows.count; row++) {
        validate_row(index, row, &tally);
    }
    TR_CHECK(index->holes == tally.holes);
    TR_CHECK(index->unsettled.count == tally.unsettled);
    for (size_t i = 0; i < index->unsettled.count; i++) {
        const TrActor *actor = index->unsettled.items[i];
        TR_CHECK(actor->tr_order < index->rows.count && index->rows.items[actor->tr_order] == actor);
        TR_CHECK(is_destroyed(actor) && !tr_bitset_has(index->doomed, actor->tr_order));
    }
    // Every membership that should be there is, so equal totals mean that there are no others.
    size_t memberships = 0;
    for (size_t i = 0; i < index->set_count; i++) {
        memberships += index->sets[i].count;
    }
    TR_CHECK(memberships == tally.memberships);
    for (const TrBitset *set = index->sets; set < index->sets + index->set_count; set++) {
        if (set->words) {
            tr_bitset_validate(set);
            validate_list(index, set);
        }
    }
}

static void validate_match(const TrWorld *world) {
    size_t removed = 0, players = 0;
    uint64_t present = 0, listed = 0;
    for (size_t i = 0; i < world->controllers.count; i++) {
        const TrController *controller = world->controllers.items[i];
        removed += is_destroyed(controller);
        present += is_destroyed(controller) ? 0 : tr_fingerprint((uintptr_t)controller);
    }
    for (size_t i = 0; i < world->participants.count; i++) {
        const TrController *controller = world->participants.items[i];
        listed += tr_fingerprint((uintptr_t)controller);
        if (players < world->players.count && world->players.items[players] == controller) {
            TR_CHECK(tr_class_is(controller->tr_class, tr_class(TrPlayerController)));
            players++;
        }
    }
    TR_CHECK(world->removed_controllers == removed);
    TR_CHECK(listed == present);
    TR_CHECK(world->players.count == players);
}

static void validate_seats(const TrWorld *world) {
    bool taken[TR_MAX_SEATS] = {false};
    bool someone_waits = false;
    for (size_t i = 0; i < world->players.count; i++) {
        int seat = ((const TrInput *)tr_object_tail(tr_as(TrObject, world->players.items[i])))->seat;
        someone_waits = someone_waits || seat < 0;
        if (seat >= 0) {
            TR_CHECK(seat < TR_MAX_SEATS && !taken[seat]);
            taken[seat] = true;
        }
    }
    for (int seat = 0; seat < TR_MAX_SEATS; seat++) {
        TR_CHECK(taken[seat] == (world->state.seats[seat] != 0));
        TR_CHECK(taken[seat] || !someone_waits);
    }
}

// Outside tr_timers_fire, each slot is either in the queue or spare.
static void validate_timers(const TrTimers *timers) {
    const TrQueuedTimer *heap = timers->queue.items;
    uint64_t all = 0, found = 0;
    for (uint32_t place = 0; place < timers->queue.count; place++) {
        TR_CHECK(heap[place].slot < timers->entries.count);
        const TrTimerEntry *entry = &timers->entries.items[heap[place].slot];
        TR_CHECK(entry->place == place && entry->times.deadline == heap[place].deadline);
        TR_CHECK(entry->handle && tr_handle_slot(entry->handle) == heap[place].slot);
        TR_CHECK(place == 0 || heap[(place - 1) / 2].deadline <= heap[place].deadline);
        found += tr_fingerprint(heap[place].slot);
    }
    for (size_t i = 0; i < timers->spare_slots.count; i++) {
        uint32_t slot = timers->spare_slots.items[i];
        TR_CHECK(slot < timers->entries.count);
        TR_CHECK(!timers->entries.items[slot].handle && !timers->entries.items[slot].arguments);
        found += tr_fingerprint(slot);
    }
    for (size_t slot = 0; slot < timers->entries.count; slot++) {
        all += tr_fingerprint(slot);
    }
    TR_CHECK(found == all);
}

static bool has_listener(const TrClass *type, const TrListener *listener) {
    for (uint32_t i = 0; i < type->listener_count; i++) {
        if (&type->listeners[i] == listener) {
            return true;
        }
    }
    return false;
}

static void validate_audiences(const TrEngine *engine) {
    for (size_t event = 0; event < engine->events.count; event++) {
        const TrAudience *audience = &engine->events.audiences[event];
        TR_CHECK(audience->deliveries <= engine->deliveries);
        for (size_t i = 0; i < audience->objects.count; i++) {
            TrObjectSubscriber subscriber = audience->objects.items[i];
            const TrObject *object = tr_store_resolve(&engine->store, subscriber.object);
            TR_CHECK(subscriber.listener->event->index == event);
            TR_CHECK(!object || has_listener(object->tr_class, subscriber.listener));
        }
        for (size_t i = 0; i < audience->hosts.count; i++) {
            const TrHostSubscriber *host = &audience->hosts.items[i];
            TR_CHECK(tr_handle_slot(host->serial) == event && (i == 0 || host[-1].serial < host->serial));
        }
    }
}

// Validating a world costs many times what ticking it does. So a small world is validated after every frame and
// restore, and a larger one only when the frame's number is a multiple of a period that grows with its size.
static bool is_due(const TrEngine *engine) {
    enum { SMALL_WORLD = 256, LONGEST_PERIOD = 61 };
    const TrWorld *world = &engine->world;
    // By capacity, since the sets keep the size that the largest world gave them.
    size_t size = world->actors.rows.capacity / 2 + engine->store.slots.count + world->timers.entries.count;
    size_t period = 1 + size / SMALL_WORLD;
    return engine->state.frame % (period < LONGEST_PERIOD ? period : LONGEST_PERIOD) == 0;
}

void tr_engine_validate(const TrEngine *engine) {
    // After a failure, the game's own error is the one to report.
    if (!TR_CHECKING || engine->call.failed || engine->state.spoiled || !is_due(engine)) {
        return;
    }
    tr_store_validate(&engine->store);
    validate_actor_index(&engine->world.actors);
    validate_match(&engine->world);
    validate_seats(&engine->world);
    validate_timers(&engine->world.timers);
    validate_audiences(engine);
    TR_TELL_SYSTEMS(engine, validate, engine);
}
