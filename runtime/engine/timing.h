// The real time that each step of a frame takes. It is no part of a game's state, and no clock is read unless asked.
#ifndef TR_ENGINE_TIMING_H
#define TR_ENGINE_TIMING_H

#include <stdbool.h>
#include <stdint.h>

typedef enum TrFrameStep {
    TR_STEP_INPUT,
    TR_STEP_CONTROLLERS,
    TR_STEP_ACTORS,
    TR_STEP_TIMERS,
    TR_STEP_COLLISION,
    TR_STEP_MODE,
    TR_STEP_TEARDOWN,
    TR_STEP_ANIMATION,
    TR_STEP_RELEASE,
    TR_STEP_COUNT,
} TrFrameStep;

// All zeros has timed nothing.
typedef struct TrFrameTiming {
    double mean[TR_STEP_COUNT];    // in seconds, over recent frames
    uint32_t frames;               // that the means are over
    bool running;                  // this frame is being timed
    double seconds[TR_STEP_COUNT]; // of this frame
    double step_began;
} TrFrameTiming;

// A frame that is not `wanted` forgets the means, so that none is ever stale.
void tr_frame_timing_begin(TrFrameTiming *timing, bool wanted);

// Adds to the step the time since the one before it ended. A step that a frame skips took none.
void tr_frame_timing_end_step(TrFrameTiming *timing, TrFrameStep step);

#endif
