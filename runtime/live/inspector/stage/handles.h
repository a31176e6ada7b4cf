// Handles that move, turn and scale a transform. Moving and turning go by the world's axes, and scaling by its own.
#ifndef TR_LIVE_INSPECTOR_STAGE_HANDLES_H
#define TR_LIVE_INSPECTOR_STAGE_HANDLES_H

#include "live/inspector/stage/lens.h"

typedef enum TrTool { TR_TOOL_MOVE, TR_TOOL_TURN, TR_TOOL_SCALE, TR_TOOL_COUNT } TrTool;

// The axes are 0 to 2.
enum { TR_NO_HANDLE = -1, TR_CENTER_HANDLE = 3 };

typedef struct TrHandles {
    TrTool tool;
    const TrLens *lens;
    TrTransform transform;
    float scale; // of the interface
} TrHandles;

int tr_handle_at(const TrHandles *handles, TrUiPoint pixel);
void tr_handles_draw(const TrHandles *handles, int lit);

// What a drag makes of the transform, in tidy numbers. `snap` is a length, degrees or a scale; or 0 for none.
TrTransform tr_handle_drag(const TrHandles *handles, int handle, TrUiPoint from, TrUiPoint to, double snap);

#endif
