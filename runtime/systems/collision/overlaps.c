// Only the pass adds or moves overlaps, and before it calls anything, so a handler can do no more than end some.
#include "systems/collision/overlaps.h"

#include "systems/collision/rules.h"
#include "world/call.h"
#include "world/component.h"

#include <string.h>

#define ANNOUNCE_PAIR(engine, Event, method, pair)                                                         \
    do {                                                                                                   \
        TrActor *a = (pair)->a->actor, *b = (pair)->b->actor;                                              \
        const TrPenetration *found = &(pair)->penetration;                                                 \
        TR_ANNOUNCE(engine, Event, a, b, (pair)->a, (pair)->b, found->normal, found->depth, found->point); \
        TR_CALL_WITH(engine, b, TrActorVTable, a, method, a, (const TrContact[]){tr_contact_of_a(pair)});  \
        TR_CALL_WITH(engine, a, TrActorVTable, b, method, b, (const TrContact[]){tr_contact_of_b(pair)});  \
    } while (0)

static TrOverlap *overlap_at(const TrCollision *collision, size_t number) {
    return &collision->overlaps.items[number - 1];
}

static void announce_end(TrEngine *engine, const TrOverlap *overlap) {
    const TrPair pair = {.a = overlap->colliders[0], .b = overlap->colliders[1]};
    ANNOUNCE_PAIR(engine, TrOverlapEndEvent, overlap_end, &pair);
}

static void end(TrWorld *world, TrOverlap *overlap) {
    TrOverlapStage stage = overlap->stage;
    overlap->stage = TR_OVERLAP_OVER;
    if (stage == TR_OVERLAP_OPEN || stage == TR_OVERLAP_PARTED) {
        announce_end(world->engine, overlap);
    }
}

// Nobody hears of an end before the begin: if the overlap is dropped while it begins, its end waits until then.
static void begin(TrWorld *world, TrOverlap *overlap, const TrPair *pair) {
    overlap->stage = TR_OVERLAP_BEGINNING;
    ANNOUNCE_PAIR(world->engine, TrOverlapBeginEvent, overlap_begin, pair);
    if (overlap->stage == TR_OVERLAP_OVER) {
        announce_end(world->engine, overlap);
    } else {
        overlap->stage = TR_OVERLAP_OPEN;
    }
}

static inline const TrPair *pair_at(const TrCollision *collision, size_t position) {
    return &collision->pairs.items[tr_order_at(&collision->pair_order, position)];
}

// Gives a pair, and asks for the memory of those to come. GCC would drop a function that did nothing but ask.
static inline const TrPair *reach_pair(const TrCollision *collision, size_t position) {
    const size_t step = 6;
    if (position + 3 * step < collision->pairs.count) {
        const TrPair *far = pair_at(collision, position + 3 * step), *middle = pair_at(collision, position + 2 * step);
        TR_PREFETCH(far);
        TR_PREFETCH(&far->overlap);
        TR_PREFETCH(&middle->a->alive);
        TR_PREFETCH(&middle->a->actor);
        TR_PREFETCH(&middle->b->alive);
        TR_PREFETCH(&middle->b->actor);
        TR_PREFETCH(pair_at(collision, position + step)->a->actor);
        TR_PREFETCH(pair_at(collision, position + step)->b->actor);
    }
    return pair_at(collision, position);
}

void tr_pairs_report(TrWorld *world) {
    TrEngine *engine = world->engine;
    TrCollision *collision = tr_collision_of(world);
    for (size_t i = 0; i < collision->pairs.count; i++) {
        const TrPair *pair = reach_pair(collision, i);
        TrOverlap *overlap = pair->overlap ? overlap_at(collision, pair->overlap) : NULL;
        if (overlap && overlap->stage != TR_OVERLAP_FOUND) {
            continue;
        }
        if (engine->call.failed || !pair->a->alive || !pair->b->alive) {
            if (overlap) {
                overlap->stage = TR_OVERLAP_OVER;
            }
        } else if (overlap) {
            begin(world, overlap, pair);
        } else {
            ANNOUNCE_PAIR(engine, TrHitEvent, hit, pair);
        }
    }
    for (size_t i = 0; i < collision->overlaps.count; i++) {
        TrOverlap *overlap = &collision->overlaps.items[i];
        if (overlap->stage != TR_OVERLAP_PARTED) {
            continue;
        }
        // A destroyed actor's overlaps end when it is torn down, and those that a failure holds up in the next pass.
        overlap->stage = TR_OVERLAP_OPEN;
        if (!engine->call.failed && overlap->colliders[0]->alive && overlap->colliders[1]->alive) {
            end(world, overlap);
        }
    }
}

// A power of two that leaves the table at most half full.
static size_t places_for(size_t overlaps) {
    size_t places = 1;
    while (places < 4 * overlaps) {
        places *= 2;
    }
    return places;
}

// The collider's place in the table, or the empty one that it would take.
static TrOverlapChain *chain_of(const TrCollision *collision, const TrColliderComponent *collider) {
    TrOverlapChain *chains = collision->chains.items;
    size_t mask = collision->chains.count - 1;
    size_t place = (size_t)((uint64_t)(uintptr_t)collider * 0x9e3779b97f4a7c15U >> 32) & mask;
    while (chains[place].collider && chains[place].collider != collider) {
        place = (place + 1) & mask;
    }
    return &chains[place];
}

