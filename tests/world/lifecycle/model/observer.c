// Takes the game's reports, keeps the stack of what is in progress, and hands each to its rule.
#include "state.h"

#include <stdlib.h>

enum { DEEDS_PER_AUDIT = 128 };

static bool before_plain(Model *model, Scope *scope) {
    (void)model, (void)scope;
    return true;
}

static bool before_pause(Model *model, Scope *scope) {
    bool changes = model->paused != scope->deed->flag;
    model->paused = scope->deed->flag;
    return changes;
}

static bool before_fail(Model *model, Scope *scope) {
    model->opening_failed = model->opening_failed || model->period == PERIOD_OPENING;
    if (model->failure.token) {
        return false;
    }
    const Shadow *subject = shadow_of(model, scope->deed->target);
    const Shadow *actor = subject && subject->owner ? subject->owner : subject;
    model->failure = (Failure){scope->deed->number, model->frame, actor ? actor->id : 0,
                               tr_class_name(tr_class_of(scope->deed->target))};
    return true;
}

static const struct {
    Before *before;
    After *after;
} deed_rules[OP_COUNT] = {
    [OP_SPAWN] = {before_spawn, after_spawn},
    [OP_CREATE] = {before_spawn, NULL},
    [OP_SPAWN_CREATED] = {before_spawn, after_spawn},
    [OP_DESTROY] = {before_destroy, after_destroy},
    [OP_ATTACH] = {before_attach, after_attach},
    [OP_DETACH] = {before_detach, after_detach},
    [OP_TAG] = {before_tag, NULL},
    [OP_POSSESS] = {before_possess, after_possess},
    [OP_UNPOSSESS] = {before_unpossess, after_unpossess},
    [OP_RESTART] = {before_restart, after_restart},
    [OP_ADD_PLAYER] = {before_add_player, after_add_player},
    [OP_REMOVE_PLAYER] = {before_remove_player, after_remove_player},
    [OP_SET_PHASE] = {before_set_phase, NULL},
    [OP_SET_TIMER] = {before_set_timer, after_set_timer},
    [OP_CLEAR_TIMER] = {before_clear_timer, NULL},
    [OP_EMIT] = {before_emit, after_emit},
    [OP_LOOP] = {before_loop, after_loop},
    [OP_TOGGLE] = {before_plain, NULL},
    [OP_MOVE] = {before_plain, NULL},
    [OP_ANSWER] = {before_plain, NULL},
    [OP_PAUSE] = {before_pause, NULL},
    [OP_TRAVEL] = {before_travel, NULL},
    [OP_FAIL] = {before_fail, NULL},
};

static void heard_in_deed(Model *model, Scope *parent, const ChaosCall *call) {
    REQUIRE(model, parent && shadow_of(model, call->controller));
}

// A site with no rule here is one that the runtime calls only outside any deed.
static Heard *const call_rules[SITE_COUNT] = {
    [SITE_CONFIGURE] = heard_configure,
    [SITE_LOOP_BODY] = heard_visit,
    [SITE_ACTOR_BEGIN] = heard_begin_play,
    [SITE_COMPONENT_BEGIN] = heard_begin_play,
    [SITE_CONTROLLER_BEGIN] = heard_begin_play,
    [SITE_PLAYER_STATE_BEGIN] = heard_begin_play,
    [SITE_GAME_STATE_BEGIN] = heard_begin_play,
    [SITE_MODE_BEGIN] = heard_begin_play,
    [SITE_ACTOR_END] = heard_end_play,
    [SITE_COMPONENT_END] = heard_end_play,
    [SITE_CONTROLLER_END] = heard_end_play,
    [SITE_PLAYER_STATE_END] = heard_end_play,
    [SITE_GAME_STATE_END] = heard_end_play,
    [SITE_MODE_END] = heard_end_play,
    [SITE_POSSESSED] = heard_possessed,
    [SITE_UNPOSSESSED] = heard_unpossessed,
    [SITE_SPAWN_POINT] = heard_in_deed,
    [SITE_POSSESSION_CHANGED] = heard_in_deed,
    [SITE_TIMER] = heard_timer,
    [SITE_HIT_EVENT] = heard_pair_event,
    [SITE_BEGIN_EVENT] = heard_pair_event,
    [SITE_END_EVENT] = heard_pair_event,
    [SITE_HIT] = heard_pair_method,
    [SITE_OVERLAP_BEGIN] = heard_pair_method,
    [SITE_OVERLAP_END] = heard_pair_method,
    [SITE_PING] = heard_ping,
    [SITE_HOST_PING] = heard_ping,
    [SITE_ACTOR_SPAWNED] = heard_actor_spawned,
    [SITE_MATCH_PHASE] = heard_match_phase,
};

