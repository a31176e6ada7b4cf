// What the model knows, and the rules that its files share.
#ifndef MODEL_STATE_H
#define MODEL_STATE_H

#include "model.h"

enum { ROSTER_LIMIT = 4096, BUCKETS = 1024, SCOPE_LIMIT = 32, SCRIPT_LIMIT = 12, STALE_REFS = 32, JOURNAL_LINES = 64 };

typedef enum Stage { STAGE_NEW, STAGE_BEGUN, STAGE_ENDED } Stage;

// The model's idea of one object.
typedef struct Shadow Shadow;
struct Shadow {
    TrObject *object;
    Shadow *next_in_bucket;
    Stage stage;
    bool alive;
    bool left;             // out of the world: its memory goes at the end of the frame
    bool detaching;        // a detach of it has started
    bool detached;         // its detach has returned
    bool begin_returned;   // from its begin_play
    uint64_t serial;       // rises in the order of joining; 0 for an actor that is not spawned
    uint64_t joined_frame; // it ticks in later ones
    TrActorRef ref;

    Shadow *owner, *first_part, *next_part; // an actor and its components, in attachment order
    Shadow *record;                         // a controller's player state
    int32_t index;                          // of that player state

    uint64_t id;
    uint32_t tags;
    bool spawn_heard, destroy_heard, death_heard;
    uint64_t batch;      // of teardown, counting from 1
    Shadow *holder;      // who held the pawn when it was destroyed
    TrObject *announced; // the controller that possessed_by named, until unpossessed
};

typedef struct Roster {
    Shadow *items[ROSTER_LIMIT];
    size_t count;
} Roster;

