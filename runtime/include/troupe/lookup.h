// Loops over what tr_world_actors, tr_actor_components_of and the other lookups give.
#ifndef TR_LOOKUP_H
#define TR_LOOKUP_H

#include <troupe/internal/cursor.h>

// clang-format off
/// Visits each T that a lookup gives, as `name`. The loop allocates nothing, and its body may spawn, destroy, tag,
/// attach, detach, nest, break and return. It tests each object on arrival, visits none twice, and none that joined
/// after it began.
#define TR_EACH(T, name, lookup)                                                                              \
    for (TrCursor tr_cursor_##name, *tr_open_##name = tr_cursor_begin_(                                       \
             &tr_cursor_##name, _Generic((lookup).tr_root, tr_root_##T *: (lookup).tr_query), &tr_class_##T); \
         tr_open_##name; tr_open_##name = NULL)                                                               \
        for (TrLoop tr_loop_##name = {.cursor = tr_open_##name}; tr_loop_##name.cursor;                       \
             tr_loop_##name.cursor = NULL)                                                                    \
            for (T *name; (name = tr_loop_next_(&tr_loop_##name)) != NULL;)
// clang-format on

/// How many objects a lookup gives.
#define tr_count(lookup) tr_query_count_((lookup).tr_query)

/// What a lookup gives, by the family that it searches. Pass one to TR_EACH or tr_count.
typedef union TrActorLookup {
    TrQuery tr_query;
    TrActor *tr_root;
} TrActorLookup;

typedef union TrComponentLookup {
    TrQuery tr_query;
    TrComponent *tr_root;
} TrComponentLookup;

typedef union TrControllerLookup {
    TrQuery tr_query;
    TrController *tr_root;
} TrControllerLookup;

typedef union TrPlayerStateLookup {
    TrQuery tr_query;
    TrPlayerState *tr_root;
} TrPlayerStateLookup;

#endif
