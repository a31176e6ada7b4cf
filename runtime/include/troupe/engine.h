// The engine, as a host such as a test drives it. It needs no window.
// Engines share nothing, so each can run on a thread of its own.
#ifndef TR_ENGINE_H
#define TR_ENGINE_H

#include <troupe/clock.h>
#include <troupe/object.h>

/// What went wrong, and where. No string is NULL; each is good until the engine next runs or is destroyed.
typedef struct TrError {
    const char *message;
    const char *class_name; ///< "" if no object was at fault.
    uint64_t actor_id;      ///< Of the object or of its actor; 0 if it has none.
    const char *method;     ///< The callback that was running, or "".
    uint64_t frame;
} TrError;

/// The named options of an engine.
typedef struct TrEngineOptions {
    double step;             ///< The constant delta of each frame: by default the schema's step, or else 1/60 s.
    uint64_t seed;           ///< Of the worlds' random numbers.
    TrLevel level;           ///< In place of the game's start_level.
    const char *asset_root;  ///< In place of the asset folder beside the executable.
    const char *user_folder; ///< Where "user://" lies on disk. Without it, those files are kept in memory.
    void (*on_error)(const TrError *error, void *user); ///< Gets each failed frame under run. By default it is printed.
    void (*on_trace)(const char *line, void *user);     ///< Gets a line for each lifecycle call and event.
    void *user;                                         ///< Passed to both, and given by tr_engine_user.
    bool tr_debug;
    const struct TrDecoders *tr_decoders;
    const struct TrSystem *tr_system;
} TrEngineOptions;

/// `TrEngine *tr_engine_create(&game, options...)`: runs no game code yet. Bad options fail tr_engine_initialize.
#define tr_engine_create(...) TR_ENGINE_CREATE_(__VA_ARGS__, )

/// Builds the instance, runs its `initialize` and opens the start level. False on a failure, which leaves no world.
bool tr_engine_initialize(TrEngine *engine);

/// Ticks the clock `frames` times, running a frame for each tick that it does not decline, and stops early if the
/// game quits. False at the first failure; the engine stays usable.
bool tr_engine_advance(TrEngine *engine, uint64_t frames);

/// Runs frames until the game quits, initializing first if need be. A failed frame goes to `on_error` and the loop
/// goes on. False if it ends because a level failed to open.
bool tr_engine_run(TrEngine *engine);

/// One turn of tr_engine_run, for a host with a loop of its own. `now` is the host's time in seconds.
/// It runs one frame at most, except that a paced clock gets as many as have come due.
/// False when the loop should end: tr_engine_error then tells a failure from a quit.
bool tr_engine_run_once(TrEngine *engine, double now);

/// Closes the world, runs the instance's `shutdown` and frees everything.
void tr_engine_destroy(TrEngine *engine);

/// Ends the run or the advance in progress after this frame.
void tr_engine_quit(TrEngine *engine);

/// Whether the game has asked to quit.
bool tr_engine_quit_requested(const TrEngine *engine);

/// Why the last initialize, advance or run failed; NULL if it did not. Misuse between frames shows here at once,
/// and fails the next advance before it runs a frame.
const TrError *tr_engine_error(const TrEngine *engine);

/// Writes an error as one line, as snprintf would.
int tr_error_format(const TrError *error, char *buffer, size_t size);

/// Replaces the clock from the next frame on.
void tr_engine_set_clock(TrEngine *engine, TrClock clock);

/// The open world, or NULL.
TrWorld *tr_engine_world(const TrEngine *engine);

/// NULL before tr_engine_initialize.
TrGameInstance *tr_engine_instance(const TrEngine *engine);

/// The game that it was created for.
const TrGame *tr_engine_game(const TrEngine *engine);

/// The `user` option of tr_engine_create.
void *tr_engine_user(const TrEngine *engine);

/// Frames run so far.
uint64_t tr_engine_frame(const TrEngine *engine);

/// Seconds run so far, paused or not.
double tr_engine_time(const TrEngine *engine);

// The slow debug checks are on when the game is compiled without NDEBUG. The runtime's own build cannot decide that,
// since an installed runtime is always a release build.
#ifdef NDEBUG
#define TR_DEBUG_ false
#else
#define TR_DEBUG_ true
#endif

// Troupe::assets defines this macro, and an engine is then created with the decoders of asset files. Without it a
// program links no file format's library.
#ifdef TR_WITH_DECODERS_
extern const struct TrDecoders tr_decoders_;
#define TR_DECODERS_ (&tr_decoders_)
#else
#define TR_DECODERS_ NULL
#endif

// Marks a step that the caller left out. 0 cannot, since a caller may mean it.
#define TR_GAME_STEP_ (-0x1.badbacp+127)

#define TR_ENGINE_CREATE_(game, ...)    \
    TR_NAMED_CALL_(tr_engine_create_(   \
        game, &(const TrEngineOptions){ \
                  .tr_debug = TR_DEBUG_, .tr_decoders = TR_DECODERS_, .step = TR_GAME_STEP_, __VA_ARGS__}))

TrEngine *tr_engine_create_(const TrGame *game, const TrEngineOptions *options);

#endif