#define EACH(name, roster)                                   \
    for (Shadow *const *name##_at = (roster).items, *(name); \
         name##_at < (roster).items + (roster).count && ((name) = *name##_at); name##_at++)
#define EACH_PART(name, actor) for (Shadow * (name) = (actor)->first_part; (name); (name) = (name)->next_part)

typedef struct Alarm {
    TrTimer timer;
    int32_t token;
    Shadow *owner, *witness;
    int64_t deadline, period; // in beats
    uint64_t first_frame;     // in which it may fire
    bool repeats, finished;
} Alarm;

// Two parts; `a`'s actor is the older.
typedef struct Pair {
    const Shadow *a, *b;
    ChaosSite event;
    int heard; // how many callbacks have told of it
} Pair;

typedef struct Pairs {
    Pair items[ROSTER_LIMIT];
    size_t count;
} Pairs;

// A callback or a deed in progress.
typedef struct Scope {
    const ChaosCall *call;
    const ChaosDeed *deed;
    bool took_effect;
    uint64_t deeds_before; // equal to the tally's until a deed happens inside this one

    bool scripted; // the callbacks that must follow, if none of them does anything
    ChaosSite script[SCRIPT_LIMIT];
    size_t script_length, script_at;

    uint64_t cursor, limit; // how far a loop or a delivery has come, and where it must stop
    Shadow *subject;        // the pawn that a restart replaces, or the controller being added
    int32_t index;          // that the controller being added must get
} Scope;

typedef enum Period { PERIOD_NO_WORLD, PERIOD_OPENING, PERIOD_PLAYING, PERIOD_CLOSING } Period;
typedef enum Step {
    STEP_HOST,
    STEP_CONTROLLERS,
    STEP_ACTORS,
    STEP_TIMERS,
    STEP_COLLISION,
    STEP_MODE,
    STEP_TEARDOWN
} Step;

typedef struct Travel {
    TrLevel level; // 0 for none
    int32_t crowd;
} Travel;

typedef struct Failure {
    int32_t token; // 0 for none
    uint64_t frame, actor_id;
    const char *class_name;
} Failure;

typedef struct JournalLine {
    const char *what, *class_name;
    const void *object, *other;
    size_t depth;
    bool is_deed;
} JournalLine;

struct Model {
    ChaosObserver observer; // first, so that each converts to the other
    uint64_t seed;
    Tally *tally;
    TrEngine *engine;
    TrWorld *world;

    Shadow *buckets[BUCKETS];
    Roster all, actors, controllers, listeners;
    Shadow *instance, *mode, *state;
    uint64_t serials, ids;
    TrActorRef stale_refs[STALE_REFS];
    size_t stale_count;

    Scope scopes[SCOPE_LIMIT];
    size_t depth;

    Alarm alarms[ROSTER_LIMIT];
    size_t alarm_count;
    int64_t beats;

    Pairs found, overlaps; // what this frame's pass must report, and what has begun
    Pair *reporting;       // in `found`

    uint64_t frame;
    bool paused, frame_paused;
    TrPhase phase;
    Step step;
    size_t step_at;  // in the roster or the alarms of the step
    Shadow *ticking; // the actor or component that ticked last
    uint64_t batch, torn_id;

    Period period;
    int milestone; // of the opening or closing
    Travel requested, destination;
    TrLevel level;
    bool travelled, opening_failed, shutting_down, shut_down;
    Failure failure;

    JournalLine journal[JOURNAL_LINES];
    size_t journal_count;
};

// report.c
#define REQUIRE(model, condition) ((condition) ? (void)0 : report_fault(model, #condition, __FILE__, __LINE__))
_Noreturn void report_fault(const Model *model, const char *rule, const char *file, int line);
void journal_add(Model *model, const char *what, bool is_deed, const TrObject *object, const TrObject *other);

// shadows.c
void roster_add(Model *model, Roster *roster, Shadow *shadow);
Shadow *shadow_find(const Model *model, const void *object);
Shadow *shadow_of(const Model *model, const void *object); // which must be known, or NULL
Shadow *shadow_add(Model *model, TrObject *object);
void shadow_join(Model *model, Shadow *shadow);
void release_departed(Model *model);

// Each rule of a deed has a `before`, which says whether the deed will have an effect, and an `after`.
typedef bool Before(Model *model, Scope *scope);
typedef void After(Model *model, Scope *scope);
typedef void Heard(Model *model, Scope *parent, const ChaosCall *call); // `parent` is NULL outside any deed

// actors.c
Shadow *adopt_actor(Model *model, TrActor *actor);
void join_actor(Model *model, Shadow *actor);
void kill_actor(Model *model, Shadow *actor);
void require_born(const Model *model, const Shadow *actor);
Before before_spawn, before_destroy, before_attach, before_detach, before_tag;
After after_spawn, after_destroy, after_attach, after_detach;
Heard heard_configure, heard_actor_spawned, heard_begin_play, heard_end_play;

// match.c
void script_release(const Model *model, Scope *scope, const TrPawn *pawn);
void follow_match(Model *model, Scope *parent);
void audit_possession(const Model *model);
Before before_possess, before_unpossess, before_restart, before_add_player, before_remove_player, before_set_phase;
After after_possess, after_unpossess, after_restart, after_add_player, after_remove_player;
Heard heard_possessed, heard_unpossessed, heard_match_phase;

// timers.c
Alarm *next_due_alarm(Model *model);
void audit_timers(const Model *model);
void forget_alarms(Model *model);
Before before_set_timer, before_clear_timer;
After after_set_timer;
Heard heard_timer;

// collision.c
const Pair *next_pair(Model *model);
bool continues_a_pair(const Model *model, const ChaosCall *call);
void finish_pairs(Model *model);
bool is_overlapping(Model *model, const Shadow *whole); // a part or an actor
void require_overlaps_ended(Model *model, const Shadow *part);
Heard heard_pair_event, heard_pair_method;

// events.c
Before before_emit;
After after_emit;
Heard heard_ping;

// lookups.c
void audit_lookups(Model *model);
Before before_loop;
After after_loop;
Heard heard_visit;

// frame.c
void begin_frame(Model *model);
void expect_in_frame(Model *model, const ChaosCall *call);
void finish_ticks(Model *model);

// teardown.c
void expect_in_teardown(Model *model, const ChaosCall *call);
void finish_teardown(Model *model);
const Shadow *next_to_end(const Shadow *actor);

// levels.c
void expect_at_top(Model *model, const ChaosCall *call);
void close_world(Model *model);
Before before_travel;

static inline bool is_closing(const Model *model) {
    return model->period == PERIOD_CLOSING;
}

static inline bool is_undisturbed(const Model *model, const Scope *scope) {
    return scope->deeds_before == model->tally->deeds;
}

static inline bool is_in(const Scope *scope, ChaosOp op) {
    return scope && scope->deed && scope->deed->op == op;
}

static inline void script_add(Scope *scope, ChaosSite site) {
    scope->script[scope->script_length++] = site;
}

#endif
