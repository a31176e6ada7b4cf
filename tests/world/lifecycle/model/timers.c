// Timers, in whole beats and in the order they were scheduled.
#include "state.h"

#include <math.h>

static bool is_active(const Alarm *alarm) {
    return !alarm->finished && alarm->owner->alive;
}

bool before_set_timer(Model *model, Scope *scope) {
    return shadow_of(model, scope->deed->target)->alive && !is_closing(model);
}

void after_set_timer(Model *model, Scope *scope) {
    const ChaosDeed *deed = scope->deed;
    REQUIRE(model, tr_world_timer_active(model->world, deed->timer) == scope->took_effect);
    if (!scope->took_effect) {
        return;
    }
    REQUIRE(model, model->alarm_count < ROSTER_LIMIT);
    model->alarms[model->alarm_count++] = (Alarm){
        .timer = deed->timer,
        .token = deed->number,
        .owner = shadow_of(model, deed->target),
        .witness = shadow_of(model, deed->other),
        .deadline = model->beats + deed->amount,
        .period = deed->amount,
        .first_frame = model->frame + (model->step == STEP_TIMERS),
        .repeats = deed->flag,
    };
}

bool before_clear_timer(Model *model, Scope *scope) {
    for (Alarm *alarm = model->alarms; alarm < model->alarms + model->alarm_count; alarm++) {
        if (alarm->timer.tr_handle == scope->deed->timer.tr_handle && is_active(alarm)) {
            alarm->finished = true;
            return true;
        }
    }
    return false;
}

Alarm *next_due_alarm(Model *model) {
    for (; model->step_at < model->alarm_count; model->step_at++) {
        Alarm *alarm = &model->alarms[model->step_at];
        if (is_active(alarm) && alarm->deadline <= model->beats && alarm->first_frame <= model->frame) {
            return alarm;
        }
    }
    return NULL;
}

void heard_timer(Model *model, Scope *parent, const ChaosCall *call) {
    Alarm *alarm = next_due_alarm(model);
    REQUIRE(model, !parent && alarm && call->number == alarm->token);
    REQUIRE(model, call->other == (alarm->witness && alarm->witness->alive ? alarm->witness->object : NULL));
    if (!alarm->repeats) {
        alarm->finished = true;
    } else if (alarm->period > 0) {
        alarm->deadline += alarm->period;
    } else {
        alarm->first_frame = model->frame + 1;
    }
}

void audit_timers(const Model *model) {
    for (const Alarm *alarm = model->alarms; alarm < model->alarms + model->alarm_count; alarm++) {
        REQUIRE(model, tr_world_timer_active(model->world, alarm->timer) == is_active(alarm));
        int64_t beats = is_active(alarm) && alarm->deadline > model->beats ? alarm->deadline - model->beats : 0;
        double remaining = tr_world_timer_remaining(model->world, alarm->timer);
        REQUIRE(model, fabs(remaining - (double)beats / BEATS_PER_SECOND) < 1e-5);
    }
}

void forget_alarms(Model *model) {
    size_t kept = 0;
    for (Alarm *alarm = model->alarms; alarm < model->alarms + model->alarm_count; alarm++) {
        if (alarm->witness && alarm->witness->left) {
            alarm->witness = NULL;
        }
        if (is_active(alarm) && !alarm->owner->left) {
            model->alarms[kept++] = *alarm;
        }
    }
    model->alarm_count = kept;
}
