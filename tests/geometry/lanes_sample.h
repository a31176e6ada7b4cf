// Every operation on lanes, as the file that includes this has them.
#ifndef LANES_SAMPLE_H
#define LANES_SAMPLE_H

#include "geometry/lanes.h"

typedef struct LanesSample {
    float results[11][TR_LANES];
    uint32_t less;
} LanesSample;

static inline LanesSample sample_lanes(const float first[TR_LANES], const float second[TR_LANES]) {
    TrLanes a = tr_lanes_load(first), b = tr_lanes_load(second);
    TrLanes results[] = {tr_lanes_add(a, b),
                         tr_lanes_sub(a, b),
                         tr_lanes_mul(a, b),
                         tr_lanes_min(a, b),
                         tr_lanes_max(a, b),
                         tr_lanes_sqrt(tr_lanes_abs(a)),
                         tr_lanes_pick(a, 2, 0, 3, 3),
                         tr_lanes_low_halves(a, b),
                         tr_lanes_high_halves(a, b),
                         tr_lanes_sum(a),
                         tr_lanes(first[3], 1, second[0], 2)};
    LanesSample sample = {.less = tr_lanes_less(a, b)};
    for (size_t i = 0; i < sizeof results / sizeof *results; i++) {
        tr_lanes_store(sample.results[i], results[i]);
    }
    return sample;
}

LanesSample sample_portable_lanes(const float first[TR_LANES], const float second[TR_LANES]);

#endif
