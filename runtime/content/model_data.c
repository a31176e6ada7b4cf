#include "content/model_data.h"

#include "base/sort.h"

// Two tracks may move one thing, and qsort would leave the winner to the platform.
void tr_model_sort_tracks(TrModelClip *clip) {
    TrOrder order = {0};
    TrModelTrack *unsorted = tr_alloc_zeroed(clip->track_count + 1, sizeof *unsorted);
    for (uint32_t i = 0; i < clip->track_count; i++) {
        unsorted[i] = clip->tracks[i];
        TR_PUSH(order.ranks, (TrRank){{unsorted[i].node, unsorted[i].path}});
    }
    tr_order_sort(&order);
    for (uint32_t i = 0; i < clip->track_count; i++) {
        clip->tracks[i] = unsorted[tr_order_at(&order, i)];
    }
    free(unsorted);
    tr_order_free(&order);
}
