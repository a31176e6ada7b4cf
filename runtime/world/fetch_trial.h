// How much of each actor to prefetch before its tick. Only the game's code knows what it reads, and a wrong guess
// either way doubles the cost of a large crowd, so the runtime times the choices. No result depends on the winner.
#ifndef TR_WORLD_FETCH_TRIAL_H
#define TR_WORLD_FETCH_TRIAL_H

#include <stdbool.h>
#include <stdint.h>

typedef enum TrFetch {
    TR_FETCH_HEAD,  // its plan's hot lines and its first, which any call into the framework reads
    TR_FETCH_HOT,   // only the hot lines
    TR_FETCH_WHOLE, // every line, up to a limit
    TR_FETCH_COUNT,
} TrFetch;

// Now and then one batch of ticks is timed, and the next runs with a rival choice. All zeros is the start.
typedef struct TrFetchTrial {
    TrFetch chosen;
    uint32_t batches;
    uint8_t wins[TR_FETCH_COUNT]; // in a row, of each rival
    double chosen_seconds;
} TrFetchTrial;

// For the next batch: what to fetch, and whether its time is wanted.
TrFetch tr_fetch_trial_choice(const TrFetchTrial *trial);
bool tr_fetch_trial_wants_time(const TrFetchTrial *trial);

// Batches must be of one size.
void tr_fetch_trial_end_batch(TrFetchTrial *trial, double seconds);

#endif
