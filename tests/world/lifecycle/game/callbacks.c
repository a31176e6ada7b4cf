// Every method that the schema promises. Each only takes a turn.
#include "turn.h"

#define TURN(engine, ...) take_turn(engine, (ChaosCall){.self = OBJECT(self), .site = __VA_ARGS__})
#define WORLD_TURN(...) TURN(tr_world_engine(self->world), __VA_ARGS__)

#define PLAYS(Class, prefix, FAMILY)                                   \
    void prefix##_begin_play_impl(Class *self) {                       \
        WORLD_TURN(SITE_##FAMILY##_BEGIN);                             \
    }                                                                  \
    void prefix##_end_play_impl(Class *self, TrEndPlayReason reason) { \
        WORLD_TURN(SITE_##FAMILY##_END, .number = (int32_t)reason);    \
    }                                                                  \
    void prefix##_on_ping(Class *self, const Ping *event) {            \
        WORLD_TURN(SITE_PING, .number = event->token);                 \
    }

#define PLAYS_AND_TICKS(Class, prefix, FAMILY)                              \
    PLAYS(Class, prefix, FAMILY)                                            \
    void prefix##_tick_impl(Class *self, float dt) {                        \
        WORLD_TURN(SITE_##FAMILY##_TICK, .dt = dt);                         \
    }                                                                       \
    void prefix##_ring_impl(Class *self, int32_t token, TrActor *witness) { \
        WORLD_TURN(SITE_TIMER, .other = OBJECT(witness), .number = token);  \
    }

#define CONTACT(Class, method, site)                                                       \
    void method##_impl(Class *self, const TrContact *contact) {                            \
        WORLD_TURN(site, .other = OBJECT(contact->other),                                  \
                   .parts = {OBJECT(contact->collider), OBJECT(contact->other_collider)}); \
    }

#define COLLIDES(Class, prefix)                                \
    CONTACT(Class, prefix##_hit, SITE_HIT)                     \
    CONTACT(Class, prefix##_overlap_begin, SITE_OVERLAP_BEGIN) \
    CONTACT(Class, prefix##_overlap_end, SITE_OVERLAP_END)

#define PAIR_EVENT(Event, name, site)                                          \
    void chaos_instance_on_##name(ChaosInstance *self, const Event *event) {   \
        TURN(self->engine, site, .other = OBJECT(event->b),                    \
             .parts = {OBJECT(event->collider_a), OBJECT(event->collider_b)}); \
    }

PLAYS(ChaosState, chaos_state, GAME_STATE)
PLAYS(ChaosRecord, chaos_record, PLAYER_STATE)
PLAYS_AND_TICKS(ChaosMode, chaos_mode, MODE)
PLAYS_AND_TICKS(ChaosPlayer, chaos_player, CONTROLLER)
PLAYS_AND_TICKS(ChaosBot, chaos_bot, CONTROLLER)
PLAYS_AND_TICKS(Prop, prop, ACTOR)
PLAYS_AND_TICKS(Walker, walker, ACTOR)
PLAYS_AND_TICKS(Part, part, COMPONENT)
COLLIDES(Prop, prop)
COLLIDES(Walker, walker)
PAIR_EVENT(TrHitEvent, hit, SITE_HIT_EVENT)
PAIR_EVENT(TrOverlapBeginEvent, overlap_begin, SITE_BEGIN_EVENT)
PAIR_EVENT(TrOverlapEndEvent, overlap_end, SITE_END_EVENT)

void walker_possessed_by_impl(Walker *self, TrController *controller) {
    WORLD_TURN(SITE_POSSESSED, .controller = OBJECT(controller));
}

void walker_unpossessed_impl(Walker *self) {
    WORLD_TURN(SITE_UNPOSSESSED);
}

TrTransform chaos_mode_spawn_point_impl(ChaosMode *self, TrController *controller) {
    WORLD_TURN(SITE_SPAWN_POINT, .controller = OBJECT(controller));
    TrTransform point = chaos_mode_spawn_point_super(self, controller);
    point.position = pick_place(self->world);
    return point;
}

void chaos_mode_pawn_died_impl(ChaosMode *self, TrController *controller, TrPawn *pawn) {
    WORLD_TURN(SITE_PAWN_DIED, .other = OBJECT(pawn), .controller = OBJECT(controller));
}

void chaos_instance_initialize_impl(ChaosInstance *self) {
    TURN(self->engine, SITE_INITIALIZE);
}

void chaos_instance_world_opened_impl(ChaosInstance *self, TrWorld *world) {
    TURN(self->engine, SITE_INSTANCE_OPENED, .number = tr_world_level(world));
}

void chaos_instance_world_closing_impl(ChaosInstance *self, TrWorld *world) {
    TURN(self->engine, SITE_WORLD_CLOSING, .number = tr_world_level(world));
}

void chaos_instance_shutdown_impl(ChaosInstance *self) {
    TURN(self->engine, SITE_SHUTDOWN);
}

void chaos_instance_on_ping(ChaosInstance *self, const Ping *event) {
    TURN(self->engine, SITE_PING, .number = event->token);
}

void chaos_instance_on_actor_spawned(ChaosInstance *self, const TrActorSpawnedEvent *event) {
    TURN(self->engine, SITE_ACTOR_SPAWNED, .other = OBJECT(event->actor));
}

void chaos_instance_on_actor_destroyed(ChaosInstance *self, const TrActorDestroyedEvent *event) {
    TURN(self->engine, SITE_ACTOR_DESTROYED, .other = OBJECT(event->actor));
}

void chaos_instance_on_possession_changed(ChaosInstance *self, const TrPossessionChangedEvent *event) {
    TrPawn *pawn = event->pawn ? event->pawn : event->previous;
    TURN(self->engine, SITE_POSSESSION_CHANGED, .other = OBJECT(pawn), .controller = OBJECT(event->controller),
         .number = event->pawn != NULL);
}

void chaos_instance_on_match_phase(ChaosInstance *self, const TrMatchPhaseEvent *event) {
    TURN(self->engine, SITE_MATCH_PHASE, .number = (int32_t)event->phase);
}

void chaos_instance_on_world_opening(ChaosInstance *self, const TrWorldOpeningEvent *event) {
    TURN(self->engine, SITE_WORLD_OPENING, .number = event->to);
}

void chaos_instance_on_world_closed(ChaosInstance *self, const TrWorldClosedEvent *event) {
    TURN(self->engine, SITE_WORLD_CLOSED, .number = event->level);
}

void chaos_instance_on_world_opened(ChaosInstance *self, const TrWorldOpenedEvent *event) {
    TURN(self->engine, SITE_WORLD_OPENED, .number = event->level);
}
