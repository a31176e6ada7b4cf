// Steps 2 to 8 of a frame: who ticks next, and which timer fires next.
#include "state.h"

#include <math.h>

typedef struct Expected {
    ChaosSite site;
    Shadow *self; // NULL when nothing more may start in this frame
} Expected;

void begin_frame(Model *model) {
    model->frame++;
    model->frame_paused = model->paused;
    model->beats += model->paused ? 0 : BEATS_PER_FRAME;
    model->step = STEP_CONTROLLERS;
    model->step_at = 0;
    model->ticking = NULL;
    model->travelled = false;
    model->tally->frames++;
}

static bool may_tick(const Model *model, const Shadow *shadow) {
    return shadow->alive && shadow->joined_frame < model->frame;
}

static Expected next_controller(Model *model) {
    while (model->step_at < model->controllers.count) {
        Shadow *shadow = model->controllers.items[model->step_at++];
        if (may_tick(model, shadow) &&
            (!model->frame_paused || tr_cast(TrController, shadow->object)->tick_when_paused)) {
            return (Expected){SITE_CONTROLLER_TICK, shadow};
        }
    }
    return (Expected){0};
}

static Expected next_actor_or_component(Model *model) {
    const Shadow *last = model->ticking;
    Shadow *part = NULL;
    if (last) {
        part = last->owner ? last->next_part : last->first_part;
    }
    for (; part; part = part->next_part) {
        if (may_tick(model, part) && tr_cast(TrComponent, part->object)->enabled) {
            return (Expected){SITE_COMPONENT_TICK, model->ticking = part};
        }
    }
    while (model->step_at < model->actors.count) {
        Shadow *shadow = model->actors.items[model->step_at++];
        const TrActor *actor = tr_cast(TrActor, shadow->object);
        if (may_tick(model, shadow) && actor->tick_enabled && (!model->frame_paused || actor->tick_when_paused)) {
            return (Expected){SITE_ACTOR_TICK, model->ticking = shadow};
        }
    }
    return (Expected){0};
}

static Expected next_in_step(Model *model) {
    if (model->step == STEP_CONTROLLERS) {
        return next_controller(model);
    }
    if (model->step == STEP_ACTORS) {
        return next_actor_or_component(model);
    }
    if (model->frame_paused) {
        return (Expected){0};
    }
    if (model->step == STEP_TIMERS) {
        const Alarm *alarm = next_due_alarm(model);
        return (Expected){SITE_TIMER, alarm ? alarm->owner : NULL};
    }
    if (model->step == STEP_COLLISION) {
        const Pair *pair = next_pair(model);
        return pair ? (Expected){pair->event, model->instance} : (Expected){0};
    }
    return (Expected){SITE_MODE_TICK, model->step_at++ == 0 ? model->mode : NULL};
}

static Expected next_in_frame(Model *model) {
    for (; model->step < STEP_TEARDOWN; model->step++, model->step_at = 0) {
        Expected next = model->failure.token ? (Expected){0} : next_in_step(model);
        if (next.self) {
            return next;
        }
    }
    return (Expected){0};
}

void expect_in_frame(Model *model, const ChaosCall *call) {
    REQUIRE(model, model->step != STEP_HOST);
    Expected next = next_in_frame(model);
    if (!next.self) {
        expect_in_teardown(model, call);
        return;
    }
    REQUIRE(model, call->site == next.site && call->self == next.self->object);
    REQUIRE(model, model->step == STEP_TIMERS || model->step == STEP_COLLISION || fabsf(call->dt - 1.0F / 60) < 1e-7F);
}

void finish_ticks(Model *model) {
    finish_pairs(model);
    REQUIRE(model, !next_in_frame(model).self);
}
