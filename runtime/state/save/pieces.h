// Parses a save a piece at a time: each item of its long lists by itself, and all the rest as one tree.
#ifndef TR_STATE_SAVE_PIECES_H
#define TR_STATE_SAVE_PIECES_H

#include "state/save/text.h"

#include <jansson.h>

typedef enum TrLongList { TR_LIST_ACTORS, TR_LIST_CONTROLLERS, TR_LIST_TIMERS, TR_LONG_LISTS } TrLongList;

const char *tr_long_list_key(TrLongList list);

// What is still to be read between a list's brackets.
typedef struct TrStretch {
    size_t at, end;
    bool begun;
} TrStretch;

typedef struct TrSavePieces {
    TrSaveText text;
    TrStretch lists[TR_LONG_LISTS];
} TrSavePieces;

// The top object, in which the lists that were found are empty; or NULL, with the cause.
json_t *tr_pieces_open(TrSavePieces *pieces, TrSaveText text, TrString *cause);

// Sets `item` to the list's next, which the caller owns, or to NULL at its end. False, with the cause, if it is
// damaged.
bool tr_pieces_next(TrSavePieces *pieces, TrLongList list, json_t **item, TrString *cause);

#endif
