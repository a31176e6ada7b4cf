// The kernel of an engine: its objects, its world, and the systems that do everything else.
#ifndef TR_WORLD_ENGINE_H
#define TR_WORLD_ENGINE_H

#include "world/event.h"
#include "world/peers.h"
#include "world/system.h"
#include "world/world.h"

#include <troupe/engine.h>

typedef TR_ARRAY(TrObject *) TrObjectArray;

// The first error that the host has yet to be given, or the last one that it was.
typedef struct TrFailure {
    uint64_t count; // of every error, given or not
    bool shown;     // by tr_engine_error
    TrError error;
    TrString message;
} TrFailure;

struct TrEngine {
    // Settings.
    const TrGame *game;
    TrEngineOptions options;

    // What is under way. All of it is at rest between frames.
    TrCall call;            // `failed` means that the host has yet to be given the error
    uint32_t nesting;       // callbacks in progress, ticks aside
    uint32_t deliveries;    // events being delivered
    bool runaway;           // the nesting limit was reached, and its callbacks have yet to return
    bool busy;              // inside initialize, advance, run or destroy
    bool starting;          // inside initialize
    bool in_frame;          // or closing: a failure now leaves the game half changed
    uint64_t requests_made; // numbers each request for a level, a save, a load or a rewind
    TrFailure failure;
    TrString trace_line;

    // The game.
    TrEngineState state;
    TrGameInstance *instance;
    TrWorld world;
    TrEvents events;
    TrObjectArray created;  // made in two steps since the last frame ended; those that never joined are released
    TrObjectArray departed; // to release when the frame ends
    TrStore store;

    TrPeers peers;
    TrSystems systems;
};

// The delta of a frame, unless the host gives another.
static inline double tr_game_step(const TrGame *game) {
    return game->step > 0 ? game->step : 1.0 / 60;
}

// `systems` ends with NULL.
TrEngine *tr_engine_new(const TrGame *game, const TrEngineOptions *options, const TrSystem *const *systems);

// Frees everything, and runs no game code.
void tr_engine_free(TrEngine *engine);

// False, with an error, if the host's call comes from inside a callback.
bool tr_engine_is_idle(TrEngine *engine, const char *function);

// The system's own struct.
static inline void *tr_system_data(const TrEngine *engine, const TrSystem *system) {
    return engine->systems.by_address[tr_system_place(&engine->systems, system)].data;
}

// The rows of the live actors that have had one of the system's components.
static inline const TrBitset *tr_system_actors(const TrWorld *world, const TrSystem *system) {
    const TrSystems *systems = &world->engine->systems;
    return &world->actors.by_system[systems->by_address[tr_system_place(systems, system)].number];
}

#endif