static Scope *top(Model *model) {
    return model->depth ? &model->scopes[model->depth - 1] : NULL;
}

static Scope *push(Model *model) {
    REQUIRE(model, model->depth < SCOPE_LIMIT);
    return &model->scopes[model->depth++];
}

static void enter(ChaosObserver *observer, const ChaosCall *call) {
    Model *model = (Model *)observer;
    Scope *parent = top(model);
    journal_add(model, site_name(call->site), false, call->self, call->other);
    model->tally->calls++;

    if (parent) {
        REQUIRE(model, parent->deed && call_rules[call->site]);
        follow_match(model, parent);
        if (parent->scripted && is_undisturbed(model, parent)) {
            REQUIRE(model, parent->script_at < parent->script_length);
            REQUIRE(model, call->site == parent->script[parent->script_at++]);
        }
    } else if (!continues_a_pair(model, call)) {
        finish_pairs(model);
        expect_at_top(model, call);
    }
    if (call_rules[call->site]) {
        call_rules[call->site](model, parent, call);
    }
    if (call->site == SITE_POSSESSED || call->site == SITE_UNPOSSESSED || call->site == SITE_POSSESSION_CHANGED) {
        audit_possession(model);
    }
    Scope *scope = push(model);
    scope->call = call;
    scope->deed = NULL;
}

static void leave(ChaosObserver *observer, const ChaosCall *call) {
    Model *model = (Model *)observer;
    model->depth--;
    if (call->site == SITE_ACTOR_BEGIN) {
        shadow_of(model, call->self)->begin_returned = true;
    }
    if (call->site == SITE_WORLD_CLOSED) {
        close_world(model);
    }
    if (call->site == SITE_INSTANCE_OPENED && !model->opening_failed) {
        model->period = PERIOD_PLAYING;
    }
}

static void before(ChaosObserver *observer, const ChaosDeed *deed) {
    Model *model = (Model *)observer;
    ChaosSite site = top(model)->call->site;
    journal_add(model, op_name(deed->op), true, deed->target, deed->other);
    Scope *scope = push(model);
    *scope = (Scope){.deed = deed, .deeds_before = ++model->tally->deeds, .scripted = true};
    scope->took_effect = deed_rules[deed->op].before(model, scope);
    model->tally->tried[site][deed->op]++;
    model->tally->took_effect[site][deed->op] += scope->took_effect;
}

static void after(ChaosObserver *observer, const ChaosDeed *deed) {
    Model *model = (Model *)observer;
    Scope *scope = top(model);
    if (scope->scripted && is_undisturbed(model, scope)) {
        REQUIRE(model, scope->script_at == scope->script_length);
    }
    if (deed_rules[deed->op].after) {
        deed_rules[deed->op].after(model, scope);
    }

    if (scope->deeds_before % DEEDS_PER_AUDIT == 0 && !is_closing(model)) {
        audit_lookups(model);
        audit_timers(model);
        audit_possession(model);
    }
    model->depth--;
}

Model *model_create(uint64_t seed, Tally *tally) {
    Model *model = calloc(1, sizeof *model);
    if (!model) {
        abort();
    }
    model->observer = (ChaosObserver){enter, leave, before, after};
    model->seed = seed;
    model->tally = tally;
    return model;
}

void model_destroy(Model *model) {
    EACH(shadow, model->all) {
        free(shadow);
    }
    free(model);
}

ChaosObserver *model_observer(Model *model) {
    return &model->observer;
}