static void link_chains(TrCollision *collision) {
    collision->chains.count = places_for(collision->overlaps.count);
    TR_RESERVE(collision->chains, collision->chains.count);
    memset(collision->chains.items, 0, collision->chains.count * sizeof *collision->chains.items);
    for (size_t number = collision->overlaps.count; number > 0; number--) {
        TrOverlap *overlap = overlap_at(collision, number);
        for (int side = 0; side < 2 && overlap->stage != TR_OVERLAP_OVER; side++) {
            TrOverlapChain *chain = chain_of(collision, overlap->colliders[side]);
            overlap->next[side] = chain->first;
            *chain = (TrOverlapChain){overlap->colliders[side], (uint32_t)number};
        }
    }
}

// The first of the component's overlaps that is not over, or 0.
static uint32_t first_overlap(TrCollision *collision, const TrComponent *component) {
    const TrColliderComponent *collider = tr_cast(TrColliderComponent, component);
    if (!collider || !collision->overlaps.count) {
        return 0;
    }
    if (!collision->chains.count) {
        link_chains(collision);
    }
    TrOverlapChain *chain = chain_of(collision, collider);
    while (chain->first && overlap_at(collision, chain->first)->stage == TR_OVERLAP_OVER) {
        const TrOverlap *over = overlap_at(collision, chain->first);
        chain->first = over->next[over->colliders[1] == collider];
    }
    return chain->first;
}

// Carries over the earlier overlaps up to `rank`, or all of them if it is NULL. Gives whether one has that rank.
static bool carry_over(TrCollision *collision, size_t *next, const TrRank *rank) {
    for (; *next < collision->earlier_overlaps.count; ++*next) {
        TrOverlap overlap = collision->earlier_overlaps.items[*next];
        if (overlap.stage == TR_OVERLAP_OVER) {
            continue;
        }
        TrRank own = tr_pair_rank(overlap.colliders[0], overlap.colliders[1]);
        int order = rank ? tr_rank_compare(&own, rank) : -1;
        if (order > 0) {
            break;
        }
        overlap.stage = order ? TR_OVERLAP_PARTED : TR_OVERLAP_OPEN;
        TR_PUSH(collision->overlaps, overlap);
        if (!order) {
            ++*next;
            return true;
        }
    }
    return false;
}

// Exactly, since the two arrays swap places: with room to spare, each would outgrow the other in turn, without end.
static void match_capacity(TrOverlaps *overlaps, size_t capacity) {
    if (overlaps->capacity < capacity) {
        overlaps->items = tr_realloc(overlaps->items, capacity, sizeof *overlaps->items);
        overlaps->capacity = capacity;
    }
}

void tr_overlaps_match(TrCollision *collision) {
    TrOverlaps earlier = collision->overlaps;
    collision->overlaps = collision->earlier_overlaps;
    collision->earlier_overlaps = earlier;
    collision->overlaps.count = 0;
    size_t next = 0;
    for (size_t i = 0; collision->overlapping_pairs && i < collision->pairs.count; i++) {
        uint32_t at = tr_order_at(&collision->pair_order, i);
        TrPair *pair = &collision->pairs.items[at];
        if (pair->overlap) {
            if (!carry_over(collision, &next, &collision->pair_order.ranks.items[at])) {
                TR_PUSH(collision->overlaps, (TrOverlap){{pair->a, pair->b}, .stage = TR_OVERLAP_FOUND});
            }
            pair->overlap = (uint32_t)collision->overlaps.count;
        }
    }
    carry_over(collision, &next, NULL);
    match_capacity(&collision->earlier_overlaps, collision->overlaps.capacity);
    collision->chains.count = 0;
    TR_RESERVE(collision->chains, places_for(collision->overlaps.count));
}

void tr_overlaps_end_component(TrWorld *world, TrComponent *component) {
    TrCollision *collision = tr_collision_of(world);
    for (uint32_t number; (number = first_overlap(collision, component)) != 0;) {
        end(world, overlap_at(collision, number));
    }
}

static uint32_t first_overlap_of(TrCollision *collision, const TrActor *actor) {
    uint32_t first = 0;
    TR_EACH_STORED_COMPONENT(component, actor) {
        uint32_t number = first_overlap(collision, component);
        first = number && (!first || number < first) ? number : first;
    }
    return first;
}

void tr_overlaps_end_actor(TrWorld *world, TrActor *actor) {
    for (uint32_t number; (number = first_overlap_of(tr_collision_of(world), actor)) != 0;) {
        end(world, overlap_at(tr_collision_of(world), number));
    }
}

void tr_overlaps_end_all(TrWorld *world) {
    const TrOverlaps *overlaps = &tr_collision_of(world)->overlaps;
    for (size_t i = 0; i < overlaps->count; i++) {
        if (overlaps->items[i].stage != TR_OVERLAP_OVER) {
            end(world, &overlaps->items[i]);
        }
    }
}
