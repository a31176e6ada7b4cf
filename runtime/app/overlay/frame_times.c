#include "app/overlay/frame_times.h"

#include <stdlib.h>

void tr_frame_times_add(TrFrameTimes *times, double seconds) {
    times->seconds[times->next] = seconds;
    times->next = (times->next + 1) % TR_FRAME_TIMES_KEPT;
    times->count += times->count < TR_FRAME_TIMES_KEPT;
}

double tr_frame_times_at(const TrFrameTimes *times, size_t age) {
    return times->seconds[(times->next + TR_FRAME_TIMES_KEPT - 1 - age) % TR_FRAME_TIMES_KEPT];
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(const TrFrameTimes *sorted, size_t percent) {
    return sorted->seconds[(sorted->count * percent + 99) / 100 - 1];
}

TrFrameSummary tr_frame_times_summary(const TrFrameTimes *times) {
    if (times->count == 0) {
        return (TrFrameSummary){0};
    }
    TrFrameTimes sorted = *times;
    qsort(sorted.seconds, sorted.count, sizeof *sorted.seconds, ascending);
    double sum = 0;
    for (size_t i = 0; i < sorted.count; i++) {
        sum += sorted.seconds[i];
    }
    return (TrFrameSummary){sum / (double)sorted.count, percentile(&sorted, 95), percentile(&sorted, 99)};
}
