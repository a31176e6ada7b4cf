// The open level: its lookups, time, timers, random numbers and travel.
#ifndef TR_WORLD_H
#define TR_WORLD_H

#include <troupe/actor.h>

/// A lookup of the live actors, in spawn order.
static inline TrActorLookup tr_world_actors(const TrWorld *world) {
    return (TrActorLookup){{world, NULL, 0, TR_QUERY_ACTORS}};
}

/// A lookup of the live actors that have a tag, in spawn order.
static inline TrActorLookup tr_world_by_tag(const TrWorld *world, TrTag tag) {
    return (TrActorLookup){{world, NULL, tag, tag ? TR_QUERY_ACTORS : TR_QUERY_NOTHING}};
}

/// A lookup of the live actors of a `class<T>` value or its subclasses, in spawn order.
static inline TrActorLookup tr_world_of_class(const TrWorld *world, const TrClass *type) {
    return (TrActorLookup){{world, type, 0, type ? TR_QUERY_ACTORS : TR_QUERY_NOTHING}};
}

/// The same, naming the class: `tr_world_of_type(world, Ship)`.
#define tr_world_of_type(world, T) tr_world_of_class(world, TR_CLASS_IN_(TrActor, T))

/// The first live T in spawn order, or NULL.
#define tr_world_find(world, T) ((T *)tr_world_find_(world, TR_CLASS_IN_(TrActor, T)))

/// A lookup of the controllers, as they were added.
static inline TrControllerLookup tr_world_controllers(const TrWorld *world) {
    return (TrControllerLookup){{world, NULL, 0, TR_QUERY_CONTROLLERS}};
}

/// A lookup of the player controllers, by index.
static inline TrControllerLookup tr_world_players(const TrWorld *world) {
    return (TrControllerLookup){{world, NULL, 0, TR_QUERY_PLAYERS}};
}

/// What a world belongs to, and what runs its match. `tr_cast` gives the game's own class.
TrEngine *tr_world_engine(const TrWorld *world);
TrGameInstance *tr_world_instance(const TrWorld *world);
TrGameMode *tr_world_mode(const TrWorld *world);
TrGameState *tr_world_state(const TrWorld *world);

/// The level that it was opened from.
TrLevel tr_world_level(const TrWorld *world);

/// The engine's frame counter: 0 before the first frame, and not reset by a level.
uint64_t tr_world_frame(const TrWorld *world);

/// Seconds that this level has run unpaused.
double tr_world_time(const TrWorld *world);

/// Pauses or resumes the world from the next frame on.
void tr_world_set_paused(TrWorld *world, bool paused);
bool tr_world_paused(const TrWorld *world);

/// Asks for a level, with its default options, at the end of the frame. The last request wins.
/// The generated `level_title_open(world, .round = 2)` takes options.
void tr_world_open(TrWorld *world, TrLevel level);

/// `tr_world_open_with(world, level, Mode, options...)`: the same for a level that is a value, with the options of
/// `Mode`. The level's mode must be that class or extend it. An option that is left out takes the level's default.
#define tr_world_open_with(...) TR_WORLD_OPEN_WITH_(__VA_ARGS__, )

/// Stops a timer. Safe for one that is finished, unknown or firing.
void tr_world_clear_timer(TrWorld *world, TrTimer timer);

/// Whether a timer will fire again.
bool tr_world_timer_active(const TrWorld *world, TrTimer timer);

/// Seconds until a timer next fires; 0 if it will not.
double tr_world_timer_remaining(const TrWorld *world, TrTimer timer);

/// The next of the world's seeded random numbers, from 0 up to but not including 1.
float tr_world_random(TrWorld *world);

/// A random number between `low` and `high`.
float tr_world_random_range(TrWorld *world, float low, float high);

/// A random integer from `low` to `high`, both included.
int32_t tr_world_random_int(TrWorld *world, int32_t low, int32_t high);

#define TR_WORLD_OPEN_WITH_(world, level, Mode, ...) TR_OPEN_##Mode##_(level, world, __VA_ARGS__)

void *tr_world_find_(const TrWorld *world, const TrClass *type);

#endif
