#include "world/census.h"

#include "world/component.h"
#include "world/object.h"

// With more classes than this to look for, it is as quick to look at every actor.
enum { MAX_SETS = 64 };

typedef struct Census {
    const TrLayout *layouts;
    uint32_t traits;
    TrCensusVisitor *visit;
    void *context;
} Census;

static inline void consider(const Census *census, void *candidate) {
    TrObject *object = candidate;
    if (object && census->layouts[object->tr_class->index].traits & census->traits) {
        census->visit(census->context, object);
    }
}

static inline void consider_actor(const Census *census, TrActor *actor) {
    consider(census, actor);
    for (uint32_t i = 0; actor->tr_attached && i < actor->tr_attached->count; i++) {
        consider(census, actor->tr_attached->items[i].component);
    }
}

// The sets that between them hold every actor of interest. Gives how many, which is MAX_SETS if there may be more.
static size_t choose_sets(const Census *census, const TrEngine *engine, const TrBitset **sets) {
    const TrActorIndex *index = &engine->world.actors;
    size_t count = 0;
    sets[count++] = index->doomed;
    sets[count++] = index->composed;
    for (size_t i = 0; i < engine->store.class_count && count < MAX_SETS; i++) {
        if (census->layouts[i].traits & census->traits && index->by_class[i].count) {
            sets[count++] = &index->by_class[i];
        }
    }
    return count;
}

static void consider_rows(const Census *census, const TrEngine *engine) {
    enum { AHEAD = 16 };
    const TrActorIndex *index = &engine->world.actors;
    const TrBitset *sets[MAX_SETS];
    size_t set_count = choose_sets(census, engine, sets);
    size_t row_count = index->rows.count;
    for (size_t word = 0; word * 64 < row_count; word++) {
        uint64_t bits = set_count == MAX_SETS ? UINT64_MAX : 0;
        for (size_t i = 0; i < set_count; i++) {
            bits |= word < sets[i]->word_count ? sets[i]->words[word] : 0;
        }
        for (; bits; bits &= bits - 1) {
            size_t row = word * 64 + tr_lowest_bit(bits);
            if (row + AHEAD < row_count) {
                TR_PREFETCH(index->rows.items[row + AHEAD]);
            }
            if (row < row_count && index->rows.items[row]) {
                consider_actor(census, index->rows.items[row]);
            }
        }
    }
}

static void consider_outsider(const Census *census, TrObject *object) {
    if (object->tr_class->root == TR_ROOT_ACTOR) {
        consider_actor(census, (TrActor *)object);
    } else {
        consider(census, object);
    }
}

void tr_census(TrEngine *engine, uint32_t traits, TrCensusVisitor *visit, void *context) {
    const Census census = {engine->store.layouts, traits, visit, context};
    const TrWorld *world = &engine->world;
    consider(&census, engine->instance);
    consider(&census, world->mode);
    consider(&census, world->game_state);
    for (size_t i = 0, count = world->controllers.count; i < count; i++) {
        consider(&census, world->controllers.items[i]->player_state);
        consider(&census, world->controllers.items[i]);
    }
    consider_rows(&census, engine);
    // A visitor that runs game code may lengthen or shorten these.
    for (size_t i = 0, count = engine->created.count; i < count && i < engine->created.count; i++) {
        if (!(engine->created.items[i]->tr_flags & TR_FLAG_JOINED)) {
            consider_outsider(&census, engine->created.items[i]);
        }
    }
    for (size_t i = 0, count = engine->departed.count; i < count; i++) {
        consider_outsider(&census, engine->departed.items[i]);
    }
}
