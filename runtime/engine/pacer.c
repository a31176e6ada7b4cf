#include "engine/pacer.h"

#include <math.h>

// The shares of a difference that one picture takes in.
static const double INTERVAL_GAIN = 0.05, TIME_GAIN = 0.1;

// One late picture makes two odd intervals. More means that the rate has changed.
enum { MOST_MISSES = 2 };

static void learn_interval(TrPacer *pacer, double passed) {
    if (fabs(passed - pacer->interval) < pacer->interval / 2) {
        pacer->interval += INTERVAL_GAIN * (passed - pacer->interval);
        pacer->misses = 0;
    } else if (++pacer->misses > MOST_MISSES) {
        pacer->interval = passed;
        pacer->misses = 0;
    }
}

double tr_pacer_time(TrPacer *pacer, double now) {
    learn_interval(pacer, now - pacer->woke);
    double expected = pacer->time + pacer->interval, error = now - expected;
    pacer->time = fabs(error) < pacer->interval / 2 ? expected + TIME_GAIN * error : fmax(now, pacer->time);
    pacer->woke = now;
    return pacer->time;
}
