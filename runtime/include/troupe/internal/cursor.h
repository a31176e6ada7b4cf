// The state of a TR_EACH loop. Not for games: it may change in any release.
#ifndef TR_INTERNAL_CURSOR_H
#define TR_INTERNAL_CURSOR_H

#include <troupe/object.h>

typedef enum TrQueryKind {
    TR_QUERY_NOTHING,
    TR_QUERY_ACTORS,
    TR_QUERY_COMPONENTS,
    TR_QUERY_CONTROLLERS,
    TR_QUERY_PLAYERS,
    TR_QUERY_PLAYER_STATES,
} TrQueryKind;

typedef struct TrQuery {
    const void *source;  // a world; for components, an actor
    const TrClass *type; // only this class and its subclasses, or NULL
    TrTag tag;           // only actors with this tag, or 0
    TrQueryKind kind;
} TrQuery;

enum { TR_CURSOR_BATCH = 32 };

// A cursor remembers objects by a key that only rises, so it finds its place again whatever has moved.
// Actors are fetched a batch at a time, and a batch stands until the world's index changes.
typedef struct TrCursor {
    TrQuery query;
    uint64_t last;  // the key of the last object visited
    uint64_t limit; // the first serial number, or actor key, that joined after the loop began
    const uint64_t *version;
    uint64_t batch_version;
    uint64_t epoch;     // of the rows
    uint32_t at, count; // in the batch
    uint32_t hint;      // where the search goes on, if nothing has moved
    TrActor *batch[TR_CURSOR_BATCH];
    uint64_t keys[TR_CURSOR_BATCH];
    uint32_t rows[TR_CURSOR_BATCH];
} TrCursor;

TrCursor *tr_cursor_begin_(TrCursor *cursor, TrQuery query, const TrClass *type);
void *tr_cursor_search_(TrCursor *cursor);
size_t tr_query_count_(TrQuery query);

static inline void *tr_cursor_next_(TrCursor *cursor) {
    if (cursor->at < cursor->count && *cursor->version == cursor->batch_version) {
        return cursor->batch[cursor->at++];
    }
    return tr_cursor_search_(cursor);
}

#endif
