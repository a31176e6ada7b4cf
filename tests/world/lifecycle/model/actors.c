// Birth, destruction, components and tags, and the pairing of begin_play with end_play.
#include "state.h"

static void adopt_part(Model *model, Shadow *actor, TrObject *object) {
    Shadow *part = shadow_add(model, object);
    part->owner = actor;
    shadow_join(model, part);
    Shadow **link = &actor->first_part;
    while (*link) {
        link = &(*link)->next_part;
    }
    *link = part;
}

// An actor as its class makes it.
Shadow *adopt_actor(Model *model, TrActor *actor) {
    Shadow *shadow = shadow_add(model, tr_as(TrObject, actor));
    Crate *crate = tr_cast(Crate, actor);
    Walker *walker = tr_cast(Walker, actor);
    if (crate) {
        shadow->tags = 1U << TAG_RED;
        adopt_part(model, shadow, tr_as(TrObject, &crate->lid));
        adopt_part(model, shadow, tr_as(TrObject, &crate->hinge));
    } else if (walker) {
        adopt_part(model, shadow, tr_as(TrObject, &walker->legs));
    }
    return shadow;
}

void join_actor(Model *model, Shadow *actor) {
    TrActor *real = tr_cast(TrActor, actor->object);
    REQUIRE(model, actor->alive && !is_closing(model));
    shadow_join(model, actor);
    actor->id = ++model->ids;
    actor->ref = tr_ref(TrActor, real);
    REQUIRE(model, real->id == actor->id);
    roster_add(model, &model->actors, actor);
}

void kill_actor(Model *model, Shadow *actor) {
    actor->holder = shadow_of(model, actor->announced);
    actor->alive = false;
    EACH_PART(part, actor) {
        part->alive = false;
    }
}

void require_born(const Model *model, const Shadow *actor) {
    REQUIRE(model, !actor->alive || actor->stage == STAGE_BEGUN);
    EACH_PART(part, actor) {
        REQUIRE(model, !part->alive || part->stage == STAGE_BEGUN);
    }
}

void heard_configure(Model *model, Scope *parent, const ChaosCall *call) {
    TrActor *actor = tr_cast(TrActor, call->self);
    REQUIRE(model, actor->id == 0 && actor->world == model->world);
    Shadow *shadow = adopt_actor(model, actor);
    if (!parent->took_effect) {
        kill_actor(model, shadow);
    }
    if (is_in(parent, OP_SPAWN)) {
        shadow->tags |= 1U << parent->deed->tag;
    }
}

void heard_actor_spawned(Model *model, Scope *parent, const ChaosCall *call) {
    if (is_in(parent, OP_ADD_PLAYER) || is_in(parent, OP_RESTART)) {
        adopt_actor(model, tr_cast(TrActor, call->other));
    }
    Shadow *actor = shadow_of(model, call->other);
    if (parent) {
        REQUIRE(model, !actor->serial);
        join_actor(model, actor);
    }
    REQUIRE(model, !actor->spawn_heard && actor->stage == STAGE_NEW);
    actor->spawn_heard = true;
}

bool before_spawn(Model *model, Scope *scope) {
    const Shadow *created = shadow_of(model, scope->deed->target);
    scope->scripted = false;
    return !is_closing(model) && (!created || created->alive);
}

void after_spawn(Model *model, Scope *scope) {
    const TrObject *object = scope->deed->target;
    REQUIRE(model, object);
    Shadow *actor = shadow_find(model, object);
    if (scope->took_effect) {
        REQUIRE(model, actor && actor->alive == object->alive);
        require_born(model, actor);
        return;
    }
    REQUIRE(model, !object->alive);
}

bool before_destroy(Model *model, Scope *scope) {
    Shadow *actor = shadow_of(model, scope->deed->target);
    if (!actor->alive || is_closing(model)) {
        return false;
    }
    script_release(model, scope, tr_cast(TrPawn, actor->object));
    kill_actor(model, actor);
    return true;
}

