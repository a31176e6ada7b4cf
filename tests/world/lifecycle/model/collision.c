// Step 7, and the pairing of OverlapBegin with OverlapEnd. Every part is a unit box, and actors stand a whole number
// of places apart, so two parts intersect if their actors share a place.
#include "state.h"

// What is heard of a pair, in order. A hit is over after the first three.
enum { HEARD_EVENT, HEARD_A, HEARD_B, HEARD_OPEN, HEARD_END_A, HEARD_END_B, HEARD_ALL };

#define EACH_PAIR(name, pairs) for (Pair * (name) = (pairs).items; (name) < (pairs).items + (pairs).count; (name)++)

static Pair *add_pair(Model *model, Pairs *pairs, Pair pair) {
    REQUIRE(model, pairs->count < ROSTER_LIMIT);
    pairs->items[pairs->count] = pair;
    return &pairs->items[pairs->count++];
}

static Pair *find_overlap(Model *model, const Shadow *a, const Shadow *b) {
    EACH_PAIR(pair, model->overlaps) {
        if (pair->a == a && pair->b == b && pair->heard < HEARD_ALL) {
            return pair;
        }
    }
    return NULL;
}

static TrResponse response_of(const Shadow *a, const Shadow *b) {
    const Part *first = tr_cast(Part, a->object);
    const Part *second = tr_cast(Part, b->object);
    if (!a->alive || !b->alive || !first->enabled || !second->enabled ||
        first->actor->transform.position.x != second->actor->transform.position.x) {
        return TR_RESPONSE_IGNORE;
    }
    TrResponse answer = tr_collider_response(first, second->channel);
    TrResponse reply = tr_collider_response(second, first->channel);
    return answer > reply ? answer : reply;
}

static void find_pairs_of(Model *model, const Shadow *first, const Shadow *second, bool ends) {
    EACH_PART(a, first) {
        EACH_PART(b, second) {
            TrResponse response = response_of(a, b);
            bool overlaps = response == TR_RESPONSE_OVERLAP;
            if (ends) {
                if (!overlaps && find_overlap(model, a, b)) {
                    add_pair(model, &model->found, (Pair){a, b, SITE_END_EVENT, 0});
                }
            } else if (response == TR_RESPONSE_BLOCK || (overlaps && !find_overlap(model, a, b))) {
                add_pair(model, &model->found, (Pair){a, b, overlaps ? SITE_BEGIN_EVENT : SITE_HIT_EVENT, 0});
            }
        }
    }
}

static void find_pairs(Model *model) {
    model->found.count = 0;
    for (int ends = 0; ends < 2; ends++) {
        EACH(first, model->actors) {
            EACH(second, model->actors) {
                if (first->id < second->id) {
                    find_pairs_of(model, first, second, ends);
                }
            }
        }
    }
}

const Pair *next_pair(Model *model) {
    if (model->step_at == 0) {
        find_pairs(model);
    }
    while (model->step_at < model->found.count) {
        Pair *pair = &model->found.items[model->step_at++];
        if (pair->a->alive && pair->b->alive) {
            return model->reporting = pair;
        }
    }
    return NULL;
}

static bool is_about(const Model *model, const Pair *pair, const ChaosCall *call) {
    return pair && pair->a == shadow_of(model, call->parts[0]) && pair->b == shadow_of(model, call->parts[1]);
}

bool continues_a_pair(const Model *model, const ChaosCall *call) {
    if (call->site == SITE_END_EVENT) {
        // The end of an overlap that was detached as it began may wait until both actors have heard it begin.
        const Pair *pair = model->reporting;
        return is_about(model, pair, call) && pair->event == SITE_BEGIN_EVENT &&
               (pair->a->detached || pair->b->detached);
    }
    return call->site == SITE_HIT || call->site == SITE_OVERLAP_BEGIN || call->site == SITE_OVERLAP_END;
}

// Before the runtime calls anything else of its own accord, all that it started to say of a pair has been said.
void finish_pairs(Model *model) {
    const Pair *last = model->reporting;
    REQUIRE(model, !last || last->event != SITE_HIT_EVENT || last->heard == HEARD_OPEN);
    model->reporting = NULL;
    size_t kept = 0;
    EACH_PAIR(pair, model->overlaps) {
        if (pair->heard != HEARD_ALL) {
            REQUIRE(model, pair->heard == HEARD_OPEN && !pair->a->detached && !pair->b->detached);
            model->overlaps.items[kept++] = *pair;
        }
    }
    model->overlaps.count = kept;
}

bool is_overlapping(Model *model, const Shadow *whole) {
    EACH_PAIR(pair, model->overlaps) {
        if (pair->heard < HEARD_ALL &&
            (pair->a == whole || pair->b == whole || pair->a->owner == whole || pair->b->owner == whole)) {
            return true;
        }
    }
    return false;
}

// Of a part that is ending play: only an overlap that is being told of can be left.
void require_overlaps_ended(Model *model, const Shadow *part) {
    const Pair *told = model->reporting;
    EACH_PAIR(pair, model->overlaps) {
        bool is_told = told && told->a == pair->a && told->b == pair->b;
        REQUIRE(model, pair->heard > HEARD_OPEN || is_told || (pair->a != part && pair->b != part));
    }
}

void heard_pair_event(Model *model, Scope *parent, const ChaosCall *call) {
    Shadow *a = shadow_of(model, call->parts[0]);
    Shadow *b = shadow_of(model, call->parts[1]);
    Pair *overlap = find_overlap(model, a, b);
    REQUIRE(model, a->owner->id < b->owner->id && call->other == b->owner->object);
    REQUIRE(model, parent || !model->reporting || is_about(model, model->reporting, call));
    if (call->site == SITE_END_EVENT) {
        REQUIRE(model, overlap && overlap->heard++ == HEARD_OPEN);
        REQUIRE(model, !parent || (is_in(parent, OP_DETACH) && (a->detaching || b->detaching)));
        model->tally->overlaps_ended++;
        return;
    }
    REQUIRE(model, !parent && model->reporting);
    model->reporting->heard = HEARD_A;
    if (call->site == SITE_BEGIN_EVENT) {
        REQUIRE(model, !overlap);
        add_pair(model, &model->overlaps, *model->reporting);
        model->tally->overlaps_begun++;
    }
}

void heard_pair_method(Model *model, Scope *parent, const ChaosCall *call) {
    const Shadow *own = shadow_of(model, call->parts[0]);
    const Shadow *other = shadow_of(model, call->parts[1]);
    REQUIRE(model, call->self == own->owner->object && call->other == other->owner->object);
    REQUIRE(model, own->owner->stage == STAGE_BEGUN && (!parent || is_in(parent, OP_DETACH)));
    bool is_a = own->owner->id < other->owner->id;
    const Shadow *a = is_a ? own : other;
    const Shadow *b = is_a ? other : own;
    Pair *pair = call->site == SITE_HIT ? model->reporting : find_overlap(model, a, b);
    int first = call->site == SITE_OVERLAP_END ? HEARD_END_A : HEARD_A;
    REQUIRE(model, pair && pair->a == a && pair->b == b && (call->site == SITE_HIT) == (pair->event == SITE_HIT_EVENT));
    REQUIRE(model, pair->heard++ == (is_a ? first : first + 1));
}
