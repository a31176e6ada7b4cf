// The hash of a whole game: its objects, the kernel's tables, and each part of the engine's state.
#include "state/hash.h"

#include "state/hash_plan.h"
#include "state/names.h"
#include "world/component.h"
#include "world/fixed.h"
#include "world/level.h"
#include "world/object.h"

#include <troupe/save.h>

// The keys of what is no field. Never renumber one: that changes every hash.
enum {
    SERIAL = 1,
    PAWN,
    LAST_HOLDER,
    PLAYER_STATE,
    ATTACHED,
    OBJECT,
    CONTROLLER,
    TIMER,
    OWNER,
    TIMES,
    LISTENER,
    NEXT_LEVEL
};

typedef struct Hasher {
    TrHashPlan *plans; // by class index
    uint64_t *tag_keys;
} Hasher;

static uint64_t key_of(uint64_t part, uint64_t number) {
    return tr_hash_term(tr_hash_term(0, part), number);
}

static uint64_t serial_of(const void *object) {
    return object ? tr_handle_serial(((const TrObject *)object)->tr_handle) : 0;
}

static uint64_t standing_of(const TrObject *object, uint8_t gone) {
    return serial_of(object) << 2 | (uint64_t)(object->tr_stage != TR_STAGE_NEW) << 1 |
           ((object->tr_flags & gone) != 0);
}

static uint64_t terms_of_actor(const Hasher *hasher, const TrEngine *engine, const TrActor *actor) {
    const TrHashPlan *plan = &hasher->plans[actor->tr_class->index];
    uint64_t sum = 0;
    for (uint32_t word = 0; word < engine->world.actors.tag_words; word++) {
        for (uint64_t bits = *tr_actor_tag_word(actor, word); bits; bits &= bits - 1) {
            sum += hasher->tag_keys[word * 64 + tr_lowest_bit(bits)];
        }
    }
    for (uint32_t i = 0; i < actor->tr_class->component_count; i++) {
        sum += tr_hash_term(plan->component_keys[i],
                            standing_of(tr_as(TrObject, tr_schema_component(actor, i)), TR_FLAG_DETACHED));
    }
    const TrPawn *pawn = actor->alive ? NULL : tr_cast(TrPawn, actor);
    return pawn ? sum + key_of(LAST_HOLDER, serial_of(pawn->tr_last_holder)) : sum;
}

static uint64_t hash_object(const Hasher *hasher, const TrEngine *engine, const TrObject *object) {
    if (!object) {
        return 0;
    }
    const TrClass *type = object->tr_class;
    uint64_t sum = tr_hash_plan_terms(&hasher->plans[type->index], engine, object);
    sum += key_of(SERIAL, standing_of(object, type->root == TR_ROOT_COMPONENT ? TR_FLAG_DETACHED : TR_FLAG_DESTROYED));
    if (type->root == TR_ROOT_ACTOR) {
        sum += terms_of_actor(hasher, engine, (const TrActor *)object);
    } else if (type->root == TR_ROOT_CONTROLLER) {
        const TrController *controller = (const TrController *)object;
        sum += key_of(PAWN, serial_of(controller->pawn));
        sum += key_of(PLAYER_STATE, hash_object(hasher, engine, tr_as(TrObject, controller->player_state)));
    }
    return key_of(OBJECT, sum);
}

uint64_t tr_hash_actor(const TrActor *actor) {
    return hash_object(tr_system_data(actor->engine, &tr_hash_system), actor->engine, tr_as(TrObject, actor));
}

static uint64_t terms_of_attached(const Hasher *hasher, const TrEngine *engine, const TrActor *actor) {
    uint64_t sum = 0;
    for (uint32_t i = 0; actor->tr_attached && i < actor->tr_attached->count; i++) {
        const TrObject *component = tr_as(TrObject, actor->tr_attached->items[i].component);
        sum += tr_hash_term(key_of(ATTACHED, actor->id) + i, hash_object(hasher, engine, component));
    }
    return sum;
}

static uint64_t word_of(const TrBitset *set, size_t word) {
    return word < set->word_count ? set->words[word] : 0;
}

// Their order follows from their ids. The frozen ones are summed already, but for what is attached to them.
static uint64_t terms_of_actors(const Hasher *hasher, const TrEngine *engine) {
    enum { AHEAD = 8 };
    const TrActorIndex *index = &engine->world.actors;
    TrActor *const *rows = index->rows.items;
    uint64_t sum = engine->world.frozen_sum;
    for (size_t word = 0; word * 64 < index->rows.count; word++) {
        uint64_t frozen = word_of(index->frozen, word);
        for (uint64_t bits = ~frozen | word_of(index->composed, word); bits; bits &= bits - 1) {
            size_t row = word * 64 + tr_lowest_bit(bits);
            if (row + AHEAD < index->rows.count && rows[row + AHEAD]) {
                tr_prefetch_actor(rows[row + AHEAD]);
            }
            if (row < index->rows.count && rows[row]) {
                sum += frozen & tr_bit((uint32_t)row) ? 0 : hash_object(hasher, engine, (const TrObject *)rows[row]);
                sum += terms_of_attached(hasher, engine, rows[row]);
            }
        }
    }
    return sum;
}

