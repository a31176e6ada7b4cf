// What lookups and references give, in a loop that changes the world and at rest.
#include "state.h"

typedef struct Query {
    ChaosLookup lookup;
    TrTag tag;
    const Shadow *actor;
} Query;

static bool is_a(const Shadow *shadow, const TrClass *type) {
    return tr_class_is(tr_class_of(shadow->object), type);
}

static bool is_by_index(Query query) {
    return query.lookup == LOOKUP_PLAYERS || query.lookup == LOOKUP_PLAYER_STATES;
}

static bool matches(Query query, const Shadow *shadow) {
    switch (query.lookup) {
    case LOOKUP_BY_TAG:
        return (shadow->tags >> query.tag) & 1;
    case LOOKUP_PROPS:
        return is_a(shadow, tr_class(Prop));
    case LOOKUP_GEARS:
        return is_a(shadow, tr_class(Gear));
    case LOOKUP_PLAYERS:
        return is_a(shadow, tr_class(TrPlayerController));
    default:
        return true;
    }
}

static uint64_t place_of(Query query, const Shadow *shadow) {
    return is_by_index(query) ? (uint64_t)shadow->index + 1 : shadow->serial;
}

static bool is_ahead(Query query, const Shadow *shadow, const Scope *loop) {
    bool listed = shadow->owner ? !shadow->detached : shadow->alive;
    return listed && place_of(query, shadow) > loop->cursor && shadow->serial <= loop->limit && matches(query, shadow);
}

static const Shadow *peek(const Model *model, Query query, const Scope *loop) {
    if (query.actor) {
        EACH_PART(part, query.actor) {
            if (is_ahead(query, part, loop)) {
                return part;
            }
        }
        return NULL;
    }
    const Roster *roster = query.lookup < LOOKUP_CONTROLLERS ? &model->actors : &model->controllers;
    const Shadow *first = NULL;
    EACH(shadow, *roster) {
        if (is_ahead(query, shadow, loop) && (!first || place_of(query, shadow) < place_of(query, first))) {
            first = shadow;
            if (!is_by_index(query)) {
                break;
            }
        }
    }
    return first;
}

// What the loop must visit next, or NULL.
static const TrObject *step(const Model *model, Query query, Scope *loop) {
    const Shadow *next = peek(model, query, loop);
    if (!next) {
        return NULL;
    }
    loop->cursor = place_of(query, next);
    return query.lookup == LOOKUP_PLAYER_STATES ? next->record->object : next->object;
}

static Query query_of(const Model *model, const ChaosDeed *deed) {
    return (Query){(ChaosLookup)deed->number, deed->tag, shadow_of(model, deed->target)};
}

// The rules do not say when the objects of a closing level leave its lookups, or what a dead actor still holds.
static bool is_specified(const Model *model, Query query) {
    return !is_closing(model) && (!query.actor || query.actor->alive);
}

bool before_loop(Model *model, Scope *scope) {
    scope->scripted = false;
    scope->limit = model->serials;
    return peek(model, query_of(model, scope->deed), scope) != NULL;
}

void heard_visit(Model *model, Scope *parent, const ChaosCall *call) {
    Query query = query_of(model, parent->deed);
    REQUIRE(model, !is_specified(model, query) || call->other == step(model, query, parent));
}

void after_loop(Model *model, Scope *scope) {
    Query query = query_of(model, scope->deed);
    bool left_early = scope->deed->flag;
    REQUIRE(model, left_early || !is_specified(model, query) || !step(model, query, scope));
}

#define REQUIRE_LOOKUP(T, real, ...)                                            \
    do {                                                                        \
        Query query = {__VA_ARGS__};                                            \
        Scope loop = {.limit = model->serials};                                 \
        size_t count = 0;                                                       \
        TR_EACH(T, each, real) {                                                \
            REQUIRE(model, tr_as(TrObject, each) == step(model, query, &loop)); \
            count++;                                                            \
        }                                                                       \
        REQUIRE(model, !step(model, query, &loop) && tr_count(real) == count);  \
    } while (0)

static const TrObject *first_of(const Model *model, Query query) {
    return step(model, query, &(Scope){.limit = model->serials});
}

static void audit_actor(Model *model, const Shadow *shadow) {
    TrActor *actor = tr_cast(TrActor, shadow->object);
    REQUIRE(model, actor->alive == shadow->alive && actor->id == shadow->id);
    REQUIRE(model, tr_get(TrActor, model->world, shadow->ref) == (shadow->alive ? actor : NULL));
    if (!shadow->alive) {
        return;
    }
    for (TrTag tag = 1; tag <= 3; tag++) {
        REQUIRE(model, tr_actor_has_tag(actor, tag) == ((shadow->tags >> tag) & 1));
    }
    REQUIRE_LOOKUP(Part, tr_actor_components_of(actor, Part), .lookup = LOOKUP_PARTS, .actor = shadow);
    const Part *part = tr_actor_component(actor, Part);
    const Gear *gear = tr_actor_component(actor, Gear);
    REQUIRE(model, tr_as(TrObject, part) == first_of(model, (Query){.lookup = LOOKUP_PARTS, .actor = shadow}));
    REQUIRE(model, tr_as(TrObject, gear) == first_of(model, (Query){.lookup = LOOKUP_GEARS, .actor = shadow}));
}

static void audit_match(Model *model) {
    const TrWorld *world = model->world;
    REQUIRE_LOOKUP(TrController, tr_world_controllers(world), .lookup = LOOKUP_CONTROLLERS);
    REQUIRE_LOOKUP(TrController, tr_world_players(world), .lookup = LOOKUP_PLAYERS);
    REQUIRE_LOOKUP(TrPlayerState, tr_game_state_player_states(tr_world_state(world)), .lookup = LOOKUP_PLAYER_STATES);
}

void audit_lookups(Model *model) {
    const TrWorld *world = model->world;
    TrTag tag = (TrTag)(model->serials % 3) + 1;
    REQUIRE_LOOKUP(TrActor, tr_world_actors(world), .lookup = LOOKUP_ACTORS);
    REQUIRE_LOOKUP(TrActor, tr_world_by_tag(world, tag), .lookup = LOOKUP_BY_TAG, .tag = tag);
    const Prop *prop = tr_world_find(world, Prop);
    REQUIRE(model, tr_as(TrObject, prop) == first_of(model, (Query){.lookup = LOOKUP_PROPS}));
    audit_match(model);
    EACH(actor, model->actors) {
        audit_actor(model, actor);
    }
    for (size_t i = 0; i < STALE_REFS; i++) {
        REQUIRE(model, !tr_get(TrActor, world, model->stale_refs[i]));
    }
}
