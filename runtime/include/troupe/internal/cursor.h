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

// An actor that a loop will visit. Its id and row are copied here so that the loop can go on from it even if the loop's
// body frees the actor.
typedef struct TrVisit {
    TrActor *actor;
    uint64_t id;
    uint32_t row;
} TrVisit;

// Objects are visited in the order of a key, such as an actor's id, that is higher for each later one. So the cursor
// can find its place again from the last key, however the loop's body has changed the world's lists.
typedef struct TrCursor {
    TrQuery query;
    uint64_t last;     // the key of the last object visited
    uint64_t limit;    // the first serial number, or actor key, that joined after the loop began
    uint64_t key_base; // added to the id of an actor in the run, it gives the key
    uint64_t epoch;    // changes when actors move to other rows, which makes `hint` stale
    uint64_t version;  // of the world's index, when the run was fetched
    uint64_t first_version;
    const uint64_t *current_version;
    const TrVisit *run, *run_end; // the next actors, fetched ahead; stale once the world's index changes
    uint32_t hint;                // where the search goes on, if nothing has moved
    bool complete;                // nothing follows the run
    TrVisit batch[TR_CURSOR_BATCH];
} TrCursor;

// The part that changes at each step. No other function sees its address, so it stays in registers.
typedef struct TrLoop {
    TrCursor *cursor; // NULL once the loop is over
    const TrVisit *next, *end;
    const uint64_t *current_version;
    uint64_t version;
    uint64_t id; // of the last actor visited, which the body may outlive; 0 before the first
    uint32_t row;
} TrLoop;

TrCursor *tr_cursor_begin_(TrCursor *cursor, TrQuery query, const TrClass *type);
void *tr_cursor_search_(TrCursor *cursor, uint64_t last_id, uint32_t last_row);
size_t tr_query_count_(TrQuery query);

static inline void *tr_loop_next_(TrLoop *loop) {
    if (loop->next == loop->end || *loop->current_version != loop->version) {
        void *object = tr_cursor_search_(loop->cursor, loop->id, loop->row);
        if (!object || !loop->cursor->run) {
            return object;
        }
        loop->next = loop->cursor->run;
        loop->end = loop->cursor->run_end;
        loop->current_version = loop->cursor->current_version;
        loop->version = loop->cursor->version;
    }
    loop->id = loop->next->id;
    loop->row = loop->next->row;
    return loop->next++->actor;
}

#endif
