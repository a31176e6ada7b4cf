#include "live/merge/played.h"

static int compare(const void *left, const void *right) {
    const TrPlayedValue *a = left, *b = right;
    if (a->serial != b->serial) {
        return a->serial < b->serial ? -1 : 1;
    }
    return a->offset != b->offset ? (a->offset < b->offset ? -1 : 1) : (a->item > b->item) - (a->item < b->item);
}

void tr_played_sort(TrPlayed *played) {
    if (played->count) {
        qsort(played->items, played->count, sizeof *played->items, compare);
    }
}

static size_t count_before(const TrPlayed *played, TrPlayedValue value) {
    size_t low = 0, high = played->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (compare(&played->items[middle], &value) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool tr_played_has(const TrPlayed *played, TrPlayedValue value) {
    size_t at = count_before(played, value);
    return at < played->count && compare(&played->items[at], &value) == 0;
}

bool tr_played_has_any(const TrPlayed *played, uint64_t serial, size_t offset, size_t size) {
    size_t at = count_before(played, (TrPlayedValue){serial, offset, 0});
    return at < played->count && played->items[at].serial == serial && played->items[at].offset - offset < size;
}