void after_destroy(Model *model, Scope *scope) {
    const TrPawn *pawn = tr_cast(TrPawn, scope->deed->target);
    if (scope->took_effect) {
        REQUIRE(model, !scope->deed->target->alive);
        REQUIRE(model, !pawn || !pawn->controller);
    }
}

bool before_attach(Model *model, Scope *scope) {
    Shadow *actor = shadow_of(model, scope->deed->target);
    if (!actor->alive || is_closing(model)) {
        return false;
    }
    adopt_part(model, actor, scope->deed->other);
    if (actor->begin_returned) {
        script_add(scope, SITE_COMPONENT_BEGIN);
    }
    return true;
}

void after_attach(Model *model, Scope *scope) {
    const TrComponent *component = tr_cast(TrComponent, scope->deed->other);
    if (scope->took_effect && shadow_of(model, component)->alive) {
        REQUIRE(model, tr_as(TrObject, component->actor) == scope->deed->target);
    }
}

bool before_detach(Model *model, Scope *scope) {
    Shadow *part = shadow_of(model, scope->deed->other);
    if (part->owner->object != scope->deed->target || part->detaching || part->stage == STAGE_ENDED) {
        return false;
    }
    part->detaching = true;
    scope->scripted = !is_overlapping(model, part);
    part->alive = part->alive && part->stage == STAGE_BEGUN; // in play while its overlaps end
    if (part->stage == STAGE_BEGUN) {
        script_add(scope, SITE_COMPONENT_END);
    }
    return true;
}

void after_detach(Model *model, Scope *scope) {
    if (scope->took_effect) {
        REQUIRE(model, !scope->deed->other->alive && shadow_of(model, scope->deed->other)->stage != STAGE_BEGUN);
        shadow_of(model, scope->deed->other)->detached = true;
    }
}

bool before_tag(Model *model, Scope *scope) {
    Shadow *actor = shadow_of(model, scope->deed->target);
    uint32_t old = actor->tags;
    uint32_t bit = 1U << scope->deed->tag;
    actor->tags = scope->deed->flag ? old | bit : old & ~bit;
    return actor->tags != old;
}

void heard_begin_play(Model *model, Scope *parent, const ChaosCall *call) {
    Shadow *self = shadow_of(model, call->self);
    REQUIRE(model, self->stage == STAGE_NEW && self->alive && !is_closing(model));
    REQUIRE(model, call->site != SITE_ACTOR_BEGIN || self->spawn_heard);
    if (is_in(parent, OP_ATTACH)) {
        REQUIRE(model, parent->deed->other == call->self);
    } else if (self->owner) {
        REQUIRE(model, self->owner->begin_returned);
        for (const Shadow *earlier = self->owner->first_part; earlier != self; earlier = earlier->next_part) {
            REQUIRE(model, !earlier->alive || earlier->stage != STAGE_NEW);
        }
    }
    self->stage = STAGE_BEGUN;
    if (self != model->mode) {
        roster_add(model, &model->listeners, self);
    }
}

void heard_end_play(Model *model, Scope *parent, const ChaosCall *call) {
    Shadow *self = shadow_of(model, call->self);
    REQUIRE(model, self->stage == STAGE_BEGUN);
    REQUIRE(model, !parent || (is_in(parent, OP_DETACH) && parent->deed->other == call->self));
    self->alive = self->alive && !self->detaching;
    REQUIRE(model, !self->alive || is_closing(model));
    REQUIRE(model, call->number == (self->alive ? TR_END_LEVEL_CLOSED : TR_END_DESTROYED));
    if (self->owner) {
        require_overlaps_ended(model, self);
        REQUIRE(model, tr_as(TrObject, tr_cast(TrComponent, call->self)->actor) == self->owner->object);
    }
    self->stage = STAGE_ENDED;
}
