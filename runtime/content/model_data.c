#include "content/model_data.h"

#include <stdlib.h>

static int compare_tracks(const void *left, const void *right) {
    const TrModelTrack *a = left, *b = right;
    return a->node != b->node ? (a->node < b->node ? -1 : 1) : (int)a->path - (int)b->path;
}

void tr_model_sort_tracks(TrModelClip *clip) {
    qsort(clip->tracks, clip->track_count, sizeof *clip->tracks, compare_tracks);
}
