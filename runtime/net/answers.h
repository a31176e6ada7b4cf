// What the host's files told a frame, as bytes: for each access its kind and status, and what was read or why it
// failed.
#ifndef TR_NET_ANSWERS_H
#define TR_NET_ANSWERS_H

#include "state/replay/format.h"
#include "state/save/access.h"

// What the host last said of a path, which is a joiner's guess at what it will say next.
typedef struct TrKnownAnswer {
    TrFileAccess access;
    char *path;
    TrBytes bytes;
} TrKnownAnswer;

// All zeros is the host's.
typedef struct TrAnswers {
    bool joined;
    TR_ARRAY(TrKnownAnswer) known;

    // Of the frame under way.
    TrBytes *given;     // to the game so far
    const TrSpan *told; // by the host, or NULL to guess
    size_t position;    // in those
} TrAnswers;

// A TrAccess's `agree`, whose `user` is a TrAnswers.
void tr_answers_agree(void *user, const TrFileRequest *request, TrFileOutcome *outcome);

void tr_answers_free(TrAnswers *answers);

#endif
