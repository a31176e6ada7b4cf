// A file that is written bit by bit, and takes the place of the old one only once it is whole.
// A device or a pipe is written directly. The calls that give false set errno.
#ifndef TR_OS_DRAFT_H
#define TR_OS_DRAFT_H

#include <troupe/text.h>

#include <stdio.h>

typedef struct TrDraft {
    FILE *stream;
    TrString target;
    TrString temporary; // the file behind the stream; empty if that is the target itself
} TrDraft;

// What to do about a named pipe that nothing reads yet.
typedef enum TrPipeWait { TR_NEED_READER, TR_AWAIT_READER } TrPipeWait;

bool tr_draft_begin(TrDraft *draft, const char *path, TrPipeWait wait);

// Each ends the draft. Unless it is complete and all of it reached the disk, the old file stays.
bool tr_draft_finish(TrDraft *draft, bool complete);
void tr_draft_discard(TrDraft *draft);

// Each platform's part of tr_draft_finish: puts the temporary file on the disk, and over the target.
bool tr_draft_put_in_place(const TrDraft *draft);

#endif
