// What must know whether a frame is real. In a shared game it may be only a prediction, which is later thrown away.
#ifndef TR_SYSTEMS_STORAGE_PREDICTION_H
#define TR_SYSTEMS_STORAGE_PREDICTION_H

#include "world/engine.h"

typedef struct TrPrediction {
    bool shared;     // net/frames.h is running the engine
    bool predicting; // the game code under way is not that of a confirmed frame
    bool deferred;   // and has left something undone
} TrPrediction;

TrPrediction *tr_prediction_of(const TrEngine *engine);

// In a replay of such a game too.
static inline bool tr_engine_is_shared(const TrEngine *engine) {
    return engine->peers.connected || tr_prediction_of(engine)->shared;
}

// For whatever no restore takes back. If this is true, leave it undone: should the frame stand, it runs once more, and
// then this is false.
static inline bool tr_engine_defer(TrEngine *engine) {
    TrPrediction *prediction = tr_prediction_of(engine);
    prediction->deferred |= prediction->predicting;
    return prediction->predicting;
}

#endif
