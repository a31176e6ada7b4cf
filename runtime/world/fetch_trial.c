#include "world/fetch_trial.h"

#include <string.h>

enum {
    PERIOD = 127, // in batches; a prime, so that trials wander over the crowd
    WINS_NEEDED = 2,
};

// Fetching more also crowds the caches, which one batch does not show, so it has to win clearly.
static const double HANDICAPS[] = {[TR_FETCH_HOT] = 1, [TR_FETCH_HEAD] = 1.1, [TR_FETCH_WHOLE] = 1.2};

TrFetch tr_fetch_trial_choice(const TrFetchTrial *trial) {
    uint32_t rival = 1 + trial->batches / PERIOD % (TR_FETCH_COUNT - 1);
    return trial->batches % PERIOD == 1 ? (TrFetch)((trial->chosen + rival) % TR_FETCH_COUNT) : trial->chosen;
}

bool tr_fetch_trial_wants_time(const TrFetchTrial *trial) {
    return trial->batches % PERIOD <= 1;
}

static void judge(TrFetchTrial *trial, TrFetch rival, double seconds) {
    bool won = seconds * HANDICAPS[rival] < trial->chosen_seconds * HANDICAPS[trial->chosen];
    trial->wins[rival] = won ? trial->wins[rival] + 1 : 0;
    if (trial->wins[rival] == WINS_NEEDED) {
        trial->chosen = rival;
        memset(trial->wins, 0, sizeof trial->wins);
    }
}

void tr_fetch_trial_end_batch(TrFetchTrial *trial, double seconds) {
    if (trial->batches % PERIOD == 0) {
        trial->chosen_seconds = seconds;
    } else if (trial->batches % PERIOD == 1) {
        judge(trial, tr_fetch_trial_choice(trial), seconds);
    }
    trial->batches++;
}