static uint64_t terms_of_objects(const Hasher *hasher, const TrEngine *engine) {
    const TrWorld *world = &engine->world;
    uint64_t sum = hash_object(hasher, engine, tr_as(TrObject, engine->instance)) +
                   hash_object(hasher, engine, tr_as(TrObject, world->mode)) +
                   hash_object(hasher, engine, tr_as(TrObject, world->game_state));
    sum += terms_of_actors(hasher, engine);
    for (size_t i = 0; i < world->controllers.count; i++) {
        sum += tr_hash_term(key_of(CONTROLLER, i),
                            hash_object(hasher, engine, tr_as(TrObject, world->controllers.items[i])));
    }
    return sum;
}

static uint64_t terms_of_timers(const TrEngine *engine) {
    const TrWorld *world = &engine->world;
    uint64_t sum = 0;
    for (size_t i = 0; i < world->timers.entries.count; i++) {
        const TrTimerEntry *timer = &world->timers.entries.items[i];
        if (tr_timer_is_saved(world, timer)) {
            uint64_t key = tr_hash_key(key_of(TIMER, tr_handle_serial(timer->handle)), timer->method->name.text);
            sum += tr_hash_term(key + OWNER, tr_handle_serial(timer->owner));
            sum += tr_hash_terms(engine, key + TIMES, &tr_type_TrTimerTimes, &timer->times, NULL);
            sum += timer->arguments ? tr_hash_terms(engine, key, timer->method->arguments, timer->arguments, NULL) : 0;
        }
    }
    return sum;
}

static uint64_t terms_of_listeners(const TrEngine *engine) {
    uint64_t sum = 0;
    for (uint32_t index = 0; index < engine->events.count; index++) {
        const TrAudience *audience = &engine->events.audiences[index];
        uint64_t chain = 0;
        for (size_t i = 0; i < audience->objects.count; i++) {
            uint64_t handle = audience->objects.items[i].object;
            chain = tr_store_resolve(&engine->store, handle) ? tr_hash_term(chain + LISTENER, tr_handle_serial(handle))
                                                             : chain;
        }
        bool builtin = index < tr_framework_.event_count;
        sum += chain ? tr_hash_key(chain + builtin, tr_event_at(engine->game, index)->type->name.text) : 0;
    }
    return sum;
}

static uint64_t terms_of_next_level(const TrEngine *engine) {
    TrLevelRequest request = engine->world.request;
    if (!request.level) {
        return 0;
    }
    const TrLevelInfo *level = &engine->game->levels[request.level - 1];
    const TrClass *mode = level->mode;
    uint64_t key = tr_hash_key(NEXT_LEVEL, level->name.text);
    const char *usual = tr_level_usual_options(level);
    return request.options ? key + tr_hash_terms(engine, key, mode->options, request.options, usual) : key;
}

static uint64_t terms_of_parts(const TrEngine *engine) {
    uint64_t sum = 0;
    for (uint32_t number = 0; number < tr_state_part_count(engine); number++) {
        TrStatePart part = tr_state_part(engine, number);
        if (part.type && !(part.system && part.system->of_host)) {
            sum += tr_hash_terms(engine, tr_hash_key(0, part.name), part.type,
                                 tr_state_part_gathered(engine, number).value, NULL);
        }
    }
    return sum;
}

uint64_t tr_engine_hash(const TrEngine *engine) {
    if (!engine) {
        return 0;
    }
    const Hasher *hasher = tr_system_data(engine, &tr_hash_system);
    return tr_hash_term(1, terms_of_objects(hasher, engine) + terms_of_timers(engine) + terms_of_listeners(engine) +
                               terms_of_next_level(engine) + terms_of_parts(engine));
}

static void plan_module(Hasher *hasher, const TrEngine *engine, const TrModule *module) {
    for (uint32_t i = 0; i < module->class_count; i++) {
        const TrClass *type = module->classes[i];
        if (!(type->flags & TR_CLASS_ABSTRACT)) {
            tr_hash_plan_make(&hasher->plans[type->index], engine, type);
        }
    }
}

// All at once, so that a hash need not allocate.
static void create(TrEngine *engine) {
    Hasher *hasher = tr_system_data(engine, &tr_hash_system);
    const TrGame *game = engine->game;
    hasher->plans = tr_alloc_zeroed(engine->store.class_count, sizeof *hasher->plans);
    plan_module(hasher, engine, &tr_framework_);
    plan_module(hasher, engine, &game->module);
    hasher->tag_keys = tr_alloc_zeroed(game->tag_count, sizeof *hasher->tag_keys);
    for (uint32_t i = 0; i < game->tag_count; i++) {
        hasher->tag_keys[i] = tr_hash_key(tr_hash_key(1, "tags"), game->tags[i].text);
    }
}

static void destroy(TrEngine *engine) {
    Hasher *hasher = tr_system_data(engine, &tr_hash_system);
    for (size_t i = 0; i < engine->store.class_count; i++) {
        tr_hash_plan_free(&hasher->plans[i]);
    }
    free(hasher->plans);
    free(hasher->tag_keys);
}

const TrSystem tr_hash_system = {.name = "hash", .size = sizeof(Hasher), .create = create, .destroy = destroy};
