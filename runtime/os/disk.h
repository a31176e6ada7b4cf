// Whole files on disk. This is all that the core asks of the operating system beyond C11.
#ifndef TR_OS_DISK_H
#define TR_OS_DISK_H

#include "systems/storage/storage.h"

#include <stdio.h>

TrFileOutcome tr_disk_read(const char *path, TrFileGate gate);
bool tr_disk_is_file(const char *path);

// Whatever happens, even to the process or the power, the file is the old one or the new one, whole.
TrFileOutcome tr_disk_replace(const char *path, const void *bytes, size_t size);

// The same, for a file that is written bit by bit. A device or a pipe is written in place.
// The calls that give false set errno.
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

// Whether a draft could begin now. It changes nothing.
bool tr_disk_can_replace(const char *path);

// Whether two paths lead to one regular file, or would once it is written.
bool tr_disk_same_file(const char *first, const char *second);

// Creates the folders that lead to a file, for the user alone. A failure shows when the file is written.
void tr_disk_make_folders(const char *path);

TrFileOutcome tr_file_failure(TrFileStatus status, const char *format, ...) TR_PRINTF_(2, 3);
TrFileOutcome tr_file_too_large(size_t limit);

#endif
