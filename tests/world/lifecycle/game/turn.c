// Decides whether a callback acts, and how.
#include "turn.h"

enum { MAX_DEPTH = 5, MAX_DEEDS_PER_TURN = 4 };

#define CHANCE(name, percent) percent,
#define WEIGHT(name, weight) weight,
static const int32_t site_chances[SITE_COUNT] = {CHAOS_SITES(CHANCE)};
static const int32_t op_weights[OP_COUNT] = {CHAOS_OPS(WEIGHT)};

static Deed *const deeds[OP_COUNT] = {
    [OP_SPAWN] = do_spawn,
    [OP_CREATE] = do_create,
    [OP_DESTROY] = do_destroy,
    [OP_ATTACH] = do_attach,
    [OP_DETACH] = do_detach,
    [OP_TAG] = do_tag,
    [OP_POSSESS] = do_possess,
    [OP_UNPOSSESS] = do_unpossess,
    [OP_RESTART] = do_restart,
    [OP_ADD_PLAYER] = do_add_player,
    [OP_REMOVE_PLAYER] = do_remove_player,
    [OP_SET_PHASE] = do_set_phase,
    [OP_SET_TIMER] = do_set_timer,
    [OP_CLEAR_TIMER] = do_clear_timer,
    [OP_EMIT] = do_emit,
    [OP_LOOP] = do_loop,
    [OP_TOGGLE] = do_toggle,
    [OP_MOVE] = do_move,
    [OP_ANSWER] = do_answer,
    [OP_PAUSE] = do_pause,
    [OP_TRAVEL] = do_travel,
    [OP_FAIL] = do_fail,
};

static ChaosInstance *instance_of(const TrEngine *engine) {
    return tr_cast(ChaosInstance, tr_engine_instance(engine));
}

static void remember(const Turn *turn, uint64_t what, const TrObject *object) {
    const TrActor *actor = tr_cast(TrActor, object);
    const uint64_t fnv_prime = 0x100000001b3;
    turn->instance->history = (turn->instance->history ^ what ^ (actor ? actor->id << 8 : 0)) * fnv_prime;
}

static ChaosOp pick_op(const Turn *turn) {
    int32_t total = 0;
    for (int op = 0; op < OP_COUNT; op++) {
        total += op_weights[op];
    }
    int op = 0;
    for (int32_t left = roll(turn, total); left >= op_weights[op]; op++) {
        left -= op_weights[op];
    }
    return (ChaosOp)op;
}

static void act(const Turn *turn) {
    int32_t depth = turn->instance->depth;
    if (!turn->world || depth >= MAX_DEPTH) {
        return;
    }
    // Deeds cause callbacks, so the chance must fall with depth for a frame to stay small.
    int32_t percent = site_chances[turn->call->site] * (MAX_DEPTH + 1 - depth) / (MAX_DEPTH + 1);
    for (int done = 0; done < MAX_DEEDS_PER_TURN && chance(turn, percent); done++) {
        deeds[pick_op(turn)](turn);
    }
}

void take_turn(TrEngine *engine, ChaosCall call) {
    Turn turn = {engine, tr_engine_world(engine), instance_of(engine), tr_engine_user(engine), &call};
    remember(&turn, call.site, call.self);
    if (turn.observer) {
        turn.observer->enter(turn.observer, &call);
    }
    act(&turn);
    if (turn.observer) {
        turn.observer->leave(turn.observer, &call);
    }
}

void begin_deed(const Turn *turn, const ChaosDeed *deed) {
    remember(turn, SITE_COUNT + deed->op, deed->target);
    turn->instance->depth++;
    if (turn->observer) {
        turn->observer->before(turn->observer, deed);
    }
}

void end_deed(const Turn *turn, const ChaosDeed *deed) {
    turn->instance->depth--;
    if (turn->observer) {
        turn->observer->after(turn->observer, deed);
    }
}

static void host_on_ping(const Ping *event, void *engine) {
    take_turn(engine, (ChaosCall){.site = SITE_HOST_PING, .number = event->token});
}

void chaos_subscribe(TrEngine *engine) {
    tr_engine_subscribe(engine, Ping, host_on_ping, engine);
}

void chaos_host_turn(TrEngine *engine) {
    take_turn(engine, (ChaosCall){.site = SITE_HOST});
}

uint64_t chaos_history(const TrEngine *engine) {
    return instance_of(engine)->history;
}
