// The world's actors in spawn order, and the sets that lookups and the tick loop walk.
// Each actor has a row. A set holds rows, so it is in spawn order however its members come and go.
#ifndef TR_WORLD_ACTOR_INDEX_H
#define TR_WORLD_ACTOR_INDEX_H

#include "base/bitset.h"
#include "base/check.h"
#include "object/store.h"
#include "world/actor_plan.h"

#include <troupe/internal/cursor.h>

// The members of one set as a plain array, which is quicker to loop over.
typedef struct TrActorList {
    TrVisit *visits; // NULL if the set has been looped over, but not yet listed
    const TrClass *filter;
    const TrClass *last_filter; // of the last loop over the set
    uint64_t edition, set_removals;
    uint32_t count, set_count;
} TrActorList;

typedef struct TrActorIndex {
    TR_ARRAY(TrActor *) rows;     // NULL where an actor has been torn down
    TR_ARRAY(uint32_t) row_plans; // for each row, which plan ticks it
    TrActorPlan *plans;
    size_t holes;
    TrBitset *sets; // one allocation for all that follow
    size_t set_count;
    TrBitset *by_class;  // by class index: the live actors of that class or below
    TrBitset *by_tag;    // by tag: the live actors with it
    TrBitset *ticking;   // the live actors that have something to tick
    TrBitset *late;      // and those that have something with a late tick
    TrBitset *by_system; // by its number: the live actors that have held one of its components
    uint32_t system_count;
    TrBitset *composed;            // the live actors that have had a component attached at run time
    TrBitset *frozen, *thawed;     // the live actors of fixed classes that are held to their promise, and the rest
    TrBitset *doomed;              // the destroyed actors that await teardown
    TR_ARRAY(TrActor *) unsettled; // destroyed, but not yet moved from their sets to `doomed`
    uint32_t tag_words;            // of each actor; at least 1
    uint64_t version;              // rises when a row leaves a set, or an existing row gains a tag, or the lists move
    uint64_t epoch;                // rises when rows are renumbered
    TR_ARRAY(uint32_t) new_rows;
    TrActorList *lists; // one for each set
    TR_ARRAY(TrVisit) listed;
    uint64_t list_edition;
    uint64_t edition, stamp; // of its section of a tape, which stands while the stamp is the same
} TrActorIndex;

void tr_actor_index_init(TrActorIndex *index, const TrGame *game, const TrSystems *systems, size_t class_count);
void tr_actor_index_free(TrActorIndex *index);
void tr_actor_index_clear(TrActorIndex *index);

// Gives the actor the next row, and puts it in its sets.
void tr_actor_index_add(TrActorIndex *index, TrActor *actor);

// Puts a live actor in the sets that a component attached at run time calls for.
void tr_actor_index_note_component(TrActorIndex *index, const TrComponent *component);

// Takes the actor out of every set. It keeps its row.
void tr_actor_index_hide(TrActorIndex *index, const TrActor *actor);

// Hides an actor that has been destroyed, and notes it for teardown.
void tr_actor_index_doom(TrActorIndex *index, const TrActor *actor);

// Puts off dooming the actor until the index is next settled. No system may look after its components, and it may
// have no attachments.
static inline void tr_actor_index_doom_later(TrActorIndex *index, TrActor *actor) {
    TR_CHECK(!actor->tr_attached && !index->plans[actor->tr_class->index].systems);
    TR_PREFETCH(&index->rows.items[actor->tr_order]); // for the teardown
    index->version++;
    TR_PUSH(index->unsettled, actor);
}

void tr_actor_index_doom_unsettled(TrActorIndex *index);

// Dooms the actors that were put off. Until then a destroyed actor may still be in by_class, by_tag and ticking, and
// missing from doomed. Call it before relying on those sets, and before a dead actor's tags change.
static inline void tr_actor_index_settle(TrActorIndex *index) {
    if (index->unsettled.count) {
        tr_actor_index_doom_unsettled(index);
    }
}

void tr_actor_index_vacate(TrActorIndex *index, const TrActor *actor);

// Closes the holes once they outnumber the actors. Only between frames. True if it did.
bool tr_actor_index_compact(TrActorIndex *index);

void tr_actor_index_tape(TrActorIndex *index, TrTape *tape);

// Prefetches the start of an actor. The size is fixed, since reading its class would itself wait for memory.
static inline void tr_prefetch_actor(const TrActor *actor) {
    tr_prefetch_bytes(actor, 4 * (size_t)TR_CACHE_LINE);
}

static inline const TrActorPlan *tr_actor_index_plan(const TrActorIndex *index, const TrActor *actor) {
    return &index->plans[actor->tr_class->index];
}

// Bit n - 1 of an actor's words stands for tag n. Those after the first follow the actor.
static inline uint64_t *tr_actor_tag_word(const TrActor *actor, uint32_t word) {
    return word ? (uint64_t *)tr_object_tail(tr_as(TrObject, actor)) + word - 1 : &((TrActor *)actor)->tr_first_tags;
}

#endif
