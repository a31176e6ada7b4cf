// What the chaos game does to the world as a whole: timers, events, loops, pause, travel and failure.
#include "turn.h"

static TrTimer *pick_timer_slot(const Turn *turn) {
    return &turn->instance->timers[roll(turn, COUNT_OF(turn->instance->timers))];
}

static TrTimer start_timer(const ChaosDeed *deed) {
    double seconds = (double)deed->amount / BEATS_PER_SECOND;
    TrActor *witness = tr_cast(TrActor, deed->other);
#define START_IF(Class, prefix)                                                                                \
    if (tr_cast(Class, deed->target)) {                                                                        \
        return deed->flag ? prefix##_ring_every(tr_cast(Class, deed->target), seconds, deed->number, witness)  \
                          : prefix##_ring_after(tr_cast(Class, deed->target), seconds, deed->number, witness); \
    }
    START_IF(Prop, prop)
    START_IF(Walker, walker)
    START_IF(Part, part)
    START_IF(ChaosPlayer, chaos_player)
    START_IF(ChaosBot, chaos_bot)
    START_IF(ChaosMode, chaos_mode)
    return (TrTimer){0};
}

void do_set_timer(const Turn *turn) {
    ChaosDeed deed = {.op = OP_SET_TIMER, .target = pick_ticker(turn)};
    if (!deed.target) {
        return;
    }
    deed.other = OBJECT(pick_spawned_actor(turn));
    deed.number = ++turn->instance->tokens;
    deed.amount = roll(turn, chance(turn, 90) ? 3 * BEATS_PER_FRAME : BEATS_PER_SECOND) - 1;
    deed.flag = chance(turn, 25);
    TrTimer *slot = pick_timer_slot(turn);
    begin_deed(turn, &deed);
    *slot = deed.timer = start_timer(&deed);
    end_deed(turn, &deed);
}

void do_clear_timer(const Turn *turn) {
    ChaosDeed deed = {.op = OP_CLEAR_TIMER, .timer = *pick_timer_slot(turn)};
    begin_deed(turn, &deed);
    tr_world_clear_timer(turn->world, deed.timer);
    end_deed(turn, &deed);
}

void do_emit(const Turn *turn) {
    ChaosDeed deed = {.op = OP_EMIT, .number = ++turn->instance->tokens};
    begin_deed(turn, &deed);
    tr_emit(turn->world, Ping, .token = deed.number);
    end_deed(turn, &deed);
}

// Whether to leave the loop.
static bool visit(const Turn *turn, TrObject *object) {
    take_turn(turn->engine, (ChaosCall){.site = SITE_LOOP_BODY, .self = turn->call->self, .other = object});
    return chance(turn, 3);
}

// Whether it left early.
static bool loop(const Turn *turn, const ChaosDeed *deed) {
    TrWorld *world = turn->world;
    TrActor *actor = tr_cast(TrActor, deed->target);
#define LOOP_CASE(kind, T, lookup)           \
    case kind:                               \
        TR_EACH(T, each, lookup) {           \
            if (visit(turn, OBJECT(each))) { \
                return true;                 \
            }                                \
        }                                    \
        return false;
    switch (deed->number) {
        LOOP_CASE(LOOKUP_ACTORS, TrActor, tr_world_actors(world))
        LOOP_CASE(LOOKUP_BY_TAG, TrActor, tr_world_by_tag(world, deed->tag))
        LOOP_CASE(LOOKUP_PROPS, Prop, tr_world_of_type(world, Prop))
        LOOP_CASE(LOOKUP_PARTS, Part, tr_actor_components_of(actor, Part))
        LOOP_CASE(LOOKUP_GEARS, Gear, tr_actor_components_of(actor, Gear))
        LOOP_CASE(LOOKUP_CONTROLLERS, TrController, tr_world_controllers(world))
        LOOP_CASE(LOOKUP_PLAYERS, TrController, tr_world_players(world))
        LOOP_CASE(LOOKUP_PLAYER_STATES, TrPlayerState, tr_game_state_player_states(tr_world_state(world)))
    default:
        return false;
    }
}

void do_loop(const Turn *turn) {
    ChaosDeed deed = {.op = OP_LOOP, .number = roll(turn, LOOKUP_COUNT)};
    deed.tag = pick_tag(turn);
    if (deed.number == LOOKUP_PARTS || deed.number == LOOKUP_GEARS) {
        deed.target = OBJECT(pick_actor(turn));
        if (!deed.target) {
            return;
        }
    }
    begin_deed(turn, &deed);
    deed.flag = loop(turn, &deed);
    end_deed(turn, &deed);
}

void do_pause(const Turn *turn) {
    ChaosDeed deed = {.op = OP_PAUSE, .flag = chance(turn, 20)};
    begin_deed(turn, &deed);
    tr_world_set_paused(turn->world, deed.flag);
    end_deed(turn, &deed);
}

// Most levels are small and brief, so that opening and closing are common. A few are crowded and last.
void do_travel(const Turn *turn) {
    const ChaosMode *mode = turn_mode(turn);
    if (mode && tr_world_time(turn->world) < mode->options.stay) {
        return;
    }
    bool grand = chance(turn, 1);
    float stay = grand ? 1.2F : 0;
    ChaosDeed deed = {.op = OP_TRAVEL, .number = chance(turn, 80) ? LEVEL_YARD : LEVEL_FIELD};
    deed.amount = grand ? 48 : 6 + roll(turn, 12);
    begin_deed(turn, &deed);
    if (deed.number == LEVEL_YARD) {
        level_yard_open(turn->world, .crowd = deed.amount, .stay = stay);
    } else {
        level_field_open(turn->world, .crowd = deed.amount, .stay = stay);
    }
    end_deed(turn, &deed);
}

void do_fail(const Turn *turn) {
    ChaosDeed deed = {.op = OP_FAIL, .target = turn->call->self, .number = ++turn->instance->tokens};
    begin_deed(turn, &deed);
    if (deed.target) {
        tr_fail(deed.target, "chaos %d", deed.number);
    } else {
        tr_fail(turn->world, "chaos %d", deed.number);
    }
    end_deed(turn, &deed);
}
