// Possession, players and phases.
#include "state.h"

static const TrController *controller_in(const Scope *scope) {
    return tr_cast(TrController, scope->deed->target);
}

static bool can_act(const Model *model, const Scope *scope) {
    return shadow_of(model, scope->deed->target)->alive && !is_closing(model);
}

// What follows when a pawn's holder, if it has one, lets go.
void script_release(const Model *model, Scope *scope, const TrPawn *pawn) {
    if (pawn && shadow_of(model, pawn)->announced) {
        script_add(scope, SITE_UNPOSSESSED);
        script_add(scope, SITE_POSSESSION_CHANGED);
    }
}

static void script_new_pawn(Scope *scope) {
    static const ChaosSite sites[] = {SITE_SPAWN_POINT,     SITE_ACTOR_SPAWNED, SITE_ACTOR_BEGIN,
                                      SITE_COMPONENT_BEGIN, SITE_POSSESSED,     SITE_POSSESSION_CHANGED};
    for (size_t i = 0; i < sizeof sites / sizeof *sites; i++) {
        script_add(scope, sites[i]);
    }
}

bool before_possess(Model *model, Scope *scope) {
    const TrController *controller = controller_in(scope);
    const TrPawn *pawn = tr_cast(TrPawn, scope->deed->other);
    if (!can_act(model, scope) || !shadow_of(model, pawn)->alive || controller->pawn == pawn) {
        return false;
    }
    script_release(model, scope, controller->pawn);
    script_release(model, scope, pawn);
    script_add(scope, SITE_POSSESSED);
    script_add(scope, SITE_POSSESSION_CHANGED);
    return true;
}

void after_possess(Model *model, Scope *scope) {
    if (scope->took_effect && is_undisturbed(model, scope)) {
        REQUIRE(model, tr_as(TrObject, controller_in(scope)->pawn) == scope->deed->other);
    }
}

bool before_unpossess(Model *model, Scope *scope) {
    script_release(model, scope, controller_in(scope)->pawn);
    return controller_in(scope)->pawn != NULL;
}

void after_unpossess(Model *model, Scope *scope) {
    REQUIRE(model, !is_undisturbed(model, scope) || !controller_in(scope)->pawn);
}

bool before_restart(Model *model, Scope *scope) {
    if (!can_act(model, scope)) {
        return false;
    }
    scope->subject = shadow_of(model, controller_in(scope)->pawn);
    script_release(model, scope, controller_in(scope)->pawn);
    script_new_pawn(scope);
    return true;
}

void after_restart(Model *model, Scope *scope) {
    const TrObject *pawn = scope->deed->other;
    follow_match(model, scope);
    REQUIRE(model, !scope->subject || !scope->subject->alive);
    if (!scope->took_effect) {
        REQUIRE(model, !pawn || !pawn->alive);
    } else if (is_undisturbed(model, scope)) {
        REQUIRE(model, pawn && tr_as(TrObject, controller_in(scope)->pawn) == pawn);
    }
}

static bool is_index_taken(const Model *model, int32_t index) {
    EACH(controller, model->controllers) {
        if (controller->alive && controller->index == index) {
            return true;
        }
    }
    return false;
}

bool before_add_player(Model *model, Scope *scope) {
    if (is_closing(model)) {
        return false;
    }
    scope->index = scope->deed->number;
    if (scope->index == TR_ANY_INDEX) {
        for (scope->index = 0; is_index_taken(model, scope->index); scope->index++) {
        }
    }
    script_add(scope, SITE_PLAYER_STATE_BEGIN);
    script_add(scope, SITE_CONTROLLER_BEGIN);
    if (scope->deed->flag) {
        script_new_pawn(scope);
    }
    return true;
}

