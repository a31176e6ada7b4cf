// A screen shows pictures at even intervals, but the host wakes for each a little early or late. Paced by the time of
// waking, motion would shake, and a step that matches the screen would give no frame and two frames by turns.
#ifndef TR_ENGINE_PACER_H
#define TR_ENGINE_PACER_H

// All zeros has seen no picture.
typedef struct TrPacer {
    double woke, time; // for the last picture: the host's time, and what was made of it
    double interval;   // between pictures, on average
    int misses;        // intervals in a row that were nothing like it
} TrPacer;

// Call it once for each picture. It gives `now` without its jitter: within half a picture, and never going back.
double tr_pacer_time(TrPacer *pacer, double now);

#endif
