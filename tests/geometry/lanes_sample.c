#define TR_PORTABLE_LANES
#include "lanes_sample.h"

LanesSample sample_portable_lanes(const float first[TR_LANES], const float second[TR_LANES]) {
    return sample_lanes(first, second);
}
