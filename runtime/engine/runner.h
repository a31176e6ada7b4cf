// What runs an engine's frames. None of it is state, so no restore moves it.
#ifndef TR_ENGINE_RUNNER_H
#define TR_ENGINE_RUNNER_H

#include "engine/timing.h"
#include "world/engine.h"

// What the default error handler has printed, so that it does not flood.
typedef struct TrErrorLog {
    uint64_t failures, printed;
    TrString last_message;
} TrErrorLog;

// What this engine has run, rewinds and loads notwithstanding.
typedef struct TrElapsed {
    uint64_t frames;
    double seconds;
} TrElapsed;

typedef struct TrRunner {
    TrClock clock;
    bool quit, quit_honoured;
    bool quits_alone;  // only this machine was asked to, so a shared frame must not know
    float world_delta; // of the frame under way: 0 if it is paused
    TrElapsed elapsed;
    uint64_t rollbacks; // of a shared game, which take `elapsed` back too
    TrFrameTiming timing;
    TrErrorLog error_log;
} TrRunner;

extern const TrSystem tr_runner_system;

static inline TrRunner *tr_runner_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_runner_system);
}

// As tr_engine_quit, for what other peers do not do.
void tr_engine_quit_alone(TrEngine *engine);

// As tr_engine_run_once, but one frame at most.
bool tr_engine_run_tick(TrEngine *engine, double now);

// One line on standard error, which ends with `suffix`.
void tr_error_print(const TrError *error, const char *suffix);

// Gives the error to the host's handler, or else prints it.
void tr_engine_report_error(TrEngine *engine);

#endif