void after_add_player(Model *model, Scope *scope) {
    const TrController *controller = controller_in(scope);
    REQUIRE(model, controller);
    if (!scope->took_effect) {
        REQUIRE(model, !controller->alive);
        return;
    }
    REQUIRE(model, scope->subject && scope->subject->object == scope->deed->target);
    REQUIRE(model, !scope->subject->alive || scope->subject->stage == STAGE_BEGUN);
    REQUIRE(model, !is_undisturbed(model, scope) || (controller->pawn != NULL) == scope->deed->flag);
}

static Shadow *adopt_newest_controller(Model *model, int32_t index) {
    TrController *newest = NULL;
    TR_EACH(TrController, controller, tr_world_controllers(model->world)) {
        newest = controller;
    }
    REQUIRE(model, newest && newest->player_state->index == index);
    Shadow *shadow = shadow_add(model, tr_as(TrObject, newest));
    shadow->record = shadow_add(model, tr_as(TrObject, newest->player_state));
    shadow->index = index;
    shadow_join(model, shadow);
    shadow_join(model, shadow->record);
    roster_add(model, &model->controllers, shadow);
    return shadow;
}

// Catches up with what a deed has done between two of its callbacks.
void follow_match(Model *model, Scope *parent) {
    if (is_in(parent, OP_ADD_PLAYER) && parent->took_effect && !parent->subject) {
        parent->subject = adopt_newest_controller(model, parent->index);
    }
    Shadow *replaced = is_in(parent, OP_RESTART) ? parent->subject : NULL;
    if (replaced && replaced->alive && !replaced->object->alive) {
        kill_actor(model, replaced);
    }
}

bool before_remove_player(Model *model, Scope *scope) {
    if (!can_act(model, scope)) {
        return false;
    }
    Shadow *controller = shadow_of(model, scope->deed->target);
    controller->alive = controller->record->alive = false;
    script_release(model, scope, controller_in(scope)->pawn);
    return true;
}

void after_remove_player(Model *model, Scope *scope) {
    REQUIRE(model, !scope->took_effect || (!controller_in(scope)->alive && !controller_in(scope)->pawn));
}

bool before_set_phase(Model *model, Scope *scope) {
    if (model->phase == (TrPhase)scope->deed->number) {
        return false;
    }
    model->phase = (TrPhase)scope->deed->number;
    script_add(scope, SITE_MATCH_PHASE);
    return true;
}

void heard_match_phase(Model *model, Scope *parent, const ChaosCall *call) {
    REQUIRE(model, is_in(parent, OP_SET_PHASE) && call->number == (int32_t)model->phase);
    REQUIRE(model, tr_world_mode(model->world)->phase == model->phase);
    REQUIRE(model, tr_world_state(model->world)->phase == model->phase);
}

void heard_possessed(Model *model, Scope *parent, const ChaosCall *call) {
    Shadow *pawn = shadow_of(model, call->self);
    REQUIRE(model, parent && pawn->alive && !pawn->announced);
    REQUIRE(model, call->controller && tr_as(TrObject, tr_cast(TrPawn, call->self)->controller) == call->controller);
    pawn->announced = call->controller;
}

void heard_unpossessed(Model *model, Scope *parent, const ChaosCall *call) {
    Shadow *pawn = shadow_of(model, call->self);
    REQUIRE(model, parent && pawn->announced && !tr_cast(TrPawn, call->self)->controller);
    pawn->announced = NULL;
}

// The links are mutual, join only the living, and are what each pawn was last told.
void audit_possession(const Model *model) {
    EACH(shadow, model->controllers) {
        const TrController *controller = tr_cast(TrController, shadow->object);
        REQUIRE(model, !controller->pawn || (controller->pawn->controller == controller && shadow->alive));
    }
    EACH(shadow, model->actors) {
        const TrPawn *pawn = tr_cast(TrPawn, shadow->object);
        if (pawn) {
            REQUIRE(model, !pawn->controller || (pawn->controller->pawn == pawn && shadow->alive));
            REQUIRE(model, tr_as(TrObject, pawn->controller) == shadow->announced);
        }
    }
}
