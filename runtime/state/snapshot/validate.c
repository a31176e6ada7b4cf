#include "base/check.h"
#include "state/snapshot/history.h"
#include "state/snapshot/ring.h"
#include "world/engine.h"

void tr_history_validate(const TrEngine *engine) {
    const TrHistory *history = tr_system_data(engine, &tr_history_system);
    TR_CHECK(history->count <= history->ring.count);
    TR_CHECK(history->oldest == 0 || history->oldest < history->ring.count);
    // Only the ends: the ring may be very long, and each snapshot in it has been the newest.
    if (history->count) {
        const TrSnapshot *oldest = tr_history_frame(history, 0)->snapshot;
        const TrSnapshot *newest = tr_history_frame(history, history->count - 1)->snapshot;
        TR_CHECK(oldest && newest && (oldest == newest) == (history->count == 1));
    }
}
