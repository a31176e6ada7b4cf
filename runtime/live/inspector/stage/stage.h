// What the mouse does in the picture: it picks an actor, drags its handles, and steers the free camera.
#ifndef TR_LIVE_INSPECTOR_STAGE_STAGE_H
#define TR_LIVE_INSPECTOR_STAGE_STAGE_H

#include "live/inspector/inspector.h"
#include "live/inspector/stage/free_camera.h"
#include "live/inspector/stage/handles.h"
#include "live/subject.h"

// From a press of the left button in the picture to its release.
typedef struct TrDrag {
    bool pressed, moved;
    int handle;
    TrTool tool;
    TrSubject actor;
    TrUiPoint from;
    TrTransform start;
    TrLens lens; // as it was, since the game's camera may follow the actor
} TrDrag;

typedef struct TrStage {
    TrLens lens;
    TrFreeCamera camera;
    TrTool tool;
    bool snaps;
    double snap[TR_TOOL_COUNT];
    TrDrag drag;
} TrStage;

void tr_stage_turn(TrInspector *inspector, TrLive *live);

// Where a new actor of the class is put: on what is in the middle of the picture.
vec3s tr_stage_place_for(const TrStage *stage, TrWorld *world, const TrClass *type);

#endif
