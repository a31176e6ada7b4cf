#ifndef TR_WORLD_ENGINE_H
#define TR_WORLD_ENGINE_H

#include "engine/timing.h"
#include "systems/input/input.h"
#include "systems/view/view.h"
#include "world/event.h"
#include "world/fetch_trial.h"
#include "world/world.h"

#include <troupe/engine.h>

typedef TR_ARRAY(TrObject *) TrObjectArray;

// What the default error handler has printed, so that it does not flood.
typedef struct TrErrorLog {
    uint64_t failures, printed;
    TrString last_message;
} TrErrorLog;

// What this engine has run. Unlike `frame` and `time` it is not state, and no restore moves it.
typedef struct TrElapsed {
    uint64_t frames;
    double seconds;
} TrElapsed;

struct TrEngine {
    const TrGame *game;
    TrEngineOptions options;

    TrCall call;         // `failed` means that the host has yet to be given the error
    uint32_t nesting;    // callbacks in progress, ticks aside
    uint32_t deliveries; // events being delivered
    bool runaway;        // the nesting limit was reached, and its callbacks have yet to return
    bool busy;           // inside initialize, advance, run or destroy
    bool in_frame;
    float world_delta; // of that frame: 0 if it is paused
    bool spoiled;      // the frame that led to this state failed
    bool quit, quit_honoured;
    uint64_t requests_made; // for levels, saves, loads and rewinds

    uint64_t frame;
    double time;
    uint64_t levels_opened;
    TrElapsed elapsed;
    TrFrameTiming timing;
    TrFetchTrial fetch_trial;
    TrClock clock;
    TrInputSystem *input;
    TrGameInstance *instance;
    TrWorld world;
    TrEvents events;
    TrViewSettings view;
    struct TrAssets *assets;
    struct TrSounds *sounds;
    struct TrDiagnostics *diagnostics;
    struct TrStorage *storage;
    struct TrFiles *files; // this and the next three are NULL until they are first needed
    struct TrRequests *requests;
    struct TrHistory *history;
    struct TrRecording *recording;

    TrObjectArray created;  // made in two steps since the last frame ended; those that never joined are released
    TrObjectArray departed; // to release when the frame ends

    uint64_t failure_count;
    bool has_error;
    TrError error;
    TrString error_message;
    TrErrorLog error_log;
    TrString trace_line;

    TrStore store;
};

// False, with an error, if the host's call comes from inside a callback.
bool tr_engine_is_idle(TrEngine *engine, const char *function);

// One frame and all that follows it. The caller holds `busy`.
void tr_engine_step(TrEngine *engine, double delta);

// As tr_engine_run_once, but one frame at most.
bool tr_engine_run_tick(TrEngine *engine, double now);

// One line on standard error, which ends with `suffix`.
void tr_error_print(const TrError *error, const char *suffix);

// Gives the error to the host's handler, or else prints it.
void tr_engine_report_error(TrEngine *engine);

#endif
