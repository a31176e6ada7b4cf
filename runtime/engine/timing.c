#include "engine/timing.h"

#include "os/host_time.h"

// Enough frames for the figures to hold still while they are read.
enum { FRAMES_SMOOTHED = 30 };

void tr_frame_timing_begin(TrFrameTiming *timing, bool wanted) {
    timing->running = wanted;
    if (wanted) {
        timing->step_began = tr_host_seconds();
    } else {
        timing->frames = 0;
    }
}

static void fold_into_means(TrFrameTiming *timing) {
    timing->frames += timing->frames < FRAMES_SMOOTHED;
    for (int step = 0; step < TR_STEP_COUNT; step++) {
        timing->mean[step] += (timing->seconds[step] - timing->mean[step]) / timing->frames;
        timing->seconds[step] = 0;
    }
}

void tr_frame_timing_end_step(TrFrameTiming *timing, TrFrameStep step) {
    if (!timing->running) {
        return;
    }
    double now = tr_host_seconds();
    timing->seconds[step] += now - timing->step_began;
    timing->step_began = now;
    if (step == TR_STEP_COUNT - 1) {
        fold_into_means(timing);
    }
}
