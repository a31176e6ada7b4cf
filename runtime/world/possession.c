// A controller and its pawn always point at each other: both pointers change before any game code hears of it.
#include "world/fixed.h"
#include "world/object.h"

void tr_controller_unpossess_(TrController *controller) {
    if (!controller || !controller->pawn) {
        return;
    }
    TrPawn *pawn = controller->pawn;
    tr_reach_pin(&controller->engine->world, tr_as(TrActor, pawn));
    tr_actor_thaw(tr_as(TrActor, pawn));
    controller->pawn = NULL;
    pawn->controller = NULL;
    TR_CALL(controller->engine, TrPawnVTable, pawn, unpossessed, pawn);
    TR_ANNOUNCE(controller->engine, TrPossessionChangedEvent, .controller = controller, .previous = pawn);
}

void tr_controller_possess_(TrController *controller, TrPawn *pawn) {
    if (!controller || !pawn || controller->pawn == pawn || !controller->alive || !pawn->alive ||
        !tr_world_is_open(&controller->engine->world)) {
        return;
    }
    TrEngine *engine = controller->engine;
    const char *name = pawn->tr_class->name.text;
    if (!(pawn->tr_flags & TR_FLAG_JOINED) || pawn->world != controller->world) {
        tr_fail(controller, "cannot possess a %s that has not been spawned in the controller's world", name);
        return;
    }
    if (!tr_call_may_nest(engine, "possessing", name)) {
        return;
    }
    tr_controller_unpossess(controller);
    if (pawn->controller != controller) {
        tr_controller_unpossess(pawn->controller);
    }
    // If the handlers of that unpossessing have possessed or destroyed either one, what they did stands.
    if (controller->pawn || pawn->controller || !controller->alive || !pawn->alive) {
        return;
    }
    tr_reach_pin(&engine->world, tr_as(TrActor, pawn));
    tr_actor_thaw(tr_as(TrActor, pawn));
    controller->pawn = pawn;
    pawn->controller = controller;
    TR_CALL(engine, TrPawnVTable, pawn, possessed_by, pawn, controller);
    TR_ANNOUNCE(engine, TrPossessionChangedEvent, .controller = controller, .pawn = pawn);
}
