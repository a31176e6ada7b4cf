// How long the latest frames took.
#ifndef TR_APP_OVERLAY_FRAME_TIMES_H
#define TR_APP_OVERLAY_FRAME_TIMES_H

#include <stddef.h>

enum { TR_FRAME_TIMES_KEPT = 240 };

// All zeros is empty.
typedef struct TrFrameTimes {
    double seconds[TR_FRAME_TIMES_KEPT];
    size_t count, next;
} TrFrameTimes;

typedef struct TrFrameSummary {
    double mean, p95, p99;
} TrFrameSummary;

void tr_frame_times_add(TrFrameTimes *times, double seconds);

// `age` is below the count, and 0 for the latest.
double tr_frame_times_at(const TrFrameTimes *times, size_t age);

// Percentiles are by nearest rank. All zeros if there are no times.
TrFrameSummary tr_frame_times_summary(const TrFrameTimes *times);

#endif
