// Step 9: destroyed actors go in batches, each in reverse spawn order.
#include "state.h"

// The component that must end play next, or else the actor; NULL once all have.
const Shadow *next_to_end(const Shadow *actor) {
    EACH_PART(part, actor) {
        if (part->stage == STAGE_BEGUN) {
            return part;
        }
    }
    return actor->stage == STAGE_BEGUN ? actor : NULL;
}

// The rules leave open what is said of an actor that never began, and of a pawn whose holder has been removed.
static bool is_torn_down(const Shadow *actor) {
    bool owes_death = actor->holder && actor->holder->alive && !actor->death_heard;
    return actor->stage == STAGE_NEW || (actor->stage == STAGE_ENDED && actor->destroy_heard && !owes_death);
}

static void start_batch(Model *model) {
    model->batch++;
    model->torn_id = UINT64_MAX;
    EACH(actor, model->actors) {
        REQUIRE(model, !actor->batch || is_torn_down(actor));
        if (!actor->alive && !actor->batch) {
            actor->batch = model->batch;
        }
    }
}

static void require_turn_of(Model *model, const Shadow *actor) {
    REQUIRE(model, !actor->alive);
    if (!actor->batch) {
        start_batch(model);
    }
    REQUIRE(model, actor->batch == model->batch && actor->id <= model->torn_id);
    model->torn_id = actor->id;
    EACH(other, model->actors) {
        REQUIRE(model, other->batch != model->batch || other->id <= actor->id || is_torn_down(other));
    }
}

// The overlap ends in the turn of whichever of its actors goes first.
static void expect_overlap_end(Model *model, const ChaosCall *call) {
    const Shadow *a = shadow_of(model, call->parts[0])->owner;
    const Shadow *b = shadow_of(model, call->parts[1])->owner;
    if (!a->batch && !b->batch) {
        start_batch(model);
    }
    require_turn_of(model, b->batch ? b : a);
}

void expect_in_teardown(Model *model, const ChaosCall *call) {
    if (call->site == SITE_END_EVENT) {
        expect_overlap_end(model, call);
        return;
    }
    if (call->site == SITE_CONTROLLER_END || call->site == SITE_PLAYER_STATE_END) {
        return; // at any point of the step
    }
    if (call->site == SITE_COMPONENT_END || call->site == SITE_ACTOR_END) {
        const Shadow *self = shadow_of(model, call->self);
        const Shadow *actor = self->owner ? self->owner : self;
        require_turn_of(model, actor);
        REQUIRE(model, self == next_to_end(actor) && !is_overlapping(model, actor));
        return;
    }
    REQUIRE(model, call->site == SITE_ACTOR_DESTROYED || call->site == SITE_PAWN_DIED);
    Shadow *actor = shadow_of(model, call->other);
    require_turn_of(model, actor);
    REQUIRE(model, !next_to_end(actor) && !actor->death_heard);
    if (call->site == SITE_ACTOR_DESTROYED) {
        REQUIRE(model, !actor->destroy_heard);
        actor->destroy_heard = true;
    } else {
        REQUIRE(model, actor->destroy_heard || actor->stage == STAGE_NEW);
        REQUIRE(model, actor->holder && actor->holder->object == call->controller);
        actor->death_heard = true;
    }
}

void finish_teardown(Model *model) {
    EACH(actor, model->actors) {
        REQUIRE(model, actor->alive || is_torn_down(actor));
    }
    EACH(shadow, model->all) {
        const Shadow *whole = shadow->owner ? shadow->owner : shadow;
        shadow->left = shadow->left || !shadow->alive || !whole->serial;
        REQUIRE(model, !shadow->left || shadow->stage != STAGE_BEGUN);
    }
}
